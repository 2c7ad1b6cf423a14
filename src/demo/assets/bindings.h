/* bindings.h: the bindings that a user has chosen, over the defaults. */
#pragma once

#include "amble/gestures.h"
#include "demo/assets/action_list.h"
#include "demo/base/problem.h"

#include <stdio.h>

/* While one set replaces another, both and the defaults must fit in the library's limit. */
enum { MAX_CHOSEN_BINDINGS = 400 };

typedef enum Device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_JOYSTICK, DEVICE_WINDOW } Device;

/* The mouse counts as the keyboard. */
Device control_device(amb_control control);

/* A chord or a sequence goes by its last control. */
Device gesture_device(const amb_gesture *gesture);

typedef struct Binding {
    Section section;
    Action action;
    amb_gesture gesture;
} Binding;

/* All zeroes is the defaults. It has no pointers, so assignment copies it. */
typedef struct Bindings {
    bool chosen[SECTION_COUNT][ACTION_COUNT]; /* even if to be bound to nothing */
    Binding list[MAX_CHOSEN_BINDINGS];
    int count;
} Bindings;

/* Replaces an action's bindings in a section, by a name such as "bindings.play.jump". Nothing
 * changes at a failure. */
bool bindings_set(Bindings *bindings, const char *name, const char *text, Problem *problem);

/* Whether a setting's name is meant for bindings_set, even if it is misspelt. */
bool bindings_own_name(const char *name);

/* Makes this an action's only binding for its kind of device, and keeps those for the others. */
bool bindings_swap_in(Bindings *bindings, Action action, const amb_gesture *gesture,
                      Problem *problem);

/* Gives an action its defaults again, in every section. */
void bindings_restore(Bindings *bindings, Action action);

/* What is in force, as text for the caller to free. Choosing an action's bindings in its home
 * section drops its defaults in the others. */
char *bindings_text(const Bindings *bindings, Section section, Action action);

/* Prints the sections of a settings file. */
void bindings_print(const Bindings *bindings, FILE *out);
