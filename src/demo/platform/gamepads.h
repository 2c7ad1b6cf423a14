/* gamepads.h: turns GLFW's polled gamepads into events. Joysticks with no mapping are left out;
 * SDL_GAMECONTROLLERCONFIG, which Steam and other tools set, can add mappings. */
#pragma once

#include "demo/platform/events.h"

/* A pad as it was last reported. */
typedef struct Gamepad {
    bool connected;
    bool buttons[AMB_PAD_BUTTON_COUNT];
    float axes[AMB_AXIS_COUNT];
} Gamepad;

typedef struct Gamepads {
    Gamepad pads[AMB_MAX_PADS];
    EventQueue *queue;
} Gamepads;

/* Finds the pads that are already plugged in, and listens for more. */
void gamepads_open(Gamepads *gamepads, EventQueue *queue);

/* Queues whatever has changed since the last poll. */
void gamepads_poll(Gamepads *gamepads);
