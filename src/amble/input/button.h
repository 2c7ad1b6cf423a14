/* Writes to a counted button, for devices and actions alike. Private to the library. */
#pragma once

#include "amble/input.h"

static inline void button_set(amb_button *button, bool down)
{
    button->edges += down != amb_button_down(*button);
}

static inline void button_begin_frame(amb_button *button)
{
    if (button->cursor == button->edges)
        return;
    /* A tap read as pressed, so its release is kept for the new frame. */
    bool tapped = amb_button_presses(*button) > 0 && !amb_button_down(*button);
    button->cursor = button->edges - tapped;
}
