/* A player's body, and the shapes around it, for the length of one call. Private to the library. */
#pragma once

#include "amble/player.h"
#include "amble/world/piece.h"

/* A capsule from the knee up. Below it are only the feet: a point, with a small disc around it for
 * ledges. Lengths are in metres. */
typedef struct amb_body {
    float radius, foot_radius;
    float step, knee, height; /* above the feet */
    float draught;            /* the depth of the feet in deep water */
    float min_up, max_grade;  /* the slope limit: as a normal's y, and as rise over run */
} amb_body;

enum { AMB_MAX_NEARBY = 96 };

typedef struct amb_walker {
    const amb_world *world;
    amb_body body;
    int ignored_mover;                   /* or 0 */
    amb_point origin;                    /* the feet; every amb_vec3 place is relative to this */
    amb_bounds around_body, around_feet; /* what was gathered */
    /* The terrain here can all be walked on. So it cannot touch the body or make a ledge, and is
     * not among the pieces: the feet look it up. */
    bool on_gentle_terrain;
    bool complete; /* the pieces are all that is there */
    int count;
    amb_piece pieces[AMB_MAX_NEARBY];
} amb_walker;

typedef void amb_visitor(void *context, const amb_piece *piece);

typedef struct amb_contact {
    float depth; /* m */
    amb_vec3 normal;
    bool on_wall; /* it is on a flat, upright face or just past its rim, and has that face's normal
                   */
    amb_piece piece;
} amb_contact;

amb_body amb_body_of(const amb_player_settings *settings);

/* Lowers the head, or raises it again. */
void amb_walker_crouch(amb_walker *walker, const amb_player_settings *settings, bool crouching);

/* A walker at the origin, which has gathered nothing. */
void amb_walker_init(amb_walker *walker, const amb_player_settings *settings,
                     const amb_world *world);

/* Puts the feet here, and searches the world once for what this motion is likely to need. */
void amb_walker_gather(amb_walker *walker, amb_point feet, amb_vec3 motion);

/* Visits the pieces in a box by searching the world again. */
void amb_walker_search(const amb_walker *walker, amb_bounds box, amb_visitor *visit, void *context);

/* Finds the piece that cuts furthest into a body with its feet `at`, if one does by more than
 * `tolerance`. */
bool amb_walker_contact(const amb_walker *walker, amb_vec3 at, float tolerance,
                        amb_contact *contact);

static inline amb_pole amb_body_pole(const amb_body *body, amb_vec3 feet)
{
    feet.y += body->knee + body->radius;
    return (amb_pole){feet, body->height - body->knee - 2 * body->radius};
}

static inline bool amb_bounds_hold(const amb_bounds *outer, const amb_bounds *inner)
{
    return outer->low.x <= inner->low.x && outer->low.y <= inner->low.y &&
           outer->low.z <= inner->low.z && inner->high.x <= outer->high.x &&
           inner->high.y <= outer->high.y && inner->high.z <= outer->high.z;
}

/* Visits the pieces in a box. What was gathered only saves time: a box that it does not cover, or
 * geometry too fine to fit in it, gets the same answer from the world. */
static inline void amb_walker_visit(const amb_walker *walker, amb_bounds box, amb_visitor *visit,
                                    void *context)
{
    if (!walker->complete || !(amb_bounds_hold(&walker->around_feet, &box) ||
                               amb_bounds_hold(&walker->around_body, &box))) {
        amb_walker_search(walker, box, visit, context);
        return;
    }
    for (int i = 0; i < walker->count; i++)
        if (amb_bounds_overlap(&walker->pieces[i].bounds, &box))
            visit(context, &walker->pieces[i]);
}
