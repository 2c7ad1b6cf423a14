/* Fits the belts of growth and snow to a terrain's own heights. */
#include "demo/game/climate.h"

#include "demo/base/order.h"

#include <stdlib.h>

/* m that a land must rise to have snow, and the snow line over one that does not. */
static const float snowy_relief = 60, lowland_snow_line = 75;

static const float snowless_share = 0.7f; /* of the relief */
static const float hill_relief = 150;     /* m */

/* The height that only a twentieth of the map is above, near enough. */
static float upland_height(const amb_heightfield *field)
{
    enum { SIDE = 48, COUNT = SIDE * SIDE };
    float heights[COUNT];
    for (int i = 0; i < COUNT; i++)
        heights[i] = (float)amb_heightfield_point(field, i % SIDE * field->columns / SIDE,
                                                  i / SIDE * field->rows / SIDE)
                         .y;
    sort_numbers(heights, COUNT);
    return heights[COUNT - COUNT / 20];
}

Climate climate_of(const amb_heightfield *field, HeightRange range, double water_level)
{
    /* The depth of a sea makes its shores no colder. */
    float lowest = (float)fmax(amb_max(range.low, 0), water_level), relief = range.high - lowest;
    if (relief < snowy_relief)
        return (Climate){lowest + lowland_snow_line, 1};
    /* Snow is for peaks: a plateau, as around a canyon, stays clear of it. */
    float scale = amb_max(relief / hill_relief, 1), patchy_band = 5 * scale;
    return (Climate){amb_max(lowest + snowless_share * relief, upland_height(field) + patchy_band),
                     scale};
}
