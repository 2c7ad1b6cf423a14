/* plumb.h: the ground under each of a few points that are close together. One search serves them
 * all, at a small part of the cost of a ray for each. */
#pragma once

#include "amble/world.h"

enum { PLUMBS = 16, MOST_OUTLINES = 32 };

/* A face from above: `corner + s * u + t * v`, for s and t from 0 to 1 that total no more than
 * `most`. Or, if it has a radius, a disc about `corner`. */
typedef struct Outline {
    amb_vec2 corner;
    amb_vec2 to_s, to_t; /* what a step along X and along Z adds to each */
    float most, radius;
} Outline;

/* An array for each field, so that the compiler tests four points at a time. */
typedef struct Plumbs {
    float x[PLUMBS], z[PLUMBS];
    float height[PLUMBS]; /* of the highest surface that can be stood on; -INFINITY for none */
    float slope_x[PLUMBS], slope_z[PLUMBS]; /* its rise over run; 0 for none */
    int face[PLUMBS];                       /* the outline of that surface, if it is among these: */
    Outline outlines[MOST_OUTLINES];
    int face_count;
} Plumbs;

/* Fills in all but x and z. Looks from `reach` above `origin` to as far below it, and all is
 * relative to `origin`. */
void plumbs_drop(Plumbs *plumbs, const amb_world *world, amb_point origin, float reach);

/* The share of the way from one plumb to another at which the surface under the first ends. */
float plumbs_find_brink(const Plumbs *plumbs, int from, int to);
