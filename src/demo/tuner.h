/* tuner.h: changes the settings during play, from their file or from the rebinding prompt, and
 * tells the player how that went. */
#pragma once

#include "demo/game/rebinder.h"
#include "demo/game/toast.h"
#include "demo/preferences.h"

/* Set `preferences`, which it borrows, and leave the rest zero. */
typedef struct Tuner {
    Preferences *preferences;
    Rebinder rebinder;
    Toast toast;
    double time; /* s */
} Tuner;

/* Call once a frame, after the game. */
void tuner_update(Tuner *tuner, Controls *controls, double time);
