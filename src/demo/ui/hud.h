/* hud.h: what is written over the picture: the controls hint, and the pause screen. */
#pragma once

#include "demo/game/game.h"
#include "demo/ui/canvas.h"

void hud_draw(Canvas *canvas, const Game *game);
