/* The phases of a player's step. Private to the library. */
#pragma once

#include "amble/player/slide.h"

/* Turns the player, and returns the level velocity that the command asks for. */
amb_vec3 amb_steer(amb_player *player, const amb_player_settings *settings, amb_command command,
                   float dt);

/* Takes off if a press and the ground come close enough together. */
void amb_try_jump(amb_player *player, const amb_player_settings *settings, amb_command command,
                  float dt);

/* Applies gravity to a player in the air, and returns how far it rises. */
float amb_fly(amb_player *player, const amb_player_settings *settings, float dt);

/* Carries the player with the mover that it stands on, and lets others push it. Returns the
 * velocity that movers still owe it in this tick. */
amb_vec3 amb_ride_movers(amb_player *player, amb_walker *walker, float dt);

/* Trades the player's own velocity for its mover's, on getting on or off. `ridden` is the one that
 * it began the tick on. */
void amb_change_movers(amb_player *player, const amb_world *world, int ridden, float dt);

/* Follows the player's own velocity plus `drift` for dt seconds, as far as the world allows.
 * Returns false if at some point there was no way to go at all. */
bool amb_move(amb_player *player, const amb_player_settings *settings, amb_walker *walker,
              amb_vec3 drift, float dt);

/* Takes a player whose body is inside something to the nearest place with room. */
void amb_free_if_trapped(amb_player *player, amb_walker *walker);

/* Brings a player who is under the terrain, with nothing to land on, back to the top. */
void amb_free_if_buried(amb_player *player, amb_walker *walker);

/* Moves the player as far as the world allows, changing nothing else. Returns how far that was. */
amb_vec3 amb_shove(amb_player *player, amb_walker *walker, amb_vec3 motion);

/* Tilts a velocity to lie along the ground, keeping its speed and its bearing. */
static inline amb_vec3 along_ground(amb_vec3 velocity, amb_vec3 normal)
{
    /* Scaled by the normal's y, which saves a division. */
    amb_vec3 tilted = {velocity.x * normal.y, -(normal.x * velocity.x + normal.z * velocity.z),
                       velocity.z * normal.y};
    float squared = amb_dot(tilted, tilted);
    return squared > 1e-20f ? amb_scale(tilted, sqrtf(amb_dot(velocity, velocity) / squared))
                            : tilted;
}

static inline amb_vec3 laid_level(amb_vec3 velocity)
{
    return along_ground(velocity, (amb_vec3){0, 1, 0});
}
