/* hints.h: works out what the rows of hints say, from the bindings in force and the device that
 * was last used. */
#pragma once

#include "demo/game/controls.h"
#include "demo/ui/labels.h"

typedef enum HintTopic {
    HINTS_PLAY,
    HINTS_FREE_CAMERA,
    HINTS_PAUSE,
    HINTS_MORE, /* what the row in play has no room for */
    HINTS_REBINDING,
HINTS_QUESTION,
} HintTopic;

enum { MAX_HINTS = 8 };

typedef struct Hint {
    Label control;
    const char *meaning;
} Hint;

typedef struct Hints {
    Hint list[MAX_HINTS];
    int count;
} Hints;

/* An action that has no binding on that device is left out. */
Hints hints_about(HintTopic topic, const Controls *controls, KeyLabeller *labeller);
