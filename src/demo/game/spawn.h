/* spawn.h: finds somewhere to start. */
#pragma once

#include "demo/game/scene.h"

/* Dry, gentle ground with room to walk, near the terrain's middle, or else the best that there is.
 */
amb_point spawn_on_terrain(const Scene *scene, const amb_player_settings *player);

/* A floor near the middle of the level, as open as can be found. Returns how much room it has. */
Room spawn_in_level(const Scene *scene, const Settings *settings, amb_point *feet);

/* The place that --spawn names with its 0, 2 or 3 numbers. */
bool spawn_choose(const Scene *scene, const double *numbers, int count, amb_point *feet,
                  Problem *problem);
