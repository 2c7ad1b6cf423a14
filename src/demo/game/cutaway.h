/* cutaway.h: how much of what stands between a high view and the character to leave undrawn. */
#pragma once

#include "amble/camera.h"

/* Each goes from 0 to 1. All zeroes is the cutaway of an ordinary view. */
typedef struct Cutaway {
    float height;    /* how far the view counts as high, which thins foliage and shows the aim */
    float buildings; /* opens only while one of them hides the character */
} Cutaway;

/* Eases it open or shut. Any other view than a high one shuts it. */
void cutaway_step(Cutaway *cutaway, bool is_high, const amb_world *world, amb_point eye,
                  amb_point chest, float dt);
