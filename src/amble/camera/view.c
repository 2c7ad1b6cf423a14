/* What can be done with any camera's view. */
#include "amble/camera.h"

amb_vec3 amb_view_forward(const amb_view *view)
{
    amb_vec3 forward = amb_scale(amb_heading_vector(view->heading), cosf(view->pitch));
    forward.y = sinf(view->pitch);
    return forward;
}

static float smoothed(float share)
{
    share = amb_clamp(share, 0, 1);
    return share * share * (3 - 2 * share);
}

float amb_view_opacity(const amb_view *view, amb_point feet, float height)
{
    const float gone = 0.22f, solid = 0.42f; /* heights from the character's axis */
    amb_vec3 away = amb_between(feet, view->position);
    away.y -= amb_clamp(away.y, 0, height);
    return smoothed((amb_length(away) / height - gone) / (solid - gone));
}

amb_view amb_camera_blend_step(amb_camera_blend *blend, const amb_camera_settings *settings,
                               const amb_world *world, const amb_view *to, float dt)
{
    blend->elapsed = amb_min(blend->elapsed + dt, blend->seconds);
    if (blend->elapsed >= blend->seconds)
        return *to;
    const amb_view *from = &blend->from;
    float left = 1 - smoothed(blend->elapsed / blend->seconds);
    amb_vec3 behind = amb_scale(amb_between(to->position, from->position), left);
    float clear = amb_world_cast_sphere(world, to->position, behind, settings->radius).share;

    amb_view view = {
        .position = amb_offset(to->position, amb_scale(behind, clear)),
        .heading = amb_lerp_angle(to->heading, from->heading, left),
        .pitch = amb_lerp(to->pitch, from->pitch, left),
        .distance = amb_lerp(to->distance, from->distance, left),
    };
    view.pivot = amb_offset(view.position, amb_scale(amb_view_forward(&view), view.distance));
    return view;
}
