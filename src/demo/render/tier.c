/* The two tiers, and the choice between them. */
#include "demo/render/tier.h"

#include "demo/assets/settings.h"
#include "demo/base/memory.h"

#include <GL/glew.h>
#include <string.h>

static const Tier low_tier = {
    .terrain_detail = 6,
    .scenery_range = 460,
    .cover_range = 24,
    .fine_range = 70,
    .skin_filter = GL_LINEAR_MIPMAP_NEAREST,
    .figure_shadow_side = 160,
};

static const Tier high_tier = {
    .terrain_detail = 14,
    .scenery_range = 800,
    .cover_range = 55,
    .fine_range = 250,
    .samples = 4,
    .ground_filter = GL_LINEAR_MIPMAP_LINEAR,
    .skin_filter = GL_LINEAR_MIPMAP_LINEAR,
    .figure_shadow_side = 256,
    .bevels = true,
    .soft_shadows = true,
    .thick_cover = true,
};

const Tier *tier_for(int quality, const char *renderer_name)
{
    static const char *const software[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                           "Basic Render"};
    for (int i = 0; i < COUNT_OF(software) && quality == QUALITY_AUTO; i++)
        if (strstr(renderer_name, software[i]))
            quality = QUALITY_LOW;
    return quality == QUALITY_LOW ? &low_tier : &high_tier;
}
