/* scenery.h: draws the props. */
#pragma once

#include "demo/render/gl.h"
#include "demo/render/prop_cull.h"

typedef struct Scenery {
    Mesh mesh;
    GLuint instances, program, close_program;
    int first_vertices[PROP_SHAPE_COUNT + 1];
} Scenery;

Scenery scenery_create(void);

void scenery_draw(const Scenery *scenery, const PropCull *props);
