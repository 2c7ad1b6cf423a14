/* labels.h: short names for controls and gestures, as they are printed on the player's hardware. */
#pragma once

#include "demo/game/controls.h"

typedef enum PadFamily { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO, PAD_FAMILY_COUNT } PadFamily;

PadFamily pad_family_of(int usb_vendor);

/* The player's hardware. */
typedef struct Labeller {
    const char *(*key)(amb_control control); /* what it types in the user's layout, or NULL */
    PadFamily pad;
} Labeller;

typedef struct Label {
    char text[96];
} Label;

/* What there is no room for is cut off. */
void label_append(Label *label, const char *text);

Label label_of_gesture(const amb_gesture *gesture, Labeller labeller);

/* All of an action's bindings for the keyboard and mouse, or for pads and joysticks. */
Label label_of_bindings(const Controls *controls, Action action, bool on_pad, Labeller labeller);

/* "Look left" for "look_left". */
Label label_of_name(const char *name);
