/* tracker.h: follows a body's trunk and soles through a clip. It poses only the nodes that move
 * them, so that measuring clips adds little to the time that a model takes to load. */
#pragma once

#include "demo/animation/body.h"

/* Upright, facing +Z, with the floor that it stands on at y = 0, in the model's own units. */
typedef struct Moment {
    vec3s trunk;
    vec3s soles[PAIR][SOLE_POINTS]; /* if it has legs */
} Moment;

typedef struct Tracker {
    const Body *body;
    Model part; /* those nodes, and their joints */
    Clip clip;  /* and their tracks */
    Reel reel;
    Pose pose;
    int *places; /* each of the whole model's nodes' in the part, or -1 */
    ModelVertex soles[PAIR][SOLE_POINTS];
    mat4s root;
    int track_capacity;
} Tracker;

/* Borrows the body. A tracker must stay where it was opened. */
void tracker_open(Tracker *tracker, const Model *model, const Body *body);
void tracker_close(Tracker *tracker);

/* Borrows the clip's keys. */
void tracker_choose(Tracker *tracker, const Clip *clip);

Moment tracker_look(Tracker *tracker, float time);
