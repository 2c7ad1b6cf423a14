/* hint_row.h: draws hints as key caps on a bar across the screen. */
#pragma once

#include "demo/ui/canvas.h"
#include "demo/ui/hints.h"

/* Centred on the height y. What does not fit across goes on more bars, which grow from there
 * towards the middle of the screen. */
void hint_row_draw(Canvas *canvas, const Hints *hints, float y);
