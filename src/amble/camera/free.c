/* The camera that flies. */
#include "amble/camera.h"

static const float start_speed = 15, min_speed = 0.5f, max_speed = 2000; /* m/s */
static const float speed_per_notch = 1.25f;
static const float glide_time = 0.05f; /* s */
static const float max_pitch = 89 * AMB_PI / 180;

amb_free_camera amb_free_camera_start(amb_view from)
{
    from.pivot = from.position;
    from.distance = 0;
    return (amb_free_camera){.view = from, .speed = start_speed};
}

static amb_vec3 wished_direction(const amb_view *view, amb_vec3 move)
{
    amb_vec3 right = amb_heading_vector(view->heading - AMB_PI / 2);
    amb_vec3 wish = amb_add(amb_scale(right, move.x), amb_scale(amb_view_forward(view), move.z));
    wish.y += move.y;
    return amb_length(wish) > 1 ? amb_normalize(wish) : wish;
}

static double lowest_allowed(const amb_world *world, amb_point position, float radius)
{
    amb_ground ground = world->ground(world->geometry, position);
    return fmax(ground.height + radius / ground.normal.y, world->water_level + radius);
}

void amb_free_camera_step(amb_free_camera *camera, const amb_camera_settings *settings,
                          const amb_world *world, amb_vec3 move, amb_look look, float dt)
{
    amb_view *view = &camera->view;
    view->heading = amb_wrap_angle(view->heading - look.right);
    view->pitch = amb_clamp(view->pitch + look.up, -max_pitch, max_pitch);
    camera->speed =
        amb_clamp(camera->speed * powf(speed_per_notch, look.zoom), min_speed, max_speed);

    /* The exact path of an eased velocity, so that a flight is the same at any frame rate. */
    amb_vec3 wish = amb_scale(wished_direction(view, move), camera->speed);
    amb_vec3 gained = amb_scale(amb_sub(wish, camera->velocity), amb_ease(glide_time, dt));
    camera->velocity = amb_add(camera->velocity, gained);
    amb_vec3 motion = amb_sub(amb_scale(wish, dt), amb_scale(gained, glide_time));

    view->position = amb_offset(view->position, motion);
    view->position.y =
        fmax(view->position.y, lowest_allowed(world, view->position, settings->radius));
    view->pivot = view->position;
}
