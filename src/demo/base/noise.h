/* noise.h: repeatable randomness that depends only on where it is asked for. */
#pragma once

#include <stdint.h>

/* Well-mixed bits for a point of a grid. */
static inline uint32_t noise_hash(int32_t x, int32_t y, uint32_t seed)
{
    uint32_t bits = (uint32_t)x * 0x9e3779b1u + (uint32_t)y * 0x85ebca77u + seed * 0xc2b2ae3du;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return bits ^ bits >> 16;
}

/* The next of a sequence of numbers from 0 up to 1. */
static inline float noise_next(uint32_t *state)
{
    *state = noise_hash((int32_t)*state, 1, 1);
    return (float)(*state >> 8) / (1 << 24);
}

/* Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller. */
static inline float smooth_step(float from, float to, float value)
{
    float share = (value - from) / (to - from);
    if (share <= 0)
        return 0;
    return share < 1 ? share * share * (3 - 2 * share) : 1;
}

/* Smooth noise from about -1 to 1, with features about one unit across. */
float noise_at(float x, float y, uint32_t seed);

/* The same, repeating every `period` units, which is a power of two. */
float noise_tiled(float x, float y, int period, uint32_t seed);

/* noise_at for points `step` (above 0) apart along x, several times as fast. */
void noise_row(float *values, int count, float first_x, float step, float y, uint32_t seed);
