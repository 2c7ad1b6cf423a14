/* Finds what holds the feet up: the ground, or deep water. */
#include "amble/player/phases.h"

/* Water holds the body up at this share of its height, and slows it to this share of its speed. */
static const float floating_depth = 0.5f, floating_speed = 0.5f;

static amb_ground surface_at(const amb_walker *walker, amb_point point)
{
    const amb_world *world = walker->world;
    amb_ground ground = world->ground(world->geometry, point);
    double afloat = world->water_level - (double)(floating_depth * walker->settings->height);
    return ground.height >= afloat ? ground : (amb_ground){afloat, {0, 1, 0}};
}

static float drop_across(const amb_walker *walker, amb_point point, amb_vec3 half_stride)
{
    return (float)(surface_at(walker, amb_offset(point, amb_scale(half_stride, -1))).height -
                   surface_at(walker, amb_offset(point, half_stride)).height);
}

amb_ground amb_support_at(const amb_walker *walker, amb_point point)
{
    amb_ground ground = surface_at(walker, point);
    if (!is_steep(walker, ground))
        return ground;
    /* Over this stride, a sheer ledge of step height is just at the slope limit. */
    float stride = amb_max(walker->settings->step_height / walker->max_grade, 0.1f);
    amb_vec3 lean = {drop_across(walker, point, (amb_vec3){stride / 2, 0, 0}), stride,
                     drop_across(walker, point, (amb_vec3){0, 0, stride / 2})};
    /* The edge of the world ends a slide as a wall would. */
    const amb_world *world = walker->world;
    if (lean.x > 0 ? point.x + stride > world->max_x : point.x - stride < world->min_x)
        lean.x = 0;
    if (lean.z > 0 ? point.z + stride > world->max_z : point.z - stride < world->min_z)
        lean.z = 0;
    ground.normal = amb_normalize(lean);
    return ground;
}

amb_ground amb_support_ahead(const amb_walker *walker, amb_point feet, amb_vec3 motion)
{
    amb_vec3 reach = amb_scale(amb_normalize(amb_level(motion)), walker->settings->radius);
    return amb_support_at(walker, amb_offset(feet, reach));
}

float amb_wading_speed(const amb_player *player, const amb_player_settings *settings,
                       const amb_world *world)
{
    float depth = (float)(world->water_level - player->position.y);
    return amb_lerp(1, floating_speed,
                    amb_clamp(depth / (floating_depth * settings->height), 0, 1));
}
