/* body.h: what a model's shape shows: which way is up and ahead, its legs, soles and backbone. */
#pragma once

#include "demo/animation/legs.h"
#include "demo/assets/settings.h"

/* Vertices that stand for the shape of a foot: these, then others from the most telling down. */
enum { SOLE_TOE, SOLE_HEEL, SOLE_POINTS = 16 };

/* What moves a node when the feet are placed. Each leg has a thigh, a shin and a foot, in turn. */
enum { SEGMENT_TRUNK, SEGMENT_THIGH, SEGMENT_SHIN, SEGMENT_FOOT, LEG_SEGMENTS = 3 };

/* Lengths are in the model's own units, after `upright`. */
typedef struct Body {
    mat4s upright; /* turns the model so that Y is up */
    float facing;  /* rad, as a heading */
    Lump bounds;   /* standing, without what it holds; the bottom is at its soles */
    vec3s hips;    /* between its legs, if it has any */
    float leg_length;
    int trunk; /* the node that goes where the body goes */
    Legs legs;
    int soles[MOST_LEGS][SOLE_POINTS];
    bool has_soft_soles; /* something other than the feet has a share in them */
    uint8_t *segments;   /* for each node */
    Backbone backbone;
} Body;

/* Judges the model at one moment of a clip, or -1, in which it stands. That pose is left in `pose`,
 * upright. Fails if a position is not a number. Free the body either way. */
bool body_measure(Body *body, Pose *pose, int clip, const ModelSettings *settings);

void body_free(Body *body);

static inline bool body_is_biped(const Body *body)
{
    return body->legs.count == PAIR;
}

static inline float body_height(const Body *body)
{
    return lump_size(body->bounds).y;
}

/* The leg that a segment is part of, if it is not the trunk. */
static inline int segment_leg(int segment)
{
    return (segment - 1) / LEG_SEGMENTS;
}

static inline int leg_segment(int leg, int segment)
{
    return leg * LEG_SEGMENTS + segment;
}

/* How much of a vertex goes where a leg's foot goes. */
static inline float body_foot_share(const Body *body, const Model *model, int leg,
                                    const ModelVertex *vertex)
{
    float share = 0;
    for (int i = 0; i < VERTEX_JOINTS; i++)
        if (body->segments[model->joints[vertex->joints[i]].node] == leg_segment(leg, SEGMENT_FOOT))
            share += vertex->weights[i];
    return share;
}

static inline int lowest_sole_point(const vec3s sole[SOLE_POINTS])
{
    int lowest = 0;
    for (int i = 1; i < SOLE_POINTS; i++)
        lowest = sole[i].y < sole[lowest].y ? i : lowest;
    return lowest;
}
