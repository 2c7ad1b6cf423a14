/* hud.h: what is written over the picture: hints, the pause screen, its prompt, and a toast. */
#pragma once

#include "demo/game/game.h"
#include "demo/game/rebinder.h"
#include "demo/game/toast.h"
#include "demo/ui/canvas.h"
#include "demo/ui/labels.h"

/* What it shows, all borrowed. */
typedef struct Hud {
    const Game *game;
    const Rebinder *rebinder;
    const Toast *toast;
    KeyLabeller *labeller;
} Hud;

void hud_draw(Canvas *canvas, const Hud *hud);
