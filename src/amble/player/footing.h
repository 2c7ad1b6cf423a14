/* What the feet find under and around them. Private to the library. */
#pragma once

#include "amble/player/planes.h"
#include "amble/player/walker.h"

typedef enum amb_footing_kind {
    AMB_FOOTING_NONE,
    AMB_FOOTING_STEEP,
    AMB_FOOTING_FLOOR,
    AMB_FOOTING_WATER,
    AMB_FOOTING_TOO_HIGH, /* a ledge that is out of reach, and so a wall */
} amb_footing_kind;

typedef struct amb_footing {
    amb_footing_kind kind;
    amb_top top;
    int mover;
    amb_plane wall; /* for steep ground and ledges that are too high */
} amb_footing;

/* The feet start at the walker's origin, and are on their way to `at`. */
typedef struct amb_reach {
    amb_vec3 at;
    float low, high; /* the heights that they can get to from there */
    bool walking;
} amb_reach;

amb_footing amb_find_footing(const amb_walker *walker, amb_reach reach);

/* Whether steep ground ends within a step: above, for feet that climb it, or else below. */
bool amb_is_low_strip(const amb_walker *walker, amb_reach reach, amb_top steep, bool climbing);
