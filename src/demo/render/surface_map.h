/* surface_map.h: the light, shadow and growth of the whole terrain, worked out once.
 *
 * Light comes from this map and not from the triangles, so it stays the same as their level of
 * detail changes. Its size is bounded, and a close-up makes up for what that loses near the eye.
 * It makes no GL calls. */
#pragma once

#include "demo/render/close_up.h"
#include "demo/render/frame.h"
#include "demo/render/height_pyramid.h"

typedef struct SurfaceMap {
    SurfaceSheet whole;    /* its first texel is centred on the terrain's first sample */
    CloseUp *close_up;     /* NULL if the whole is fine enough */
    uint8_t *water_depths; /* for each texel; NULL with no water */
} SurfaceMap;

/* Borrows both. With no terrain the pyramid is empty, and the map is one sunlit texel. */
SurfaceMap surface_map_bake(const Scene *scene, const HeightPyramid *pyramid);

void surface_map_free(SurfaceMap *map);

/* How much of the sun reaches the ground at a point, from 0 to 1. */
float surface_map_sunlight(const SurfaceMap *map, double x, double z);

/* A scale and an offset that take x and z, measured from a point, to the whole map's texture. */
vec4s surface_map_placement(const SurfaceMap *map, amb_point from);
