/* Draws the sky. */
#include "demo/render/sky.h"

#include "demo/base/geometry.h"
#include "demo/base/noise.h"
#include "demo/render/facet_mesh.h"

#include <stdlib.h>

enum { CLOUDS = 26, PUFFS = 5 };

/* A row of domes with flat bases, largest in the middle. Only its bearing from the eye matters. */
static void add_cloud(Facets *facets, int number)
{
    uint32_t random = noise_hash(number, 0, 5);
    float bearing = golden_angle * (float)number + 0.45f;
    float rank = (float)(number % 13) / 12;
    float size = (3.2f + 2.2f * noise_next(&random)) * (0.8f + 1.3f * rank);
    amb_vec3 middle = amb_scale(amb_heading_vector(bearing), 100);
    middle.y = 7 + 52 * rank * rank;
    for (int puff = 0; puff < PUFFS; puff++) {
        float along = (float)puff - (PUFFS - 1) / 2.0f;
        float r = size * (1 - 0.24f * fabsf(along)) * (0.7f + 0.5f * noise_next(&random));
        amb_vec3 at =
            amb_add(middle, amb_scale(amb_heading_vector(bearing + 1.4f), 0.75f * size * along));
        at.y += 0.05f * size * noise_next(&random);
        facets_spin(
            facets,
            (Lathe){
                at,
                {0},
                8,
                0.06f,
                5,
                {{0, 0}, {0, 0.85f * r}, {0.3f * r, r}, {0.75f * r, 0.66f * r}, {0.95f * r, 0}}});
    }
}

Sky sky_create(void)
{
    Facets facets = {0};
    for (int number = 0; number < CLOUDS; number++)
        add_cloud(&facets, number);

    Sky sky = {.clouds = facet_mesh_create(&facets), .cloud_vertex_count = facets.count};
    free(facets.vertices);

    sky.cloud_program = gl_program("cloud.glsl", "");
    sky.program = gl_program("sky.glsl", "");
    sky.unproject = glGetUniformLocation(sky.program, "unproject");
    return sky;
}

void sky_draw(const Sky *sky, const Frame *frame)
{
    glBindVertexArray(sky->clouds.array);
    glUseProgram(sky->cloud_program);
    glDrawArrays(GL_TRIANGLES, 0, sky->cloud_vertex_count);

    /* A direction's x, y and w on the screen do not depend on the near and far planes. */
    mat3s project;
    for (int i = 0; i < 3; i++) {
        vec4s column = frame->view_projection.col[i];
        project.col[i] = (vec3s){{column.x, column.y, column.w}};
    }
    mat3s unproject = glms_mat3_inv(project);
    glUseProgram(sky->program);
    glUniformMatrix3fv(sky->unproject, 1, GL_FALSE, unproject.raw[0]);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
