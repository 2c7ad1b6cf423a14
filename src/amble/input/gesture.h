/* The forms that gestures take. Private to the library. */
#pragma once

#include "amble/gestures.h"
#include "amble/input/kinds.h"

typedef struct amb_gesture_form {
    const char *name;
    int fewest, most;      /* controls */
    float seconds, amount; /* the usual ones, or 0 if it has none */
} amb_gesture_form;

/* A name for a whole stick or axis, or for a modifier on either side. */
typedef struct amb_control_group {
    const char *name;
    int count;
    amb_control controls[4];
} amb_control_group;

/* It ends with one that has no name. */
extern const amb_control_group amb_control_groups[];

const amb_gesture_form *amb_form_of(amb_gesture_kind kind);

long amb_thousandths(float number);

/* Whether it is set off by its controls all being down. */
static inline bool has_trigger(const amb_gesture *gesture)
{
    return gesture->kind < AMB_GESTURE_SEQUENCE;
}

static inline bool is_chord(const amb_gesture *gesture)
{
    return has_trigger(gesture) && gesture->count > 1;
}

static inline bool is_directional(const amb_gesture *gesture)
{
    return gesture->kind == AMB_GESTURE_AXIS || gesture->kind == AMB_GESTURE_VECTOR;
}

/* Whether it answers to one control by itself, as each arm of an axis does. */
static inline bool takes_one_at_a_time(const amb_gesture *gesture)
{
    return is_directional(gesture) || gesture->count == 1;
}

static inline bool may_be_held(const amb_gesture *gesture, int index)
{
    return gesture->held >> index & 1 || is_modifier(gesture->controls[index]);
}

/* -1 if it is not there. */
static inline int place_in(const amb_gesture *gesture, amb_control control)
{
    for (int i = 0; i < gesture->count; i++)
        if (gesture->controls[i] == control)
            return i;
    return -1;
}
