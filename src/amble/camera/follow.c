/* The camera that orbits a character, on a boom that shortens to stay out of the ground. */
#include "amble/camera.h"

static const float zoom_per_notch = 0.88f;

/* m of room that the pivot keeps over water, or looking up would leave the boom no length. */
static const float water_headroom = 0.5f;

/* Time constants, in seconds. */
static const float zoom_time = 0.06f;
static const float rise_time = 0.08f;
static const float recentre_time = 0.09f;
static const float ease_out_time = 0.2f;

amb_camera_settings amb_camera_defaults(void)
{
    return (amb_camera_settings){
        .distance = 5,
        .min_distance = 1.5f,
        .max_distance = 20,
        .pitch = amb_radians(-15),
        .min_pitch = amb_radians(-80),
        .max_pitch = amb_radians(60),
        .pivot_height = 1.4f,
        .radius = 0.25f,
    };
}

/* Eases a gap towards zero, and ends it once it is too small to see. */
static float close_gap(float gap, float time_constant, float dt)
{
    gap *= 1 - amb_ease(time_constant, dt);
    return fabsf(gap) < 1e-4f ? 0 : gap;
}

static void turn(amb_camera *camera, const amb_camera_settings *settings, amb_look look, float dt)
{
    camera->orbit = amb_wrap_angle(camera->orbit - look.right);
    camera->view.pitch =
        amb_clamp(camera->view.pitch + look.up, settings->min_pitch, settings->max_pitch);

    camera->recentring = look.recentre || (camera->recentring && look.right == 0);
    if (camera->recentring)
        camera->orbit = close_gap(camera->orbit, recentre_time, dt);
}

static void zoom(amb_camera *camera, const amb_camera_settings *settings, float notches, float dt)
{
    /* A change of direction drops what is left of the old one, so that it reverses at once. */
    bool reversing = notches * (camera->zoom_goal - camera->zoom) > 0;
    float from = reversing ? camera->zoom : camera->zoom_goal;
    camera->zoom_goal = amb_clamp(from * powf(zoom_per_notch, notches), settings->min_distance,
                                  settings->max_distance);
    camera->zoom = camera->zoom_goal + close_gap(camera->zoom - camera->zoom_goal, zoom_time, dt);
}

static double pivot_goal(const amb_camera_settings *settings, const amb_world *world,
                         amb_point feet)
{
    return fmax(feet.y + settings->pivot_height,
                world->water_level + settings->radius + water_headroom);
}

/* Only height is smoothed: it softens bumps and jumps, while steering stays direct. */
static void follow(amb_camera *camera, const amb_camera_settings *settings, const amb_world *world,
                   amb_point feet, float dt)
{
    double goal = pivot_goal(settings, world, feet);
    float most = settings->pivot_height / 2;
    float lag = close_gap((float)(camera->view.pivot.y - goal), rise_time, dt);
    camera->view.pivot = (amb_point){feet.x, goal + amb_clamp(lag, -most, most), feet.z};
}

static bool is_above_surface(const amb_world *world, amb_point point, float radius)
{
    const double rounding = 1e-5;
    double surface = fmax(world->ground(world->geometry, point).height, world->water_level);
    return point.y - radius > surface - rounding;
}

/* A cast meets neither the water nor anything past the world's edge, where the camera could
 * otherwise dip and look up at the ground from below. */
static float share_above_surface(const amb_world *world, amb_point pivot, amb_vec3 boom,
                                 float radius)
{
    if (is_above_surface(world, amb_offset(pivot, boom), radius))
        return 1;
    float above = 0, below = 1;
    for (int halvings = 0; halvings < 20; halvings++) {
        float middle = (above + below) / 2;
        if (is_above_surface(world, amb_offset(pivot, amb_scale(boom, middle)), radius))
            above = middle;
        else
            below = middle;
    }
    return above;
}

/* Comes in at once, and eases back out. */
static void place_on_boom(amb_camera *camera, const amb_world *world, float radius, float dt)
{
    amb_view *view = &camera->view;
    amb_vec3 back = amb_scale(amb_view_forward(view), -1);
    amb_vec3 boom = amb_scale(back, camera->zoom);
    float clear = world->cast_sphere(world->geometry, view->pivot, boom, radius);
    clear *= share_above_surface(world, view->pivot, amb_scale(boom, clear), radius);

    float blocked = 1 - clear;
    float easing = blocked + close_gap(camera->pulled_in - blocked, ease_out_time, dt);
    camera->pulled_in = amb_max(blocked, easing);
    view->distance = camera->zoom * (1 - camera->pulled_in);
    view->position = amb_offset(view->pivot, amb_scale(back, view->distance));
}

void amb_camera_step(amb_camera *camera, const amb_camera_settings *settings,
                     const amb_world *world, amb_point feet, float heading, amb_look look, float dt)
{
    turn(camera, settings, look, dt);
    zoom(camera, settings, look.zoom, dt);
    follow(camera, settings, world, feet, dt);
    camera->view.heading = amb_wrap_angle(heading + camera->orbit);
    place_on_boom(camera, world, settings->radius, dt);
}

amb_camera amb_camera_start(const amb_camera_settings *settings, const amb_world *world,
                            amb_point feet, float heading)
{
    amb_camera camera = {
        .view = {.pivot.y = pivot_goal(settings, world, feet), .pitch = settings->pitch},
        .zoom = settings->distance,
        .zoom_goal = settings->distance,
    };
    amb_camera_step(&camera, settings, world, feet, heading, (amb_look){0}, 0);
    return camera;
}
