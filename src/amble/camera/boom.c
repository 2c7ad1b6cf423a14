/* Tells walls, which shorten the camera's boom, from posts, which may pass in front of it. */
#include "amble/camera/boom.h"

#include "amble/world/queries.h"

/* m; so that a loop does not fit between the slats of a fence. */
static const float loop_radius = 0.04f;

typedef struct {
    const amb_boom *boom;
    float length;
} Reaching;

static bool is_loop_clear(const amb_world *world, amb_point centre, amb_vec3 along, amb_vec3 across)
{
    const amb_vec3 corners[] = {amb_sub(across, along), amb_add(across, along),
                                amb_sub(along, across), amb_scale(amb_add(across, along), -1)};
    for (int i = 0; i < 4; i++) {
        amb_vec3 side = amb_sub(corners[(i + 1) % 4], corners[i]);
        amb_point corner = amb_offset(centre, corners[i]);
        if (amb_world_overlaps_sphere(world, corner, loop_radius) ||
            amb_world_cast_sphere(world, corner, side, loop_radius).share < 1)
            return false;
    }
    return true;
}

/* A level's triangles say nothing of what they are part of. So a post is anything that a small loop
 * can be tied round: a level loop, or an upright one for a rail. */
static bool is_post(const amb_boom *boom, amb_point surface)
{
    const float width = boom->settings->post_width, shifts[] = {0, 0.31f, -0.31f};
    const amb_vec3 back = amb_normalize(amb_level(boom->back));
    const amb_vec3 ways[] = {{back.z, 0, -back.x}, {0, 1, 0}};
    for (int i = 0; i < 6; i++) {
        amb_point centre = amb_offset(surface, amb_scale(ways[i / 3], shifts[i % 3] * width));
        if (is_loop_clear(boom->world, centre, amb_scale(back, width),
                          amb_scale(ways[i / 3], width / 2 + loop_radius)))
            return true;
    }
    return false;
}

static bool is_wall(const void *context, const amb_hit *hit)
{
    const Reaching *reaching = context;
    const amb_boom *boom = reaching->boom;
    amb_vec3 centre = amb_scale(boom->back, hit->share * reaching->length);
    amb_vec3 surface = amb_add_scaled(centre, hit->normal, -boom->settings->radius);
    return !is_post(boom, amb_offset(boom->pivot, surface));
}

double amb_lowest_view(const amb_world *world, amb_point position, float radius)
{
    const amb_heightfield *terrain = world->terrain;
    double lowest = world->water_level;
    /* Solids may go on past the terrain's edge, and lower than it, but not past the world's. */
    if (terrain &&
        (!amb_world_holds(world, position) || isfinite(amb_world_terrain_height(world, position))))
        lowest = fmax(lowest, amb_heightfield_ground(terrain, position.x, position.z).height);
    return lowest + radius;
}

static amb_point point_at(const amb_boom *boom, float distance)
{
    return amb_offset(boom->pivot, amb_scale(boom->back, distance));
}

static bool is_high_enough(const amb_boom *boom, float distance)
{
    const double rounding = 1e-5;
    amb_point point = point_at(boom, distance);
    double lowest = amb_lowest_view(boom->world, point, boom->settings->radius);
    return point.y > fmin(lowest, boom->pivot.y) - rounding;
}

static float reach_above_surface(const amb_boom *boom, float length)
{
    if (is_high_enough(boom, length))
        return length;
    float above = 0, below = length;
    for (int halvings = 0; halvings < 20; halvings++) {
        float middle = (above + below) / 2;
        if (is_high_enough(boom, middle))
            above = middle;
        else
            below = middle;
    }
    return above;
}

float amb_boom_reach(const amb_boom *boom, float length)
{
    const Reaching reaching = {boom, length};

    amb_hit hit =
        amb_world_cast_filtered(boom->world, boom->pivot, amb_scale(boom->back, length),
                                boom->settings->radius, (amb_cast_filter){is_wall, &reaching});
    return reach_above_surface(boom, hit.share * length);
}

float amb_boom_clear_of_posts(const amb_boom *boom, float distance)
{
    const float radius = boom->settings->radius, touching = 0.99f * radius;
    float clear = distance;
    while (clear > 0 && amb_world_overlaps_sphere(boom->world, point_at(boom, clear), touching))
        clear = amb_max(clear - radius / 2, 0);
    if (clear == distance)
        return distance;
    amb_vec3 rest = amb_scale(boom->back, distance - clear);
    float share = amb_world_cast_sphere(boom->world, point_at(boom, clear), rest, radius).share;
    return amb_lerp(clear, distance, share);
}
