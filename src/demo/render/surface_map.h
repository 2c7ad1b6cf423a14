/* surface_map.h: what the terrain's shader needs to know about the ground, worked out once.
 *
 * Light comes from this map and not from the triangles, so it stays the same as their level of
 * detail changes. It makes no GL calls. */
#pragma once

#include "demo/game/scene.h"

#include <stdint.h>

typedef struct SurfaceTexel {
    uint8_t facing_sun; /* the cosine of the angle to it */
    uint8_t sunlit;     /* 0 in the shadow of a hill or tree */
    uint8_t steepness;  /* the sine of the slope */
    uint8_t growth;     /* a trail below a quarter, then from meadow up to forest floor */
} SurfaceTexel;

/* Its corner texels are centred on the terrain's corners. */
typedef struct SurfaceMap {
    SurfaceTexel *texels;
    uint8_t *water_depths; /* squeezed, with most precision at the shore; NULL with no water */
    int columns, rows;
    double left, top;      /* m: the x and z of the first texel */
    double step_x, step_z; /* m between texels */
} SurfaceMap;

SurfaceMap surface_map_bake(const Scene *scene, int max_side);

void surface_map_free(SurfaceMap *map);

/* How much of the sun reaches the ground at a point, from 0 to 1. */
float surface_map_sunlight(const SurfaceMap *map, double x, double z);
