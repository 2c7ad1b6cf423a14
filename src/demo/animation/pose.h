/* pose.h: samples and mixes clips, and turns the result into a matrix for each joint. */
#pragma once

#include "demo/animation/reel.h"
#include "demo/animation/space.h"

enum { BACKBONE_LINKS = 3 };

/* The nodes that turn the upper body, in the model's order. */
typedef struct Backbone {
    struct {
        int node;
        int pivot;   /* the node that it turns about: itself, or an earlier one */
        float share; /* of the whole turn */
    } links[BACKBONE_LINKS];
    int count;
} Backbone;

/* A turn of the upper body. */
typedef struct Twist {
    Backbone backbone;
    float angle; /* rad to the left */
    float bend;  /* rad, before that */
    vec3s bend_axis;
} Twist;

typedef struct Pose {
    const Model *model;
    Channels *rest, *sampled; /* for each node, relative to its parent */
    Channels *mixed;          /* the same, with rotations not normalised */
    float mixed_weight;
    Twist twist;   /* for pose_finish to add */
    mat4s *nodes;  /* into the space that pose_finish was given */
    mat4s *joints; /* from a vertex into that space */
} Pose;

/* Borrows the model. */
Pose pose_create(const Model *model);
void pose_free(Pose *pose);

/* Mixes in a moment of a clip; the clip -1 is the rest pose. Weights need not total 1. */
void pose_mix(Pose *pose, int clip, float time, float weight);

/* The same for a clip that is not in the model's list, or NULL. */
void pose_mix_clip(Pose *pose, const Clip *clip, float time, float weight);

/* The same, but quicker. */
void pose_mix_reel(Pose *pose, const Reel *reel, float time, float weight);

/* Works out the matrices of what has been mixed, and starts the next mix. */
void pose_finish(Pose *pose, mat4s root);

static inline vec3s pose_skin(const Pose *pose, const ModelVertex *vertex)
{
    if (vertex->weights[0] == 1)
        return glms_vec3(map_point(&pose->joints[vertex->joints[0]], vertex->position));
    vec4s sum = {0};
    for (int i = 0; i < VERTEX_JOINTS; i++) {
        if (vertex->weights[i] == 0)
            continue;
        vec4s moved = map_point(&pose->joints[vertex->joints[i]], vertex->position);
        glm_vec4_muladds(moved.raw, vertex->weights[i], sum.raw);
    }
    return glms_vec3(sum);
}

static inline vec3s pose_origin(const Pose *pose, int node)
{
    return glms_vec3(pose->nodes[node].col[3]);
}

/* The width, height and depth of the skinned rest pose, in the model's own space. */
vec3s pose_rest_size(const Model *model);
