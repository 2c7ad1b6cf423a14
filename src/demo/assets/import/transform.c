/* Converts between the forms of a node's transform. */
#include "demo/assets/import/transform.h"

#include "demo/base/memory.h"

mat4s transform_to_matrix(Transform transform)
{
    mat4s matrix = glms_scale(glms_quat_mat4(transform.rotation), transform.scale);
    matrix.col[3] = glms_vec4(transform.translation, 1);
    return matrix;
}

Transform transform_from_matrix(mat4s matrix)
{
    Transform transform = {.translation = glms_vec3(matrix.col[3])};
    mat3s axes = glms_mat4_pick3(matrix);
    float sign = glms_mat3_det(axes) < 0 ? -1 : 1;
    for (int i = 0; i < 3; i++) {
        float scale = transform.scale.raw[i] = sign * glms_vec3_norm(axes.col[i]);
        axes.col[i] = scale != 0 ? glms_vec3_divs(axes.col[i], scale) : glms_mat3_identity().col[i];
    }
    transform.rotation = glms_quat_normalize(glms_mat3_quat(axes));
    return transform;
}

vec4s transform_part(Transform transform, TrackKind kind)
{
    versors turn = transform.rotation;
    if (kind == TRACK_ROTATION)
        return (vec4s){{turn.x, turn.y, turn.z, turn.w}};
    return glms_vec4(kind == TRACK_SCALE ? transform.scale : transform.translation, 0);
}

void transform_set_part(Transform *transform, TrackKind kind, vec4s value)
{
    if (kind == TRACK_ROTATION)
        transform->rotation = glms_quat_normalize((versors){{value.x, value.y, value.z, value.w}});
    else
        *(kind == TRACK_SCALE ? &transform->scale : &transform->translation) = glms_vec3(value);
}

mat4s *transform_rest_pose(const Model *model)
{
    mat4s *pose = allocate(model->node_count, sizeof *pose);
    for (int i = 0; i < model->node_count; i++) {
        const Node *node = &model->nodes[i];
        pose[i] = transform_to_matrix(node->rest);
        if (node->parent >= 0)
            pose[i] = glms_mat4_mul(pose[node->parent], pose[i]);
    }
    return pose;
}
