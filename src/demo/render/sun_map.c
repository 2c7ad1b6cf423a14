/* Draws the sun's view of a structure. */
#include "demo/render/sun_map.h"

#include "demo/base/geometry.h"

enum { SIDE = 2048 };

/* m. The map moves in steps of the second, a whole number of texels, so that shadows keep still. */
static const float longest_reach = 64, step = 16;

static GLuint create_framebuffer(void)
{
    GLuint texture = gl_texture((TextureRequest){UNIT_SUN_MAP, 1, 1, .pixels = NULL});
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, SIDE, SIDE, 0, GL_DEPTH_COMPONENT,
                 GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    GLuint framebuffer = gl_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    return framebuffer;
}

SunMap sun_map_create(amb_bounds bounds)
{
    /* The margin is for the edge of the map, where structure.glsl fades its shadows out. */
    float radius = 1.1f * amb_length(bounds_size(bounds)) / 2 + 1;
    return (SunMap){
        .framebuffer = create_framebuffer(),
        .program = gl_program("structure.glsl", "#define SILHOUETTE\n"),
        .centre = amb_offset((amb_point){0}, bounds_centre(bounds)),
        .reach = amb_min(radius, longest_reach),
        .depth = amb_min(radius, 4 * longest_reach),
        .follows = radius > longest_reach,
    };
}

void sun_map_follow(SunMap *map, amb_point focus)
{
    amb_vec3 sun = sun_direction(), across = amb_normalize((amb_vec3){sun.z, 0, -sun.x});
    const amb_vec3 axes[3] = {across, amb_cross(sun, across), sun};
    for (int i = 0; i < 3 && map->follows; i++) {
        float steps = truncf(amb_dot(amb_between(map->centre, focus), axes[i]) / step);
        map->centre = amb_offset(map->centre, amb_scale(axes[i], steps * step));
        map->is_drawn &= steps == 0;
    }
}

mat4s sun_map_matrix(const SunMap *map, amb_point eye)
{
    return sun_view(amb_between(eye, map->centre), map->reach, map->depth);
}

float sun_map_texel(const SunMap *map)
{
    return 2 * map->reach / SIDE;
}

void sun_map_prepare(SunMap *map, const Structure *structure, amb_point eye)
{
    if (map->is_drawn)
        return;
    map->is_drawn = true;
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glViewport(0, 0, SIDE, SIDE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_DEPTH_CLAMP); /* what is nearer the sun than the map reaches still casts a shadow */
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 4);
    glDepthRange(0, 1);
    glUseProgram(map->program);
    structure_bind(structure, eye, (amb_pose){0});
    glDrawArrays(GL_TRIANGLES, 0, 3 * structure->triangle_count);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_CLAMP);
    glDisable(GL_DEPTH_TEST);
}
