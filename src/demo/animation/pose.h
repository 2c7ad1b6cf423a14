/* pose.h: samples and mixes clips, and turns the result into a matrix for each joint. */
#pragma once

#include "demo/assets/model.h"

enum { BACKBONE_NODES = 2 };

/* A turn of the upper body about the vertical, shared between the nodes of its backbone. */
typedef struct Twist {
    int nodes[BACKBONE_NODES];
    int count;
    float angle; /* rad to the left, in all */
} Twist;

typedef struct Pose {
    const Model *model;
    Transform *mixed, *sampled; /* for each node, relative to its parent */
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

/* Works out the matrices of what has been mixed, and starts the next mix. */
void pose_finish(Pose *pose, mat4s root);

vec3s pose_skin(const Pose *pose, const ModelVertex *vertex);

/* The width, height and depth of the skinned rest pose, in the model's own space. */
vec3s pose_rest_size(const Model *model);
