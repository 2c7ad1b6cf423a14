/* tuner.h: changes the settings during play, from their file or from the rebinding prompt, and
 * tells the player how that went. */
#pragma once

#include "demo/game/rebinder.h"
#include "demo/game/toast.h"
#include "demo/loading/loader.h"
#include "demo/preferences.h"

/* Set the first three, which it borrows, and leave the rest zero. */
typedef struct Tuner {
    Preferences *preferences;
    Loader *loader;
    Toast *toast;
    Rebinder rebinder;
} Tuner;

/* Call these once a frame, after the game. */
void tuner_follow_file(Tuner *tuner, Controls *controls, double time);
void tuner_follow_prompt(Tuner *tuner, Controls *controls);
