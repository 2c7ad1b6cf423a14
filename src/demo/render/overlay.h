/* overlay.h: draws the interface's list of quads over the picture. */
#pragma once

#include "demo/render/gl.h"
#include "demo/ui/canvas.h"

typedef struct Overlay {
    Mesh mesh;
    GLuint program, atlas;
    GLint screen_size;
    float atlas_size; /* the font size that the atlas was last uploaded for */
} Overlay;

Overlay overlay_create(void);

void overlay_draw(Overlay *overlay, const Canvas *canvas);
