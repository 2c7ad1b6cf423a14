/* Shapes the built-in island: hills, cliffs, mountains, a lake, and a meadow to start on. */
#include "demo/game/island.h"

#include "demo/base/geometry.h"
#include "demo/base/memory.h"
#include "demo/base/noise.h"

enum { SAMPLES = 1409, HALF = SAMPLES / 2 }; /* a side, 1 m apart */

typedef struct {
    float x, z, radius, height; /* m */
} Landmark;

/* Placed for the view from the meadow, which looks along +Z with +X on its left. */
static const Landmark coast = {0, 0, 610, -9};
static const Landmark meadow = {0, -16, 33, 11};
static const Landmark lake = {16, 152, 98, -5};
static const Landmark peaks[] = {
    {120, 450, 215, 104}, {-150, 470, 180, 74}, {300, 340, 160, 52}, {-300, -300, 220, 66}};
static const Landmark mesas[] = {{-128, 168, 58, 13}, {-158, 196, 52, 11}, {165, 95, 46, 12}};

/* Level ground for the playground, which leaves a dip between its halves to see the lake through.
 */
static const Landmark lawns[] = {{14, 13, 8, 0},        {16.5f, 22, 8.4f, 0},  {15, 26, 5.6f, 0},
                                 {22, 24, 9.6f, 0},     {28, 24, 6, 0},        {-15, 14, 8, 0},
                                 {-20, 22.5f, 8.4f, 0}, {-28, 23.5f, 10.5f, 0}};
static const float lawn_bank = 10.5f; /* m from their edges */
static const float lawn_range = 64;   /* m from the origin */

/* The layers of noise that the land is made from, and their wavelengths in metres. */
enum {
    BAYS,
    DOWNS,
    HILLS,
    HUMPS,
    RIDGES,
    GULLIES,
    SHORES,
    TABLES,
    RAMPS,
    SPURS,
    CRAGS,
    CHIPS,
    WAVES
};
static const float wavelengths[WAVES] = {
    [BAYS] = 310,  [DOWNS] = 210,  [HILLS] = 83,  [HUMPS] = 31, [RIDGES] = 130, [GULLIES] = 52,
    [SHORES] = 90, [TABLES] = 240, [RAMPS] = 130, [SPURS] = 33, [CRAGS] = 14,   [CHIPS] = 4.3f,
};

typedef struct {
    float x, z;
    float wave[WAVES]; /* each from about -1 to 1 */
} Place;

/* How far inside a landmark's rim a place is, in metres. */
static float inside(const Landmark *mark, const Place *at)
{
    float dx = at->x - mark->x, dz = at->z - mark->z;
    return mark->radius - sqrtf(dx * dx + dz * dz);
}

static float hills(const Place *at)
{
    return 14 + 13 * at->wave[DOWNS] + 6 * at->wave[HILLS] + 1.3f * at->wave[HUMPS];
}

/* Folding a wave at zero turns it into sharp ridges. */
static float ridged(const Place *at, int wave)
{
    return 0.35f - fabsf(at->wave[wave]);
}

static float mountains(const Place *at)
{
    float bulk = 0;
    for (int i = 0; i < COUNT_OF(peaks); i++) {
        float share = amb_max(inside(&peaks[i], at), 0) / peaks[i].radius;
        bulk += peaks[i].height * share * share * (2 - share);
    }
    float crags = 7 * ridged(at, SPURS) + 1.8f * ridged(at, CRAGS);
    return bulk * (0.95f + 0.5f * ridged(at, RIDGES) + 0.26f * ridged(at, GULLIES)) +
           crags * smooth_step(14, 55, bulk);
}

/* Tables of rock. Each has cliffs for part of its rim and a ramp for the rest. */
static float tablelands(const Place *at)
{
    float ramp = smooth_step(0.1f, 0.55f, at->wave[RAMPS]);
    float rim = amb_lerp(3.6f, 42, ramp); /* m, either side of the edge */
    float ragged = 10 * at->wave[SPURS] + 2.6f * at->wave[CRAGS] + 1.1f * at->wave[CHIPS];
    ragged *= 1 - ramp;

    float away_from_home = smooth_step(-150, -260, inside(&meadow, at));
    float wild = 130 * (at->wave[TABLES] - 0.9f + 0.7f * away_from_home);
    float height = 15 * smooth_step(-2 * rim, 2 * rim, wild + ragged);
    for (int i = 0; i < COUNT_OF(mesas); i++)
        height += mesas[i].height * smooth_step(-rim, rim, inside(&mesas[i], at) + ragged);
    return height;
}

/* The land eases down to a beach, which shelves on under the water to its bed. */
static float shore(float land, float inland, float bed)
{
    float beach = amb_clamp(0.11f * inland, bed, 2.2f);
    return amb_lerp(beach, amb_max(land, 2.2f), smooth_step(4, 70, inland));
}

static float height_at(const Place *at)
{
    float wander = 30 * at->wave[SHORES] + 4 * at->wave[HUMPS];
    float to_map_edge = HALF - amb_max(fabsf(at->x), fabsf(at->z));
    float from_sea = amb_min(inside(&coast, at) + 130 * at->wave[BAYS], to_map_edge - 90) + wander;
    float from_lake = wander - inside(&lake, at);

    float land = shore(hills(at), from_lake, lake.height);
    land += (mountains(at) + tablelands(at)) * smooth_step(-12, 4, from_lake);
    float wildness = amb_min(smooth_step(0, -26, inside(&meadow, at)),
                             smooth_step(0, lawn_bank, island_lawn_distance(at->x, at->z)));
    land = amb_lerp(meadow.height, land, wildness);
    land = from_sea < 70 ? shore(land, from_sea, coast.height) : land;
    return amb_lerp(coast.height, land, smooth_step(0, 50, to_map_edge));
}

static void generate_row(float *heights, float z, float waves[WAVES][SAMPLES])
{
    for (int wave = 0; wave < WAVES; wave++)
        noise_row(waves[wave], SAMPLES, -HALF / wavelengths[wave] + 0.3f, 1 / wavelengths[wave],
                  z / wavelengths[wave] + 0.6f, wave);
    for (int column = 0; column < SAMPLES; column++) {
        Place place = {.x = (float)(column - HALF), .z = z};
        for (int wave = 0; wave < WAVES; wave++)
            place.wave[wave] = waves[wave][column];
        heights[column] = height_at(&place);
    }
}

amb_heightfield island_generate(void)
{
    float *heights = allocate((size_t)SAMPLES * SAMPLES, sizeof *heights);
    float(*waves)[SAMPLES] = allocate(WAVES, sizeof *waves);
    for (int row = 0; row < SAMPLES; row++)
        generate_row(heights + (size_t)row * SAMPLES, (float)(row - HALF), waves);
    free(waves);
    return (amb_heightfield){heights, SAMPLES, SAMPLES, 1};
}

float island_lawn_height(void)
{
    return meadow.height;
}

float island_lawn_distance(float x, float z)
{
    float distance = lawn_range;
    if (fabsf(x) > lawn_range || fabsf(z) > lawn_range)
        return distance;
    const Place at = {.x = x, .z = z};
    for (int i = 0; i < COUNT_OF(lawns); i++)
        distance = amb_min(distance, -inside(&lawns[i], &at));
    return distance;
}

/* A narrow path leaves the trail for each half of the playground. */
static float path_distance(float x, float z)
{
    static const amb_vec3 paths[][2] = {{{-1, 0, 8}, {6, 0, 14}},
                                        {{6, 0, 14}, {13, 0, 18.5f}},
                                        {{-3, 0, 13}, {-8, 0, 17}},
                                        {{-8, 0, 17}, {-15, 0, 17.6f}}};
    const float narrowing = 0.35f;
    float distance = INFINITY;
    for (int i = 0; i < COUNT_OF(paths); i++) {
        amb_vec3 along = amb_sub(paths[i][1], paths[i][0]);
        amb_vec3 offset = amb_sub((amb_vec3){x, 0, z}, paths[i][0]);
        distance = amb_min(distance, segment_distance(offset, along));
    }
    return distance + narrowing;
}

/* One trail runs through the meadow down to the lake, and another crosses it behind the start. */
float island_trail_distance(float x, float z)
{
    const float sway = 40, crossing = -62;
    float distance = sway, swing = z < 0 ? 16 : -5; /* it keeps between the lawns' banks */
    if (fabsf(x) < sway && z < lake.z)
        distance = fabsf(x - swing * sinf(z / 70) * sinf(z / 41) + 2.5f * sinf(z / 9));
    if (fabsf(z - crossing) < sway)
        distance = amb_min(distance, fabsf(z - crossing - 24 * sinf(x / 66) - 3 * sinf(x / 13)));
    if (fabsf(x) < sway && fabsf(z) < sway)
        distance = amb_min(distance, path_distance(x, z));
    return distance;
}
