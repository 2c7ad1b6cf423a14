/* Keeps a character's body, animation, cameras and laser in step. */
#include "demo/game/avatar.h"

Avatar avatar_create(const Settings *settings, const amb_world *world, const Character *character,
                     amb_pose start, amb_scheme scheme)
{
    amb_player body = amb_player_spawn(&settings->player, world, start.position, start.heading);
    return (Avatar){
        .start = start,
        .before = body,
        .body = body,
        .drawn = body,
        .rig = rig_start(scheme, &settings->camera, world, &body),
        .aim = aim_start(body.heading, body.heading),
        .animator = animator_start(character, &body),
    };
}

void avatar_set_scheme(Avatar *avatar, const Settings *settings, const amb_world *world,
                       amb_scheme scheme)
{
    rig_set_scheme(&avatar->rig, scheme, &settings->camera, world, &avatar->drawn);
    avatar->aim = aim_start(avatar->body.heading, rig_view(&avatar->rig)->heading);
    avatar->laser = (Laser){0};
}

void avatar_begin_frame(Avatar *avatar)
{
    avatar->events = (AvatarEvents){0};
}

void avatar_respawn(Avatar *avatar, const Settings *settings, const amb_world *world)
{
    AvatarEvents events = avatar->events;
    events.respawns++;
    *avatar = avatar_create(settings, world, avatar->animator.character, avatar->start,
                            avatar->rig.scheme);
    avatar->events = events;
}

static float turn_of_ride(const amb_player *body, const amb_world *world)
{
    if (body->mover == 0)
        return 0;
    const amb_mover *ride = &world->movers[body->mover - 1];
    return ride->now.heading - ride->before.heading;
}

void avatar_tick(Avatar *avatar, const Settings *settings, const amb_world *world,
                 amb_command command, float dt)
{
    avatar->before = avatar->body;
    avatar->turned_before = avatar->turned;
    avatar->turned = amb_wrap_angle(avatar->turned + turn_of_ride(&avatar->body, world));
    amb_player_step(&avatar->body, &settings->player, world, command, dt);

    unsigned events = avatar->body.events;
    avatar->events.jumps += (events & AMB_PLAYER_JUMPED) != 0;
    avatar->events.landings += (events & AMB_PLAYER_LANDED) != 0;
    avatar->events.steps += (events & AMB_PLAYER_STEPPED) != 0;
    if (events & AMB_PLAYER_LOST)
        avatar_respawn(avatar, settings, world);
}

void avatar_present(Avatar *avatar, const Settings *settings, const amb_world *world, float blend,
                    amb_look look, float dt)
{
    amb_player *drawn = &avatar->drawn;
    *drawn = amb_player_blend(&avatar->before, &avatar->body, blend);
    drawn->events = (uint16_t)((avatar->events.jumps ? AMB_PLAYER_JUMPED : 0) |
                               (avatar->events.landings ? AMB_PLAYER_LANDED : 0));
    rig_step(&avatar->rig, &settings->camera, world, drawn, look, dt);

    float turned = amb_lerp_angle(avatar->turned_before, avatar->turned, blend);
    animator_carry(&avatar->animator, turned - avatar->turned_drawn);
    avatar->turned_drawn = turned;
    avatar->animator.strafes = avatar->rig.scheme == AMB_SCHEME_TWIN_STICK;
    animator_step(&avatar->animator, drawn, dt);
}

void avatar_shoot(Avatar *avatar, const Settings *settings, const amb_world *world, Trigger trigger,
                  float dt)
{
    amb_pose muzzle = {avatar_chest(avatar, settings), avatar->aim.heading};
    avatar->events.shots += trigger.pulls;
    laser_step(&avatar->laser, trigger, world, muzzle, dt);
}

amb_point avatar_chest(const Avatar *avatar, const Settings *settings)
{
    const amb_player *drawn = &avatar->drawn;
    float height = settings->player.height * (drawn->crouching ? settings->player.crouch_share : 1);
    return amb_offset(drawn->position, (amb_vec3){0, drawn->stair_lag + chest_share * height, 0});
}
