/* hud.h: what is written over the picture: hints, menus, help, the overlay and notices. */
#pragma once

#include "demo/game/menu.h"
#include "demo/game/monitor.h"
#include "demo/ui/labels.h"
#include "demo/ui/notices.h"

/* What it shows, all borrowed. */
typedef struct Hud {
    const Game *game;
    const Menu *menu;
    const Monitor *monitor;
    const Toast *toast;
    const Meter *meter;
    Labeller labeller;
} Hud;

void hud_draw(Canvas *canvas, const Hud *hud);
