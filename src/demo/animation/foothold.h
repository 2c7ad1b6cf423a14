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
    float rise;               /* m to raise the sole by, to touch the ground and cut it nowhere */
    float rises[SOLE_POINTS]; /* m: how near each point is to needing that; -INFINITY over a drop */
    int support;              /* the point that needs it */
    float roughness;          /* m: the height of any edge under it */
    vec3s normal;             /* of the ground */
} Foothold;

/* Also clears any edge within `lead` of the sole. Over a drop, it stays level with the player. */
Foothold foothold_find(const Surroundings *around, const vec3s sole[SOLE_POINTS], vec3s lead);
