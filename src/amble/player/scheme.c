/* What a command means: where the player wants to go, and how fast. */
#include "amble/player/phases.h"

int16_t amb_command_axis(float value)
{
    return (int16_t)roundf(amb_clamp(value, -1, 1) * INT16_MAX);
}

static float unpack(int16_t axis)
{
    return amb_max((float)axis / INT16_MAX, -1);
}

static float chosen_speed(const amb_player_settings *settings, amb_command command)
{
    if (command.buttons & AMB_COMMAND_CROUCH)
        return amb_min(settings->crouch_speed, settings->run_speed);
    if (command.buttons & AMB_COMMAND_WALK)
        return amb_min(settings->walk_speed, settings->run_speed);
    if (command.buttons & AMB_COMMAND_SPRINT && command.forward > 0)
        return amb_max(settings->sprint_speed, settings->run_speed);
    return settings->run_speed;
}

amb_vec3 amb_steer_tank(amb_player *player, const amb_player_settings *settings,
                        amb_command command, float dt)
{
    float turn = -unpack(command.right) * settings->turn_speed * dt;
    player->heading = amb_wrap_angle(player->heading + turn);
    float speed = unpack(command.forward) * chosen_speed(settings, command);
    return amb_scale(amb_heading_vector(player->heading), speed);
}
