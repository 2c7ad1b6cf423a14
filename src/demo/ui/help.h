/* help.h: a table of what every control does now. */
#pragma once

#include "demo/ui/canvas.h"
#include "demo/ui/hints.h"

void help_draw(Canvas *canvas, Rect area, const Controls *controls, Labeller labeller);
