/* Hints for the loops that work on eight things at once. Private to the library. */
#pragma once

#include "amble/math.h"

#include <stddef.h>

static inline void amb_prefetch(const void *start, size_t size)
{
#ifdef __GNUC__
#pragma GCC unroll 8
    for (size_t line = 0; line < size; line += 64)
        __builtin_prefetch((const char *)start + line);
#else
    (void)start, (void)size;
#endif
}
