/* What the library's other modules ask of a world, beyond world.h. Private to the library. */
#pragma once

#include "amble/world/piece.h"

/* Decides which of the shapes in a cast's way stop it. Those marked `see_past` never do. */
typedef struct amb_cast_filter {
    bool (*stops)(const void *context, const amb_hit *hit);
    const void *context;
} amb_cast_filter;

amb_hit amb_world_cast_filtered(const amb_world *world, amb_point origin, amb_vec3 offset,
                                float radius, amb_cast_filter filter);

/* The height of the terrain at a point, or -INFINITY where there is none. */
double amb_world_terrain_height(const amb_world *world, amb_point point);

static inline bool amb_world_holds(const amb_world *world, amb_point point)
{
    return point.x >= world->min_x && point.x <= world->max_x && point.z >= world->min_z &&
           point.z <= world->max_z;
}
