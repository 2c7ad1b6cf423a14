/* action_set.h: the state behind actions.h, which has the functions. */
#pragma once

#include "amble/analog.h"
#include "amble/gestures.h"
#include "amble/input.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    AMB_MAX_ACTIONS = 128,
    AMB_MAX_BINDINGS = 1024, /* in all, however they are shared among the actions */
    AMB_MAX_CONTEXTS = 16,
    AMB_MAX_SUBSCRIBERS = 64,
    AMB_MAX_ACTION_NAME = 31, /* bytes; a context's too */
    AMB_BASE_CONTEXT = 0,
    AMB_EVERY_ACTION = -1,
};

typedef enum amb_action_kind {
    AMB_ACTION_BUTTON,
    AMB_ACTION_AXIS,
    AMB_ACTION_VECTOR,
} amb_action_kind;

/* What a context leaves for those below it. */
typedef enum amb_context_rule {
    AMB_LET_THROUGH,
    AMB_SWALLOW_BOUND, /* the controls that it has bindings for */
    AMB_SWALLOW_ALL,
} amb_context_rule;

/* Each start is followed by exactly one end or cancellation. */
typedef enum amb_notice_kind {
    AMB_STARTED,
    AMB_ENDED,
    AMB_CANCELLED,
    AMB_CHANGED, /* its value, before any filter */
} amb_notice_kind;

typedef struct amb_notice {
    amb_notice_kind kind;
    int action;
    amb_vec2 value;
    double time, held;   /* s: now, and since the press */
    amb_control control; /* that brought it about; none for a timer, a context or amb_actions_set */
    amb_event event;     /* the latest that was handled */
} amb_notice;

typedef struct amb_actions amb_actions;

/* The notice is borrowed for the call. */
typedef void amb_callback(amb_actions *actions, const amb_notice *notice, void *user);

/* The times of the last few presses, newest first. */
typedef struct amb_beat {
    double times[3];
    int count;
} amb_beat;

typedef struct amb_action {
    char name[AMB_MAX_ACTION_NAME + 1];
    float value;            /* x of `shaped`: the strongest of its bindings, never their sum */
    amb_button button;      /* by the response's press and release */
    bool cancelled;         /* how it last ended */
    amb_control pressed_by; /* that brought about its last press; none for a timer or a program */
    amb_action_kind kind;
    amb_vec2 raw, shaped; /* before and after the response's curve and sensitivity */
    amb_vec2 delta;       /* from the mouse and wheel, in this frame */
    amb_response response;

    float given[4]; /* by amb_actions_set, as a binding's `ways` are */
    amb_beat beat;
    amb_vec2 first_value;   /* of its latest press */
    uint64_t cancellations; /* a bit for each of its ends, the latest lowest */
    uint32_t presses_consumed, edges_told;
    amb_control cause;
    uint16_t first_binding, binding_count;
    bool is_plain, stirred, change_untold, queued;
    amb_filter filter;
} amb_action;

/* A gesture that is bound, and how far it has got. */
typedef struct amb_bound {
    amb_gesture gesture;
    uint8_t action, context;

    bool engaged; /* its control or chord is down */
    bool timed;   /* it is waiting for `deadline` */
    uint8_t progress;
    float ways[4];       /* what it gives its action: left, right, up and down. A button is right */
    float angle, turned; /* rad, for a rotation */
    double set_off, moved; /* s: when that began, and last went on */
    double deadline;
    amb_beat beat;
} amb_bound;

typedef struct amb_context {
    char name[AMB_MAX_ACTION_NAME + 1];
    int priority;
    amb_context_rule rule;
} amb_context;

/* A control, as one set of actions sees it. */
typedef struct amb_channel {
    double since; /* it went down */
    float value;
    uint16_t audience; /* a bit for each context that may hear it until it is next at rest */
    uint16_t shut_out; /* for each that may not, whatever happens to the stack */
    uint16_t bound_in; /* and for each that has a binding for it */
    uint16_t first_user, user_count;
    uint8_t claim;
    bool down, in_chord, listed;
} amb_channel;

typedef struct amb_subscriber {
    amb_callback *callback;
    void *user;
    int action, handle;
} amb_subscriber;

/* Caller-owned, and about 230 KB; all zeroes is an empty set. Its only pointers are those of its
 * subscribers. Read the actions, bindings and contexts as you like, and write only the two
 * `ignores` fields, before any events. */
struct amb_actions {
    int count, binding_count, added_contexts;
    uint16_t ignores_pads; /* a bit for each */
    bool ignores_keyboard; /* and mouse */
    double time;           /* s */
    amb_action list[AMB_MAX_ACTIONS];
    amb_context contexts[AMB_MAX_CONTEXTS];
    amb_bound bindings[AMB_MAX_BINDINGS]; /* in order of action */

    /* The rest is private. */
    amb_channel channels[AMB_CONTROL_COUNT];
    uint16_t users[AMB_MAX_BINDINGS * AMB_MAX_GESTURE_CONTROLS]; /* each channel's bindings, times
                                                                    8, plus its place in each */
    uint8_t leaders[AMB_AXIS_COUNT]; /* the pad whose stick or trigger is pushed furthest */
    amb_vec2 wheel_left;             /* parts of a notch */
    bool indexed, cancelling;
    uint16_t waiting[AMB_CONTROL_COUNT]; /* controls that may be waiting for a chord */
    int waiting_count;
    amb_control cause;
    amb_event event;

    uint8_t stack[AMB_MAX_CONTEXTS]; /* top first, with the base context among them */
    int stacked;                     /* not counting that */

    uint8_t stirred[AMB_MAX_ACTIONS], filtered[AMB_MAX_ACTIONS];
    int stirred_count, filtered_count;
    double filtered_to, next_deadline;
    bool has_deadline;

    amb_subscriber subscribers[AMB_MAX_SUBSCRIBERS];
    int subscriber_end, last_handle;
    uint8_t untold[AMB_MAX_ACTIONS]; /* a ring of the actions with notices due */
    int untold_start, untold_count;
    bool telling;

    double listening_until;
    bool listening, has_heard;
    amb_control lone_modifier;
    uint8_t new_modifiers; /* a bit for each of the four that went down while listening */
    amb_gesture heard;
};

#ifdef __cplusplus
}
#endif
