/* A player's step, and the blend between two of them. */
#include "amble/player/phases.h"

#include <assert.h>

static const float swimming_speed = 0.5f; /* the share that deep water leaves */
static const float buoyancy = 2;          /* m/s at which it lifts a body that is too deep */
static const float stair_time = 0.05f;    /* s; a time constant */

amb_player_settings amb_player_defaults(void)
{
    return (amb_player_settings){
        .run_speed = 6,
        .sprint_speed = 10,
        .walk_speed = 2,
        .crouch_speed = 2,
        .turn_speed = amb_radians(200),
        .start_time = 0.12f,
        .air_control = 0.3f,
        .jump_height = 1.2f,
        .gravity = 20,
        .coyote_time = 0.12f,
        .jump_buffer = 0.12f,
        .radius = 0.35f,
        .height = 1.8f,
        .crouch_share = 2.0f / 3,
        .step_height = 0.4f,
        .max_slope = amb_radians(50),
    };
}

/* Stands up only where there is room to. */
static void choose_height(amb_player *player, const amb_player_settings *settings,
                          amb_walker *walker, amb_command command)
{
    if (command.buttons & AMB_COMMAND_CROUCH) {
        player->crouching = true;
    } else if (player->crouching) {
        const amb_vec3 here = {0, 0, 0};
        amb_contact contact;
        amb_walker_crouch(walker, settings, false);
        amb_walker_gather(walker, player->position, here);
        player->crouching = amb_walker_contact(walker, here, 1e-3f, &contact);
    }
    amb_walker_crouch(walker, settings, player->crouching);
}

/* Returns the share of its speed that the water leaves. */
static float wade(amb_player *player, amb_walker *walker, float dt)
{
    float depth = (float)(walker->world->water_level - player->position.y);
    if (depth <= 0)
        return 1;
    float too_deep = depth - walker->body.draught;
    if (too_deep > 1e-4f)
        amb_shove(player, walker, (amb_vec3){0, amb_min(too_deep, buoyancy * dt), 0});
    return amb_lerp(1, swimming_speed, amb_min(depth / walker->body.draught, 1));
}

/* Steering works on the level, where a run along a slope keeps its full speed. */
static void accelerate(amb_player *player, const amb_player_settings *settings, amb_vec3 wish,
                       float dt)
{
    amb_vec3 level = player->grounded ? laid_level(player->velocity) : amb_level(player->velocity);
    amb_vec3 change = amb_sub(wish, level);
    float top_speed = amb_max(settings->run_speed, settings->sprint_speed);
    float allowed = top_speed * dt * (player->grounded ? 1 : settings->air_control);
    float needed = amb_length(change) * settings->start_time;
    level = needed <= allowed ? wish : amb_add(level, amb_scale(change, allowed / needed));
    player->velocity = player->grounded ? along_ground(level, player->ground_normal)
                                        : (amb_vec3){level.x, player->velocity.y, level.z};
}

/* Strides grow with speed, from about 0.8 m at a walk to 2.4 m at a sprint. */
static void count_footfalls(amb_player *player, const amb_player_settings *settings, float dt)
{
    float speed = amb_length(player->velocity);
    if (!player->grounded || player->floating || speed < 0.05f) {
        player->stride = 0.5f;
        return;
    }
    player->stride += speed * dt / (0.25f * settings->height + 0.2f * speed);
    if (player->stride >= 1) {
        player->stride -= 1;
        player->events |= AMB_PLAYER_STEPPED;
    }
}

static void ease_stair_lag(amb_player *player, float step, float dt)
{
    float lag = amb_clamp(player->stair_lag, -step, step) * (stair_time / (stair_time + dt));
    player->stair_lag = fabsf(lag) < 1e-4f ? 0 : lag;
}

void amb_player_step(amb_player *player, const amb_player_settings *settings,
                     const amb_world *world, amb_command command, float dt)
{
    assert(dt > 0);
    amb_walker walker;
    amb_walker_init(&walker, settings, world);
    player->events = 0;
    amb_walker_crouch(&walker, settings, player->crouching);
    amb_vec3 drift = amb_ride_movers(player, &walker, dt);
    int ridden = player->mover;

    choose_height(player, settings, &walker, command);
    amb_vec3 wish = amb_steer(player, settings, command, dt);
    accelerate(player, settings, amb_scale(wish, wade(player, &walker, dt)), dt);
    amb_try_jump(player, settings, command, dt);
    if (!amb_move(player, settings, &walker, drift, dt))
        amb_free_if_trapped(player, &walker);
    if (!player->grounded && player->velocity.y < 0)
        amb_free_if_buried(player, &walker);

    amb_change_movers(player, world, ridden, dt);
    count_footfalls(player, settings, dt);
    ease_stair_lag(player, walker.body.step, dt);
    if (player->position.y < world->min_y)
        player->events |= AMB_PLAYER_LOST;
}

amb_player amb_player_blend(const amb_player *before, const amb_player *after, float share)
{
    amb_player blend = *after;
    amb_vec3 moved = amb_between(before->position, after->position);
    blend.position = amb_offset(before->position, amb_scale(moved, share));
    blend.stair_lag = amb_lerp(before->stair_lag, after->stair_lag, share);
    blend.heading = amb_lerp_angle(before->heading, after->heading, share);
    return blend;
}
