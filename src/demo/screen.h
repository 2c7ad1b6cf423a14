/* screen.h: shows a game in a window: its picture, its interface and its screenshots. */
#pragma once

#include "demo/animation/footwork.h"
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
    Footwork footwork;
    const char **wanted; /* screenshots to save from the next frame drawn */
    int wanted_count, wanted_capacity;
} Screen;

/* Borrows what the HUD does. The window shows when it is first drawn in. Close the screen even
 * after a failure. */
bool screen_open(Screen *screen, WindowRequest request, int quality, Hud hud, Problem *problem);

/* These borrow what they are given, and take the groundwork over. With no screen they do nothing.
 */
void screen_set_scene(Screen *screen, const Scene *scene, Groundwork **groundwork);
void screen_set_character(Screen *screen, const Character *character);

/* For while there is no game yet. */
void screen_show_meter(Screen *screen, const Meter *meter);

void screen_close(Screen *screen);

/* Borrows the path until the next frame has been shown. */
void screen_want_shot(Screen *screen, const char *path);

/* Obeys the game's window actions, then draws and presents it. Fails if a screenshot does. */
bool screen_show(Screen *screen, const Game *game, Problem *problem);

/* Saves the screenshots that are still wanted, from the game as it stands. */
bool screen_finish(Screen *screen, const Game *game, Problem *problem);
