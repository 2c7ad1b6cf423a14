/* Finds the nearest place that keeps clear of a few planes. Private to the library.
 *
 * The answer is kept on a sheet: the ground for a player who walks, and a level plane for one in
 * the air. So obstacles only ever push sideways, and none can be used to climb. */
#pragma once

#include "amble/math.h"

#include <stdbool.h>

/* The feet may be wherever dot(normal, feet) >= offset. */
typedef struct amb_plane {
    amb_vec3 normal;
    float offset;
    bool at_feet; /* it is the feet that met it, and not the body */
} amb_plane;

/* y = height + rise.x * x + rise.z * z. */
typedef struct amb_sheet {
    float height;
    amb_vec3 rise;
} amb_sheet;

enum { AMB_MAX_PLANES = 9 };

typedef struct amb_planes {
    int count;
    amb_plane list[AMB_MAX_PLANES];
} amb_planes;

/* Moves *point, by the least distance on the level, to where it is on the sheet and no more than
 * `slack` behind any plane. Returns false, leaving it be, if there is no such place. */
bool amb_planes_solve(const amb_planes *planes, amb_sheet sheet, float slack, amb_vec3 *point);

/* Whether two planes face each other and meet in a line that is within half the slope limit. If so,
 * gives the sheet through that line. Were steeper gullies floors too, every rough cliff would have
 * a way up. */
bool amb_ditch_floor(amb_plane a, amb_plane b, float min_up, amb_sheet *floor);

static inline float amb_sheet_height(amb_sheet sheet, amb_vec3 at)
{
    return sheet.height + sheet.rise.x * at.x + sheet.rise.z * at.z;
}

static inline amb_sheet amb_sheet_through(amb_vec3 point, amb_vec3 normal)
{
    amb_vec3 rise = amb_scale(amb_level(normal), -1 / normal.y);
    return (amb_sheet){point.y - rise.x * point.x - rise.z * point.z, rise};
}
