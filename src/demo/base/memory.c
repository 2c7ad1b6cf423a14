/* Allocation that never returns NULL. */
#include "demo/base/memory.h"

#include "demo/base/problem.h"

#include <limits.h>
#include <string.h>

void *allocated(void *memory)
{
    if (!memory) {
        tell_user("out of memory; try a smaller terrain, level or model");
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return allocated(calloc(count ? count : 1, size));
}

void *reserve(void *items, size_t size, int needed, int *capacity)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed < INT_MAX / 2 ? needed + needed / 2 + 16 : needed;
    return allocated(realloc(items, (size_t)*capacity * size));
}

char *copy_text(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(allocate(size, 1), text, size);
}
