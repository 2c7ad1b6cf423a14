/* reel.h: samples clips. A clip's tracks mostly have their keys at the same times, so a reel notes
 * which do, and one search serves them all. */
#pragma once

#include "demo/assets/model.h"

/* A node's translation, rotation and scale, by TrackKind. */
typedef struct Channels {
    vec4s of[3];
} Channels;

typedef struct Reel {
    struct Lane *lanes; /* one for each track */
    int count;
} Reel;

/* Borrows the clip's keys, whose times must stay as they are. NULL gives an empty reel. */
Reel reel_create(const Clip *clip);
void reel_free(Reel *reel);

/* These write only the channels that have tracks. The second suits a clip that is sampled once. */
void reel_sample(const Reel *reel, float time, Channels *nodes);
void reel_sample_clip(const Clip *clip, float time, Channels *nodes);
