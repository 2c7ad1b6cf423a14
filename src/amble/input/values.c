/* Reads any control as a value from 0 to 1, with dead zones on sticks and triggers. */
#include "amble/input/button.h"
#include "amble/input/kinds.h"

/* Stretches what lies between the zones, so that the value rises from 0 with no jump. */
static float past_dead_zone(float push, amb_input_settings zones)
{
    return amb_clamp((push - zones.dead_zone) / (zones.full_zone - zones.dead_zone), 0, 1);
}

static bool is_live(const amb_input *input, int pad)
{
    return input->focused && pad >= 0 && pad < AMB_MAX_PADS;
}

amb_vec2 amb_input_stick(const amb_input *input, int pad, amb_pad_axis axis)
{
    if (!is_live(input, pad) || (axis != AMB_AXIS_LEFT_X && axis != AMB_AXIS_RIGHT_X))
        return (amb_vec2){0, 0};
    /* One factor for both of the stick's axes keeps its angle. */
    float x = input->pads[pad].axes[axis], y = input->pads[pad].axes[axis + 1];
    float push = sqrtf(x * x + y * y);
    if (push <= input->settings.dead_zone)
        return (amb_vec2){0, 0};
    float value = past_dead_zone(push, input->settings);
    return (amb_vec2){x / push * value, y / push * value};
}

/* Halves come two to an axis, the negative one first. */
static float half_of(float value, unsigned half)
{
    return amb_max(half % 2 ? value : -value, 0);
}

static float pad_value(const amb_input *input, int number, amb_control control)
{
    const amb_pad *pad = &input->pads[number];
    if (control == AMB_PAD_LEFT_TRIGGER || control == AMB_PAD_RIGHT_TRIGGER)
        return past_dead_zone(pad->axes[AMB_AXIS_LEFT_TRIGGER + control - AMB_PAD_LEFT_TRIGGER],
                              input->settings);
    if (is_pad_button(control))
        return button_is_down(pad->buttons[control - AMB_PAD_A]);
    if (is_joy_button(control))
        return (float)(pad->raw_down >> (control - AMB_JOY_BUTTON_0) & 1);
    if (control >= AMB_JOY_AXIS_0) {
        unsigned half = control - AMB_JOY_AXIS_0;
        return past_dead_zone(half_of(pad->raw_axes[half / 2], half), input->settings);
    }
    if (!is_stick(control))
        return 0;
    unsigned half = control - AMB_PAD_LEFT_STICK_LEFT;
    amb_vec2 stick = amb_input_stick(input, number, half / 4 * 2);
    return half_of(half % 4 < 2 ? stick.x : stick.y, half);
}

float amb_input_value(const amb_input *input, int pad, amb_control control)
{
    if ((unsigned)control >= AMB_CONTROL_COUNT)
        return 0;
    if (control < AMB_PAD_A)
        return button_is_down(input->keys[control]);
    if (is_either_modifier(control))
        return button_is_down(input->keys[one_side(control, 0)]) ||
                       button_is_down(input->keys[one_side(control, 1)])
                   ? 1
                   : 0;
    return is_live(input, pad) ? pad_value(input, pad, control) : 0;
}
