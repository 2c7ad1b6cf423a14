/* Shapes the built-in island: hills, cliffs, mountains, a lake, and a meadow to start on. */
#include "demo/game/island.h"

#include "demo/base/memory.h"
#include "demo/base/noise.h"

enum { SAMPLES = 1281 }; /* a side, 1 m apart */

typedef struct {
    float x, z, radius, height; /* m */
} Landmark;

/* Placed for the view from the meadow, which looks along +Z with +X on its left. */
static const Landmark meadow = {0, 0, 30, 12};
static const Landmark lake = {22, 138, 88, -5};
static const Landmark peaks[] = {{130, 400, 250, 118}, {-190, 400, 200, 74}, {-300, -300, 220, 70}};
static const Landmark mesas[] = {{-118, 128, 62, 17}, {-150, 160, 50, 13}, {150, 60, 44, 12}};

static float wave(float x, float z, float wavelength, uint32_t seed)
{
    return noise_at(x / wavelength, z / wavelength, seed);
}

/* 0 at the middle of a landmark and 1 at its rim. */
static float reach(const Landmark *mark, float x, float z)
{
    return sqrtf((x - mark->x) * (x - mark->x) + (z - mark->z) * (z - mark->z)) / mark->radius;
}

static float hills(float x, float z)
{
    return 15 + 13 * wave(x, z, 210, 1) + 6 * wave(x, z, 83, 2) + 1.3f * wave(x, z, 31, 3);
}

static float mountains(float x, float z)
{
    float bulk = 0;
    for (int i = 0; i < COUNT_OF(peaks); i++) {
        float share = amb_max(1 - reach(&peaks[i], x, z), 0);
        bulk += peaks[i].height * share * (0.25f + 0.75f * share) * smooth_step(0, 0.2f, share);
    }
    if (bulk == 0)
        return 0;
    float ridges = 1.2f - 0.5f * fabsf(wave(x, z, 120, 4)) - 0.2f * fabsf(wave(x, z, 47, 5));
    return bulk * ridges;
}

/* Tables of rock. Each has cliffs for part of its rim and a ramp for the rest. */
static float tablelands(float x, float z, float ragged)
{
    float rim = amb_lerp(4, 42, smooth_step(0.1f, 0.55f, wave(x, z, 130, 6))); /* m wide */
    float away_from_home = smooth_step(6, 9, reach(&meadow, x, z));
    float inside = 130 * (wave(x, z, 240, 7) - 0.9f + 0.7f * away_from_home) + ragged;
    float height = 13 * smooth_step(-rim, rim, inside);
    for (int i = 0; i < COUNT_OF(mesas); i++) {
        inside = (1 - reach(&mesas[i], x, z)) * mesas[i].radius + ragged;
        height += mesas[i].height * smooth_step(-rim, rim, inside);
    }
    return height;
}

/* How far out to sea a point is: 0 in the middle of the island and 1 at the edge of the map. */
static float offshore(float x, float z)
{
    float u = x / (SAMPLES / 2.0f), v = z / (SAMPLES / 2.0f);
    return sqrtf(sqrtf(u * u * u * u + v * v * v * v));
}

/* The land eases down to a beach, which shelves on under the water. */
static float shore(float land, float inland, float bed)
{
    float beach = amb_clamp(0.11f * inland, bed, 2.2f);
    return amb_lerp(beach, amb_max(land, 2.2f), smooth_step(4, 70, inland));
}

static float height_at(float x, float z)
{
    const float sea_bed = -9;
    float wander = wave(x, z, 105, 8);
    float from_sea = (0.925f - offshore(x, z)) * 640 + 24 * wander;
    if (from_sea < -90)
        return sea_bed;

    float ragged = 9 * wave(x, z, 37, 9) + 2.2f * wave(x, z, 9, 10);
    float from_lake = (reach(&lake, x, z) - 1) * lake.radius + 26 * wander + 14;
    float land = shore(hills(x, z), from_lake, lake.height);
    land += (mountains(x, z) + tablelands(x, z, ragged)) * smooth_step(-12, 4, from_lake);
    land = amb_lerp(meadow.height, land, smooth_step(0.6f, 2.2f, reach(&meadow, x, z)));
    return from_sea < 70 ? shore(land, from_sea, sea_bed) : land;
}

amb_heightfield island_generate(void)
{
    float *heights = allocate((size_t)SAMPLES * SAMPLES, sizeof *heights);
    const int half = SAMPLES / 2;
    for (int row = 0; row < SAMPLES; row++)
        for (int column = 0; column < SAMPLES; column++)
            heights[row * SAMPLES + column] =
                height_at((float)(column - half), (float)(row - half));
    return (amb_heightfield){heights, SAMPLES, SAMPLES, 1};
}

/* One trail runs through the meadow down to the lake, and another crosses it behind the start. */
float island_trail_distance(float x, float z)
{
    const float sway = 40;
    float distance = sway;
    if (fabsf(x) < sway && z < lake.z)
        distance = fabsf(x - 16 * sinf(z / 70) * sinf(z / 41) + 2.5f * sinf(z / 9));
    if (fabsf(z + 50) < sway)
        distance = amb_min(distance, fabsf(z + 50 - 24 * sinf(x / 66) - 3 * sinf(x / 13)));
    return distance;
}
