/* heightmap.h: a grey image as heights. */
#pragma once

#include "amble/world.h"
#include "demo/assets/settings.h"

enum { HEIGHTMAP_MAX_SIDE = 16385 };

/* The caller frees field->heights. */
bool heightmap_load(const char *path, const TerrainSettings *settings, amb_heightfield *field,
                    Problem *problem);
