/* sky.h: draws the sky, its sun and its clouds, wherever nothing else has been drawn. */
#pragma once

#include "demo/render/frame.h"
#include "demo/render/gl.h"

typedef struct Sky {
    Mesh clouds;
    int cloud_vertex_count;
    GLuint cloud_program, program;
    GLint unproject;
} Sky;

Sky sky_create(void);

void sky_draw(const Sky *sky, const Frame *frame);
