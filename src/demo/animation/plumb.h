/* plumb.h: the ground under each of a few points that are close together. One search serves them
 * all, at a small part of the cost of a ray for each. */
#pragma once

#include "amble/world.h"

enum { PLUMBS = 12 };

/* An array for each field, so that the compiler tests four points at a time. */
typedef struct Plumbs {
    float x[PLUMBS], z[PLUMBS];
    float height[PLUMBS]; /* of the highest surface that can be stood on; -INFINITY for none */
    float slope_x[PLUMBS], slope_z[PLUMBS]; /* its rise over run; 0 for none */
} Plumbs;

/* Fills in all but x and z. Looks from `reach` above `origin` to as far below it, and all is
 * relative to `origin`. */
void plumbs_drop(Plumbs *plumbs, const amb_world *world, amb_point origin, float reach);
