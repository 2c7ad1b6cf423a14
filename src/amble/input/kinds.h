/* The kinds of control. Private to the library. */
#pragma once

#include "amble/controls.h"

#include <stdbool.h>
#include <stddef.h>

static inline bool control_is_in(amb_control control, amb_control first, int last)
{
    return (int)control >= (int)first && (int)control <= last;
}

static inline bool is_pad_button(amb_control control)
{
    return control_is_in(control, AMB_PAD_A, AMB_PAD_DPAD_LEFT);
}

static inline bool is_joy_button(amb_control control)
{
    return control_is_in(control, AMB_JOY_BUTTON_0, AMB_JOY_AXIS_0 - 1);
}

/* Where a stick or trigger goes down as a button, and up again. The gap between them keeps a
 * trembling one from pressing over and over. */
static const float press_at = 0.5f, release_at = 0.4f;

/* Half of an axis that can rest anywhere. */
static inline bool is_stick(amb_control control)
{
    return control_is_in(control, AMB_PAD_LEFT_STICK_LEFT, AMB_PAD_RIGHT_STICK_DOWN) ||
           control >= AMB_JOY_AXIS_0;
}

static inline bool is_sided_modifier(amb_control control)
{
    return control_is_in(control, AMB_KEY_LEFT_SHIFT, AMB_KEY_RIGHT_SUPER);
}

static inline bool is_either_modifier(amb_control control)
{
    return control_is_in(control, AMB_KEY_EITHER_SHIFT, AMB_KEY_EITHER_SUPER);
}

static inline bool is_modifier(amb_control control)
{
    return is_sided_modifier(control) || is_either_modifier(control);
}

/* Ctrl for LeftControl, and so on. Any other control is its own. */
static inline amb_control either_side(amb_control control)
{
    return is_sided_modifier(control) ? AMB_KEY_EITHER_SHIFT + (control - AMB_KEY_LEFT_SHIFT) % 4
                                      : control;
}

/* The other way: side 0 is the left key, and 1 the right. */
static inline amb_control one_side(amb_control either, int side)
{
    return AMB_KEY_LEFT_SHIFT + 4 * side + either - AMB_KEY_EITHER_SHIFT;
}

static inline bool is_wheel(amb_control control)
{
    return control_is_in(control, AMB_WHEEL_LEFT, AMB_WHEEL_DOWN);
}

static inline bool is_motion(amb_control control)
{
    return control_is_in(control, AMB_MOTION_LEFT, AMB_MOTION_DOWN);
}

static inline bool is_window_event(amb_control control)
{
    return control_is_in(control, AMB_WINDOW_CLOSE, AMB_WINDOW_CURSOR_LEAVE);
}

/* Whether the first `length` bytes of a text are this name, in any letter case. Unlike tolower,
 * that does not depend on the host's locale. */
bool amb_is_name(const char *text, size_t length, const char *name);

/* As amb_control_find, for part of a text. */
amb_control amb_control_in(const char *text, size_t length);
