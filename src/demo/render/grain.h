/* grain.h: the one tile of noise that gives ground and water their detail. */
#pragma once

#include "demo/render/tier.h"

/* Metres after which every use of the tile in the shaders has repeated. */
enum { GRAIN_PERIOD = 512 };

/* Makes it, and binds it to its unit. */
void grain_create(const Tier *tier);
