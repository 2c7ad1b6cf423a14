/* rebinder.h: listens for an action's new binding, and finds those that clash. */
#pragma once

#include "demo/game/controls.h"

/* All zeroes is not listening. */
typedef struct Rebinder {
    bool is_listening;
    Action action;
    double deadline; /* s on the actions' clock, at which listening stops */
} Rebinder;

void rebinder_start(Rebinder *rebinder, Controls *controls, Action action);
void rebinder_stop(Rebinder *rebinder, Controls *controls);

/* Call each frame while it listens. Returns true once, with what it heard. */
bool rebinder_hear(Rebinder *rebinder, Controls *controls, amb_gesture *gesture);

typedef struct Clash {
    const amb_gesture *gesture; /* lasts until the bindings change */
    Action other;
} Clash;

/* Finds the first of an action's bindings that sets off another action too. */
bool rebinder_find_clash(const Controls *controls, Action action, Clash *clash);
