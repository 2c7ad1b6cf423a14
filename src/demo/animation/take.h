/* take.h: a clip made ready for a role: the part of it to play, in place, and its steps. */
#pragma once

#include "demo/animation/gait.h"
#include "demo/assets/role.h"

typedef enum Playing {
    PLAY_LOOP,  /* by the clock */
    PLAY_STEPS, /* by the ground covered */
    PLAY_ONCE,  /* and then hold */
} Playing;

typedef struct Take {
    const Clip *clip; /* NULL for the rest pose */
    Reel reel;        /* of that clip, which take_mix needs; the character makes it */
    Playing playing;
    Loop loop;
    float seam; /* s after the loop, in which its end blends into its start */
    Gait gait;  /* for PLAY_STEPS */
} Take;

/* Borrows the clip, and leaves it as it is. */
Take take_measure(Tracker *tracker, const Clip *clip, Role role);

/* Takes the root's travel out of the take's clip. `standing` is the body's pose, as measured. */
void take_play_in_place(const Take *take, Clip *clip, const Tracker *tracker, const Pose *standing);

/* Round the loop and over the seam. */
static inline float take_seconds(const Take *take)
{
    return take->loop.seconds + take->seam;
}

/* Mixes in the take, from 0 to take_seconds into it. */
void take_mix(const Take *take, Pose *pose, float time, float weight);
