/* gizmos.h: draws the player's capsule, its contacts and the camera's probe over the picture. */
#pragma once

#include "demo/game/game.h"
#include "demo/ui/canvas.h"

void gizmos_draw(Canvas *canvas, const Game *game);
