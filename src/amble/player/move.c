/* Carries the feet over the ground: cliffs and edges stop them, and the surface holds them up. */
#include "amble/player/phases.h"

static const amb_vec3 up = {0, 1, 0};

/* The share of the body under the surface of deep water. */
static const float floating_depth = 2.0f / 3;

/* A gap this small is rounding, not a fall. */
static const float contact_gap = 1e-3f;

typedef struct {
    const amb_player_settings *settings;
    const amb_world *world;
    amb_vec3 steepest; /* x is the sine of the slope limit, and z its cosine */
} Mover;

static amb_ground support_at(const Mover *mover, amb_point point)
{
    const amb_world *world = mover->world;
    amb_ground ground = world->ground(world->geometry, point);
    double afloat = world->water_level - (double)(floating_depth * mover->settings->height);
    return ground.height >= afloat ? ground : (amb_ground){afloat, up};
}

static bool is_steep(const Mover *mover, amb_ground ground)
{
    return ground.normal.y < mover->steepest.z;
}

/* Returns the level direction into a cliff that stands in the way of `motion`, or zero. */
static amb_vec3 find_cliff(const Mover *mover, amb_point feet, amb_vec3 motion)
{
    const amb_vec3 none = {0, 0, 0};
    amb_vec3 level = amb_level(motion);
    float reach = amb_max(mover->settings->radius, amb_length(level));
    amb_ground ahead = support_at(mover, amb_offset(feet, amb_scale(amb_normalize(level), reach)));
    amb_vec3 uphill = amb_normalize(amb_level(amb_scale(ahead.normal, -1)));
    if (!is_steep(mover, ahead) || amb_dot(uphill, level) <= 0)
        return none;

    /* Looking straight uphill as well keeps a slanting approach from climbing it. */
    amb_ground above = support_at(mover, amb_offset(feet, amb_scale(uphill, reach)));
    double step = feet.y + mover->settings->step_height;
    return ahead.height > step || above.height > step ? uphill : none;
}

static amb_vec3 slide(amb_vec3 v, amb_vec3 into)
{
    return amb_sub(v, amb_scale(into, amb_max(amb_dot(v, into), 0)));
}

static amb_vec3 stop_at_cliffs(amb_player *player, const Mover *mover, amb_vec3 motion)
{
    amb_vec3 cliff = find_cliff(mover, player->position, motion);
    if (amb_dot(cliff, cliff) == 0)
        return motion;
    if (player->grounded)
        motion.y = player->velocity.y = 0;
    motion = slide(motion, cliff);
    player->velocity = slide(player->velocity, cliff);

    /* A second face that pushes back towards the first makes a corner. */
    amb_vec3 second = find_cliff(mover, player->position, motion);
    amb_vec3 onwards = slide(motion, second);
    if (amb_dot(onwards, cliff) <= 0.01f * amb_length(onwards))
        return onwards;
    player->velocity = (amb_vec3){0, player->velocity.y, 0};
    return (amb_vec3){0, motion.y, 0};
}

static void stop_at_edge(double *position, float *velocity, double low, double high)
{
    if (*position >= low && *position <= high)
        return;
    *position = *position < low ? low : high;
    *velocity = 0;
}

/* How far the ground may drop away within one tick and still keep the feet. */
static float grip(const amb_player *player, const Mover *mover, amb_ground ground, amb_vec3 motion)
{
    if (!player->grounded)
        return 0;
    bool over_the_brink = is_steep(mover, ground) && player->ground_normal.y >= mover->steepest.z;
    if (over_the_brink)
        return contact_gap;
    /* Enough for the sharpest walkable crest: up one side at the limit, and down the other. */
    return contact_gap + 2 * amb_length(motion) * mover->steepest.x / mover->steepest.z;
}

static void find_ground(amb_player *player, const Mover *mover, amb_vec3 motion)
{
    amb_ground ground = support_at(mover, player->position);
    bool was_grounded = player->grounded;
    if (player->position.y - ground.height > grip(player, mover, ground, motion)) {
        player->grounded = false;
        if (was_grounded)
            player->velocity.y = amb_min(player->velocity.y, 0); /* a brink is no ramp */
        return;
    }

    player->position.y = ground.height;
    if (!was_grounded) {
        if (player->velocity.y > 0)
            return; /* a jump that brushes a rising slope carries on */
        player->landing_speed = -player->velocity.y;
        player->events |= AMB_PLAYER_LANDED;
        player->velocity.y = 0;
    }
    player->grounded = true;
    player->ground_normal = ground.normal;
    player->velocity = along_ground(player->velocity, ground.normal);
}

void amb_move(amb_player *player, const amb_player_settings *settings, const amb_world *world,
              amb_vec3 motion)
{
    const Mover mover = {settings, world, amb_heading_vector(settings->max_slope)};
    motion = stop_at_cliffs(player, &mover, motion);
    player->position = amb_offset(player->position, motion);
    stop_at_edge(&player->position.x, &player->velocity.x, world->min_x, world->max_x);
    stop_at_edge(&player->position.z, &player->velocity.z, world->min_z, world->max_z);
    find_ground(player, &mover, motion);
}
