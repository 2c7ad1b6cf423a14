/* app.h: one run of the program: what it has loaded, and the three steps of its loop. */
#pragma once

#include "demo/arrivals.h"
#include "demo/game/script.h"
#include "demo/game/trace.h"
#include "demo/platform/pacer.h"
#include "demo/screen.h"
#include "demo/tuner.h"

/* Its parts point at one another, so it stays where it was opened. */
typedef struct App {
    const Options *options;
    Script script;
    Loader loader;
    Arrivals arrivals;
    Toast toast;
    Menu menu;
    Monitor monitor;
    Game game;
    Tuner tuner;
    Trace trace;
    Screen screen;
    Pacer pacer;
    bool script_has_input, script_ended, window_closed;
    double polled;     /* s; when the window was last asked for events */
    bool just_pressed; /* whether any of those was a press */
    double stall;      /* s that the script wants this frame to last, or 0 */
} App;

/* Borrows the options and preferences. Close the app even after a failure. */
bool app_open(App *app, const Options *options, Preferences *preferences, Problem *problem);

/* Gathers a frame's input. Returns false when the run is over. */
bool app_input(App *app);

bool app_update(App *app, Problem *problem);
bool app_draw(App *app, Problem *problem);

/* Saves what was asked for of the last frame. */
bool app_finish(App *app, Problem *problem);

/* Returns false if a load is still running, when only an exit without clean-up is safe. */
bool app_close(App *app);
