/* legs.h: recognises two or four legs by their shape, whatever their bones are called.
 *
 * The feet are the lowest two nodes that are alike, and that each end a limb going upwards. */
#pragma once

#include "demo/animation/flesh.h"

enum { PAIR = 2, MOST_LEGS = 2 * PAIR };

/* Nodes. The foot need not descend from the shin, and is the shin where there is no bone for it.
 * A leg in one piece is all foot, with -1 for the others. */
typedef struct Leg {
    int thigh, shin, foot;
    vec3s ankle;   /* in the foot's space */
    bool is_loose; /* the foot does not hang from a shin */
} Leg;

typedef enum LegKind { LEGS_NONE, LEGS_IN_ONE_PIECE, LEGS_WITH_KNEES } LegKind;

typedef struct Legs {
    LegKind kind;
    Leg all[MOST_LEGS]; /* in pairs */
    int count;
} Legs;

/* The pose and its flesh are of the model standing, with Y up. */
Legs legs_find(const Pose *pose, const Flesh *flesh);

/* The node that a whole leg turns about. */
static inline int leg_top(const Leg *leg)
{
    return leg->thigh >= 0 ? leg->thigh : leg->foot;
}

static inline vec3s leg_ankle(const Leg *leg, const Pose *pose)
{
    return glms_mat4_mulv3(pose->nodes[leg->foot], leg->ankle, 1);
}

/* The last node that both descend from, or are; -1 if there is none. */
int common_ancestor(const Model *model, int a, int b);
