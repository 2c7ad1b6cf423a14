/* The desk that the input tests sit at. */
#include "desk.h"

#include <string.h>

amb_input input;
amb_actions actions;
Tally tallies[AMB_MAX_ACTIONS];
double now;

static double frame_time, frame_end;

static void count_notice(amb_actions *set, const amb_notice *notice, void *user)
{
    (void)set, (void)user;
    Tally *tally = &tallies[notice->action];
    tally->starts += notice->kind == AMB_STARTED;
    tally->ends += notice->kind == AMB_ENDED;
    tally->cancels += notice->kind == AMB_CANCELLED;
    if (notice->kind != AMB_CHANGED)
        *(notice->kind == AMB_STARTED ? &tally->start : &tally->end) = *notice;
}

void clear_desk(void)
{
    amb_input_init(&input, amb_input_defaults());
    memset(&actions, 0, sizeof actions);
    memset(tallies, 0, sizeof tallies);
    now = 1000;
    frame_time = 0;
    amb_actions_subscribe(&actions, AMB_EVERY_ACTION, count_notice, NULL);
    plug(0, true);
}

void clear_desk_at(double fps)
{
    clear_desk();
    frame_time = 1 / fps;
    frame_end = now + frame_time;
}

void rebind(int action, int context, const char *bindings)
{
    amb_text_fault fault = amb_actions_rebind(&actions, action, context, bindings).fault;
    if (fault != AMB_TEXT_OK)
        fail_msg("\"%s\": %s", bindings, amb_text_fault_message(fault));
}

int add_action(amb_action_kind kind, int context, const char *bindings)
{
    int action = amb_actions_add_kind(&actions, "action", kind);
    rebind(action, context, bindings);
    return action;
}

int add_button(const char *bindings)
{
    return add_action(AMB_ACTION_BUTTON, AMB_BASE_CONTEXT, bindings);
}

void next_frame(void)
{
    for (int i = 0; i < actions.count; i++)
        tallies[i].polled_presses += amb_actions_presses(&actions, i);
    amb_actions_begin_frame(&actions, &input);
}

amb_button_state end_frame(int action)
{
    amb_button_state seen = amb_actions_read(&actions, action);
    next_frame();
    return seen;
}

void elapse(double seconds)
{
    now += seconds;
    if (frame_time == 0)
        amb_actions_advance(&actions, now);
    while (frame_time > 0 && frame_end <= now) {
        amb_actions_advance(&actions, frame_end);
        next_frame();
        frame_end += frame_time;
    }
}

void deliver(amb_event event)
{
    event.time = now;
    amb_actions_handle(&actions, &input, event);
}

void set_button(int pad, amb_control control, bool down)
{
    deliver((amb_event){.kind = AMB_EVENT_BUTTON, .pad = pad, .control = control, .on = down});
}

void press(amb_control control)
{
    set_button(0, control, true);
}

void release(amb_control control)
{
    set_button(0, control, false);
}

void tap(amb_control control)
{
    press(control);
    release(control);
}

void move_stick(float right, float up)
{
    deliver((amb_event){.kind = AMB_EVENT_STICK, .axis = AMB_AXIS_LEFT_X, .delta = {right, -up}});
}

void move_axis(amb_pad_axis axis, float value)
{
    deliver((amb_event){.kind = AMB_EVENT_AXIS, .axis = axis, .value = value});
}

void move_raw_axis(int pad, unsigned number, float value)
{
    deliver((amb_event){.kind = AMB_EVENT_RAW_AXIS, .pad = pad, .number = number, .value = value});
}

void move_mouse(float right, float down)
{
    deliver((amb_event){.kind = AMB_EVENT_MOTION, .delta = {right, down}});
}

void turn_wheel(float right, float up)
{
    deliver((amb_event){.kind = AMB_EVENT_WHEEL, .delta = {right, up}});
}

void plug(int pad, bool connected)
{
    deliver((amb_event){.kind = AMB_EVENT_PLUG, .pad = pad, .on = connected});
}

void plug_joystick(int pad)
{
    deliver((amb_event){.kind = AMB_EVENT_PLUG, .pad = pad, .on = true, .raw = true});
}

void focus(bool focused)
{
    deliver((amb_event){.kind = AMB_EVENT_FOCUS, .on = focused});
}

bool is_down(int action)
{
    return amb_actions_down(&actions, action);
}

float value_of(int action)
{
    return amb_actions_value(&actions, action);
}

amb_vec2 vector_of(int action)
{
    return amb_actions_vector(&actions, action);
}

amb_gesture gesture_from(const char *text)
{
    amb_gesture gesture;
    amb_text_error error;
    size_t at = 0;
    if (!amb_gesture_parse(text, &at, &gesture, &error))
        fail_msg("\"%s\": %s", text, amb_text_fault_message(error.fault));
    assert_int_equal(at, strlen(text));
    return gesture;
}

int random_below(uint32_t *seed, int count)
{
    return (int)random_between(seed, 0, (float)count) % count;
}

static int random_control_count(uint32_t *seed, amb_gesture_kind kind)
{
    if (kind > AMB_GESTURE_SEQUENCE)
        return kind == AMB_GESTURE_AXIS ? 2 : 4;
    return 1 + random_below(seed, random_below(seed, 8) ? 3 : AMB_MAX_GESTURE_CONTROLS);
}

amb_gesture random_gesture(uint32_t *seed, const amb_control *controls, int count, float longest)
{
    amb_gesture gesture;
    do {
        int kind = random_below(seed, 3) ? random_below(seed, AMB_GESTURE_KIND_COUNT) : 0;
        gesture = amb_gesture_defaults((amb_gesture_kind)kind);
        gesture.count = random_control_count(seed, gesture.kind);
        for (int i = 0; i < gesture.count; i++)
            gesture.controls[i] = controls[random_below(seed, count)];
        if (random_below(seed, 4) == 0)
            gesture.held = random_below(seed, 1 << gesture.count);
        if (gesture.seconds != 0 && random_below(seed, 2))
            gesture.seconds = random_between(seed, 0, longest);
        if (gesture.amount != 0 && random_below(seed, 2))
            gesture.amount *= random_between(seed, -10, 10);
    } while (amb_gesture_check(&gesture) != AMB_TEXT_OK);
    return gesture;
}
