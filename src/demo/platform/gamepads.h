/* gamepads.h: turns GLFW's polled gamepads into events, and joysticks with no mapping too. */
#pragma once

#include "demo/platform/events.h"

/* A pad as it was last reported. */
typedef struct Gamepad {
    bool connected;
    bool raw; /* it has no mapping, so its buttons and axes are known by number */
    bool buttons[AMB_JOY_BUTTON_COUNT];
    float axes[AMB_JOY_AXIS_COUNT];
    bool polled;                    /* raw: `axes` has had its first readings */
    bool moved[AMB_JOY_AXIS_COUNT]; /* raw: an axis has left that reading */
} Gamepad;

typedef struct Gamepads {
    Gamepad pads[AMB_MAX_PADS];
    EventQueue *queue;
} Gamepads;

/* Finds the pads that are already plugged in, and listens for more. */
void gamepads_open(Gamepads *gamepads, EventQueue *queue);

/* Queues whatever has changed since the last poll. */
void gamepads_poll(Gamepads *gamepads);
