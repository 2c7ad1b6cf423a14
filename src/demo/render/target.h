/* target.h: where a frame is drawn: the window, or a multisampled buffer that is copied to it. */
#pragma once

#include "demo/base/problem.h"
#include "demo/render/gl.h"

typedef struct Target {
    GLuint framebuffer, colour, depth; /* all 0 for the window itself */
    GLuint resolver, resolved;         /* a framebuffer, and its colours */
    int samples, width, height;
} Target;

Target target_create(int samples);

void target_free(Target *target);

/* Binds it at this size, and clears its depth and stencil. The sky leaves no colour to clear. */
void target_begin(Target *target, int width, int height);

/* Leaves the picture in the window's back buffer, and that bound. */
void target_finish(const Target *target);

/* Writes the window's back buffer as a PNG. */
bool target_save(const Target *target, const char *path, Problem *problem);
