/* canvas.h: collects panels and text as a list of triangles, in pixels from the top left. */
#pragma once

#include "amble/math.h"
#include "demo/ui/font.h"

#include <stdint.h>

typedef struct CanvasVertex {
    float x, y, u, v;
    uint8_t colour[4];
} CanvasVertex;

typedef struct Rect {
    float x, y, width, height;
} Rect;

/* A window's size, and the size of text that suits it, in pixels. */
typedef struct Viewport {
    float width, height, em;
} Viewport;

/* `scale` is the display's. */
Viewport viewport_of(int width, int height, float scale);

/* All zeroes is an empty canvas. */
typedef struct Canvas {
    Font font;
    float width, height;
    CanvasVertex *vertices;
    int count, capacity;
} Canvas;

/* Empties it, and sizes its text to suit the window and the display's scale. */
void canvas_begin(Canvas *canvas, int width, int height, float scale);

Viewport canvas_viewport(const Canvas *canvas);

void canvas_free(Canvas *canvas);

/* Colours are 0xRRGGBBAA. */
void canvas_fill(Canvas *canvas, Rect rect, uint32_t colour);
void canvas_panel(Canvas *canvas, Rect rect, uint32_t colour);

void canvas_dot(Canvas *canvas, amb_vec2 centre, float radius, uint32_t colour);

/* These are thin, with smooth edges. */
void canvas_line(Canvas *canvas, amb_vec2 from, amb_vec2 to, uint32_t colour);
void canvas_ring(Canvas *canvas, amb_vec2 centre, float radius, uint32_t colour);

/* Writes UTF-8 from x, centred on the height y. */
void canvas_text(Canvas *canvas, TextStyle style, const char *text, float x, float y,
                 uint32_t colour);

float canvas_text_width(const Canvas *canvas, TextStyle style, const char *text);
