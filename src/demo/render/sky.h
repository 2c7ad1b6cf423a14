/* sky.h: draws the sky, its sun and its clouds, wherever nothing else has been drawn. */
#pragma once

#include "demo/render/frame.h"
#include "demo/render/gl.h"

typedef struct Sky {
    Mesh mesh; /* empty: the shader makes its own triangle */
    GLuint program;
    GLint unproject;
} Sky;

Sky sky_create(void);

void sky_draw(const Sky *sky, const Frame *frame);
