/* Brings the scene's facts round to the eye. */
#include "demo/render/uniforms.h"

#include "demo/render/grain.h"
#include "demo/render/shade.h"

/* s; everything that the shaders move is back where it began by then. */
static const double clock_period = 3600;

static float height_from(amb_point eye, double height)
{
    return amb_clamp((float)(height - eye.y), -1e6f, 1e6f); /* shaders need not know infinity */
}

Uniforms uniforms_for(const Scene *scene, const Frame *frame, double clock)
{
    const amb_point eye = frame->eye;
    Uniforms uniforms = {
        .view_projection = frame->view_projection,
        .daylight = daylight_at(scene->sun.y),
        .sun = scene->sun,
        .clock = (float)fmod(clock, clock_period),
        .wrapped_eye = {(float)fmod(eye.x, GRAIN_PERIOD), (float)fmod(eye.y, GRAIN_PERIOD),
                        (float)fmod(eye.z, GRAIN_PERIOD)},
        .water_level = height_from(eye, scene->world.water_level),
        .snow_line = height_from(eye, scene->snow_line),
        .lawn_level = height_from(eye, scene->playground.ground),
        .figure_chest = frame->chest,
        .shade_floor = shade_floor(scene),
        .foliage_gap = frame->foliage_gap,
        .building_gap = frame->building_gap,
    };
    for (int i = 0; i < LAMP_COUNT; i++) {
        const Lamp *lamp = &scene->playground.lamps[i];
        uniforms.lamps[i] =
            glms_vec4(to_cglm(amb_between(eye, lamp->position)), lamp->reach * lamp->reach);
    }
    return uniforms;
}
