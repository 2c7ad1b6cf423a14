/* avatar.h: one character in the world, with its animation, its cameras and its laser. */
#pragma once

#include "demo/animation/animator.h"
#include "demo/assets/settings.h"
#include "demo/game/aim.h"
#include "demo/game/laser.h"
#include "demo/game/rig.h"

/* How many times each has happened in this frame. */
typedef struct AvatarEvents {
    int jumps, landings, steps, respawns, shots;
} AvatarEvents;

typedef struct Avatar {
    amb_pose start;          /* where it respawns */
    amb_player before, body; /* after the last tick but one, and after the last */
    amb_player drawn;        /* between those two */
    Rig rig;
    Aim aim; /* only twin_stick uses it */
    Laser laser;
    Animator animator;
    AvatarEvents events;
    float turned_before, turned, turned_drawn; /* rad in all by movers, for those three players */
} Avatar;

Avatar avatar_create(const Settings *settings, const amb_world *world, const Character *character,
                     amb_pose start, amb_scheme scheme);

/* Moves neither its heading nor its view's bearing. */
void avatar_set_scheme(Avatar *avatar, const Settings *settings, const amb_world *world,
                       amb_scheme scheme);

/* Forgets the last frame's events. */
void avatar_begin_frame(Avatar *avatar);

/* Cuts back to the start, camera and all. */
void avatar_respawn(Avatar *avatar, const Settings *settings, const amb_world *world);

/* One who falls out of the world respawns. */
void avatar_tick(Avatar *avatar, const Settings *settings, const amb_world *world,
                 amb_command command, float dt);

/* After a frame's ticks: blends the last two, and brings the camera and animation up to that. */
void avatar_present(Avatar *avatar, const Settings *settings, const amb_world *world, float blend,
                    amb_look look, float dt);

/* Then: works the laser, from where the character is drawn. */
void avatar_shoot(Avatar *avatar, const Settings *settings, const amb_world *world, Trigger trigger,
                  float dt);

/* Where its chest is drawn. */
amb_point avatar_chest(const Avatar *avatar, const Settings *settings);
