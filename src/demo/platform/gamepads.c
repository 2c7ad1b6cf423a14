/* Turns GLFW's polled gamepads into events. */
#include "demo/platform/gamepads.h"

#include "demo/base/order.h"

#include <GLFW/glfw3.h>

_Static_assert(GLFW_JOYSTICK_LAST < AMB_MAX_PADS, "every joystick id is a pad number");
_Static_assert(GLFW_GAMEPAD_BUTTON_LAST + 1 == AMB_PAD_BUTTON_COUNT, "the buttons are the same");
_Static_assert(GLFW_GAMEPAD_AXIS_LAST + 1 == AMB_AXIS_COUNT, "the axes are the same");

/* GLFW's joystick callback brings no pointer of ours with it. */
static Gamepads *listener;

static void on_joystick(int id, int event)
{
    bool connected = event == GLFW_CONNECTED && glfwJoystickPresent(id);
    Gamepad *pad = &listener->pads[id];
    if (connected == pad->connected)
        return;
    *pad = (Gamepad){.connected = connected, .raw = connected && !glfwJoystickIsGamepad(id)};
    events_push(listener->queue,
                (amb_event){.kind = AMB_EVENT_PLUG, .pad = id, .on = connected, .raw = pad->raw});
}

void gamepads_open(Gamepads *gamepads, EventQueue *queue)
{
    *gamepads = (Gamepads){.queue = queue};
    listener = gamepads;
    glfwSetJoystickCallback(on_joystick);
    for (int id = 0; id <= GLFW_JOYSTICK_LAST; id++)
        on_joystick(id, GLFW_CONNECTED);
}

/* GLFW's triggers run from -1 to 1, but one that is absent or has not yet reported reads exactly
 * 0. A real one at that exact middle keeps the value that it had. */
static float trigger_value(float reported, float before)
{
    return reported == 0 ? before : (reported + 1) / 2;
}

static void queue_buttons(Gamepads *gamepads, int id, amb_control first,
                          const unsigned char *buttons, int count)
{
    Gamepad *pad = &gamepads->pads[id];
    for (int i = 0; i < count; i++) {
        bool down = buttons[i] == GLFW_PRESS;
        if (down != pad->buttons[i])
            events_push(
                gamepads->queue,
                (amb_event){.kind = AMB_EVENT_BUTTON, .pad = id, .control = first + i, .on = down});
        pad->buttons[i] = down;
    }
}

/* Both axes go in one event, so that the stick is never seen somewhere that it has not been. */
static void queue_stick(Gamepads *gamepads, int id, amb_pad_axis axis, const float *reported)
{
    float *known = &gamepads->pads[id].axes[axis];
    amb_vec2 stick = {reported[axis], reported[axis + 1]};
    if (stick.x != known[0] || stick.y != known[1])
        events_push(gamepads->queue,
                    (amb_event){.kind = AMB_EVENT_STICK, .pad = id, .axis = axis, .delta = stick});
    known[0] = stick.x;
    known[1] = stick.y;
}

static void queue_trigger(Gamepads *gamepads, int id, amb_pad_axis axis, const float *reported)
{
    float *known = &gamepads->pads[id].axes[axis];
    float value = trigger_value(reported[axis], *known);
    if (value != *known)
        events_push(gamepads->queue,
                    (amb_event){.kind = AMB_EVENT_AXIS, .pad = id, .axis = axis, .value = value});
    *known = value;
}

static void poll_mapped(Gamepads *gamepads, int id)
{
    GLFWgamepadstate state;
    if (!glfwGetGamepadState(id, &state))
        return;
    queue_buttons(gamepads, id, AMB_PAD_A, state.buttons, AMB_PAD_BUTTON_COUNT);
    queue_stick(gamepads, id, AMB_AXIS_LEFT_X, state.axes);
    queue_stick(gamepads, id, AMB_AXIS_RIGHT_X, state.axes);
    queue_trigger(gamepads, id, AMB_AXIS_LEFT_TRIGGER, state.axes);
    queue_trigger(gamepads, id, AMB_AXIS_RIGHT_TRIGGER, state.axes);
}

/* A pedal, or a mouse that poses as a joystick, rests at one end of its axes, which must not count
 * as a push. From there it has to go far, or its first movement would be a push on that side. */
static bool has_left(float first_reading, float value)
{
    return fabsf(value - first_reading) > 0.1f + 0.5f * fabsf(first_reading);
}

static void queue_raw_axes(Gamepads *gamepads, int id, const float *axes, int count)
{
    Gamepad *pad = &gamepads->pads[id];
    for (int i = 0; i < count; i++) {
        if (!pad->polled)
            pad->axes[i] = axes[i];
        pad->moved[i] |= has_left(pad->axes[i], axes[i]);
        if (!pad->moved[i] || axes[i] == pad->axes[i])
            continue;
        pad->axes[i] = axes[i];
        events_push(
            gamepads->queue,
            (amb_event){.kind = AMB_EVENT_RAW_AXIS, .pad = id, .number = i, .value = axes[i]});
    }
    pad->polled = true;
}

/* Either call may find it gone, and free what the other returned. */
static void poll_raw(Gamepads *gamepads, int id)
{
    int count = 0;
    const unsigned char *buttons = glfwGetJoystickButtons(id, &count);
    if (buttons)
        queue_buttons(gamepads, id, AMB_JOY_BUTTON_0, buttons, least(count, AMB_JOY_BUTTON_COUNT));
    const float *axes = glfwGetJoystickAxes(id, &count);
    if (axes)
        queue_raw_axes(gamepads, id, axes, least(count, AMB_JOY_AXIS_COUNT));
}

void gamepads_poll(Gamepads *gamepads)
{
    /* Asking is also how GLFW finds out that a pad has gone. */
    for (int id = 0; id <= GLFW_JOYSTICK_LAST; id++)
        if (gamepads->pads[id].connected)
            (gamepads->pads[id].raw ? poll_raw : poll_mapped)(gamepads, id);
}
