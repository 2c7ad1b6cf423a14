/* toast.h: a message that shows over the picture for a while. */
#pragma once

#include "demo/base/problem.h"

typedef struct Toast {
    char text[sizeof(Problem) + 64]; /* "" while there is none */
    bool is_warning;
    double until; /* s */
} Toast;
