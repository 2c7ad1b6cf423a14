/* daylight.h: the colours of the light and the sky, which warm as the sun sinks. */
#pragma once

#include <cglm/struct.h>

/* Linear, and laid out as in common.glsl, so the fourth of each is padding. */
typedef struct Daylight {
    vec4s sunlight, skylight, bounce;
    vec4s haze, zenith, glow;
    vec4s tint;      /* of what has no light of its own worked out: water and clouds */
    vec4s lamplight; /* which the eye makes less of by day */
} Daylight;

/* `height` is the sine of the sun's elevation. */
Daylight daylight_at(float height);
