/* input.h: turns plain events into the state of the keyboard, mouse and pads.
 *
 *     amb_input_begin_frame(&input);
 *     for (each event from the window)
 *         amb_input_handle(&input, event);
 *     if (amb_button_read(input.keys[AMB_KEY_SPACE]) == AMB_PRESSED) ...
 *
 * Presses and releases are counted, not sampled, so a tap between two frames is never lost.
 * actions.h puts named actions on top. */
#pragma once

#include "amble/controls.h"
#include "amble/math.h"

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { AMB_MAX_PADS = 16, AMB_MAX_TEXT = 256 };

typedef enum amb_button_state {
    AMB_UP,
    AMB_PRESSED, /* went down in this frame, even if it is up again */
    AMB_HELD,
    AMB_RELEASED, /* came up in this frame, or after a press within the one before */
} amb_button_state;

typedef struct amb_button {
    uint32_t edges;  /* presses and releases so far, so odd while down */
    uint32_t cursor; /* the edges that earlier frames have seen */
} amb_button;

typedef enum amb_pad_axis {
    AMB_AXIS_LEFT_X, /* sticks: -1 to 1, with right and down positive */
    AMB_AXIS_LEFT_Y,
    AMB_AXIS_RIGHT_X,
    AMB_AXIS_RIGHT_Y,
    AMB_AXIS_LEFT_TRIGGER, /* triggers: 0 at rest to 1 */
    AMB_AXIS_RIGHT_TRIGGER,
    AMB_AXIS_COUNT,
} amb_pad_axis;

typedef enum amb_event_kind {
    AMB_EVENT_BUTTON, /* control and on; pad too, for a pad's or joystick's button */
    AMB_EVENT_MOTION, /* delta: mouse counts, right and down */
    AMB_EVENT_WHEEL,  /* delta: notches, right and up */
    AMB_EVENT_AXIS,   /* pad, axis and value */
    AMB_EVENT_PLUG,   /* pad; on if it is now connected; raw if it has no mapping */
    AMB_EVENT_FOCUS,  /* on if the window now has it */
    AMB_EVENT_STICK,  /* pad; axis is the stick's X; delta holds both of its axes, which then change
                         as one */
    AMB_EVENT_RAW_AXIS, /* pad, number and value, for a joystick with no mapping */
    AMB_EVENT_CURSOR,   /* delta: its place in the window, in pixels right and down */
    AMB_EVENT_TEXT,     /* number: a Unicode code point that was typed */
    AMB_EVENT_WINDOW,   /* control: an AMB_WINDOW_ one but focus and blur; delta: the new size */
} amb_event_kind;

typedef struct amb_event {
    amb_event_kind kind;
    amb_control control;
    amb_pad_axis axis;
    int pad; /* from 0 */
    float value;
    amb_vec2 delta;
    bool on;
    bool raw;
    uint32_t number;
    double time; /* s on the host's clock, for gestures; any time that is not later than the last
                    counts as that one */
} amb_event;

typedef struct amb_input_settings {
    float dead_zone; /* a stick or trigger reads 0 up to here; sticks are measured radially */
    float full_zone; /* and 1 from here on; above dead_zone */
} amb_input_settings;

typedef struct amb_pad {
    amb_button buttons[AMB_PAD_BUTTON_COUNT]; /* from AMB_PAD_A */
    float axes[AMB_AXIS_COUNT];               /* as reported, before dead zones */
    bool connected;
    bool raw; /* a joystick with no mapping, which has only raw_down and raw_axes */

    /* Bit n is AMB_PAD_A + n. A tap is in both `pressed` and `released` of its frame. */
    uint16_t down, pressed, released;

    uint64_t raw_down; /* bit n is button n */
    float raw_axes[AMB_JOY_AXIS_COUNT];
} amb_pad;

/* Caller-owned, with no pointers. Read any field; write only the settings. */
typedef struct amb_input {
    amb_input_settings settings;
    amb_button keys[AMB_KEY_COUNT];
    amb_pad pads[AMB_MAX_PADS];
    amb_vec2 motion;             /* mouse counts in this frame, right and down */
    amb_vec2 wheel;              /* notches in this frame, right and up */
    amb_vec2 cursor;             /* pixels from the window's top left corner */
    uint32_t text[AMB_MAX_TEXT]; /* code points typed in this frame; any more are dropped */
    int text_length;
    amb_vec2 window_size; /* pixels, as last reported */
    bool cursor_inside;
    uint16_t connected; /* bit n is pad n */
    bool focused;
    bool pad_used_last; /* rather than the keyboard or mouse */

    /* Private: the buttons that the next frame has to bring up to date. */
    uint16_t stirred_keys[AMB_KEY_COUNT], stirred_pads;
    int stirred_key_count;
} amb_input;

amb_input_settings amb_input_defaults(void);

/* Starts focused, with nothing held or connected. */
void amb_input_init(amb_input *input, amb_input_settings settings);

/* Call once a frame, before that frame's events. */
void amb_input_begin_frame(amb_input *input);

/* Losing focus or a pad releases all that it held, and nothing is pressed while unfocused. Events
 * for an unknown control or an absent pad, and values that are not finite, are ignored. */
void amb_input_handle(amb_input *input, amb_event event);

/* How far a control is pushed, from 0 to 1, after dead zones. `pad` matters only for a pad's or a
 * joystick's. The wheel, motion and window events have no level, and read 0. */
float amb_input_value(const amb_input *input, int pad, amb_control control);

/* The stick whose X is `axis`, after its dead zones: right and down, and no longer than 1. */
amb_vec2 amb_input_stick(const amb_input *input, int pad, amb_pad_axis axis);

amb_button_state amb_button_read(amb_button button);

bool amb_button_down(amb_button button);

/* The presses in this frame. */
int amb_button_presses(amb_button button);

/* For a reader with a clock of its own, such as a fixed tick. Returns true once for each press
 * that `*presses_taken`, which starts at 0, has not yet counted. */
bool amb_button_take(amb_button button, uint32_t *presses_taken);

#ifdef __cplusplus
}
#endif
