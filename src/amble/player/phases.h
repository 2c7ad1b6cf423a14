/* The phases of a player's step. Private to the library. */
#pragma once

#include "amble/player/support.h"

/* Turns the player, and returns the level velocity that the command asks for. */
amb_vec3 amb_steer_tank(amb_player *player, const amb_player_settings *settings,
                        amb_command command, float dt);

/* The share of its speed that water leaves a player. */
float amb_wading_speed(const amb_player *player, const amb_player_settings *settings,
                       const amb_world *world);

/* Takes off if a press and the ground come close enough together. */
void amb_try_jump(amb_player *player, const amb_player_settings *settings, amb_command command,
                  float dt);

/* Applies gravity to a player in the air, and returns how far it rises. */
float amb_fly(amb_player *player, const amb_player_settings *settings, float dt);

/* Returns what is left of `motion`, and takes the same from the velocity. */
amb_vec3 amb_stop_at_cliffs(amb_player *player, const amb_walker *walker, amb_vec3 motion);

/* Moves by `motion` as far as cliffs and the world's edges allow, then finds the ground. */
void amb_move(amb_player *player, const amb_player_settings *settings, const amb_world *world,
              amb_vec3 motion);

/* Tilts a velocity to lie along the ground, keeping its speed and its bearing. */
static inline amb_vec3 along_ground(amb_vec3 velocity, amb_vec3 normal)
{
    float speed = amb_length(velocity);
    velocity.y = -(normal.x * velocity.x + normal.z * velocity.z) / normal.y;
    float stretched = amb_length(velocity);
    return stretched > 0 ? amb_scale(velocity, speed / stretched) : velocity;
}

static inline amb_vec3 laid_level(amb_vec3 velocity)
{
    return along_ground(velocity, (amb_vec3){0, 1, 0});
}
