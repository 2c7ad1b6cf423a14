/* hints.h: works out what the rows of hints say, from the bindings in force and the device that
 * was last used. */
#pragma once

#include "demo/game/controls.h"
#include "demo/ui/labels.h"

typedef enum HintTopic {
    HINTS_PLAY,
    HINTS_FREE_CAMERA,
    HINTS_PAUSE,
    HINTS_OVERLAY,
    HINTS_SETTINGS,
    HINTS_TUNING,
    HINTS_HELP,
    HINTS_REBINDING,
    HINTS_QUESTION,
} HintTopic;

enum { MAX_HINTS = 10 };

typedef struct Hint {
    Label control;
    const char *meaning;
} Hint;

typedef struct Hints {
    Hint list[MAX_HINTS];
    int count;
} Hints;

/* An action that has no working binding on that device is left out. */
Hints hints_about(HintTopic topic, const Controls *controls, Labeller labeller);

enum { MAX_HELP_LINES = 24 };

typedef struct HelpLine {
    const char *meaning;
    Label keyboard, pad;
} HelpLine;

/* Returns how many lines there are. */
int hints_for_help(const Controls *controls, Labeller labeller, HelpLine lines[MAX_HELP_LINES]);
