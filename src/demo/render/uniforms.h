/* uniforms.h: what every shader knows about a frame: the block `Frame` in common.glsl. */
#pragma once

#include "demo/game/scene.h"
#include "demo/render/daylight.h"
#include "demo/render/frame.h"

typedef struct Uniforms {
    mat4s view_projection, to_shadow, to_sun_map, to_cast_map;
    vec4s lamps[LAMP_COUNT];
    amb_vec3 figure_chest;
    float sun_map_texel;
    float foliage_gap, building_gap, ghost, padding;

    /* These are `passed`. */
    Daylight daylight;
    vec4s to_surface;
    amb_vec3 sun;
    float clock;
    amb_vec3 wrapped_eye;
    float haze_per_metre;
    amb_vec3 figure_feet;
    float figure_sunlight;
    float water_level, snow_line, lawn_level, shade_floor;
} Uniforms;

/* Fills in all that the scene and the frame alone decide. `clock` is in seconds. */
Uniforms uniforms_for(const Scene *scene, const Frame *frame, double clock);
