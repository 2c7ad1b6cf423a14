/* tuner.h: changes the settings during play, from their file or from the menus, and tells the
 * player how that went. */
#pragma once

#include "demo/game/menu.h"
#include "demo/game/toast.h"
#include "demo/loading/loader.h"
#include "demo/preferences.h"

/* Set the first four, which it borrows, and leave the rest zero. */
typedef struct Tuner {
    Preferences *preferences;
    Game *game;
    Loader *loader;
    Toast *toast;
    bool unsaved[DIAL_COUNT];
    bool is_save_due; /* for the settings screen's dials */
} Tuner;

/* Call once a frame, with what the menu has asked for in it. */
void tuner_update(Tuner *tuner, const Wish *wish, double time);
