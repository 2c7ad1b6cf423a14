/* order.h: which of two numbers comes first. */
#pragma once

#include <stdlib.h>

static inline int least(int a, int b)
{
    return a < b ? a : b;
}

static inline int greatest(int a, int b)
{
    return a > b ? a : b;
}

/* As qsort wants it. */
static inline int compare_numbers(float a, float b)
{
    return (a > b) - (a < b);
}

static inline int compare_numbers_at(const void *a, const void *b)
{
    return compare_numbers(*(const float *)a, *(const float *)b);
}

/* Lowest first. */
static inline void sort_numbers(float *numbers, int count)
{
    qsort(numbers, count, sizeof *numbers, compare_numbers_at);
}
