/* height_range.h: the lowest and highest of some heights. */
#pragma once

#include "amble/math.h"

#include <stddef.h>

typedef struct HeightRange {
    float low, high;
} HeightRange;

static const HeightRange no_heights = {INFINITY, -INFINITY};

/* A NAN changes nothing. */
static inline HeightRange range_with(HeightRange range, float height)
{
    return (HeightRange){amb_min(height, range.low), amb_max(height, range.high)};
}

static inline HeightRange range_joined(HeightRange a, HeightRange b)
{
    return (HeightRange){amb_min(a.low, b.low), amb_max(a.high, b.high)};
}

/* Leaves out any NAN. */
HeightRange range_of(const float *heights, size_t count);
