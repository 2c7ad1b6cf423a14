/* What makes a gesture, and what makes two the same. */
#include "amble/input/gesture.h"

#include <assert.h>
#include <math.h>

static const amb_gesture_form forms[AMB_GESTURE_KIND_COUNT] = {
    [AMB_GESTURE_PRESS] = {"chord", 1, AMB_MAX_GESTURE_CONTROLS, .seconds = 0.05f},
    [AMB_GESTURE_TAP] = {"tap", 1, AMB_MAX_GESTURE_CONTROLS, .seconds = 0.2f},
    [AMB_GESTURE_HOLD] = {"hold", 1, AMB_MAX_GESTURE_CONTROLS, .seconds = 0.5f},
    [AMB_GESTURE_DOUBLE] = {"double", 1, AMB_MAX_GESTURE_CONTROLS, .seconds = 0.3f},
    [AMB_GESTURE_MASH] = {"mash", 1, AMB_MAX_GESTURE_CONTROLS, .amount = 5},
    [AMB_GESTURE_SEQUENCE] = {"sequence", 2, AMB_MAX_GESTURE_CONTROLS, .seconds = 0.5f},
    [AMB_GESTURE_AXIS] = {"axis", 2, 2, 0, 0},
    [AMB_GESTURE_VECTOR] = {"vector", 4, 4, 0, 0},
    [AMB_GESTURE_ROTATE] = {"rotate", 4, 4, .seconds = 1, .amount = 360},
};

/* Y is up, as in a vector. */
const amb_control_group amb_control_groups[] = {
    {"Pad.LeftStick",
     4,
     {AMB_PAD_LEFT_STICK_LEFT, AMB_PAD_LEFT_STICK_RIGHT, AMB_PAD_LEFT_STICK_UP,
      AMB_PAD_LEFT_STICK_DOWN}},
    {"Pad.RightStick",
     4,
     {AMB_PAD_RIGHT_STICK_LEFT, AMB_PAD_RIGHT_STICK_RIGHT, AMB_PAD_RIGHT_STICK_UP,
      AMB_PAD_RIGHT_STICK_DOWN}},
    {"Pad.Dpad", 4, {AMB_PAD_DPAD_LEFT, AMB_PAD_DPAD_RIGHT, AMB_PAD_DPAD_UP, AMB_PAD_DPAD_DOWN}},
    {"Motion", 4, {AMB_MOTION_LEFT, AMB_MOTION_RIGHT, AMB_MOTION_UP, AMB_MOTION_DOWN}},
    {"Wheel", 2, {AMB_WHEEL_DOWN, AMB_WHEEL_UP}},
    {"Pad.LeftX", 2, {AMB_PAD_LEFT_STICK_LEFT, AMB_PAD_LEFT_STICK_RIGHT}},
    {"Pad.LeftY", 2, {AMB_PAD_LEFT_STICK_DOWN, AMB_PAD_LEFT_STICK_UP}},
    {"Pad.RightX", 2, {AMB_PAD_RIGHT_STICK_LEFT, AMB_PAD_RIGHT_STICK_RIGHT}},
    {"Pad.RightY", 2, {AMB_PAD_RIGHT_STICK_DOWN, AMB_PAD_RIGHT_STICK_UP}},
    {"Ctrl", 1, {AMB_KEY_EITHER_CONTROL}},
    {"Control", 1, {AMB_KEY_EITHER_CONTROL}},
    {"Shift", 1, {AMB_KEY_EITHER_SHIFT}},
    {"Alt", 1, {AMB_KEY_EITHER_ALT}},
    {"Super", 1, {AMB_KEY_EITHER_SUPER}},
    {NULL, 0, {AMB_NO_CONTROL}},
};

const amb_gesture_form *amb_form_of(amb_gesture_kind kind)
{
    return &forms[kind];
}

amb_gesture amb_gesture_defaults(amb_gesture_kind kind)
{
    assert((unsigned)kind < AMB_GESTURE_KIND_COUNT);
    return (amb_gesture){
        .kind = kind, .seconds = forms[kind].seconds, .amount = forms[kind].amount};
}

long amb_thousandths(float number)
{
    return lround(1000.0 * number);
}

static bool is_fit_number(float number, float usual, float low, float high)
{
    if (usual == 0)
        return number == 0;
    return number >= low && number <= high && amb_thousandths(number) != 0;
}

static amb_text_fault check_control(const amb_gesture *gesture, int index)
{
    amb_control control = gesture->controls[index];
    if (!amb_control_name(control))
        return AMB_TEXT_UNKNOWN_CONTROL;
    bool needs_level = gesture->kind == AMB_GESTURE_HOLD || gesture->kind == AMB_GESTURE_ROTATE;
    if ((is_motion(control) && !is_directional(gesture)) ||
        (needs_level && (is_wheel(control) || is_window_event(control))))
        return AMB_TEXT_MISPLACED_CONTROL;
    for (int i = 0; i < index && gesture->kind != AMB_GESTURE_SEQUENCE; i++)
        if (gesture->controls[i] == control)
            return AMB_TEXT_REPEATED_CONTROL;
    return AMB_TEXT_OK;
}

amb_text_fault amb_gesture_check(const amb_gesture *gesture)
{
    if ((unsigned)gesture->kind >= AMB_GESTURE_KIND_COUNT)
        return AMB_TEXT_UNKNOWN_GESTURE;
    const amb_gesture_form *form = &forms[gesture->kind];
    if (gesture->count < form->fewest || gesture->count > form->most)
        return AMB_TEXT_WRONG_CONTROL_COUNT;
    for (int i = 0; i < gesture->count; i++) {
        amb_text_fault fault = check_control(gesture, i);
        if (fault != AMB_TEXT_OK)
            return fault;
    }
    if (gesture->held >> (is_chord(gesture) ? gesture->count : 0))
        return AMB_TEXT_MISPLACED_CONTROL;
    float least = gesture->kind == AMB_GESTURE_ROTATE ? -3600 : 0;
    bool fit = is_fit_number(gesture->seconds, form->seconds, 0, 60) &&
               is_fit_number(gesture->amount, form->amount, least, 3600);
    return fit ? AMB_TEXT_OK : AMB_TEXT_BAD_NUMBER;
}

bool amb_gesture_equal(const amb_gesture *a, const amb_gesture *b)
{
    if (a->kind != b->kind || a->count != b->count ||
        amb_thousandths(a->seconds) != amb_thousandths(b->seconds) ||
        amb_thousandths(a->amount) != amb_thousandths(b->amount))
        return false;
    for (int i = 0; i < a->count; i++) {
        int j = is_chord(a) ? place_in(b, a->controls[i]) : i;
        if (j < 0 || a->controls[i] != b->controls[j] || may_be_held(a, i) != may_be_held(b, j))
            return false;
    }
    return true;
}

const char *amb_text_fault_message(amb_text_fault fault)
{
    static const char *const messages[] = {
        [AMB_TEXT_OK] = "nothing is wrong",
        [AMB_TEXT_MISSING_CONTROL] = "a key or button is missing here; the keys , + and ; are "
                                     "written Comma, Plus and Semicolon",
        [AMB_TEXT_UNKNOWN_CONTROL] = "this is not a key or button",
        [AMB_TEXT_UNKNOWN_GESTURE] = "this is not a gesture; use tap, hold, double, mash, chord, "
                                     "sequence, axis, vector or rotate",
        [AMB_TEXT_MISPLACED_CONTROL] =
            "this cannot go there; a whole stick, axis or motion stands alone, the wheel cannot be "
            "held, and held() goes in a chord",
        [AMB_TEXT_REPEATED_CONTROL] = "this names one control twice; name each once",
        [AMB_TEXT_WRONG_CONTROL_COUNT] =
            "this has the wrong number of controls; an axis takes 2, a vector or rotation 4, a "
            "sequence 2 to 8, and a chord up to 8",
        [AMB_TEXT_BAD_NUMBER] = "this needs a number, such as 0.5: seconds from 0.001 to 60, or "
                                "presses a second or degrees up to 3600",
        [AMB_TEXT_TOO_MANY_NUMBERS] =
            "this is one number too many; write decimals with a point, as in 0.5",
        [AMB_TEXT_MISSING_BRACKET] = "a closing bracket is missing here",
        [AMB_TEXT_MISSING_COMMA] = "this does not follow from what is before it; put a comma "
                                   "between alternatives, + in a chord, or > in a sequence",
        [AMB_TEXT_WRONG_KIND_OF_ACTION] = "this gives more dimensions than the action takes; name "
                                          "one direction, such as Pad.LeftStickUp or Wheel.Up",
        [AMB_TEXT_TOO_MANY_BINDINGS] = "there is no room for this; keep to 1024 bindings in all",
    };
    return (size_t)fault < sizeof messages / sizeof *messages ? messages[fault] : "unknown fault";
}
