/* memory.h: arrays, and allocation that never returns NULL. Running out ends the program with a
 * message. */
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* The nearest index that an array of `count` items has. */
static inline int clamp_index(int index, int count)
{
    if (index < 0)
        return 0;
    return index < count ? index : count - 1;
}

/* Passes on what another allocator returned, unless that is NULL. */
void *allocated(void *memory);

/* Zeroed. Release it with free. */
void *allocate(size_t count, size_t size);

/* Returns `items`, moved if need be to where there is room for `needed` of them. */
void *reserve(void *items, size_t size, int needed, int *capacity);

/* Makes room for one more in a growing array, and evaluates to that item. */
#define APPEND(items, count, capacity) \
    (*((items) = reserve((items), sizeof *(items), (count) + 1, &(capacity)), &(items)[(count)++]))

char *copy_text(const char *text);
