/* Reads any control as a value from 0 to 1, with dead zones on sticks and triggers. */
#include "amble/input.h"

/* Stretches what lies between the zones, so that the value rises from 0 with no jump. */
static float past_dead_zone(float push, amb_input_settings zones)
{
    return amb_clamp((push - zones.dead_zone) / (zones.full_zone - zones.dead_zone), 0, 1);
}

/* Directions count from AMB_PAD_LEFT_STICK_LEFT, two to an axis and the negative one first. */
static float stick_value(const amb_pad *pad, int direction, amb_input_settings zones)
{
    int axis = direction / 2;
    float along = direction % 2 ? pad->axes[axis] : -pad->axes[axis];
    if (along <= 0)
        return 0;
    /* One factor for both of the stick's axes keeps its angle. */
    float across = pad->axes[axis ^ 1];
    float push = sqrtf(along * along + across * across);
    return push > zones.dead_zone ? along / push * past_dead_zone(push, zones) : 0;
}

static float pad_value(const amb_pad *pad, amb_control control, amb_input_settings zones)
{
    if (control <= AMB_PAD_DPAD_LEFT)
        return amb_button_down(pad->buttons[control - AMB_PAD_A]);
    if (control <= AMB_PAD_RIGHT_STICK_DOWN)
        return stick_value(pad, (int)control - AMB_PAD_LEFT_STICK_LEFT, zones);
    return past_dead_zone(pad->axes[AMB_AXIS_LEFT_TRIGGER + control - AMB_PAD_LEFT_TRIGGER], zones);
}

float amb_input_value(const amb_input *input, int pad, amb_control control)
{
    if (!input->focused || (unsigned)control >= AMB_CONTROL_COUNT)
        return 0;
    if (control < AMB_PAD_A)
        return amb_button_down(input->keys[control]);
    if (pad < 0 || pad >= AMB_MAX_PADS)
        return 0;
    return pad_value(&input->pads[pad], control, input->settings);
}
