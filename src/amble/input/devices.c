/* Keeps the state of the keyboard, mouse and pads up to date with events. */
#include "amble/input/button.h"

#include <string.h>

amb_input_settings amb_input_defaults(void)
{
    return (amb_input_settings){.dead_zone = 0.15f, .full_zone = 0.95f};
}

void amb_input_init(amb_input *input, amb_input_settings settings)
{
    *input = (amb_input){.settings = settings, .focused = true};
}

static void begin_frame(amb_button *buttons, int count)
{
    for (int i = 0; i < count; i++)
        button_begin_frame(&buttons[i]);
}

void amb_input_begin_frame(amb_input *input)
{
    begin_frame(input->keys, AMB_KEY_COUNT);
    for (int pad = 0; pad < AMB_MAX_PADS; pad++)
        begin_frame(input->pads[pad].buttons, AMB_PAD_BUTTON_COUNT);
    input->motion = input->wheel = (amb_vec2){0, 0};
}

static void release_all(amb_button *buttons, int count)
{
    for (int i = 0; i < count; i++)
        button_set(&buttons[i], false);
}

static bool is_pad_number(int pad)
{
    return pad >= 0 && pad < AMB_MAX_PADS;
}

static bool is_connected(const amb_input *input, int pad)
{
    return is_pad_number(pad) && input->pads[pad].connected;
}

static void handle_button(amb_input *input, amb_event event)
{
    if (!input->focused || !amb_control_name(event.control))
        return;
    bool on_pad = event.control >= AMB_PAD_A;
    if (!on_pad)
        button_set(&input->keys[event.control], event.on);
    else if (event.control <= AMB_PAD_DPAD_LEFT && is_connected(input, event.pad))
        button_set(&input->pads[event.pad].buttons[event.control - AMB_PAD_A], event.on);
    else
        return;
    if (event.on)
        input->pad_used_last = on_pad;
}

static void handle_delta(amb_input *input, amb_vec2 *total, amb_vec2 delta)
{
    if (!input->focused || !isfinite(delta.x) || !isfinite(delta.y))
        return;
    total->x += delta.x;
    total->y += delta.y;
    input->pad_used_last = false;
}

/* Axes are followed while unfocused too, so that a stick held on return works at once. */
static void handle_axis(amb_input *input, amb_event event)
{
    if (!is_connected(input, event.pad) || (unsigned)event.axis >= AMB_AXIS_COUNT ||
        !isfinite(event.value))
        return;
    float lowest = event.axis >= AMB_AXIS_LEFT_TRIGGER ? 0 : -1;
    float value = amb_clamp(event.value, lowest, 1);
    input->pads[event.pad].axes[event.axis] = value;
    if (input->focused && fabsf(value) > input->settings.dead_zone)
        input->pad_used_last = true;
}

static void handle_plug(amb_input *input, amb_event event)
{
    if (!is_pad_number(event.pad))
        return;
    amb_pad *pad = &input->pads[event.pad];
    pad->connected = event.on;
    if (event.on)
        return;
    release_all(pad->buttons, AMB_PAD_BUTTON_COUNT);
    memset(pad->axes, 0, sizeof pad->axes);

    bool any_left = false;
    for (int i = 0; i < AMB_MAX_PADS; i++)
        any_left |= input->pads[i].connected;
    input->pad_used_last &= any_left;
}

static void handle_focus(amb_input *input, bool focused)
{
    input->focused = focused;
    if (focused)
        return;
    release_all(input->keys, AMB_KEY_COUNT);
    for (int pad = 0; pad < AMB_MAX_PADS; pad++)
        release_all(input->pads[pad].buttons, AMB_PAD_BUTTON_COUNT);
}

void amb_input_handle(amb_input *input, amb_event event)
{
    switch (event.kind) {
    case AMB_EVENT_BUTTON:
        handle_button(input, event);
        break;
    case AMB_EVENT_MOTION:
        handle_delta(input, &input->motion, event.delta);
        break;
    case AMB_EVENT_WHEEL:
        handle_delta(input, &input->wheel, event.delta);
        break;
    case AMB_EVENT_AXIS:
        handle_axis(input, event);
        break;
    case AMB_EVENT_PLUG:
        handle_plug(input, event);
        break;
    case AMB_EVENT_FOCUS:
        handle_focus(input, event.on);
        break;
    }
}
