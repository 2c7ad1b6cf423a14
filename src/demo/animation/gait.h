/* gait.h: measures the steps in a clip, so that it can keep pace with the ground and with other
 * gaits. A cycle is a step with each foot. At phase 0 the first foot is halfway through its stance.
 */
#pragma once

#include "demo/animation/tracker.h"

/* Lengths are in the model's own units. */
typedef struct Gait {
    int cycles;   /* in the clip; at least 1 */
    float offset; /* the cycles from the clip's start to phase 0 */
    float speed;  /* a second, at which planted feet do not slide; below 0 backwards; 0 unknown */
    float duty;   /* the share of a cycle for which a foot is down; 0 if no steps were found */
    float second_foot; /* the phase halfway through its stance */
    float floor;       /* the height of a planted sole, over that of a standing one */
    bool is_plain;     /* it is unmistakably a way of getting along, and which way it goes */
    bool stands;       /* its feet stay where they are */
} Gait;

/* The stretch of a clip that is one loop. */
typedef struct Loop {
    float start, seconds;
    vec3s travel; /* of the root, from one end to the other */
} Loop;

/* For the clip that the tracker has chosen. `way` is 1 or -1: whether to take a clip that could be
 * going either way as going forwards. */
Gait gait_measure(Tracker *tracker, Loop loop, float way);
