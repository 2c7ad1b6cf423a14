/* transform.h: a node's transform as a matrix, and as the values of keys. */
#pragma once

#include "demo/assets/model.h"

enum { TRACK_KINDS = TRACK_SCALE + 1 };

static const Transform no_transform = {.rotation = {{0, 0, 0, 1}}, .scale = {{1, 1, 1}}};

mat4s transform_to_matrix(Transform transform);

/* Shear is lost, and a mirror becomes a negative scale. */
Transform transform_from_matrix(mat4s matrix);

vec4s transform_part(Transform transform, TrackKind kind);
void transform_set_part(Transform *transform, TrackKind kind, vec4s value);

/* From each node into the model's space, in the stored pose. The caller frees the list. */
mat4s *transform_rest_pose(const Model *model);
