/* island.h: the built-in landscape. Its sea is at height 0, and its meadow is at the origin. */
#pragma once

#include "amble/world.h"

/* The caller frees the heights. */
amb_heightfield island_generate(void);

/* Metres to the middle of the nearest trail, or just some large number far from any. */
float island_trail_distance(float x, float z);
