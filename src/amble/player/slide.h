/* One short move of the feet, no longer than the foot's radius. Private to the library. */
#pragma once

#include "amble/player/footing.h"

typedef enum amb_stance {
    AMB_STANCE_AIR,
    AMB_STANCE_FLOOR,
    AMB_STANCE_WATER,
    AMB_STANCE_WEDGED,
} amb_stance;

typedef struct amb_support {
    amb_stance stance;
    amb_vec3 normal;
    int mover;
} amb_support;

typedef struct amb_slide {
    amb_vec3 at;         /* where the feet end, relative to where they began */
    amb_support support; /* what holds them up there */
    float stepped;       /* m of that rise which was a step, and not a slope */
    bool bumped;         /* a ceiling stopped the rise */
    bool stopped;        /* there was no way to go at all */
    amb_planes planes;   /* that were in the way */
    amb_sheet sheet;     /* that they were solved on */
} amb_slide;

/* Goes as near to `motion` as the world allows. A body that starts clear ends clear. */
void amb_slide_from(amb_slide *slide, amb_walker *walker, amb_point feet, amb_support support,
                    amb_vec3 motion);
