/* dials.h: the settings that menus can change, and how far each step or drag moves one. */
#pragma once

#include "demo/assets/settings.h"

typedef struct Dial {
    const char *setting, *label;
    const char *unit;
    double low, high, step; /* the slider's, within the setting's own range; all 0 for a choice */
} Dial;

/* The settings screen has the first few, and the overlay has the rest. */
enum { SETTINGS_DIALS = 10, DIAL_COUNT = 29 };

extern const Dial dials[DIAL_COUNT];

static inline bool dial_is_choice(const Dial *dial)
{
    return dial->step == 0;
}

/* Where its slider stands, from 0 to 1. */
float dial_share(const Dial *dial, const Settings *settings);

/* These give the text to set it to. Choices go round, and numbers stop at the ends. */
SettingText dial_stepped(const Dial *dial, const Settings *settings, int steps);
SettingText dial_dragged(const Dial *dial, float share);
