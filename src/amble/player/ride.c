/* What movers do to a player. They have already moved when its step begins, so it catches up. */
#include "amble/player/phases.h"
#include "amble/world/mover.h"

static const float least_push = 1e-5f, least_squeeze = 2e-3f; /* m */

/* How far the mover's last move brought the place where the player now stands. */
static amb_vec3 carry_of(const amb_player *player, const amb_world *world)
{
    const amb_mover *mover = &world->movers[player->mover - 1];
    const amb_mover backwards = {.before = mover->now, .now = mover->before};
    return amb_between(amb_mover_carry(&backwards, player->position), player->position);
}

static void carry(amb_player *player, amb_walker *walker)
{
    const amb_mover *mover = &walker->world->movers[player->mover - 1];
    amb_point goal = amb_mover_carry(mover, player->position);
    amb_vec3 wanted = amb_between(player->position, goal);
    walker->ignored_mover = player->mover;
    amb_vec3 missed = amb_sub(wanted, amb_shove(player, walker, wanted));
    walker->ignored_mover = 0;
    if (amb_length(missed) < least_push)
        player->position = goal; /* with no rounding to add up */
    if (missed.y > least_squeeze)
        player->events |= AMB_PLAYER_SQUEEZED;

    float turn = amb_wrap_angle(mover->now.heading - mover->before.heading);
    player->heading = amb_wrap_angle(player->heading + turn);
    player->velocity = amb_turn(player->velocity, amb_heading_vector(turn));
}

static bool touches_mover(const amb_player *player, amb_walker *walker, float tolerance,
                          amb_contact *contact)
{
    const amb_world *world = walker->world;
    const amb_world movers = {.movers = world->movers, .mover_count = world->mover_count};
    const amb_vec3 here = {0, 0, 0};
    walker->world = &movers;
    amb_walker_gather(walker, player->position, here);
    bool touches = amb_walker_contact(walker, here, tolerance, contact);
    walker->world = world;
    return touches;
}

/* Sideways where it can be, since a push upwards would only be stepped down again. */
static amb_vec3 way_out(const amb_contact *contact, float longest)
{
    amb_vec3 level = amb_level(contact->normal);
    float squared = amb_dot(level, level);
    amb_vec3 push = squared > 0.05f ? amb_scale(level, 1 / squared) : contact->normal;
    return amb_scale(push, amb_min(contact->depth, longest));
}

/* A push is a move like any other, so a wall stops it. Then it is the mover that goes through. */
static void give_way(amb_player *player, amb_walker *walker)
{
    amb_contact contact;
    for (int pushes = 0; pushes < 6; pushes++) {
        if (!touches_mover(player, walker, least_push, &contact))
            return;
        walker->ignored_mover = contact.piece.mover;
        amb_shove(player, walker, way_out(&contact, walker->body.radius / 4));
        walker->ignored_mover = 0;
    }
    if (touches_mover(player, walker, least_squeeze, &contact)) {
        walker->ignored_mover = contact.piece.mover;
        player->events |= AMB_PLAYER_SQUEEZED;
    }
}

/* One in the air who is pushed the way that it was drifting has gone that far already. */
static amb_vec3 drift_left(amb_vec3 drift, amb_vec3 pushed, float dt)
{
    amb_vec3 way = amb_normalize(amb_level(pushed));
    return amb_add_scaled(drift, way, -amb_clamp(amb_dot(drift, way), 0, amb_length(pushed) / dt));
}

amb_vec3 amb_ride_movers(amb_player *player, amb_walker *walker, float dt)
{
    if (player->mover > walker->world->mover_count)
        player->mover = 0;
    if (player->mover > 0)
        carry(player, walker);
    const amb_vec3 drift = player->grounded ? (amb_vec3){0, 0, 0} : player->carried;
    if (walker->world->mover_count == 0)
        return drift;
    const amb_point before = player->position;
    give_way(player, walker);
    return drift_left(drift, amb_between(before, player->position), dt);
}

void amb_change_movers(amb_player *player, const amb_world *world, int ridden, float dt)
{
    if (!player->grounded) {
        player->velocity.y += player->carried.y;
        player->carried.y = 0;
        return;
    }
    amb_vec3 before = player->carried;
    player->carried =
        player->mover > 0 ? amb_scale(carry_of(player, world), 1 / dt) : (amb_vec3){0, 0, 0};
    if (player->events & AMB_PLAYER_LANDED)
        player->landing_speed = amb_max(player->landing_speed + player->carried.y, 0);
    amb_vec3 gained = amb_level(amb_sub(before, player->carried));
    if (player->mover != ridden || (ridden == 0 && (gained.x != 0 || gained.z != 0)))
        player->velocity =
            along_ground(amb_add(laid_level(player->velocity), gained), player->ground_normal);
}
