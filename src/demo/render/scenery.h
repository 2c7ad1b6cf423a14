/* scenery.h: draws the props. */
#pragma once

#include "demo/render/gl.h"
#include "demo/render/prop_cull.h"

typedef struct Scenery {
    Mesh mesh;
    GLuint instances, program, close_program, cover_program, caster_program;
    int first_vertices[PROP_SHAPE_COUNT + 1];
} Scenery;

Scenery scenery_create(const Tier *tier);

void scenery_draw(const Scenery *scenery, const PropCull *props);

/* Into the sun's map that is being drawn. */
void scenery_cast(const Scenery *scenery, const PropCull *props);
