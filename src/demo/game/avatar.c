/* Keeps a character's body, animation and camera in step. */
#include "demo/game/avatar.h"

Avatar avatar_create(const Settings *settings, const amb_world *world, const Character *character,
                     amb_pose start)
{
    amb_player body = amb_player_spawn(&settings->player, world, start.position, start.heading);
    return (Avatar){
        .start = start,
        .before = body,
        .body = body,
        .drawn = body,
        .camera = amb_camera_start(&settings->camera, world, body.position, body.heading),
        .animator = animator_start(character, &body),
    };
}

void avatar_begin_frame(Avatar *avatar)
{
    avatar->events = (AvatarEvents){0};
}

void avatar_respawn(Avatar *avatar, const Settings *settings, const amb_world *world)
{
    AvatarEvents events = avatar->events;
    events.respawns++;
    *avatar = avatar_create(settings, world, avatar->animator.character, avatar->start);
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
    look.low = drawn->crouching;
    amb_camera_step(&avatar->camera, &settings->camera, world, drawn->position, drawn->heading,
                    look, dt);

    float turned = amb_lerp_angle(avatar->turned_before, avatar->turned, blend);
    animator_carry(&avatar->animator, turned - avatar->turned_drawn);
    avatar->turned_drawn = turned;
    animator_step(&avatar->animator, drawn, dt);
}
