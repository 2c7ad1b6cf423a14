/* animator.h: cross-fades a character's clips to suit what a player is doing. */
#pragma once

#include "amble/player.h"
#include "demo/animation/character.h"
#include "demo/animation/strafe.h"

typedef struct Animator {
    const Character *character;
    float weights[ROLE_COUNT]; /* total 1 */
    float gait_phase;          /* 0 to 1; all gaits share it, so their feet agree as they blend */
    double clock;              /* s, for the clips that simply loop */
    float jump_time;           /* s since the last take-off */
    float air_time;            /* s since last on the ground */
    float squat;               /* 0 to 1: the knees giving on landing */
    float lean;                /* rad to the left, into a turn */
    float tilt;                /* rad nose down, with the slope */
    float pace;                /* body heights a second, smoothed so clips do not flicker */
    float heading;             /* rad, as last seen */
    Strafe strafe;
    bool jumping;
    bool strafes; /* set this while the player faces an aim, and not the way it is going */
} Animator;

/* Borrows the character. */
Animator animator_start(const Character *character, const amb_player *player);

/* `player` is as drawn, with the events of all this frame's ticks. */
void animator_step(Animator *animator, const amb_player *player, float dt);

/* Turns the character by this many radians without its taking a step, as a turntable does. */
void animator_carry(Animator *animator, float turn);

/* Poses the character with its feet at the origin, turned to the player's heading. */
void animator_pose(const Animator *animator, Pose *pose);

/* The name of the clip with most weight, or NULL. */
const char *animator_clip_name(const Animator *animator);
