/* actions.h: named actions, each driven by any number of gestures, in contexts that come and go.
 *
 *     int jump = amb_actions_add(&actions, "jump");
 *     amb_actions_rebind(&actions, jump, AMB_BASE_CONTEXT, "Space, Pad.A");
 *
 *     amb_actions_begin_frame(&actions, &input);
 *     for (each event from the window)
 *         amb_actions_handle(&actions, &input, event);
 *     amb_actions_advance(&actions, seconds_now);
 *     if (amb_actions_read(&actions, jump) == AMB_PRESSED) ...
 *
 * Nothing here allocates. Actions and contexts are known by the numbers that adding them returned,
 * and any other number is a programmer's mistake. docs/input.md is the reference. */
#pragma once

#include "amble/action_set.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Actions and bindings ---- */

/* Adds a button, and copies the name. Returns the action's number, which counts up from 0, or -1 if
 * the set is full or the name too long. */
int amb_actions_add(amb_actions *actions, const char *name);

int amb_actions_add_kind(amb_actions *actions, const char *name, amb_action_kind kind);

/* Ignores letter case. Returns -1 if there is none. */
int amb_actions_find(const amb_actions *actions, const char *name);

void amb_actions_set_response(amb_actions *actions, int action, amb_response response);

/* The simplest binding: one control, in the base context. */
typedef struct amb_binding {
    int action;
    amb_control control;
    amb_control modifier; /* must be held first, as the Ctrl of Ctrl+Q; or AMB_NO_CONTROL */
} amb_binding;

/* Returns false if there is no room, or no such action or control. */
bool amb_actions_bind(amb_actions *actions, amb_binding binding);

/* Adds one more binding. An axis needs an action of that kind, and so does a vector. */
amb_text_fault amb_actions_bind_gesture(amb_actions *actions, int action, int context,
                                        const amb_gesture *gesture);

/* Takes away an action's bindings in a context. If they held it down, it is cancelled. */
void amb_actions_unbind(amb_actions *actions, int action, int context);

/* Replaces them with those in a text, such as "LeftShift, double(W)". At a fault, or if they are
 * the same ones, nothing changes. */
amb_text_error amb_actions_rebind(amb_actions *actions, int action, int context, const char *text);

/* Writes them as such a text, in the way of amb_gesture_print. */
size_t amb_actions_print(const amb_actions *actions, int action, int context, char *text,
                         size_t size);

/* ---- A frame ---- */

/* Call once a frame, before that frame's events. It calls amb_input_begin_frame too. */
void amb_actions_begin_frame(amb_actions *actions, amb_input *input);

/* It calls amb_input_handle too. */
void amb_actions_handle(amb_actions *actions, amb_input *input, amb_event event);

/* The same two, for each further set that shares the input, such as a second player's. */
void amb_actions_follow_frame(amb_actions *actions);
void amb_actions_follow(amb_actions *actions, const amb_input *input, amb_event event);

/* Moves the clock on to this time, in seconds. Call it after a frame's events: holds, filters and
 * keys that are waiting for a chord all need it. */
void amb_actions_advance(amb_actions *actions, double time);

/* Drives an action as one more binding would, in any context, until it is set to zero again. A
 * button or an axis takes x. */
void amb_actions_set(amb_actions *actions, int action, amb_vec2 value);

/* ---- Polling ---- */

/* An action is cancelled if it ends by losing the focus, a pad, its context or its binding, or to a
 * chord. It then goes straight to AMB_UP, so that nothing fires on a release that nobody made. */
amb_button_state amb_actions_read(const amb_actions *actions, int action);

/* As their namesakes for a button. */
bool amb_actions_down(const amb_actions *actions, int action);
int amb_actions_presses(const amb_actions *actions, int action);
bool amb_actions_take(const amb_actions *actions, int action, uint32_t *presses_taken);

/* From 0 to 1 for a button, and from -1 to 1 for an axis, before its response. */
float amb_actions_value(const amb_actions *actions, int action);

/* No longer than 1 before its response, so diagonals are not faster. For this and for an axis, the
 * frame's mouse counts and wheel notches are added on, scaled by the sensitivity alone. */
amb_vec2 amb_actions_vector(const amb_actions *actions, int action);

/* Two opposite buttons as one value from -1 to 1. Held together, they cancel. */
float amb_actions_axis(const amb_actions *actions, int negative, int positive);

/* Seconds since the press, or 0 while it is up. */
double amb_actions_time_held(const amb_actions *actions, int action);

bool amb_actions_pressed_within(const amb_actions *actions, int action, double seconds);

/* Presses a second, over the last three. It dies away when they stop. */
float amb_actions_press_rate(const amb_actions *actions, int action);

/* Hides the presses so far from amb_actions_read, _presses and _pressed_within. */
void amb_actions_consume(amb_actions *actions, int action);

/* ---- Callbacks ---- */

/* Calls back for one action, or for AMB_EVERY_ACTION. Returns a handle, or 0 if there is no room.
 * Calls are made just before the function that caused them returns, and a callback may call
 * anything here. One that is added during a notice does not get that notice. */
int amb_actions_subscribe(amb_actions *actions, int action, amb_callback *callback, void *user);

/* It is not called again, even for a notice that is going round. A stale handle is harmless. */
void amb_actions_unsubscribe(amb_actions *actions, int handle);

/* ---- Contexts ---- */

/* Returns its number, or -1 as amb_actions_add does. It starts off the stack. The base context has
 * priority 0, lets everything through, and is always on. */
int amb_actions_add_context(amb_actions *actions, const char *name, int priority,
                            amb_context_rule rule);

/* Puts it above all others of its priority or lower. Controls that are held do nothing in it until
 * they are pressed again. To switch input off, push one that swallows all: nothing else can. */
void amb_actions_push(amb_actions *actions, int context);

/* Takes it off the stack, wherever it is. In those that this uncovers, held buttons do nothing
 * until they are pressed again, and sticks work at once. */
void amb_actions_pop(amb_actions *actions, int context);

bool amb_actions_is_pushed(const amb_actions *actions, int context);

/* ---- Rebinding ---- */

/* Swallows all input until the next press, or for this many seconds; 0 gives up. It takes a key
 * with any modifiers, a button, the wheel, or half of an axis, and nothing that was already held.
 */
void amb_actions_listen(amb_actions *actions, double seconds);

bool amb_actions_is_listening(const amb_actions *actions);

/* Returns true, once, when listening has ended with a press. */
bool amb_actions_take_heard(amb_actions *actions, amb_gesture *gesture);

typedef struct amb_conflict {
    int action, context;
} amb_conflict;

/* Finds the other actions that this gesture would set off too, or that would be set off in its
 * place, in any context. Writes up to `most`, and returns how many there are. */
int amb_actions_conflicts(const amb_actions *actions, int action, const amb_gesture *gesture,
                          amb_conflict *conflicts, int most);

#ifdef __cplusplus
}
#endif
