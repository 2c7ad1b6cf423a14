/* world.h: all that a player stands on or bumps into, and the casts that look through it.
 *
 *     amb_world world = amb_heightfield_world(&terrain);
 *     world.solids = amb_solids_create(&walls_and_crates);
 *
 * A world only borrows its parts. Nothing here writes to it, so threads may share one. */
#pragma once

#include "amble/heightfield.h"
#include "amble/solids.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct amb_pose {
    amb_point position; /* m */
    float heading;      /* rad about Y, as a player's is */
} amb_pose;

/* Solids that slide, rise and turn as one. Before each tick's steps, copy `now` to `before` and set
 * `now`. One that moves more than a third of a player's radius in a tick may pass through a player.
 */
typedef struct amb_mover {
    const amb_solids *solids; /* around the pose */
    amb_pose before, now;
} amb_mover;

/* Any of the four kinds of geometry may be left out. */
typedef struct amb_world {
    const amb_heightfield *terrain;
    const amb_solids *solids;
    const amb_mover *movers; /* players remember the one they ride by its place in this list */
    int mover_count;
    void (*search)(const void *geometry, amb_search *search); /* the host's own; see shapes.h */
    const void *geometry;

    double min_x, max_x, min_z, max_z; /* m; players stop at these edges */
    double min_y;                      /* m; a player who falls below this is lost */
    double water_level;                /* m; -INFINITY for none */
} amb_world;

typedef struct amb_hit {
    float share;      /* of the offset, at first contact; 1 for a miss */
    amb_vec3 normal;  /* of unit length, from the surface towards the sphere; zero for a miss */
    int mover;        /* its place in the world's list, counted from 1; 0 for anything still */
    bool from_behind; /* it met the back of a triangle */
} amb_hit;

/* Dry, endless, and with nothing in it. */
amb_world amb_empty_world(void);

/* A dry world of this ground alone, which ends at its edges. It borrows `field`. */
amb_world amb_heightfield_world(const amb_heightfield *field);

/* Searches every part. */
void amb_world_search(const amb_world *world, amb_search *search);

/* Sweeps a sphere from `origin` to `origin + offset`. One that starts in contact is free to move
 * away. Water stops nothing. */
amb_hit amb_world_cast_sphere(const amb_world *world, amb_point origin, amb_vec3 offset,
                              float radius);

amb_hit amb_world_cast_ray(const amb_world *world, amb_point origin, amb_vec3 offset);

/* The share for a sphere cast at this ground alone. */
float amb_heightfield_cast_sphere(const amb_heightfield *field, amb_point origin, amb_vec3 offset,
                                  float radius);

/* Whether a sphere cuts any surface, or lies inside a box or cylinder. */
bool amb_world_overlaps_sphere(const amb_world *world, amb_point centre, float radius);

/* The highest surface at or under a point, whose y may be INFINITY. Where there is none within
 * 1,000 km of y = 0, its height is -INFINITY. */
amb_ground amb_world_ground(const amb_world *world, amb_point point);

#ifdef __cplusplus
}
#endif
