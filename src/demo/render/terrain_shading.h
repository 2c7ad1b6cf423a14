/* terrain_shading.h: gives each patch of terrain the cheapest variant of terrain.glsl that draws it
 * right, since a software renderer pays for every branch, taken or not. It makes no GL calls. */
#pragma once

#include "demo/render/surface_map.h"
#include "demo/render/terrain_lod.h"
#include "demo/render/tier.h"

/* A variant is a combination of these. The shader says what each does. */
enum {
    GROUND_NEAR = 1 << 0,
    GROUND_PLAIN = 1 << 1,
    GROUND_AT_VERTICES = 1 << 2,
    GROUND_CLOSE_UP = 1 << 3,
    GROUND_BLENDED = 1 << 4,
    GROUND_FIGURE = 1 << 5,
    GROUND_VARIANTS = 1 << 6,
};

/* Relative to the eye, as the patch is. */
unsigned shading_of(const Patch *patch, const Scene *scene, const SurfaceMap *surface,
                    const Tier *tier);

/* The same with the character's shadow. */
unsigned shading_with_figure(unsigned variant);

/* Whether those two can give this variant for a scene. */
bool shading_is_possible(unsigned variant, const Scene *scene, const SurfaceMap *surface,
                         const Tier *tier);
