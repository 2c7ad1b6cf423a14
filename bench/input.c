/* Plays frames of input into 64 actions, for input.py to count the instructions of.
 *
 *     input BINDINGS FRAMES busy|idle
 *
 * In a busy frame all eight sticks and a trigger of each of four pads move, and so does the mouse,
 * and a key or a button goes down or up. */
#include "amble/actions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ACTIONS = 64, VECTORS = 4, AXES = 4, PADS = 4, MAX_EVENTS = 3 * PADS + 2 };

static amb_input input;
static amb_actions actions;

static amb_control key_number(int number)
{
    return AMB_KEY_A + number % 26;
}

static amb_control button_number(int number)
{
    return AMB_PAD_A + number % AMB_PAD_BUTTON_COUNT;
}

/* Three in four are plain. The rest are chords, holds, double taps and sequences. */
static amb_gesture gesture_number(int number)
{
    static const amb_gesture_kind kinds[] = {AMB_GESTURE_PRESS, AMB_GESTURE_HOLD,
                                             AMB_GESTURE_DOUBLE, AMB_GESTURE_SEQUENCE};
    const bool plain = number % 4 != 3;
    amb_control (*control)(int) = number / 16 % 2 ? button_number : key_number;
    amb_gesture gesture = amb_gesture_defaults(plain ? AMB_GESTURE_PRESS : kinds[number / 4 % 4]);
    gesture.controls[gesture.count++] = control(number);
    if (!plain && (gesture.kind == AMB_GESTURE_PRESS || gesture.kind == AMB_GESTURE_SEQUENCE))
        gesture.controls[gesture.count++] = control(number + 1);
    return gesture;
}

static void bind_all(int bindings)
{
    static const char *const analog[VECTORS + AXES] = {"Pad.LeftStick, vector(A, D, W, S)",
                                                       "Pad.RightStick",
                                                       "Motion",
                                                       "Pad.Dpad",
                                                       "axis(Pad.LeftTrigger, Pad.RightTrigger)",
                                                       "Wheel",
                                                       "axis(Q, E)",
                                                       "axis(Left, Right)"};
    const int play = amb_actions_add_context(&actions, "play", 1, AMB_LET_THROUGH);
    const int riding = amb_actions_add_context(&actions, "riding", 2, AMB_SWALLOW_BOUND);
    for (int i = 0; i < VECTORS + AXES; i++) {
        amb_actions_add_kind(&actions, "analog", i < VECTORS ? AMB_ACTION_VECTOR : AMB_ACTION_AXIS);
        amb_actions_rebind(&actions, i, play, analog[i]);
    }
    amb_response look = amb_response_defaults();
    look.curve = 2;
    look.low_pass = 0.03f;
    amb_actions_set_response(&actions, 1, look);

    while (actions.count < ACTIONS)
        amb_actions_add(&actions, "button");
    for (int i = 0; actions.binding_count < bindings; i++) {
        const amb_gesture gesture = gesture_number(i);
        const int action = VECTORS + AXES + i % (ACTIONS - VECTORS - AXES);
        if (amb_actions_bind_gesture(&actions, action, i == 7 ? riding : play, &gesture))
            exit(EXIT_FAILURE);
    }
    amb_actions_push(&actions, play);
    amb_actions_push(&actions, riding);
}

static int plan_frame(int frame, amb_event events[MAX_EVENTS])
{
    int count = 0;
    for (int pad = 0; pad < PADS; pad++) {
        float phase = (float)frame * (0.05f + 0.01f * (float)pad);
        amb_vec2 stick = {0.9f * sinf(phase), 0.6f * cosf(1.3f * phase)};
        events[count++] =
            (amb_event){AMB_EVENT_STICK, .axis = AMB_AXIS_LEFT_X, .pad = pad, .delta = stick};
        events[count++] = (amb_event){AMB_EVENT_STICK, .axis = AMB_AXIS_RIGHT_X, .pad = pad,
                                      .delta = {stick.y, stick.x}};
        events[count++] = (amb_event){AMB_EVENT_AXIS, .axis = AMB_AXIS_RIGHT_TRIGGER, .pad = pad,
                                      .value = fabsf(stick.x)};
    }
    events[count++] = (amb_event){AMB_EVENT_MOTION, .delta = {3, -2}};

    const int turn = frame / 16 * 8 + frame % 8; /* each is held for eight frames */
    amb_control control = turn % 2 ? button_number(7 * turn) : key_number(7 * turn / 2);
    events[count++] =
        (amb_event){AMB_EVENT_BUTTON, control, .pad = turn / 2 % PADS, .on = frame % 16 < 8};
    return count;
}

/* Callgrind counts what happens within this function, by its name. */
__attribute__((noinline)) static void update(const amb_event *events, int count, double time)
{
    amb_actions_begin_frame(&actions, &input);
    for (int i = 0; i < count; i++)
        amb_actions_handle(&actions, &input, events[i]);
    amb_actions_advance(&actions, time);
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: input BINDINGS FRAMES busy|idle\n", stderr);
        return 2;
    }
    amb_input_init(&input, amb_input_defaults());
    bind_all((int)strtol(argv[1], NULL, 10));
    for (int pad = 0; pad < PADS; pad++)
        amb_actions_handle(&actions, &input, (amb_event){AMB_EVENT_PLUG, .pad = pad, .on = true});

    long presses = 0;
    for (int frame = 0; frame < strtol(argv[2], NULL, 10); frame++) {
        amb_event events[MAX_EVENTS];
        update(events, strcmp(argv[3], "busy") == 0 ? plan_frame(frame, events) : 0,
               (frame + 1) / 60.0);
        for (int action = 0; action < ACTIONS; action++)
            presses += amb_actions_presses(&actions, action);
    }
    printf("%ld\n", presses);
    return 0;
}
