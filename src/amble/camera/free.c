/* The camera that flies. */
#include "amble/camera/boom.h"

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

static amb_point slide(const amb_world *world, amb_point position, amb_vec3 motion, float radius)
{
    for (int bounces = 0; bounces < 4; bounces++) {
        amb_hit hit = amb_world_cast_sphere(world, position, motion, radius);
        position = amb_offset(position, amb_scale(motion, hit.share));
        if (hit.share == 1)
            break;
        /* Leaning a hair away, or rounding would stop it against the same surface again. */
        motion = amb_scale(motion, 1 - hit.share);
        float into = amb_dot(motion, hit.normal) - 1e-6f * amb_length(motion);
        motion = amb_add_scaled(motion, hit.normal, -into);
    }
    return position;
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

    double lowest = amb_lowest_view(world, amb_offset(view->position, motion), settings->radius);
    motion.y = amb_max(motion.y, (float)(lowest - view->position.y));
    view->position = slide(world, view->position, motion, settings->radius);
    view->pivot = view->position;
}
