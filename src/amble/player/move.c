/* Carries the feet over the ground: cliffs and edges stop them, and the surface holds them up. */
#include "amble/player/phases.h"
#include "amble/player/support.h"

static const amb_vec3 none = {0, 0, 0};

/* Feet that are down hold on to ground this much steeper than they could climb or land on.
 * Without that margin they would flicker on and off it along the foot of every cliff. */
static const float grip_margin = 1.15f;

static bool is_none(amb_vec3 direction)
{
    return direction.x == 0 && direction.z == 0;
}

/* The level direction into the ground at a point, if it is steep and the motion runs into it. */
static amb_vec3 steep_face(const amb_walker *walker, amb_ground ground, amb_vec3 motion)
{
    bool in_the_way =
        grade_of(ground) > walker->max_grade && amb_dot(uphill_of(ground), motion) > 0;
    return in_the_way ? uphill_of(ground) : none;
}

static amb_ground support_ahead(const amb_walker *walker, amb_point feet, amb_vec3 motion)
{
    amb_vec3 reach = amb_scale(amb_normalize(amb_level(motion)), walker->settings->radius);
    return amb_support_at(walker, amb_offset(feet, reach));
}

/* Keeps the body, and not just the feet, out of a cliff that it is heading for. */
static amb_vec3 cliff_at_body(const amb_walker *walker, amb_point feet, amb_vec3 motion)
{
    amb_ground ahead = support_ahead(walker, feet, motion);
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
    float step = grade_of(there) > walker->max_grade ? 0 : walker->settings->step_height;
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

static amb_vec3 stop_at_cliffs(amb_player *player, const amb_walker *walker, amb_vec3 motion)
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
    /* A step down, and the sharpest walkable crest: up one side at the limit, and down the other.
     */
    float reach = walker->settings->step_height + 2 * walker->max_grade * amb_length(motion);
    if (grade_of(ground) > walker->max_grade) {
        /* A strip of steep ground with walkable ground just beyond is taken in its stride. */
        amb_ground ahead = support_ahead(walker, player->position, motion);
        if (grade_of(ahead) <= walker->max_grade && fabs(ahead.height - ground.height) <= reach)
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
        if (is_none(steep_face(walker, there, motion)))
            break;
        motion = amb_scale(motion, 0.5f);
    }
    return go_to(player, walker, motion);
}

static void touch_down(amb_player *player, const amb_walker *walker, amb_ground ground, float fall)
{
    if (player->position.y <= ground.height && fall > 0 && grade_of(ground) > walker->max_grade)
        ground = slip(player, walker, ground, fall);
    if (player->position.y > ground.height)
        return;
    player->position.y = ground.height;
    if (player->velocity.y > 0 || grade_of(ground) > walker->max_grade)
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
    motion = stop_at_cliffs(player, &walker, motion);
    amb_ground ground = go_to(player, &walker, motion);
    if (player->grounded)
        keep_footing(player, &walker, ground, motion);
    else
        touch_down(player, &walker, ground, -motion.y);
}
