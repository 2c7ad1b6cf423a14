/* A player's life: spawning, the step, and the blend between two ticks. */
#include "amble/player/phases.h"

#include <assert.h>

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
        .step_height = 0.4f,
        .max_slope = amb_radians(50),
    };
}

amb_player amb_player_spawn(const amb_player_settings *settings, const amb_world *world,
                            amb_point feet, float heading)
{
    amb_player player = {
        .position = feet,
        .ground_normal = {0, 1, 0},
        .heading = amb_wrap_angle(heading),
        .grounded = feet.y <= world->ground(world->geometry, feet).height + 1e-3,
    };
    amb_move(&player, settings, world, (amb_vec3){0, 0, 0});
    player.events = 0;
    return player;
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

void amb_player_step(amb_player *player, const amb_player_settings *settings,
                     const amb_world *world, amb_command command, float dt)
{
    assert(dt > 0);
    player->events = 0;
    player->crouching = command.buttons & AMB_COMMAND_CROUCH;
    amb_vec3 wish = amb_steer_tank(player, settings, command, dt);
    accelerate(player, settings, amb_scale(wish, amb_wading_speed(player, settings, world)), dt);
    amb_try_jump(player, settings, command, dt);
    amb_vec3 motion = amb_scale(player->velocity, dt);
    if (!player->grounded)
        motion.y = amb_fly(player, settings, dt);
    amb_move(player, settings, world, motion);
}

amb_player amb_player_blend(const amb_player *before, const amb_player *after, float share)
{
    amb_player blend = *after;
    amb_vec3 moved = amb_between(before->position, after->position);
    blend.position = amb_offset(before->position, amb_scale(moved, share));
    blend.heading = amb_lerp_angle(before->heading, after->heading, share);
    return blend;
}
