/* The names of controls. */
#include "amble/input/kinds.h"

#include <string.h>

#define NAME_OF(constant, number, name) [constant] = (name),
static const char *const names[AMB_JOY_BUTTON_0] = {AMB_CONTROLS(NAME_OF)};

#define TEN(X, tens)                                                                           \
    X(tens "0"), X(tens "1"), X(tens "2"), X(tens "3"), X(tens "4"), X(tens "5"), X(tens "6"), \
        X(tens "7"), X(tens "8"), X(tens "9")
#define BUTTON(digits) "Joy.Button" digits
#define HALVES(digits) "Joy.Axis" digits "-", "Joy.Axis" digits "+"
static const char *const joy_names[] = {TEN(BUTTON, ""),  TEN(BUTTON, "1"), TEN(BUTTON, "2"),
                                        TEN(BUTTON, "3"), TEN(BUTTON, "4"), TEN(BUTTON, "5"),
                                        TEN(HALVES, "")};

_Static_assert(sizeof joy_names / sizeof *joy_names == AMB_CONTROL_COUNT - AMB_JOY_BUTTON_0,
               "every raw control has a name");

static const struct {
    const char *name;
    amb_control control;
} short_forms[] = {
    {"Ctrl", AMB_KEY_LEFT_CONTROL},
    {"Shift", AMB_KEY_LEFT_SHIFT},
    {"Alt", AMB_KEY_LEFT_ALT},
    {"LeftCtrl", AMB_KEY_LEFT_CONTROL},
    {"RightCtrl", AMB_KEY_RIGHT_CONTROL},
    {"Esc", AMB_KEY_ESCAPE},
    {"Return", AMB_KEY_ENTER},
    {"Plus", AMB_KEY_EQUAL},
    {"Mouse.WheelUp", AMB_WHEEL_UP},
    {"Mouse.WheelDown", AMB_WHEEL_DOWN},
    {"Pad.LB", AMB_PAD_LEFT_BUMPER},
    {"Pad.RB", AMB_PAD_RIGHT_BUMPER},
    {"Pad.L3", AMB_PAD_LEFT_THUMB},
    {"Pad.R3", AMB_PAD_RIGHT_THUMB},
    {"Pad.LT", AMB_PAD_LEFT_TRIGGER},
    {"Pad.RT", AMB_PAD_RIGHT_TRIGGER},
    {"Pad.LeftX-", AMB_PAD_LEFT_STICK_LEFT},
    {"Pad.LeftX+", AMB_PAD_LEFT_STICK_RIGHT},
    {"Pad.LeftY-", AMB_PAD_LEFT_STICK_UP},
    {"Pad.LeftY+", AMB_PAD_LEFT_STICK_DOWN},
    {"Pad.RightX-", AMB_PAD_RIGHT_STICK_LEFT},
    {"Pad.RightX+", AMB_PAD_RIGHT_STICK_RIGHT},
    {"Pad.RightY-", AMB_PAD_RIGHT_STICK_UP},
    {"Pad.RightY+", AMB_PAD_RIGHT_STICK_DOWN},
};

static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool amb_is_name(const char *text, size_t length, const char *name)
{
    size_t same = 0;
    while (same < length && name[same] && lower(text[same]) == lower(name[same]))
        same++;
    return same == length && !name[same];
}

const char *amb_control_name(amb_control control)
{
    if ((unsigned)control >= AMB_CONTROL_COUNT)
        return NULL;
    return control < AMB_JOY_BUTTON_0 ? names[control] : joy_names[control - AMB_JOY_BUTTON_0];
}

amb_control amb_control_in(const char *text, size_t length)
{
    for (int control = 0; control < AMB_CONTROL_COUNT; control++) {
        const char *name = amb_control_name((amb_control)control);
        if (name && amb_is_name(text, length, name))
            return (amb_control)control;
    }
    for (size_t i = 0; i < sizeof short_forms / sizeof *short_forms; i++)
        if (amb_is_name(text, length, short_forms[i].name))
            return short_forms[i].control;
    return AMB_NO_CONTROL;
}

amb_control amb_control_find(const char *name)
{
    return amb_control_in(name, strlen(name));
}
