/* sun_map.h: the sun's view of a structure, from which it shadows itself.
 *
 * It is drawn once, unless the structure is too large for one map. Then it follows the focus. */
#pragma once

#include "demo/render/structure.h"

typedef struct SunMap {
    GLuint framebuffer, program;
    amb_point centre;
    float reach, depth; /* m from the centre: across the sun's rays, and along them */
    bool follows, is_drawn;
} SunMap;

/* Binds it to its unit. */
SunMap sun_map_create(amb_bounds bounds);

void sun_map_follow(SunMap *map, amb_point focus);

/* From around the eye to the map, from -1 to 1. */
mat4s sun_map_matrix(const SunMap *map, amb_point eye);

/* The width of a texel, in metres. */
float sun_map_texel(const SunMap *map);

/* Draws it if need be, with the frame's uniforms. That changes the framebuffer and the viewport. */
void sun_map_prepare(SunMap *map, const Structure *structure, amb_point eye);
