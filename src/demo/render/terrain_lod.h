/* terrain_lod.h: chooses the terrain's triangles for one frame. It makes no GL calls.
 *
 * A quadtree cuts the terrain into patches of 8 x 8 cells, whose cells double in size each time
 * the distance from the focus does. Towards the end of its range a patch's heights slide onto
 * those of the next level, so neighbours always meet and nothing pops. Around the focus the
 * triangles are the heightfield's own, which are the ones that the feet stand on. */
#pragma once

#include "demo/render/height_pyramid.h"
#include "demo/render/horizon.h"

#include <stdint.h>

typedef struct Patch {
    Box box;
    HeightRange heights; /* in the world */
    Square square;
    int column, row;       /* of its first sample */
    bool has_every_sample; /* as a vertex */
    int first_index, index_count;
} Patch;

typedef struct TerrainLod {
    HeightPyramid pyramid;
    double hidden_below; /* m; opaque water covers this */

    /* The last selection, with patches from near to far. Positions are relative to the eye. */
    Horizon *horizon;
    amb_point focus;
    float reach;    /* m from the focus at which the finest level ends */
    float altitude; /* m, of the focus over a standing character's */
    amb_vec3 *vertices;
    uint32_t *indices;
    Patch *patches;
    int vertex_count, index_count, patch_count;
    int vertex_capacity, index_capacity, patch_capacity;
} TerrainLod;

/* Borrows the field. */
TerrainLod terrain_lod_create(const amb_heightfield *field, double hidden_below);

void terrain_lod_free(TerrainLod *lod);

/* `detail` is the finest level's reach in patches; below 5 it would crack. Patches that hills hide
 * are left out. */
void terrain_lod_select(TerrainLod *lod, const Frame *frame, float detail);

/* About how high the last selection draws the ground at a point, for standing things on it. */
double terrain_lod_height(const TerrainLod *lod, double x, double z);
