/* Mixes day and dusk. */
#include "demo/render/daylight.h"

#include "demo/base/noise.h"

#define LINEAR(r, g, b) \
    {                   \
        {               \
            r, g, b, 0  \
        }               \
    }
#define SRGB(r, g, b) LINEAR((r) * (r) / 65025.0f, (g) * (g) / 65025.0f, (b) * (b) / 65025.0f)

static const Daylight day = {
    .sunlight = LINEAR(0.98f, 0.86f, 0.64f),
    .skylight = LINEAR(0.36f, 0.45f, 0.60f),
    .bounce = LINEAR(0.36f, 0.35f, 0.29f),
    .haze = SRGB(204, 226, 236),
    .zenith = SRGB(70, 140, 220),
    .glow = SRGB(240, 250, 244),
    .tint = LINEAR(1, 1, 1),
    .lamplight = LINEAR(0.62f, 0.3f, 0.06f),
};

static const Daylight dusk = {
    .sunlight = LINEAR(1.7f, 0.74f, 0.28f),
    .skylight = LINEAR(0.29f, 0.29f, 0.48f),
    .bounce = LINEAR(0.24f, 0.17f, 0.19f),
    .haze = SRGB(244, 190, 160),
    .zenith = SRGB(66, 92, 168),
    .glow = SRGB(255, 226, 150),
    .tint = LINEAR(0.96f, 0.66f, 0.62f),
    .lamplight = LINEAR(1.7f, 0.9f, 0.28f),
};

Daylight daylight_at(float height)
{
    const float late = smooth_step(0.55f, 0.1f, height);
    return (Daylight){
        glms_vec4_lerp(day.sunlight, dusk.sunlight, late),
        glms_vec4_lerp(day.skylight, dusk.skylight, late),
        glms_vec4_lerp(day.bounce, dusk.bounce, late),
        glms_vec4_lerp(day.haze, dusk.haze, late),
        glms_vec4_lerp(day.zenith, dusk.zenith, late),
        glms_vec4_lerp(day.glow, dusk.glow, late),
        glms_vec4_lerp(day.tint, dusk.tint, late),
        glms_vec4_lerp(day.lamplight, dusk.lamplight, late),
    };
}
