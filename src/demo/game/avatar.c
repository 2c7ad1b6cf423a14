/* Keeps a character's body, animation and camera in step. */
#include "demo/game/avatar.h"

Avatar avatar_create(const Settings *settings, const amb_world *world, const Character *character,
                     amb_player start)
{
    return (Avatar){
        .start = start,
        .before = start,
        .body = start,
        .drawn = start,
        .camera = amb_camera_start(&settings->camera, world, start.position, start.heading),
        .animator = animator_start(character, &start),
    };
}

void avatar_begin_frame(Avatar *avatar)
{
    avatar->jumps = avatar->landings = 0;
    avatar->respawned = false;
}

void avatar_respawn(Avatar *avatar, const Settings *settings, const amb_world *world)
{
    *avatar = avatar_create(settings, world, avatar->animator.character, avatar->start);
    avatar->respawned = true;
}

void avatar_tick(Avatar *avatar, const Settings *settings, const amb_world *world,
                 amb_command command, float dt)
{
    avatar->before = avatar->body;
    amb_player_step(&avatar->body, &settings->player, world, command, dt);
    avatar->jumps += (avatar->body.events & AMB_PLAYER_JUMPED) != 0;
    avatar->landings += (avatar->body.events & AMB_PLAYER_LANDED) != 0;
}

void avatar_present(Avatar *avatar, const Settings *settings, const amb_world *world, float blend,
                    amb_look look, float dt)
{
    amb_player *drawn = &avatar->drawn;
    *drawn = amb_player_blend(&avatar->before, &avatar->body, blend);
    drawn->events = (uint16_t)((avatar->jumps ? AMB_PLAYER_JUMPED : 0) |
                               (avatar->landings ? AMB_PLAYER_LANDED : 0));
    amb_camera_step(&avatar->camera, &settings->camera, world, drawn->position, drawn->heading,
                    look, dt);
    animator_step(&avatar->animator, drawn, dt);
}
