/* Draws the props, with one instanced call for each shape. */
#include "demo/render/scenery.h"

#include "demo/render/facet_mesh.h"
#include "demo/render/prop_shapes.h"

#include <stdlib.h>

Scenery scenery_create(const Tier *tier)
{
    Scenery scenery = {.program = gl_program("prop.glsl", "")};
    char defines[128];
    snprintf(defines, sizeof defines, "#define CLOSE\n#define FOLIAGE_CLEARING %f\n",
             foliage_clearing);
    scenery.close_program = gl_program("prop.glsl", defines);

    scenery.cover_program = scenery.program;
    if (tier->soft_shadows) {
        scenery.cover_program = gl_program("prop.glsl", "#define SHADED\n");
        scenery.caster_program = gl_program("prop.glsl", "#define CASTING\n");
    }

    Facets shapes = {0};
    for (int shape = 0; shape < PROP_SHAPE_COUNT; shape++) {
        prop_shapes_add(&shapes, (PropKind)(shape / 2), shape % 2, tier->thick_cover);
        scenery.first_vertices[shape + 1] = shapes.count;
    }
    scenery.mesh = facet_mesh_create(&shapes);
    free(shapes.vertices);

    scenery.instances = gl_buffer(GL_ARRAY_BUFFER);
    gl_attribute(4, 4, GL_FLOAT, sizeof(PropInstance), offsetof(PropInstance, position));
    gl_attribute(5, 4, GL_FLOAT, sizeof(PropInstance), offsetof(PropInstance, sine));
    glVertexAttribDivisor(4, 1);
    glVertexAttribDivisor(5, 1);
    return scenery;
}

static void draw_batches(const Scenery *scenery, GLuint program,
                         const PropBatch batches[PROP_SHAPE_COUNT], PropKind first_kind,
                         PropKind end_kind)
{
    glBindVertexArray(scenery->mesh.array);
    glUseProgram(program);
    for (unsigned shape = 2 * first_kind; shape < 2 * end_kind; shape++) {
        const PropBatch *batch = &batches[shape];
        if (batch->count == 0)
            continue;
        int first = scenery->first_vertices[shape];
        gl_upload(GL_ARRAY_BUFFER, scenery->instances, batch->instances,
                  batch->count * sizeof(PropInstance), GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLES, first, scenery->first_vertices[shape + 1] - first,
                              batch->count);
    }
}

void scenery_draw(const Scenery *scenery, const PropCull *props)
{
    draw_batches(scenery, scenery->close_program, props->close, 0, PROP_GRASS);
    draw_batches(scenery, scenery->program, props->batches, 0, PROP_GRASS);
    draw_batches(scenery, scenery->cover_program, props->batches, PROP_GRASS, PROP_KIND_COUNT);
}

void scenery_cast(const Scenery *scenery, const PropCull *props)
{
    draw_batches(scenery, scenery->caster_program, props->casters, 0, PROP_GRASS);
}
