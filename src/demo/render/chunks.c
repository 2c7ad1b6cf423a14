/* Cuts a mesh in two, again and again. */
#include "demo/render/chunks.h"

#include "demo/base/memory.h"

static int compare_textures(const void *first, const void *second)
{
    const StaticTriangle *const *a = first, *const *b = second;
    return (*a)->texture - (*b)->texture;
}

static amb_vec3 longest_axis(amb_vec3 size)
{
    if (size.x >= size.y && size.x >= size.z)
        return (amb_vec3){1, 0, 0};
    return size.y >= size.z ? (amb_vec3){0, 1, 0} : (amb_vec3){0, 0, 1};
}

/* The way in which the triangles' centres spread most, and their mean along it. A few vast
 * triangles would mislead the bounds. */
static amb_vec3 choose_cut(const StaticTriangle *const *triangles, int count, float *place)
{
    amb_vec3 first = static_triangle_centre(triangles[0]), mean = {0}, spread = {0};
    for (int i = 0; i < count; i++)
        mean = amb_add(mean, amb_sub(static_triangle_centre(triangles[i]), first));
    mean = amb_add(first, amb_scale(mean, 1 / (float)count));
    for (int i = 0; i < count; i++) {
        amb_vec3 off = amb_sub(static_triangle_centre(triangles[i]), mean);
        spread = amb_add(spread, (amb_vec3){fabsf(off.x), fabsf(off.y), fabsf(off.z)});
    }
    amb_vec3 axis = longest_axis(spread);
    *place = amb_dot(mean, axis);
    return axis;
}

/* Moves those on one side of a cut to the front. Returns how many: never none, and never all. */
static int cut(const StaticTriangle **triangles, int count)
{
    float place = 0;
    amb_vec3 axis = choose_cut(triangles, count, &place);
    int before = 0;
    for (int i = 0; i < count; i++) {
        if (amb_dot(static_triangle_centre(triangles[i]), axis) >= place)
            continue;
        const StaticTriangle *moved = triangles[i];
        triangles[i] = triangles[before];
        triangles[before++] = moved;
    }
    return before > 0 && before < count ? before : count / 2;
}

static amb_bounds bounds_of(const StaticTriangle *const *triangles, int count)
{
    StaticTriangle together[CHUNK_TRIANGLES];
    for (int i = 0; i < count; i++)
        together[i] = *triangles[i];
    return static_triangles_bounds(together, count);
}

Chunk *chunks_create(const StaticTriangle **triangles, int triangle_count, int *chunk_count)
{
    Chunk *chunks = NULL;
    int count = 0, capacity = 0;
    qsort((void *)triangles, triangle_count, sizeof(const StaticTriangle *), compare_textures);
    for (int i = 0; i < triangle_count; i++) {
        if (i == 0 || triangles[i]->texture != triangles[i - 1]->texture)
            APPEND(chunks, count, capacity) = (Chunk){.first = i, .texture = triangles[i]->texture};
        chunks[count - 1].count++;
    }
    for (int i = 0; i < count; i++) {
        while (chunks[i].count > CHUNK_TRIANGLES) {
            Chunk rest = chunks[i];
            chunks[i].count = cut(triangles + rest.first, rest.count);
            rest.first += chunks[i].count;
            rest.count -= chunks[i].count;
            APPEND(chunks, count, capacity) = rest;
        }
        chunks[i].bounds = bounds_of(triangles + chunks[i].first, chunks[i].count);
    }
    *chunk_count = count;
    return chunks;
}
