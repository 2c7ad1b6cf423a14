/* The camera that orbits a character, on a boom that shortens to stay out of the world. */
#include "amble/camera/boom.h"

static const float zoom_per_notch = 0.88f;

/* m of room that the pivot keeps over water, or looking up would leave the boom no length. */
static const float water_headroom = 0.5f;

/* The same under a ceiling, for looking down. */
static const float ceiling_headroom = 0.3f;

static const float trail_delay = 0.8f; /* s */

/* Time constants, in seconds. */
static const float zoom_time = 0.06f;
static const float rise_time = 0.06f;
static const float recentre_time = 0.09f;
static const float trail_time = 0.7f;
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
        .core_height = 0.75f,
        .post_width = 0.45f,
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
    camera->recentring &= camera->orbit != 0;

    camera->idle = look.right != 0 || look.up != 0 ? 0 : camera->idle + dt;
    float trailing = amb_clamp(camera->idle - trail_delay, 0, dt) * look.trail;
    if (trailing > 0)
        camera->orbit = close_gap(camera->orbit, trail_time, trailing);
}

/* A character who is steered by the view turns as that does. So a camera that stays recentres on
 * the heading at the press, or it would chase it round for ever. */
static void swing(amb_camera *camera, const amb_camera_settings *settings, float heading,
                  amb_look look, float dt)
{
    if (!look.stays || !camera->recentring || look.recentre)
        camera->centre = heading;
    if (look.stays)
        camera->orbit = amb_wrap_angle(camera->view.heading - camera->centre);
    turn(camera, settings, look, dt);
    camera->view.heading = amb_wrap_angle(camera->centre + camera->orbit);
    if (look.stays)
        camera->orbit = amb_wrap_angle(camera->view.heading - heading);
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
                         amb_point feet, bool low)
{
    float height =
        low ? amb_min(settings->pivot_height, settings->core_height) : settings->pivot_height;
    return fmax(feet.y + height, world->water_level + settings->radius + water_headroom);
}

/* Only height is smoothed, so steering stays direct. This is the exact path of a critically damped
 * spring, which turns stairs into a ramp where plain easing would leave a ripple. */
static void follow_height(amb_camera *camera, const amb_camera_settings *settings, double goal,
                          float dt)
{
    float lag = (float)(camera->height - goal), most = settings->pivot_height / 2;
    float left = 1 - amb_ease(rise_time, dt), pull = (camera->climb + lag / rise_time) * dt;
    float next = (lag + pull) * left;
    camera->climb = (camera->climb - pull / rise_time) * left;
    if (next * lag < 0 || (fabsf(next) < 1e-4f && fabsf(camera->climb) < 1e-2f))
        next = camera->climb = 0;
    camera->height = goal + amb_clamp(next, -most, most);
}

/* Comes in at once, and eases back out. */
static float give_way(float taken, float blocked, float dt)
{
    return amb_max(blocked, blocked + close_gap(taken - blocked, ease_out_time, dt));
}

static amb_boom boom_from(const amb_camera *camera, const amb_camera_settings *settings,
                          const amb_world *world, amb_point pivot)
{
    return (amb_boom){settings, world, pivot, amb_scale(amb_view_forward(&camera->view), -1)};
}

static float reach_from(const amb_camera *camera, const amb_camera_settings *settings,
                        const amb_world *world, amb_point pivot)
{
    amb_boom boom = boom_from(camera, settings, world, pivot);
    return amb_boom_reach(&boom, camera->zoom);
}

/* The pivot is reached from inside the body, so it is never on the far side of anything. */
static void place_pivot(amb_camera *camera, const amb_camera_settings *settings,
                        const amb_world *world, amb_point feet, float dt)
{
    amb_point core = {feet.x, feet.y + settings->core_height, feet.z};
    amb_vec3 arm =
        amb_scale(amb_heading_vector(camera->view.heading - AMB_PI / 2), settings->shoulder);
    arm.y = (float)(camera->height - core.y);
    /* With a little to spare, so that the boom does not graze a wall that it runs along. */
    float clear = amb_world_cast_sphere(world, core, arm, 1.04f * settings->radius).share;
    if (arm.y > 0) {
        amb_vec3 up = {0, arm.y + ceiling_headroom, 0};
        float room = amb_world_cast_sphere(world, core, up, settings->radius).share * up.y;
        clear = amb_clamp((room - ceiling_headroom) / arm.y + 1e-6f, 0, clear);
    }
    camera->tucked_in = give_way(camera->tucked_in, 1 - clear, dt);
    camera->view.pivot = amb_offset(core, amb_scale(arm, 1 - camera->tucked_in));
}

/* Coming out of a tunnel, the pivot stays low until it can rise without the lintel in the way. */
static bool must_stay_low(const amb_camera *camera, const amb_camera_settings *settings,
                          const amb_world *world, amb_point feet)
{
    amb_point low = {feet.x, pivot_goal(settings, world, feet, true), feet.z};
    amb_point high = {feet.x, pivot_goal(settings, world, feet, false), feet.z};
    return reach_from(camera, settings, world, high) <
           0.9f * reach_from(camera, settings, world, low);
}

static void place_on_boom(amb_camera *camera, const amb_camera_settings *settings,
                          const amb_world *world, float dt)
{
    amb_view *view = &camera->view;
    amb_boom boom = boom_from(camera, settings, world, view->pivot);
    float reach = amb_boom_clear_of_posts(&boom, amb_boom_reach(&boom, camera->zoom));
    float blocked = 1 - reach / camera->zoom;
    camera->pulled_in = give_way(camera->pulled_in, blocked, dt);
    /* On its way back out, it hops over any post. */
    view->distance = camera->zoom * (1 - camera->pulled_in);
    if (camera->pulled_in > blocked)
        view->distance = amb_boom_clear_of_posts(&boom, view->distance);
    view->position = amb_offset(view->pivot, amb_scale(boom.back, view->distance));
}

void amb_camera_step(amb_camera *camera, const amb_camera_settings *settings,
                     const amb_world *world, amb_point feet, float heading, amb_look look, float dt)
{
    swing(camera, settings, heading, look, dt);
    zoom(camera, settings, look.zoom, dt);
    camera->low = look.low || (camera->low && must_stay_low(camera, settings, world, feet));
    follow_height(camera, settings, pivot_goal(settings, world, feet, camera->low), dt);
    place_pivot(camera, settings, world, feet, dt);
    place_on_boom(camera, settings, world, dt);
}

amb_camera amb_camera_start(const amb_camera_settings *settings, const amb_world *world,
                            amb_point feet, float heading)
{
    amb_camera camera = {
        .view.pitch = settings->pitch,
        .height = pivot_goal(settings, world, feet, false),
        .zoom = settings->distance,
        .zoom_goal = settings->distance,
    };
    amb_camera_step(&camera, settings, world, feet, heading, (amb_look){0}, 0);
    return camera;
}
