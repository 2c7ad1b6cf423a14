/* The names of controls. */
#include "amble/controls.h"

#include <stdbool.h>
#include <stddef.h>

#define NAME_OF(constant, number, name) [constant] = (name),
static const char *const names[AMB_CONTROL_COUNT] = {AMB_CONTROLS(NAME_OF)};

static const struct {
    const char *name;
    amb_control control;
} short_forms[] = {
    {"Ctrl", AMB_KEY_LEFT_CONTROL},  {"Shift", AMB_KEY_LEFT_SHIFT},
    {"Alt", AMB_KEY_LEFT_ALT},       {"Esc", AMB_KEY_ESCAPE},
    {"Pad.LB", AMB_PAD_LEFT_BUMPER}, {"Pad.RB", AMB_PAD_RIGHT_BUMPER},
};

/* Unlike tolower, this does not depend on the host's locale. */
static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same_name(const char *a, const char *b)
{
    for (; *a && lower(*a) == lower(*b); a++)
        b++;
    return *a == *b;
}

const char *amb_control_name(amb_control control)
{
    return (unsigned)control < AMB_CONTROL_COUNT ? names[control] : NULL;
}

amb_control amb_control_find(const char *name)
{
    for (int control = 0; control < AMB_CONTROL_COUNT; control++)
        if (names[control] && same_name(names[control], name))
            return (amb_control)control;
    for (size_t i = 0; i < sizeof short_forms / sizeof *short_forms; i++)
        if (same_name(short_forms[i].name, name))
            return short_forms[i].control;
    return AMB_NO_CONTROL;
}
