/* One search for a clear place near a goal. Private to the library. */
#pragma once

#include "amble/player/slide.h"

/* Returns false if it finds none. `press` is how far feet that start on the ground sink into its
 * plane in search of support, as a ditch needs. With none, they go straight down to any floor
 * within a step. */
bool amb_attempt_move(amb_slide *slide, const amb_walker *walker, amb_support start, amb_vec3 goal,
                      float press);

/* A fall that cannot go on is a rest, so nobody is left hanging with no way to jump. */
void amb_end_jam(amb_slide *slide, bool rising);
