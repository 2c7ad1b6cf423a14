/* Draws the water. */
#include "demo/render/water.h"

#include "demo/render/fitted_texture.h"

/* Rings around the eye, each twice as wide as the last. One vast quad would lose the precision
 * that keeps the shoreline still. */
enum { RINGS = 16, SPOKES = 24, VERTICES = RINGS * SPOKES, INDICES = 6 * (RINGS - 1) * SPOKES };

static void upload_rings(const Mesh *mesh, float radius)
{
    amb_vec3 vertices[VERTICES];
    uint16_t indices[INDICES], *next = indices;
    for (int i = 0; i < VERTICES; i++) {
        int ring = i / SPOKES, beside = ring * SPOKES + (i + 1) % SPOKES;
        float distance = ring == 0 ? 0 : ldexpf(radius, ring + 1 - RINGS);
        vertices[i] =
            amb_scale(amb_heading_vector(2 * AMB_PI * (float)(i % SPOKES) / SPOKES), distance);
        const int quad[6] = {i, i + SPOKES, beside + SPOKES, i, beside + SPOKES, beside};
        for (int corner = 0; corner < 6 && ring < RINGS - 1; corner++)
            *next++ = (uint16_t)quad[corner];
    }
    gl_upload(GL_ARRAY_BUFFER, mesh->vertices, vertices, sizeof vertices, GL_STATIC_DRAW);
    gl_upload(GL_ELEMENT_ARRAY_BUFFER, mesh->indices, indices, sizeof indices, GL_STATIC_DRAW);
}

Water water_create(const SurfaceMap *surface, float radius)
{
    if (!surface->water_depths)
        return (Water){0};
    const char *defines = surface->close_up ? "#define CLOSE_UP\n" : "";
    Water water = {gl_mesh(), gl_program("water.glsl", defines), INDICES};
    upload_rings(&water.mesh, radius);
    gl_attribute(0, 3, GL_FLOAT, sizeof(amb_vec3), 0);
    fitted_texture((TextureRequest){UNIT_WATER_DEPTH, surface->whole.columns, surface->whole.rows,
                                    surface->water_depths, .one_channel = true});
    return water;
}

void water_draw(const Water *water)
{
    if (water->index_count == 0)
        return;
    glUseProgram(water->program);
    glBindVertexArray(water->mesh.array);
    glDrawElements(GL_TRIANGLES, water->index_count, GL_UNSIGNED_SHORT, NULL);
}
