/* Turns GLFW's polled gamepads into events. */
#include "demo/platform/gamepads.h"

#include <GLFW/glfw3.h>

_Static_assert(GLFW_JOYSTICK_LAST < AMB_MAX_PADS, "every joystick id is a pad number");
_Static_assert(GLFW_GAMEPAD_BUTTON_LAST + 1 == AMB_PAD_BUTTON_COUNT, "the buttons are the same");
_Static_assert(GLFW_GAMEPAD_AXIS_LAST + 1 == AMB_AXIS_COUNT, "the axes are the same");

/* GLFW's joystick callback brings no pointer of ours with it. */
static Gamepads *listener;

static void on_joystick(int id, int event)
{
    bool connected = event == GLFW_CONNECTED && glfwJoystickIsGamepad(id);
    Gamepad *pad = &listener->pads[id];
    if (connected == pad->connected)
        return;
    *pad = (Gamepad){.connected = connected};
    events_push(listener->queue, (amb_event){.kind = AMB_EVENT_PLUG, .pad = id, .on = connected});
}

void gamepads_open(Gamepads *gamepads, EventQueue *queue)
{
    *gamepads = (Gamepads){.queue = queue};
    listener = gamepads;
    const char *mappings = getenv("SDL_GAMECONTROLLERCONFIG");
    if (mappings)
        glfwUpdateGamepadMappings(mappings);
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

static void queue_changes(Gamepads *gamepads, int id, const GLFWgamepadstate *state)
{
    Gamepad *pad = &gamepads->pads[id];
    for (int i = 0; i < AMB_PAD_BUTTON_COUNT; i++) {
        bool down = state->buttons[i] == GLFW_PRESS;
        if (down != pad->buttons[i])
            events_push(gamepads->queue, (amb_event){.kind = AMB_EVENT_BUTTON,
                                                     .pad = id,
                                                     .control = AMB_PAD_A + i,
                                                     .on = down});
        pad->buttons[i] = down;
    }
    for (amb_pad_axis axis = 0; axis < AMB_AXIS_COUNT; axis++) {
        float value = state->axes[axis];
        if (axis >= AMB_AXIS_LEFT_TRIGGER)
            value = trigger_value(value, pad->axes[axis]);
        if (value != pad->axes[axis])
            events_push(
                gamepads->queue,
                (amb_event){.kind = AMB_EVENT_AXIS, .pad = id, .axis = axis, .value = value});
        pad->axes[axis] = value;
    }
}

void gamepads_poll(Gamepads *gamepads)
{
    for (int id = 0; id <= GLFW_JOYSTICK_LAST; id++) {
        /* Asking is also how GLFW finds out that a pad has gone. */
        GLFWgamepadstate state;
        if (gamepads->pads[id].connected && glfwGetGamepadState(id, &state))
            queue_changes(gamepads, id, &state);
    }
}
