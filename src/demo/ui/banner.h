/* banner.h: names the control scheme for a moment after it changes. */
#pragma once

#include "demo/game/game.h"
#include "demo/ui/canvas.h"

void banner_draw(Canvas *canvas, const Game *game);
