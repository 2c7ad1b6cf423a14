/* lettering.h: fits text to a place: centred, cut short, or wrapped. */
#pragma once

#include "demo/ui/canvas.h"

void lettering_centre(Canvas *canvas, TextStyle style, const char *text, float x, float y,
                      uint32_t colour);

/* Ends at `right`, with as many digits as fit. */
void lettering_number(Canvas *canvas, double number, const char *unit, float right, float y,
                      float width, uint32_t colour);

/* Body text from x, ending in dots if it is wider than `width`. */
void lettering_cut(Canvas *canvas, const char *text, float x, float y, float width,
                   uint32_t colour);

/* The size that body text takes when it is wrapped to at most `width`; x and y are 0. */
Rect lettering_measure(const Canvas *canvas, const char *text, float width);

/* Writes it so, from a top left corner. */
void lettering_wrap(Canvas *canvas, const char *text, float x, float top, float width,
                    uint32_t colour);
