/* Opens and shuts the cutaway. */
#include "demo/game/cutaway.h"

#include <stddef.h>

static const float opening_time = 0.15f, shutting_time = 0.45f; /* s */

/* m; thinner than a body, so that a wall that is only leant on hides nothing. */
static const float sight_radius = 0.25f;

static float moved(float share, bool opens, float dt)
{
    return amb_clamp(share + (opens ? dt / opening_time : -dt / shutting_time), 0, 1);
}

static bool is_behind_building(const amb_world *world, amb_point eye, amb_point chest)
{
    amb_world buildings = *world;
    buildings.terrain = NULL;
    buildings.search = NULL;
    return amb_world_cast_sphere(&buildings, chest, amb_between(chest, eye), sight_radius).share <
           1;
}

void cutaway_step(Cutaway *cutaway, bool is_high, const amb_world *world, amb_point eye,
                  amb_point chest, float dt)
{
    cutaway->height = moved(cutaway->height, is_high, dt);
    cutaway->buildings =
        moved(cutaway->buildings, is_high && is_behind_building(world, eye, chest), dt);
}
