/* island.h: the built-in landscape. Its sea is at height 0, and its meadow is at the origin. */
#pragma once

#include "amble/heightfield.h"

/* The caller frees the heights. */
amb_heightfield island_generate(void);

/* The height of the meadow, and of the playground's lawns either side of it. */
float island_lawn_height(void);

/* Metres to those lawns, or just some large number far from them; negative on them. */
float island_lawn_distance(float x, float z);

/* Metres to the middle of the nearest trail, or just some large number far from any. */
float island_trail_distance(float x, float z);
