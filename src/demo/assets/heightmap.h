/* heightmap.h: an image, a RAW file, a survey or a map tile as heights. */
#pragma once

#include "amble/world.h"
#include "demo/assets/settings.h"

/* Whether a file is an image or a grid of heights, even of a kind that cannot be read, rather than
 * a model. It judges by signature and extension. */
bool heightmap_recognise(const char *path);

typedef struct HeightmapFacts {
    int columns, rows;
    double min, max; /* as stored, so 0 to 15 for 4 bits; metres for a tile; without voids */
} HeightmapFacts;

bool heightmap_inspect(const char *path, const TerrainSettings *settings, HeightmapFacts *facts,
                       Problem *problem);

/* The caller frees field->heights. */
bool heightmap_load(const char *path, const TerrainSettings *settings, amb_heightfield *field,
                    Problem *problem);
