/* toast.h: a message that shows over the picture for a while. */
#pragma once

#include "demo/base/problem.h"

typedef struct Toast {
    char text[sizeof(Problem) + 64]; /* "" while there is none */
    bool is_warning;
    double time, until; /* s */
} Toast;

/* Call once a frame, before any of the others. */
void toast_update(Toast *toast, double time);

/* These two show it, and no more. */
PRINTF_LIKE(2) void toast_announce(Toast *toast, const char *format, ...);
void toast_repeat_warning(Toast *toast, const char *warning);

/* Says what did not happen and why, on standard error too. */
void toast_warn(Toast *toast, const char *outcome, const char *cause);
