/* Finds room for a new player, or for one that has been put inside something. */
#include "amble/player/phases.h"
#include "amble/world/queries.h"

#include <stddef.h>

static const float furthest_exit = 500; /* m */

static bool has_ground_under(const amb_world *world, amb_point point)
{
    return isfinite(amb_world_ground(world, point).height);
}

/* A mesh has no inside, but the backs of triangles all round, with ground outside them, mean a
 * solid thing that stands in a level. With nothing outside, they are a room turned inside out. */
static bool is_shut_in(const amb_world *world, amb_point core)
{
    static const amb_vec3 ways[] = {{0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    bool has_outside = false;
    for (int i = 0; i < 5; i++) {
        amb_hit hit = amb_world_cast_ray(world, core, amb_scale(ways[i], furthest_exit));
        if (!hit.from_behind)
            return false;
        amb_point outside = amb_offset(core, amb_scale(ways[i], hit.share * furthest_exit + 0.1f));
        has_outside |= i > 0 && has_ground_under(world, outside);
    }
    return has_outside;
}

/* Brings the feet up out of the terrain, and out of any floor that they are knee-deep in. */
static amb_point unburied(amb_walker *walker, amb_point feet)
{
    const amb_vec3 here = {0, 0, 0};
    feet.y = fmax(feet.y, amb_world_terrain_height(walker->world, feet));
    amb_walker_gather(walker, feet, here);
    amb_footing footing = amb_find_footing(walker, (amb_reach){.high = walker->body.knee});
    if (footing.kind != AMB_FOOTING_NONE && footing.top.height > 1e-3f)
        feet.y += footing.top.height;
    return feet;
}

static bool has_room(amb_walker *walker, amb_point feet)
{
    const amb_vec3 here = {0, 0, 0};
    amb_contact contact;
    amb_walker_gather(walker, feet, here);
    return amb_world_holds(walker->world, feet) &&
           !amb_walker_contact(walker, here, 1e-4f, &contact) &&
           !is_shut_in(walker->world, amb_offset(feet, amb_body_pole(&walker->body, here).foot));
}

/* Looks round ever wider rings, and straight up, but not over a void. */
static amb_point nearest_room(amb_walker *walker, amb_point start)
{
    enum { WAYS = 16 };
    if (has_room(walker, start))
        return start;
    float distance = 0.05f * walker->body.radius;
    while (distance < furthest_exit) {
        for (int way = 0; way <= WAYS; way++) {
            amb_vec3 out = way < WAYS ? amb_heading_vector(2 * AMB_PI * (float)way / WAYS)
                                      : (amb_vec3){0, 1, 0};
            amb_point feet = unburied(walker, amb_offset(start, amb_scale(out, distance)));
            if (has_room(walker, feet) && has_ground_under(walker->world, feet))
                return feet;
        }
        distance *= 1.15f;
    }
    return start;
}

void amb_free_if_trapped(amb_player *player, amb_walker *walker)
{
    const amb_vec3 here = {0, 0, 0};
    amb_contact contact;
    amb_walker_gather(walker, player->position, here);
    if (!amb_walker_contact(walker, here, 5e-3f, &contact) || contact.piece.mover != 0)
        return;
    player->position = nearest_room(walker, player->position);
    player->grounded = player->wedged = false;
    player->events &= (uint16_t)~AMB_PLAYER_LANDED;
}

void amb_free_if_buried(amb_player *player, amb_walker *walker)
{
    const amb_world *world = walker->world;
    double depth = amb_world_terrain_height(world, player->position) - player->position.y;
    if (depth > walker->body.foot_radius && !has_ground_under(world, player->position))
        player->position.y += depth;
}

static amb_point afloat_if_deep(amb_walker *walker, amb_point feet)
{
    amb_point afloat = {feet.x, walker->world->water_level - walker->body.draught, feet.z};
    return afloat.y > feet.y && has_room(walker, afloat) ? afloat : feet;
}

/* Feet that are all but touching something start on it. */
static void settle(amb_player *player, const amb_player_settings *settings, amb_walker *walker)
{
    const float touching = 2e-3f, moment = 1e-3f;
    amb_player lowered = *player;
    lowered.velocity.y = -touching / moment;
    if (!amb_move(&lowered, settings, walker, (amb_vec3){0, 0, 0}, moment) || !lowered.grounded ||
        lowered.wedged)
        return;
    amb_point feet = {player->position.x, lowered.position.y, player->position.z};
    lowered.position = unburied(walker, feet);
    *player = lowered;
    player->events = 0;
    player->landing_speed = player->stair_lag = 0;
}

amb_player amb_player_spawn(const amb_player_settings *settings, const amb_world *world,
                            amb_point feet, float heading)
{
    amb_walker walker;
    amb_walker_init(&walker, settings, world);
    feet.x = fmin(fmax(feet.x, world->min_x), world->max_x);
    feet.z = fmin(fmax(feet.z, world->min_z), world->max_z);
    feet = afloat_if_deep(&walker, unburied(&walker, feet));

    /* On terrain it starts where it was asked to, even against a cliff. A step frees it. */
    amb_world rest = *world;
    rest.terrain = NULL;
    walker.world = &rest;
    bool fits = has_room(&walker, feet);
    walker.world = world;
    amb_player player = {
        .position = fits ? feet : nearest_room(&walker, feet),
        .ground_normal = {0, 1, 0},
        .heading = amb_wrap_angle(heading),
    };
    settle(&player, settings, &walker);
    return player;
}
