/* aim.h: the direction that a stick or a mouse points in, which stays when they are let go. */
#pragma once

#include "amble/math.h"

/* Directions on the screen are x to the right and y up. */
typedef struct Aim {
    float heading;    /* rad, in the world */
    amb_vec2 reticle; /* on the screen; on or inside a ring of radius 1 around the character */
    float reach;      /* how far the stick has lately been pushed */
} Aim;

/* `view` is the camera's heading, here and below. */
Aim aim_start(float heading, float view);

/* `stick` is no longer than 1. Call it every frame, pushed or not. */
void aim_with_stick(Aim *aim, amb_vec2 stick, float view, float dt);

/* `motion` is in radii of the ring. */
void aim_with_mouse(Aim *aim, amb_vec2 motion, float view);
