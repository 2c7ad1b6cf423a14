/* strafe.h: makes forward gaits serve for any direction. The legs turn towards the way that the
 * character is going, or run backwards, while the upper body twists back to face ahead. */
#pragma once

#include "amble/math.h"
#include "demo/animation/character.h"

typedef struct Strafe {
    float twist;  /* rad to the left, of the upper body from the legs */
    bool backing; /* the gait should play backwards */
} Strafe;

/* A character with no backbone to be found turns as a whole, and less far. */
void strafe_step(Strafe *strafe, const Character *character, amb_vec3 velocity, float heading,
                 float dt);
