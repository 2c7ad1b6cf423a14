/* gestures.h: what a player does to set off an action, as data and as text.
 *
 *     Space    Ctrl+Q    J > K > L    hold(E, 0.5)    double(W)    vector(A, D, W, S)
 *
 * docs/input.md has the whole syntax. Nothing here allocates or depends on the locale. */
#pragma once

#include "amble/controls.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { AMB_MAX_GESTURE_CONTROLS = 8 };

/* The first five take one control or a chord of several. */
typedef enum amb_gesture_kind {
    AMB_GESTURE_PRESS,    /* on while held; a chord's keys come within `seconds` */
    AMB_GESTURE_TAP,      /* fires on a release within `seconds` */
    AMB_GESTURE_HOLD,     /* on from `seconds` after the press, until the release */
    AMB_GESTURE_DOUBLE,   /* on while a second press within `seconds` is held */
    AMB_GESTURE_MASH,     /* on while presses come at `amount` a second or faster */
    AMB_GESTURE_SEQUENCE, /* each within `seconds` of the last; on while the last is held */
    AMB_GESTURE_AXIS,     /* two controls: negative and positive */
    AMB_GESTURE_VECTOR,   /* four: left, right, up and down; x is right and y is up */
    AMB_GESTURE_ROTATE,   /* those four; fires on `amount` degrees clockwise within `seconds` */
    AMB_GESTURE_KIND_COUNT,
} amb_gesture_kind;

/* Its numbers count to a thousandth, and those that its kind does not use are 0. */
typedef struct amb_gesture {
    amb_gesture_kind kind;
    int count;
    amb_control controls[AMB_MAX_GESTURE_CONTROLS];
    unsigned held; /* a bit for each control of a chord that may go down any time earlier, as Ctrl,
                      Shift, Alt and Super always may */
    float seconds; /* up to 60 */
    float amount;  /* up to 3600 either way */
} amb_gesture;

typedef enum amb_text_fault {
    AMB_TEXT_OK,
    AMB_TEXT_MISSING_CONTROL,
    AMB_TEXT_UNKNOWN_CONTROL,
    AMB_TEXT_UNKNOWN_GESTURE,
    AMB_TEXT_MISPLACED_CONTROL,
    AMB_TEXT_REPEATED_CONTROL,
    AMB_TEXT_WRONG_CONTROL_COUNT,
    AMB_TEXT_BAD_NUMBER,
    AMB_TEXT_TOO_MANY_NUMBERS,
    AMB_TEXT_MISSING_BRACKET,
    AMB_TEXT_MISSING_COMMA,
    AMB_TEXT_WRONG_KIND_OF_ACTION,
    AMB_TEXT_TOO_MANY_BINDINGS,
} amb_text_fault;

typedef struct amb_text_error {
    amb_text_fault fault;
    size_t start, length; /* the bytes of the text that are at fault */
} amb_text_error;

/* One of this kind, with its usual numbers and no controls yet. */
amb_gesture amb_gesture_defaults(amb_gesture_kind kind);

/* Returns AMB_TEXT_OK for one that can be bound and printed. */
amb_text_fault amb_gesture_check(const amb_gesture *gesture);

/* The order of a chord's controls makes no difference. */
bool amb_gesture_equal(const amb_gesture *a, const amb_gesture *b);

/* Reads the next of a list of gestures with commas between, from text + *position, and moves that
 * on. Returns false at the end of the list or at a fault, and error->fault tells which. An empty
 * list may be written `none`. */
bool amb_gesture_parse(const char *text, size_t *position, amb_gesture *gesture,
                       amb_text_error *error);

/* Writes text that parses to the same gesture. As snprintf does, it cuts that to fit `size`, and
 * returns its whole length. */
size_t amb_gesture_print(const amb_gesture *gesture, char *text, size_t size);

/* The cause and the way out, in a string that lives for ever. */
const char *amb_text_fault_message(amb_text_fault fault);

#ifdef __cplusplus
}
#endif
