/* Writes to a counted button, for devices and actions alike. Private to the library. */
#pragma once

#include "amble/input.h"

static inline bool button_is_down(amb_button button)
{
    return button.edges % 2 == 1;
}

/* Whether a new frame would leave it as it is. */
static inline bool button_is_settled(amb_button button)
{
    return button.cursor == button.edges;
}

static inline void button_set(amb_button *button, bool down)
{
    button->edges += down != button_is_down(*button);
}

static inline void button_begin_frame(amb_button *button)
{
    /* A tap read as pressed, so its release is kept for the new frame. */
    bool tapped = button->edges - button->cursor >= 2 && !button_is_down(*button);
    button->cursor = button->edges - tapped;
}
