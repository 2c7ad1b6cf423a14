/* foothold.h: what there is under a sole to stand on. */
#pragma once

#include "amble/player.h"
#include "demo/animation/body.h"
#include "demo/animation/plumb.h"

static const float stair_slope = 0.7f; /* rise over run */

/* Points are relative to where the player is drawn. */
typedef struct Surroundings {
    const amb_world *world;
    const amb_player *player;
    float step; /* m that a foot will go up or down, from the ground under the player */
} Surroundings;

typedef struct Foothold {
    float rise;          /* m to raise the sole by, for it to touch the ground and cut it nowhere */
    float rises[PLUMBS]; /* m: how near each point is to needing that; -INFINITY over a drop */
    float roughness;     /* m: the height of any edge under it */
    vec3s normal;        /* of the ground */
} Foothold;

/* Under a planted foot, the plumbs after those of its points are this far from ball to heel. */
static inline float arch_share(int plumb)
{
    return (float)(plumb - SOLE_POINTS + 1) / (PLUMBS - SOLE_POINTS + 1);
}

/* Also clears any edge within `lead` of the sole. Over a drop, it stays level with the player. */
Foothold foothold_find(const Surroundings *around, const vec3s sole[SOLE_POINTS], vec3s lead);
