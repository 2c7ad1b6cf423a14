/* stride.h: keeps a blend of gaits in step with each other and with the ground. */
#pragma once

#include "demo/animation/character.h"

static const float slowest_playback = 0.6f, fastest_playback = 1.8f;

typedef struct Stride {
    double phase;      /* cycles so far, as in gait.h; all gaits share it */
    float cadence;     /* cycles a second; below 0 when backing up */
    float speed;       /* m/s at which the blend's planted feet move at that cadence; 0 unknown */
    float weight;      /* of the gaits in which steps were found */
    float duty;        /* their mean, as are these: */
    float second_foot; /* phase */
    float floor;       /* m */
} Stride;

/* Where one foot is in the cycle. */
typedef struct Footfall {
    float planted;   /* 1 through most of its stance, and 0 in its swing */
    float lifted;    /* the other way about */
    float aloft;     /* the same, but only once it is surely clear of the ground */
    float time_left; /* s of its swing */
} Footfall;

/* `speed` is in m/s, and below 0 when backing up. */
void stride_step(Stride *stride, const Character *character, const float weights[ROLE_COUNT],
                 float speed, float dt);

/* s into a take that is played by steps. */
float stride_time(const Stride *stride, const Take *take);

Footfall stride_footfall(const Stride *stride, int leg);
