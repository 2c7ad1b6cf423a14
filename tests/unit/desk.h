/* A keyboard, a mouse, a pad and a clock, wired to one set of actions, for the input tests. */
#pragma once

#include "amble/actions.h"
#include "support.h"

/* What callbacks, and polling at the end of each frame, have seen of an action. */
typedef struct {
    int starts, ends, cancels, polled_presses;
    amb_notice start, end; /* the latest of each; a cancellation is an end here */
} Tally;

extern amb_input input;
extern amb_actions actions;
extern Tally tallies[AMB_MAX_ACTIONS];
extern double now; /* s */

#define assert_tally(action, started, ended, cancelled)       \
    do {                                                      \
        assert_int_equal(tallies[action].starts, started);    \
        assert_int_equal(tallies[action].ends, ended);        \
        assert_int_equal(tallies[action].cancels, cancelled); \
    } while (0)

#define assert_vector(vector, right, up, tolerance) \
    do {                                            \
        assert_near((vector).x, right, tolerance);  \
        assert_near((vector).y, up, tolerance);     \
    } while (0)

/* Starts afresh, with no actions, pad 0 plugged in, and the clock well away from 0. */
void clear_desk(void);

/* The same, but elapse() then runs frames at this rate, and moves the set's clock only in those. */
void clear_desk_at(double fps);

/* Each adds an action with these bindings, and returns it. */
int add_action(amb_action_kind kind, int context, const char *bindings);
int add_button(const char *bindings);

void rebind(int action, int context, const char *bindings);

void elapse(double seconds);
void next_frame(void);

/* Returns the action's state, and then begins the next frame. */
amb_button_state end_frame(int action);

/* These happen at `now`, and on pad 0 where none is named. */
void deliver(amb_event event);
void set_button(int pad, amb_control control, bool down);
void press(amb_control control);
void release(amb_control control);
void tap(amb_control control);
void move_stick(float right, float up); /* the left one */
void move_axis(amb_pad_axis axis, float value);
void move_raw_axis(int pad, unsigned number, float value);
void move_mouse(float right, float down);
void turn_wheel(float right, float up);
void plug(int pad, bool connected);
void plug_joystick(int pad);
void focus(bool focused);

bool is_down(int action);
float value_of(int action);
amb_vec2 vector_of(int action);

/* The one gesture in a text. */
amb_gesture gesture_from(const char *text);

/* From 0 to count - 1. */
int random_below(uint32_t *seed, int count);

/* A valid gesture of any kind, on at least four controls to choose from, with numbers of seconds
 * up to `longest`. */
amb_gesture random_gesture(uint32_t *seed, const amb_control *controls, int count, float longest);
