/* animator.h: cross-fades a character's clips to suit what a player is doing. */
#pragma once

#include "amble/player.h"
#include "demo/animation/strafe.h"
#include "demo/animation/stride.h"

typedef struct Animator {
    const Character *character;
    double clock;  /* s, for the clips that simply loop */
    double height; /* m, as last seen */
    Stride stride;
    float weights[ROLE_COUNT]; /* total 1 */
    float jump_time;           /* s since the last take-off */
    float air_time;            /* s since last on the ground */
    float land_time;           /* s since the last landing */
    float impact;              /* 0 to 1: how hard that was */
    float lean;                /* rad to the left, into a turn */
    float tilt;                /* rad nose down, with the slope */
    float pace;                /* body heights a second, smoothed so clips do not flicker */
    float climb;               /* m/s up or down under its own steam, smoothed over stairs */
    float bob;                 /* 0 to 1 through a hop, for a character with no gait */
    float heading;             /* rad, as last seen */
    float carried;             /* rad that movers have turned it, in all */
    Strafe strafe;
    bool jumping, backing;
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

/* How that pose is turned and leant, as a whole. */
mat4s animator_bearing(const Animator *animator);

/* From 0 to 1: how far it is crouching with no clip to do that for it. */
float animator_stoop(const Animator *animator);

/* The name of the clip with most weight, or NULL. */
const char *animator_clip_name(const Animator *animator);
