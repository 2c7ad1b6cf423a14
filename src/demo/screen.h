/* screen.h: shows a game in a window: its picture, its interface and its screenshots. */
#pragma once

#include "demo/game/game.h"
#include "demo/platform/window.h"
#include "demo/render/renderer.h"
#include "demo/ui/hud.h"

/* All zeroes is no screen at all. */
typedef struct Screen {
    Window *window;
    Renderer *renderer;
    Hud hud;
    Canvas canvas;
    Pose pose;
    const char **wanted; /* screenshots to save from the next frame drawn */
    int wanted_count, wanted_capacity;
} Screen;

/* Borrows the scene, and what the HUD does. Close the screen even after a failure. */
bool screen_open(Screen *screen, WindowRequest request, const Scene *scene, Hud hud,
                 Problem *problem);

void screen_close(Screen *screen);

/* Borrows the path until the next frame has been shown. */
void screen_want_shot(Screen *screen, const char *path);

/* Obeys the game's window actions, then draws and presents it. Fails if a screenshot does. */
bool screen_show(Screen *screen, const Game *game, Problem *problem);

/* Saves the screenshots that are still wanted, from the game as it stands. */
bool screen_finish(Screen *screen, const Game *game, Problem *problem);
