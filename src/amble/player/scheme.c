/* What a command means: where the player wants to go, and how fast. */
#include "amble/player/phases.h"

/* The share of its speed that a player can steer with while sliding, so that nobody runs along the
 * face of a cliff. */
static const float sliding_grip = 0.2f;

int16_t amb_command_axis(float value)
{
    return (int16_t)roundf(amb_clamp(value, -1, 1) * INT16_MAX);
}

static float unpack(int16_t axis)
{
    return amb_max((float)axis / INT16_MAX, -1);
}

int16_t amb_command_angle(float angle)
{
    return amb_command_axis(amb_wrap_angle(angle) / AMB_PI);
}

static float chosen_speed(const amb_player *player, const amb_player_settings *settings,
                          amb_command command, bool forwards)
{
    if (player->crouching)
        return amb_min(settings->crouch_speed, settings->run_speed);
    if (command.buttons & AMB_COMMAND_WALK)
        return amb_min(settings->walk_speed, settings->run_speed);
    if (command.buttons & AMB_COMMAND_SPRINT && forwards)
        return amb_max(settings->sprint_speed, settings->run_speed);
    return settings->run_speed;
}

static amb_vec3 steer_tank(amb_player *player, amb_command command, float most_turn)
{
    player->heading = amb_wrap_angle(player->heading - unpack(command.right) * most_turn);
    return amb_scale(amb_heading_vector(player->heading), unpack(command.forward));
}

static void turn_towards(amb_player *player, float heading, float most_turn)
{
    float turn = amb_wrap_angle(heading - player->heading);
    player->heading = amb_wrap_angle(player->heading + amb_clamp(turn, -most_turn, most_turn));
}

/* The move does not wait for the turn, which is only for show. */
static amb_vec3 steer_by_view(amb_player *player, amb_command command, float most_turn)
{
    amb_vec3 stick = {-unpack(command.right), 0, unpack(command.forward)};
    amb_vec3 way = amb_turn(stick, amb_heading_vector(unpack(command.view) * AMB_PI));
    if (command.scheme == AMB_SCHEME_TWIN_STICK)
        turn_towards(player, unpack(command.aim) * AMB_PI, 2 * most_turn);
    else if (command.forward != 0 || command.right != 0)
        turn_towards(player, amb_heading_of(way), most_turn);
    return amb_dot(way, way) > 1 ? amb_normalize(way) : way;
}

amb_vec3 amb_steer(amb_player *player, const amb_player_settings *settings, amb_command command,
                   float dt)
{
    /* Turning to face a direction is quicker than steering, which has to be stopped by eye. */
    const float turn = settings->turn_speed * dt, facing_turn = 4 * turn;
    bool tank = command.scheme == AMB_SCHEME_TANK;
    amb_vec3 way =
        tank ? steer_tank(player, command, turn) : steer_by_view(player, command, facing_turn);
    float speed = chosen_speed(player, settings, command, !tank || command.forward > 0);
    return amb_scale(way, player->sliding ? sliding_grip * speed : speed);
}
