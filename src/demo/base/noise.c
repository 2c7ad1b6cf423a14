/* Gradient noise on a square grid. */
#include "demo/base/noise.h"

/* The height, at an offset from it, of the random plane through one point of the grid. */
static float plane(uint32_t bits, float dx, float dy)
{
    float slope_x = (float)(bits & 0xffff) / 0x8000 - 1;
    float slope_y = (float)(bits >> 16) / 0x8000 - 1;
    return slope_x * dx + slope_y * dy;
}

static int whole_part(float value)
{
    int truncated = (int)value;
    return truncated - (value < (float)truncated);
}

static float blend(float a, float b, float share)
{
    return a + (b - a) * share * share * (3 - 2 * share);
}

float noise_tiled(float x, float y, int period, uint32_t seed)
{
    int column = whole_part(x), row = whole_part(y), mask = period - 1;
    float dx = x - (float)column, dy = y - (float)row;
    int x0 = column & mask, x1 = (column + 1) & mask, y0 = row & mask, y1 = (row + 1) & mask;
    float first = blend(plane(noise_hash(x0, y0, seed), dx, dy),
                        plane(noise_hash(x1, y0, seed), dx - 1, dy), dx);
    float second = blend(plane(noise_hash(x0, y1, seed), dx, dy - 1),
                         plane(noise_hash(x1, y1, seed), dx - 1, dy - 1), dx);
    return 1.8f * blend(first, second, dy);
}

float noise_at(float x, float y, uint32_t seed)
{
    return noise_tiled(x, y, 1 << 30, seed);
}
