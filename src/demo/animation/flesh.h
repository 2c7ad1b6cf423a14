/* flesh.h: where the vertices that each node moves are, in one pose. After this one pass over the
 * vertices, a body's shape can be judged from its nodes alone. */
#pragma once

#include "demo/animation/pose.h"

typedef struct Lump {
    vec3s low, high;
    int vertices; /* with none, the box is inside out */
} Lump;

typedef struct Flesh {
    Lump own;    /* the vertices that this node moves more than any other does */
    Lump branch; /* with those of its descendants */
    bool held;   /* it is a hand, or in one, and has no part in any branch */
} Flesh;

/* One for each node, to release with free; NULL if a position is not a number. */
Flesh *flesh_measure(const Pose *pose);

/* Moves it all by quarter turns. */
void flesh_turn(Flesh *flesh, int count, mat4s turn);

/* All that is not held. */
Lump flesh_whole(const Flesh *flesh, int count);

/* The node that moves a vertex most. */
static inline int flesh_owner(const Model *model, const ModelVertex *vertex)
{
    int most = 0;
    for (int i = 1; i < VERTEX_JOINTS && vertex->weights[most] < 0.5f; i++)
        most = vertex->weights[i] > vertex->weights[most] ? i : most;
    return model->joints[vertex->joints[most]].node;
}

Lump lump_moved(Lump lump, mat4s by);

static inline vec3s lump_middle(Lump lump)
{
    return glms_vec3_center(lump.low, lump.high);
}

static inline vec3s lump_size(Lump lump)
{
    return glms_vec3_sub(lump.high, lump.low);
}
