/* Turns events, and the passing of time, into changes of the controls' channels. */
#include "amble/input/devices.h"
#include "amble/input/flow.h"

/* More in one event than any wheel can give. */
static const float most_notches = 100;

static bool is_heeded(const amb_actions *actions, int pad)
{
    return (unsigned)pad < AMB_MAX_PADS && !(actions->ignores_pads >> pad & 1);
}

static void set_channel(amb_actions *actions, amb_control control, float value)
{
    amb_set_channels(actions, control, &value, 1);
}

static void pulse(amb_actions *actions, amb_control control)
{
    set_channel(actions, control, 1);
    set_channel(actions, control, 0);
}

/* Where several pads drive one set, the one that is pushed furthest counts. */
static void follow_control(amb_actions *actions, const amb_input *input, amb_control control)
{
    float value = 0;
    if (control < AMB_PAD_A || is_either_modifier(control)) {
        value = actions->ignores_keyboard ? 0 : amb_input_value(input, 0, control);
    } else {
        for (int pad = 0; input->connected >> pad; pad++)
            if (is_heeded(actions, pad))
                value = amb_max(value, amb_input_value(input, pad, control));
    }
    set_channel(actions, control, value);
}

/* Squared, and before dead zones. `axis` is a trigger, or a stick's X. */
static inline float push_of(const amb_input *input, int pad, amb_pad_axis axis)
{
    const float *axes = &input->pads[pad].axes[axis];
    return axes[0] * axes[0] + (axis < AMB_AXIS_LEFT_TRIGGER ? axes[1] * axes[1] : 0);
}

static void follow_leader(amb_actions *actions, const amb_input *input, amb_pad_axis axis)
{
    int leader = actions->leaders[axis];
    float most = is_heeded(actions, leader) ? push_of(input, leader, axis) : 0;
    for (int pad = 0; input->connected >> pad; pad++) {
        float push = push_of(input, pad, axis);
        if (push > most && is_heeded(actions, pad)) {
            most = push;
            leader = pad;
        }
    }
    actions->leaders[axis] = (uint8_t)leader;
    leader = most > 0 ? leader : -1; /* which reads 0 */

    if (axis >= AMB_AXIS_LEFT_TRIGGER) {
        amb_control trigger = AMB_PAD_LEFT_TRIGGER + axis - AMB_AXIS_LEFT_TRIGGER;
        set_channel(actions, trigger, amb_input_value(input, leader, trigger));
        return;
    }
    amb_vec2 stick = amb_input_stick(input, leader, axis);
    float ways[] = {amb_max(-stick.x, 0), amb_max(stick.x, 0), amb_max(-stick.y, 0),
                    amb_max(stick.y, 0)};
    amb_set_channels(actions, AMB_PAD_LEFT_STICK_LEFT + 2 * axis, ways, 4);
}

/* Sticks and triggers move all the time, so the pad that leads is remembered, and the others cost
 * little until one overtakes it. */
static inline void follow_axis(amb_actions *actions, const amb_input *input, int pad,
                               amb_pad_axis axis)
{
    axis = axis < AMB_AXIS_LEFT_TRIGGER ? axis / 2 * 2 : axis;
    const int leader = actions->leaders[axis];
    if (pad == leader || push_of(input, pad, axis) > push_of(input, leader, axis) ||
        !is_heeded(actions, leader))
        follow_leader(actions, input, axis);
}

static bool is_pad_analog(amb_control control)
{
    return control_is_in(control, AMB_PAD_LEFT_STICK_LEFT, AMB_PAD_RIGHT_TRIGGER);
}

/* For when the focus or a pad has come or gone. */
static void follow_everything(amb_actions *actions, const amb_input *input)
{
    actions->cancelling = true;
    for (amb_control control = 0; (int)control < AMB_CONTROL_COUNT; control++)
        if (actions->channels[control].value > 0 ? !is_pad_analog(control)
                                                 : control >= AMB_JOY_AXIS_0)
            follow_control(actions, input, control);
    for (amb_pad_axis axis = 0; axis < AMB_AXIS_COUNT; axis += axis < AMB_AXIS_LEFT_TRIGGER ? 2 : 1)
        follow_leader(actions, input, axis);
    for (int i = 0; i < actions->binding_count && !input->focused; i++)
        amb_abandon_gesture(actions, &actions->bindings[i]);
    actions->cancelling = false;
}

static void abandon_pad_gestures(amb_actions *actions)
{
    actions->cancelling = true;
    for (int i = 0; i < actions->binding_count; i++) {
        const amb_control first = actions->bindings[i].gesture.controls[0];
        if (control_is_in(first, AMB_PAD_A, AMB_PAD_RIGHT_TRIGGER) || first >= AMB_JOY_BUTTON_0)
            amb_abandon_gesture(actions, &actions->bindings[i]);
    }
    actions->cancelling = false;
}

static void spread_delta(amb_actions *actions, amb_control control, float amount)
{
    static const amb_vec2 ways[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    const amb_channel *channel = &actions->channels[control];
    const unsigned audience = channel->user_count > 0 ? amb_audience_of(actions, control) : 0;
    if (channel->in_chord && amb_would_finish_chord(actions, control, audience))
        return;
    actions->cause = control;
    for (int i = 0; i < channel->user_count; i++) {
        const amb_bound *binding = amb_user_of(actions, channel, i);
        if (is_directional(&binding->gesture) && audience >> binding->context & 1) {
            amb_vec2 way = ways[amb_place_in_user(actions, channel, i)];
            amb_add_delta(actions, binding->action, (amb_vec2){way.x * amount, way.y * amount});
        }
    }
}

/* An axis takes the amount as it is, and a button a press for each whole notch. Touchpads send
 * parts of one, which add up until the direction changes. */
static void follow_wheel(amb_actions *actions, float *left, float amount, amb_control negative,
                         amb_control positive)
{
    if (amount == 0)
        return;
    const amb_control control = amount < 0 ? negative : positive;
    spread_delta(actions, control, fabsf(amount));
    *left = amb_clamp(amount + (*left * amount > 0 ? *left : 0), -most_notches, most_notches);
    const int notches = (int)(*left + copysignf(1e-4f, amount));
    *left -= (float)notches;
    const bool was_listening = actions->listening;
    for (int i = 0; (i < notches || i < -notches) && actions->listening == was_listening; i++)
        pulse(actions, control);
}

static void follow_mouse(amb_actions *actions, const amb_event *event)
{
    const amb_vec2 delta = event->delta;
    if (event->kind == AMB_EVENT_WHEEL) {
        follow_wheel(actions, &actions->wheel_left.x, delta.x, AMB_WHEEL_LEFT, AMB_WHEEL_RIGHT);
        follow_wheel(actions, &actions->wheel_left.y, delta.y, AMB_WHEEL_DOWN, AMB_WHEEL_UP);
        return;
    }
    spread_delta(actions, delta.x < 0 ? AMB_MOTION_LEFT : AMB_MOTION_RIGHT, fabsf(delta.x));
    spread_delta(actions, delta.y < 0 ? AMB_MOTION_UP : AMB_MOTION_DOWN, fabsf(delta.y));
}

static void follow_button(amb_actions *actions, const amb_input *input, amb_control control)
{
    if ((unsigned)control >= AMB_PAD_A && !is_pad_button(control) && !is_joy_button(control))
        return;
    follow_control(actions, input, control);
    if (is_sided_modifier(control))
        follow_control(actions, input, either_side(control));
}

static void follow_other(amb_actions *actions, const amb_input *input, const amb_event *event)
{
    switch (event->kind) {
    case AMB_EVENT_BUTTON:
        follow_button(actions, input, event->control);
        break;
    case AMB_EVENT_MOTION:
    case AMB_EVENT_WHEEL:
        if (input->focused && !actions->ignores_keyboard &&
            isfinite(event->delta.x + event->delta.y))
            follow_mouse(actions, event);
        break;

    case AMB_EVENT_RAW_AXIS:
        for (unsigned half = 0; half < 2 && event->number < AMB_JOY_AXIS_COUNT; half++)
            follow_control(actions, input, AMB_JOY_AXIS_0 + 2 * event->number + half);
        break;
    case AMB_EVENT_PLUG:
        follow_everything(actions, input);
        if (!event->on && is_heeded(actions, event->pad))
            abandon_pad_gestures(actions);
        break;
    case AMB_EVENT_FOCUS:
        follow_everything(actions, input);
        pulse(actions, event->on ? AMB_WINDOW_FOCUS : AMB_WINDOW_BLUR);
        break;
    case AMB_EVENT_WINDOW:
        if (is_window_event(event->control) && event->control != AMB_WINDOW_FOCUS &&
            event->control != AMB_WINDOW_BLUR)
            pulse(actions, event->control);
        break;
    default:
        break;
    }
}

/* Deadlines are met in order and at their own times, so a long frame changes no outcome. */
static void pass_time(amb_actions *actions, double time)
{
    while (actions->has_deadline && actions->next_deadline <= time) {
        actions->time = fmax(actions->time, actions->next_deadline);
        actions->has_deadline = false;
        amb_step_filters(actions);
        amb_expire_claims(actions);
        amb_expire_bindings(actions);
    }
    actions->time = time;
    amb_step_filters(actions);
    if (actions->listening && time > actions->listening_until)
        amb_set_listening(actions, false);
}

void amb_actions_advance(amb_actions *actions, double time)
{
    amb_ensure_index(actions);
    if (time > actions->time && isfinite(time))
        pass_time(actions, time);
    amb_tell_subscribers(actions);
}

static inline void follow(amb_actions *actions, const amb_input *input, const amb_event *event)
{
    if (event->time > actions->time)
        amb_actions_advance(actions, event->time);
    amb_ensure_index(actions);
    if (actions->subscriber_end > 0)
        actions->event = *event;
    if (event->kind != AMB_EVENT_STICK && event->kind != AMB_EVENT_AXIS)
        follow_other(actions, input, event);
    else if (is_heeded(actions, event->pad) && (unsigned)event->axis < AMB_AXIS_COUNT)
        follow_axis(actions, input, event->pad, event->axis);
    actions->cause = AMB_NO_CONTROL;
    if (actions->untold_count > 0)
        amb_tell_subscribers(actions);
}

void amb_actions_follow(amb_actions *actions, const amb_input *input, amb_event event)
{
    follow(actions, input, &event);
}

void amb_actions_handle(amb_actions *actions, amb_input *input, amb_event event)
{
    amb_input_apply(input, &event);
    follow(actions, input, &event);
}

void amb_actions_begin_frame(amb_actions *actions, amb_input *input)
{
    amb_input_begin_frame(input);
    amb_actions_follow_frame(actions);
}
