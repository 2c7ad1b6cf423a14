/* rebinder.h: the steps of choosing an action and giving it a new binding, during a pause. It
 * neither draws nor saves. */
#pragma once

#include "demo/game/controls.h"

typedef enum RebinderStage { REBINDER_CLOSED, REBINDER_CHOOSING, REBINDER_LISTENING } RebinderStage;

/* All zeroes is closed. */
typedef struct Rebinder {
    RebinderStage stage;
    Action action;   /* that is chosen */
    double deadline; /* s on the actions' clock, at which listening stops */
    int repeats;     /* steps that Up or Down has made by being held */
} Rebinder;

typedef enum RebinderWish { REBINDER_NO_CHANGE, REBINDER_BIND, REBINDER_RESTORE } RebinderWish;

/* Call once a frame, after the game. Returns what the player wants done to the chosen action; for
 * REBINDER_BIND it sets `gesture`. */
RebinderWish rebinder_update(Rebinder *rebinder, Controls *controls, amb_gesture *gesture);

/* Gives way to another prompt. */
void rebinder_close(Rebinder *rebinder, Controls *controls);

typedef struct Clash {
    const amb_gesture *gesture; /* lasts until the bindings change */
    Action other;
} Clash;

/* Finds the first of an action's bindings that sets off another action too. */
bool rebinder_find_clash(const Controls *controls, Action action, Clash *clash);
