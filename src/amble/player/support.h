/* The surface as feet meet it. Private to the library. */
#pragma once

#include "amble/player.h"

typedef struct amb_walker {
    const amb_player_settings *settings;
    const amb_world *world;
    float max_grade; /* the slope limit, as rise over run */
} amb_walker;

/* The ground under a point, or the depth at which water holds the body up. Its height is exact. Its
 * normal, where steep, is the average over a small stride: so a low ledge, the floor of a ditch and
 * the crest of a ridge can all be stood on, and any slide ends on something that can. */
amb_ground amb_support_at(const amb_walker *walker, amb_point point);

/* The same, at the front of a body that is making this motion. */
amb_ground amb_support_ahead(const amb_walker *walker, amb_point feet, amb_vec3 motion);

static inline float grade_of(amb_ground ground)
{
    return amb_length(amb_level(ground.normal)) / ground.normal.y;
}

static inline amb_vec3 uphill_of(amb_ground ground)
{
    return amb_normalize(amb_level(amb_scale(ground.normal, -1)));
}

static inline bool is_steep(const amb_walker *walker, amb_ground ground)
{
    return grade_of(ground) > walker->max_grade;
}

static inline bool runs_into_cliff(const amb_walker *walker, amb_ground ground, amb_vec3 motion)
{
    return is_steep(walker, ground) && amb_dot(uphill_of(ground), motion) > 0;
}
