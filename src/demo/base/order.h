/* order.h: which of two numbers comes first. */
#pragma once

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
