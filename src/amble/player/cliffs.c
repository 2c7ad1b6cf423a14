/* Turns a motion along the cliffs that are in its way. */
#include "amble/player/phases.h"

static const amb_vec3 none = {0, 0, 0};

static bool is_none(amb_vec3 direction)
{
    return direction.x == 0 && direction.z == 0;
}

/* The level direction into the ground, if it is steep and the motion runs into it. */
static amb_vec3 steep_face(const amb_walker *walker, amb_ground ground, amb_vec3 motion)
{
    return runs_into_cliff(walker, ground, motion) ? uphill_of(ground) : none;
}

/* Keeps the body, and not just the feet, out of a cliff that it is heading for. */
static amb_vec3 cliff_at_body(const amb_walker *walker, amb_point feet, amb_vec3 motion)
{
    amb_ground ahead = amb_support_ahead(walker, feet, motion);
    return ahead.height > feet.y + walker->settings->step_height ? steep_face(walker, ahead, motion)
                                                                 : none;
}

static amb_vec3 cliff_at_feet(const amb_walker *walker, amb_point feet, amb_vec3 motion)
{
    amb_ground there = amb_support_at(walker, amb_offset(feet, motion));
    return there.height > feet.y + amb_min(motion.y, 0) ? steep_face(walker, there, motion) : none;
}

/* Whether ending a motion on the ground would lift the feet further than walking could. */
static bool is_out_of_reach(const amb_walker *walker, amb_point feet, amb_vec3 motion)
{
    amb_ground there = amb_support_at(walker, amb_offset(feet, motion));
    float step = is_steep(walker, there) ? 0 : walker->settings->step_height;
    float climb = walker->max_grade * amb_length(amb_level(motion));
    return there.height > feet.y + amb_max(motion.y, 0) + step + climb;
}

static amb_vec3 without_part(amb_vec3 v, amb_vec3 into)
{
    return amb_sub(v, amb_scale(into, amb_max(amb_dot(v, into), 0)));
}

static amb_vec3 turn_along(amb_player *player, amb_vec3 cliff, amb_vec3 motion)
{
    if (player->grounded && !is_none(cliff)) {
        motion = laid_level(motion);
        player->velocity = laid_level(player->velocity);
    }
    player->velocity = without_part(player->velocity, cliff);
    return without_part(motion, cliff);
}

static amb_vec3 find_cliff(const amb_walker *walker, amb_point feet, amb_vec3 motion)
{
    amb_vec3 cliff = cliff_at_feet(walker, feet, motion);
    return is_none(cliff) ? cliff_at_body(walker, feet, motion) : cliff;
}

amb_vec3 amb_stop_at_cliffs(amb_player *player, const amb_walker *walker, amb_vec3 motion)
{
    if (is_none(motion))
        return motion;
    amb_vec3 first = find_cliff(walker, player->position, motion);
    motion = turn_along(player, first, motion);
    if (!is_none(first))
        motion = turn_along(player, find_cliff(walker, player->position, motion), motion);
    /* A second face that turns it back into the first makes a corner. */
    bool cornered = amb_dot(motion, first) > 0.05f * amb_length(amb_level(motion));
    if (!cornered && !is_out_of_reach(walker, player->position, motion))
        return motion;
    player->velocity.x = player->velocity.z = 0;
    return (amb_vec3){0, motion.y, 0};
}
