/* actions.h: named actions, each driven by any number of controls.
 *
 *     int jump = amb_actions_add(&actions, "jump");
 *     amb_actions_bind(&actions, (amb_binding){.action = jump, .control = AMB_KEY_SPACE});
 *
 *     amb_actions_begin_frame(&actions, &input);
 *     for (each event from the window)
 *         amb_actions_handle(&actions, &input, event);
 *     if (amb_actions_read(&actions, jump) == AMB_PRESSED) ...
 *
 * Those two calls do the work of their namesakes in input.h as well. */
#pragma once

#include "amble/input.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { AMB_MAX_ACTIONS = 64, AMB_MAX_BINDINGS = 256, AMB_MAX_ACTION_NAME = 31 };

typedef struct amb_binding {
    int action;
    amb_control control;
    amb_control modifier; /* must be held too, as the Ctrl of Ctrl+Q; or AMB_NO_CONTROL */
} amb_binding;

typedef struct amb_action {
    char name[AMB_MAX_ACTION_NAME + 1];
    float value;       /* 0 to 1: the strongest of its bindings, never their sum */
    amb_button button; /* down from half way, and up again a little below that */
    bool cancelled;    /* it last ended by losing the focus or a pad, not by being let go */
} amb_action;

/* Caller-owned, with no pointers; all zeroes is an empty set. Every connected pad drives it. */
typedef struct amb_actions {
    amb_action list[AMB_MAX_ACTIONS];
    amb_binding bindings[AMB_MAX_BINDINGS];
    int count, binding_count;
} amb_actions;

/* Copies the name. Returns the action's index, which counts up from 0, or -1 if the set is full or
 * the name too long. */
int amb_actions_add(amb_actions *actions, const char *name);

/* Returns false if there is no room, or no such action or control. */
bool amb_actions_bind(amb_actions *actions, amb_binding binding);

/* Call once a frame, before that frame's events. */
void amb_actions_begin_frame(amb_actions *actions, amb_input *input);

void amb_actions_handle(amb_actions *actions, amb_input *input, amb_event event);

/* A cancelled action goes straight to AMB_UP, so that nothing fires on a release that the player
 * did not make. */
amb_button_state amb_actions_read(const amb_actions *actions, int action);

/* As their namesakes for a button. */
bool amb_actions_down(const amb_actions *actions, int action);
int amb_actions_presses(const amb_actions *actions, int action);
bool amb_actions_take(const amb_actions *actions, int action, uint32_t *presses_taken);

/* From 0 to 1. */
float amb_actions_value(const amb_actions *actions, int action);

/* Two opposite actions as one value from -1 to 1. Held together, they cancel. */
float amb_actions_axis(const amb_actions *actions, int negative, int positive);

#ifdef __cplusplus
}
#endif
