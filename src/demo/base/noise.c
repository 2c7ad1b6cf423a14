/* Gradient noise on a square grid. */
#include "demo/base/noise.h"

enum { ENDLESS = 1 << 30 };

/* The noise along x, near one column of the grid, is a straight line. */
typedef struct {
    float height, slope;
} Line;

static int whole_part(float value)
{
    int truncated = (int)value;
    return truncated - (value < (float)truncated);
}

static float blend(float a, float b, float share)
{
    return a + (b - a) * share * share * (3 - 2 * share);
}

static float signed_share(uint32_t bits)
{
    return (float)(bits & 0xffff) / 0x8000 - 1;
}

/* Each point of the grid has a random plane through it. This blends the two either side of y. */
static Line line_at(int column, float y, int period, uint32_t seed)
{
    int row = whole_part(y), mask = period - 1;
    float dy = y - (float)row;
    uint32_t first = noise_hash(column & mask, row & mask, seed);
    uint32_t second = noise_hash(column & mask, (row + 1) & mask, seed);
    return (Line){blend(signed_share(first >> 16) * dy, signed_share(second >> 16) * (dy - 1), dy),
                  blend(signed_share(first), signed_share(second), dy)};
}

static float between(Line left, Line right, float dx)
{
    return 1.8f * blend(left.height + left.slope * dx, right.height + right.slope * (dx - 1), dx);
}

float noise_tiled(float x, float y, int period, uint32_t seed)
{
    int column = whole_part(x);
    return between(line_at(column, y, period, seed), line_at(column + 1, y, period, seed),
                   x - (float)column);
}

float noise_at(float x, float y, uint32_t seed)
{
    return noise_tiled(x, y, ENDLESS, seed);
}

void noise_row(float *values, int count, float first_x, float step, float y, uint32_t seed)
{
    for (int i = 0; i < count;) {
        int column = whole_part(first_x + (float)i * step);
        Line left = line_at(column, y, ENDLESS, seed),
             right = line_at(column + 1, y, ENDLESS, seed);
        for (; i < count && first_x + (float)i * step < (float)(column + 1); i++)
            values[i] = between(left, right, first_x + (float)i * step - (float)column);
    }
}
