/* Draws the sun's view. */
#include "demo/render/sun_map.h"

#include "demo/base/geometry.h"

enum { SIDE = 2048 };

static const float longest_reach = 64; /* m */

/* m; whole numbers of texels, so that shadows keep still. Each step of a level's map redraws it. */
static const float slow_step = 16, quick_step = 2;

static GLuint create_framebuffer(TextureUnit unit)
{
    GLuint texture = gl_texture((TextureRequest){unit, 1, 1, .pixels = NULL});
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, SIDE, SIDE, 0, GL_DEPTH_COMPONENT,
                 GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    GLuint framebuffer = gl_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    return framebuffer;
}

SunMap sun_map_create(TextureUnit unit, const amb_bounds *bounds)
{
    /* The margin is for the edge of the map, where the shaders fade its shadows out. */
    float radius = bounds ? 1.1f * amb_length(bounds_size(*bounds)) / 2 + 1 : INFINITY;
    return (SunMap){
        .framebuffer = create_framebuffer(unit),
        .centre = amb_offset((amb_point){0}, bounds ? bounds_centre(*bounds) : (amb_vec3){0}),
        .reach = amb_min(radius, longest_reach),
        .depth = amb_min(radius, 4 * longest_reach),
        .step = bounds ? slow_step : quick_step,
        .follows = radius > longest_reach,
    };
}

void sun_map_follow(SunMap *map, amb_point point, amb_vec3 sun)
{
    amb_vec3 axes[3];
    sun_axes(sun, axes);
    map->is_drawn &= amb_length(amb_sub(sun, map->sun)) == 0;
    map->sun = sun;
    for (int i = 0; i < 3 && map->follows; i++) {
        float steps = truncf(amb_dot(amb_between(map->centre, point), axes[i]) / map->step);
        map->centre = amb_offset(map->centre, amb_scale(axes[i], steps * map->step));
        map->is_drawn &= steps == 0;
    }
}

mat4s sun_map_matrix(const SunMap *map, amb_point eye)
{
    if (!map->framebuffer)
        return glms_mat4_identity();
    return sun_view(map->sun, amb_between(eye, map->centre),
                    (amb_vec3){map->reach, map->reach, map->depth});
}

float sun_map_texel(const SunMap *map)
{
    return 2 * map->reach / SIDE;
}

void sun_map_begin(SunMap *map)
{
    map->is_drawn = true;
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glViewport(0, 0, SIDE, SIDE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_DEPTH_CLAMP); /* what is nearer the sun than the map reaches still casts a shadow */
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 4);
    glDepthRange(0, 1);
}

void sun_map_end(void)
{
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_CLAMP);
    glDisable(GL_DEPTH_TEST);
}
