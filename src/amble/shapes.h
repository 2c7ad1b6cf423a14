/* shapes.h: the shapes that a world is made of, and the search that finds those in one place.
 *
 * Every question that the player and camera ask comes down to one search. A host with geometry of
 * its own answers that, and needs no collision code:
 *
 *     static void search_my_crates(const void *crates, amb_search *search)
 *     {
 *         for (each crate that may touch amb_search_bounds(search)) {
 *             amb_shape shape = {.kind = AMB_SHAPE_BOX, .box = amb_box_upright(
 *                 amb_between(search->origin, crate->centre), crate->half_size, crate->heading)};
 *             search->found(search, &shape);
 *         }
 *     }
 */
#pragma once

#include "amble/math.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Both sides collide. The front is the one from which the corners run anticlockwise. */
typedef struct amb_triangle {
    amb_vec3 corners[3]; /* m */
} amb_triangle;

typedef struct amb_box {
    amb_vec3 centre;    /* m */
    amb_vec3 half_size; /* m along each of its axes; above 0 */
    amb_vec3 axes[3];   /* of unit length, at right angles */
} amb_box;

/* Upright, with flat ends. */
typedef struct amb_cylinder {
    amb_vec3 centre;           /* m */
    float radius, half_height; /* m; above 0 */
} amb_cylinder;

typedef enum amb_shape_kind {
    AMB_SHAPE_TRIANGLE,
    AMB_SHAPE_BOX,
    AMB_SHAPE_CYLINDER,
} amb_shape_kind;

typedef struct amb_shape {
    amb_shape_kind kind;
    bool see_past; /* the camera stays out of it, but lets it pass in front, as it does a post */
    union {
        amb_triangle triangle;
        amb_box box;
        amb_cylinder cylinder;
    };
} amb_shape;

typedef struct amb_bounds {
    amb_vec3 low, high; /* m */
} amb_bounds;

/* Asks for each shape that touches `box`, anywhere along a sweep. Reporting more does no harm. */
typedef struct amb_search amb_search;
struct amb_search {
    amb_point origin; /* the box and the reported shapes are relative to this, which keeps floats
                         exact far from the middle of the world */
    amb_bounds box;
    amb_vec3 sweep; /* m; zero for a box that stays where it is */
    float share;    /* how much of the sweep still matters; `found` may lower it */
    int mover;      /* set by the world: as in amb_hit, for the shapes now being reported */
    void (*found)(amb_search *search, const amb_shape *shape); /* borrows the shape for the call */
};

/* A box turned about Y, so that its third axis faces this heading. */
amb_box amb_box_upright(amb_vec3 centre, amb_vec3 half_size, float heading);

/* A box turned by a unit quaternion: x, y, z, w. */
amb_box amb_box_turned(amb_vec3 centre, amb_vec3 half_size, const float quaternion[4]);

amb_bounds amb_shape_bounds(const amb_shape *shape);

/* All that a search covers, relative to its origin. */
amb_bounds amb_search_bounds(const amb_search *search);

static inline bool amb_bounds_overlap(const amb_bounds *a, const amb_bounds *b)
{
    /* One branch for all six sides, since none of them can be predicted. */
    float x = amb_max(a->low.x - b->high.x, b->low.x - a->high.x);
    float y = amb_max(a->low.y - b->high.y, b->low.y - a->high.y);
    float z = amb_max(a->low.z - b->high.z, b->low.z - a->high.z);
    return amb_max(amb_max(x, z), y) <= 0;
}

#ifdef __cplusplus
}
#endif
