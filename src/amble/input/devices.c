/* Keeps the state of the keyboard, mouse and pads up to date with events. */
#include "amble/input/devices.h"
#include "amble/input/button.h"
#include "amble/input/kinds.h"

#include <string.h>

amb_input_settings amb_input_defaults(void)
{
    return (amb_input_settings){.dead_zone = 0.15f, .full_zone = 0.95f};
}

void amb_input_init(amb_input *input, amb_input_settings settings)
{
    *input = (amb_input){.settings = settings, .focused = true};
}

/* Returns whether the next frame has anything to do. */
static bool begin_pad_frame(amb_pad *pad)
{
    bool stirred = false;
    pad->pressed = pad->released = 0;
    for (int i = 0; i < AMB_PAD_BUTTON_COUNT; i++) {
        if (button_is_settled(pad->buttons[i]))
            continue;
        button_begin_frame(&pad->buttons[i]);
        stirred |= !button_is_settled(pad->buttons[i]);
    }
    return stirred;
}

void amb_input_begin_frame(amb_input *input)
{
    int kept = 0;
    for (int i = 0; i < input->stirred_key_count; i++) {
        amb_button *key = &input->keys[input->stirred_keys[i]];
        button_begin_frame(key);
        if (!button_is_settled(*key))
            input->stirred_keys[kept++] = input->stirred_keys[i];
    }
    input->stirred_key_count = kept;
    for (int pad = 0; input->stirred_pads >> pad; pad++)
        if (input->stirred_pads >> pad & 1 && !begin_pad_frame(&input->pads[pad]))
            input->stirred_pads ^= (uint16_t)(1u << pad);
    input->motion = input->wheel = (amb_vec2){0, 0};
    input->text_length = 0;
}

static void set_key(amb_input *input, int key, bool down)
{
    amb_button *button = &input->keys[key];
    if (down != button_is_down(*button) && button_is_settled(*button))
        input->stirred_keys[input->stirred_key_count++] = (uint16_t)key;
    button_set(button, down);
}

static void set_pad_button(amb_input *input, int number, int button, bool down)
{
    amb_pad *pad = &input->pads[number];
    uint16_t bit = (uint16_t)(1u << button);
    if (down == button_is_down(pad->buttons[button]))
        return;
    button_set(&pad->buttons[button], down);
    pad->down ^= bit;
    pad->pressed |= down ? bit : 0;
    pad->released |= down ? 0 : bit;
    input->stirred_pads |= (uint16_t)(1u << number);
}

static void release_pad(amb_input *input, int pad)
{
    for (int button = 0; button < AMB_PAD_BUTTON_COUNT; button++)
        set_pad_button(input, pad, button, false);
    input->pads[pad].raw_down = 0;
}

static bool is_pad_number(int pad)
{
    return pad >= 0 && pad < AMB_MAX_PADS;
}

static bool is_connected(const amb_input *input, int pad, bool raw)
{
    return is_pad_number(pad) && input->pads[pad].connected && input->pads[pad].raw == raw;
}

static void set_joy_button(amb_pad *pad, unsigned button, bool down)
{
    uint64_t bit = (uint64_t)1 << button;
    pad->raw_down = down ? pad->raw_down | bit : pad->raw_down & ~bit;
}

/* A joystick with no mapping may be a mouse in disguise, so it is never the last one used. */
static void handle_button(amb_input *input, const amb_event *event)
{
    amb_control control = event->control;
    if (!input->focused || !amb_control_name(control))
        return;
    if (control < AMB_PAD_A) {
        set_key(input, (int)control, event->on);
        input->pad_used_last &= !event->on;
    } else if (is_pad_button(control) && is_connected(input, event->pad, false)) {
        set_pad_button(input, event->pad, (int)control - AMB_PAD_A, event->on);
        input->pad_used_last |= event->on;
    } else if (is_joy_button(control) && is_connected(input, event->pad, true)) {
        set_joy_button(&input->pads[event->pad], control - AMB_JOY_BUTTON_0, event->on);
    }
}

static bool is_finite(amb_vec2 v)
{
    return isfinite(v.x) && isfinite(v.y);
}

static void handle_delta(amb_input *input, amb_vec2 *total, amb_vec2 delta)
{
    if (!input->focused || !is_finite(delta))
        return;
    total->x += delta.x;
    total->y += delta.y;
    input->pad_used_last = false;
}

/* Axes are followed while unfocused too, so that a stick held on return works at once. */
static inline void set_axis(amb_input *input, amb_pad *pad, amb_pad_axis axis, float value,
                            float lowest)
{
    if (!isfinite(value))
        return;
    pad->axes[axis] = amb_clamp(value, lowest, 1);
    if (!input->pad_used_last && input->focused)
        input->pad_used_last = fabsf(pad->axes[axis]) > input->settings.dead_zone;
}

static inline void handle_axis(amb_input *input, const amb_event *event)
{
    if (is_connected(input, event->pad, false) && (unsigned)event->axis < AMB_AXIS_COUNT)
        set_axis(input, &input->pads[event->pad], event->axis, event->value,
                 event->axis >= AMB_AXIS_LEFT_TRIGGER ? 0 : -1);
}

static inline void handle_stick(amb_input *input, const amb_event *event)
{
    if (!is_connected(input, event->pad, false) ||
        (event->axis != AMB_AXIS_LEFT_X && event->axis != AMB_AXIS_RIGHT_X))
        return;
    set_axis(input, &input->pads[event->pad], event->axis, event->delta.x, -1);
    set_axis(input, &input->pads[event->pad], event->axis + 1, event->delta.y, -1);
}

static void handle_raw_axis(amb_input *input, const amb_event *event)
{
    if (is_connected(input, event->pad, true) && event->number < AMB_JOY_AXIS_COUNT &&
        isfinite(event->value))
        input->pads[event->pad].raw_axes[event->number] = amb_clamp(event->value, -1, 1);
}

static void handle_plug(amb_input *input, const amb_event *event)
{
    if (!is_pad_number(event->pad) || (event->on && is_connected(input, event->pad, event->raw)))
        return;
    amb_pad *pad = &input->pads[event->pad];
    pad->connected = event->on;
    input->connected =
        (uint16_t)((input->connected & ~(1u << event->pad)) | (unsigned)event->on << event->pad);
    pad->raw = event->on && event->raw;
    release_pad(input, event->pad);
    memset(pad->axes, 0, sizeof pad->axes);
    memset(pad->raw_axes, 0, sizeof pad->raw_axes);

    bool any_left = false;
    for (int i = 0; i < AMB_MAX_PADS; i++)
        any_left |= is_connected(input, i, false);
    input->pad_used_last &= any_left;
}

static void handle_focus(amb_input *input, bool focused)
{
    input->focused = focused;
    if (focused)
        return;
    for (int key = 0; key < AMB_KEY_COUNT; key++)
        set_key(input, key, false);
    for (int pad = 0; pad < AMB_MAX_PADS; pad++)
        release_pad(input, pad);
}

static void handle_window(amb_input *input, const amb_event *event)
{
    if (event->control == AMB_WINDOW_RESIZE && is_finite(event->delta))
        input->window_size = event->delta;
    if (event->control == AMB_WINDOW_CURSOR_ENTER || event->control == AMB_WINDOW_CURSOR_LEAVE)
        input->cursor_inside = event->control == AMB_WINDOW_CURSOR_ENTER;
}

static void handle_other(amb_input *input, const amb_event *event)
{
    switch (event->kind) {
    case AMB_EVENT_BUTTON:
        handle_button(input, event);
        break;
    case AMB_EVENT_MOTION:
        handle_delta(input, &input->motion, event->delta);
        break;
    case AMB_EVENT_WHEEL:
        handle_delta(input, &input->wheel, event->delta);
        break;
    case AMB_EVENT_RAW_AXIS:
        handle_raw_axis(input, event);
        break;
    case AMB_EVENT_PLUG:
        handle_plug(input, event);
        break;
    case AMB_EVENT_FOCUS:
        handle_focus(input, event->on);
        break;
    case AMB_EVENT_CURSOR:
        if (is_finite(event->delta))
            input->cursor = event->delta;
        break;
    case AMB_EVENT_TEXT:
        if (input->focused && input->text_length < AMB_MAX_TEXT)
            input->text[input->text_length++] = event->number;
        break;
    case AMB_EVENT_WINDOW:
        handle_window(input, event);
        break;
    default:
        break;
    }
}

void amb_input_apply(amb_input *input, const amb_event *event)
{
    /* Most events are of these two kinds. */
    if (event->kind == AMB_EVENT_STICK)
        handle_stick(input, event);
    else if (event->kind == AMB_EVENT_AXIS)
        handle_axis(input, event);
    else
        handle_other(input, event);
}

void amb_input_handle(amb_input *input, amb_event event)
{
    amb_input_apply(input, &event);
}
