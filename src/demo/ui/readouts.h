/* readouts.h: the overlay's column of instruments. */
#pragma once

#include "demo/game/game.h"
#include "demo/game/monitor.h"
#include "demo/ui/canvas.h"

void readouts_draw(Canvas *canvas, const Game *game, const Monitor *monitor);
