/* Carries the feet over the ground: keeping to it, leaving it, sliding and landing. */
#include "amble/player/phases.h"

/* Feet that are down hold on to ground this much steeper than they could climb or land on.
 * Without that margin they would flicker on and off it along the foot of every cliff. */
static const float grip_margin = 1.15f;

static void stop_at_edge(double *position, float *velocity, double low, double high)
{
    if (*position >= low && *position <= high)
        return;
    *position = *position < low ? low : high;
    *velocity = 0;
}

static amb_ground go_to(amb_player *player, const amb_walker *walker, amb_vec3 motion)
{
    const amb_world *world = walker->world;
    player->position = amb_offset(player->position, motion);
    stop_at_edge(&player->position.x, &player->velocity.x, world->min_x, world->max_x);
    stop_at_edge(&player->position.z, &player->velocity.z, world->min_z, world->max_z);
    return amb_support_at(walker, player->position);
}

static void stand(amb_player *player, amb_ground ground)
{
    player->grounded = true;
    player->position.y = ground.height;
    player->ground_normal = ground.normal;
    player->velocity = along_ground(player->velocity, ground.normal);
}

static void keep_footing(amb_player *player, const amb_walker *walker, amb_ground ground,
                         amb_vec3 motion)
{
    /* A step down, and the sharpest crest: up one side at the limit, and down the other. */
    float reach = walker->settings->step_height + 2 * walker->max_grade * amb_length(motion);
    if (is_steep(walker, ground)) {
        /* A strip of steep ground with walkable ground just beyond is taken in its stride. */
        amb_ground ahead = amb_support_ahead(walker, player->position, motion);
        if (!is_steep(walker, ahead) && fabs(ahead.height - ground.height) <= reach)
            ground.normal = ahead.normal;
    }
    if (player->position.y - ground.height <= reach &&
        grade_of(ground) <= grip_margin * walker->max_grade) {
        stand(player, ground);
        return;
    }
    player->grounded = false;
    player->position.y = fmax(player->position.y, ground.height);
    player->velocity.y = amb_min(player->velocity.y, 0); /* a brink is no ramp */
}

/* Feet that have fallen into steep ground move out downhill, so they go on falling along it. A move
 * that would cross the bottom of a hollow is shortened until it settles there. */
static amb_ground slip(amb_player *player, const amb_walker *walker, amb_ground ground, float fall)
{
    float depth = amb_min((float)(ground.height - player->position.y), fall);
    amb_vec3 motion = amb_scale(uphill_of(ground), -depth / grade_of(ground));
    for (int tries = 0; tries < 12; tries++) {
        amb_ground there = amb_support_at(walker, amb_offset(player->position, motion));
        if (!runs_into_cliff(walker, there, motion))
            break;
        motion = amb_scale(motion, 0.5f);
    }
    return go_to(player, walker, motion);
}

static void touch_down(amb_player *player, const amb_walker *walker, amb_ground ground, float fall)
{
    if (player->position.y <= ground.height && fall > 0 && is_steep(walker, ground))
        ground = slip(player, walker, ground, fall);
    if (player->position.y > ground.height)
        return;
    player->position.y = ground.height;
    if (player->velocity.y > 0 || is_steep(walker, ground))
        return;
    player->landing_speed = -player->velocity.y;
    player->events |= AMB_PLAYER_LANDED;
    player->velocity.y = 0;
    stand(player, ground);
}

void amb_move(amb_player *player, const amb_player_settings *settings, const amb_world *world,
              amb_vec3 motion)
{
    amb_vec3 limit = amb_heading_vector(settings->max_slope); /* its sine and cosine */
    const amb_walker walker = {settings, world, limit.x / limit.z};
    motion = amb_stop_at_cliffs(player, &walker, motion);
    amb_ground ground = go_to(player, &walker, motion);
    if (player->grounded)
        keep_footing(player, &walker, ground, motion);
    else
        touch_down(player, &walker, ground, -motion.y);
}
