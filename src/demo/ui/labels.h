/* labels.h: short names for controls and gestures, as they are printed on the player's hardware. */
#pragma once

#include "amble/gestures.h"

/* What a key types in the user's layout, or NULL. */
typedef const char *KeyLabeller(amb_control control);

typedef struct Label {
    char text[96];
} Label;

/* What there is no room for is cut off. */
void label_append(Label *label, const char *text);

Label label_of_gesture(const amb_gesture *gesture, KeyLabeller *labeller);

/* "Look left" for "look_left". */
Label label_of_name(const char *name);
