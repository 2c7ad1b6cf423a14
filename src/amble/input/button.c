/* Reads a counted button. */
#include "amble/input/button.h"

bool amb_button_down(amb_button button)
{
    return button_is_down(button);
}

int amb_button_presses(amb_button button)
{
    uint32_t unseen = button.edges - button.cursor;
    return (int)((unseen + amb_button_down(button)) / 2);
}

amb_button_state amb_button_read(amb_button button)
{
    if (amb_button_presses(button) > 0)
        return AMB_PRESSED;
    if (amb_button_down(button))
        return AMB_HELD;
    return button.edges != button.cursor ? AMB_RELEASED : AMB_UP;
}

bool amb_button_take(amb_button button, uint32_t *presses_taken)
{
    if (*presses_taken == (button.edges + 1) / 2)
        return false;
    ++*presses_taken;
    return true;
}
