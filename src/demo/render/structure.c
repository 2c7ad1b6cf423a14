/* Hands a static mesh to GL, and culls its chunks. */
#include "demo/render/structure.h"

#include "demo/base/geometry.h"
#include "demo/base/memory.h"
#include "demo/base/order.h"

#include <string.h>

enum { PLACE_INPUT = 6, REMAINDER_INPUT = 7 };

/* A batch at a time, so that a large level is never copied whole on its way. */
static void fill_buffer(GLuint buffer, const StaticTriangle *const *triangles, size_t count)
{
    enum { BATCH = 16384 };
    const size_t size = sizeof triangles[0]->corners;
    StaticVertex *vertices = allocate(BATCH, size);
    gl_upload(GL_ARRAY_BUFFER, buffer, NULL, count * size, GL_STATIC_DRAW);
    for (size_t first = 0; first < count; first += BATCH) {
        size_t batch = count - first < BATCH ? count - first : BATCH;
        for (size_t i = 0; i < batch; i++)
            memcpy(&vertices[3 * i], triangles[first + i]->corners, size);
        glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)(first * size), (GLsizeiptr)(batch * size),
                        vertices);
    }
    free(vertices);
}

static Mesh upload(const StaticTriangle *const *triangles, int count)
{
    const size_t stride = sizeof(StaticVertex);
    Mesh mesh = gl_mesh();
    fill_buffer(mesh.vertices, triangles, count);
    gl_attribute(0, 3, GL_FLOAT, stride, offsetof(StaticVertex, position));
    gl_attribute(1, 3, GL_FLOAT, stride, offsetof(StaticVertex, normal));
    gl_attribute(2, 2, GL_FLOAT, stride, offsetof(StaticVertex, uv));
    gl_attribute(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(StaticVertex, colour));
    return mesh;
}

Structure structure_sort(const StaticMesh *mesh)
{
    Structure structure = {.triangle_count = mesh->count};
    const StaticTriangle **sorted =
        (const StaticTriangle **)allocate(mesh->count, sizeof(const StaticTriangle *));
    for (int i = 0; i < mesh->count; i++)
        sorted[i] = &mesh->triangles[i];
    structure.chunks = chunks_create(sorted, mesh->count, &structure.chunk_count);
    structure.seen = allocate(structure.chunk_count, sizeof *structure.seen);
    structure.sorted = sorted;
    return structure;
}

void structure_upload(Structure *structure)
{
    structure->mesh = upload(structure->sorted, structure->triangle_count);
    free((void *)structure->sorted);
    structure->sorted = NULL;
}

void structure_free(Structure *structure)
{
    free((void *)structure->sorted);
    free(structure->chunks);
    free(structure->seen);
    *structure = (Structure){0};
}

/* The offset travels as two floats, which keeps a level that is far from the origin steady. */
void structure_bind(const Structure *structure, amb_point eye, amb_pose pose)
{
    amb_vec3 offset = amb_between(eye, pose.position), ahead = amb_heading_vector(pose.heading);
    amb_vec3 remainder = amb_between(amb_offset(eye, offset), pose.position);
    glBindVertexArray(structure->mesh.array);
    glVertexAttrib4f(PLACE_INPUT, offset.x, offset.y, offset.z, ahead.x);
    glVertexAttrib4f(REMAINDER_INPUT, remainder.x, remainder.y, remainder.z, ahead.z);
}

/* Holds the bounds at any heading. */
static amb_bounds spun(amb_bounds bounds)
{
    float reach =
        hypotf(amb_max(-bounds.low.x, bounds.high.x), amb_max(-bounds.low.z, bounds.high.z));
    return (amb_bounds){{-reach, bounds.low.y, -reach}, {reach, bounds.high.y, reach}};
}

static int compare_distances(const void *first, const void *second)
{
    const SeenChunk *a = first, *b = second;
    return compare_numbers(a->distance, b->distance);
}

void structure_select(Structure *structure, const Frame *frame, amb_pose pose, amb_vec3 smear)
{
    amb_vec3 offset = amb_between(frame->eye, pose.position);
    structure->seen_count = 0;
    for (int i = 0; i < structure->chunk_count; i++) {
        const Chunk *chunk = &structure->chunks[i];
        amb_bounds bounds = pose.heading == 0 ? chunk->bounds : spun(chunk->bounds);
        Box box =
            box_swept((Box){amb_add(bounds.low, offset), amb_add(bounds.high, offset)}, smear);
        if (frame_sees(frame, box))
            structure->seen[structure->seen_count++] =
                (SeenChunk){chunk, box, amb_length(amb_add(bounds_centre(bounds), offset))};
    }
    qsort(structure->seen, structure->seen_count, sizeof *structure->seen, compare_distances);
}

void structure_draw_chunk(const Chunk *chunk)
{
    glDrawArrays(GL_TRIANGLES, 3 * chunk->first, 3 * chunk->count);
}
