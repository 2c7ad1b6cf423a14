/* laser.h: a level beam that burns while its trigger is held, and stops at what it hits. */
#pragma once

#include "amble/world.h"

typedef struct Trigger {
    int pulls; /* in this frame */
    bool held;
} Trigger;

/* All zeroes is a laser that is off. */
typedef struct Laser {
    amb_point from, to;
    amb_vec3 normal; /* of the surface that it hit */
    float strength;  /* 1 while it burns, and then fading to 0 */
    bool hit;
    bool burning; /* its trigger has been held ever since a pull */
} Laser;

/* A pull lights it for at least this frame, however brief the pull and however long the frame. */
void laser_step(Laser *laser, Trigger trigger, const amb_world *world, amb_pose muzzle, float dt);
