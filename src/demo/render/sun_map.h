/* sun_map.h: the sun's view of whatever casts shadows, as a map of depths.
 *
 * One that holds all of its bounds keeps still. Any other follows a point, in steps. */
#pragma once

#include "demo/render/frame.h"
#include "demo/render/gl.h"

typedef struct SunMap {
    GLuint framebuffer;
    amb_point centre;
    amb_vec3 sun;
    float reach, depth; /* m from the centre: across the sun's rays, and along them */
    float step;         /* m */
    bool follows, is_drawn;
} SunMap;

/* Binds it to that unit. With NULL for the bounds, it is as large as it can be. */
SunMap sun_map_create(TextureUnit unit, const amb_bounds *bounds);

/* Clears `is_drawn` if that moves it. */
void sun_map_follow(SunMap *map, amb_point point, amb_vec3 sun);

/* From around the eye to the map, from -1 to 1. */
mat4s sun_map_matrix(const SunMap *map, amb_point eye);

/* The width of a texel, in metres. */
float sun_map_texel(const SunMap *map);

/* Draw the casters between these. They change the framebuffer and the viewport. */
void sun_map_begin(SunMap *map);
void sun_map_end(void);
