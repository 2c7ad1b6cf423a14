/* Samples and mixes clips, and turns the result into matrices. */
#include "demo/animation/pose.h"

#include "demo/base/memory.h"

Pose pose_create(const Model *model)
{
    return (Pose){
        .model = model,
        .mixed = allocate(model->node_count, sizeof(Transform)),
        .sampled = allocate(model->node_count, sizeof(Transform)),
        .nodes = allocate(model->node_count, sizeof(mat4s)),
        .joints = allocate(model->joint_count, sizeof(mat4s)),
    };
}

void pose_free(Pose *pose)
{
    free(pose->mixed);
    free(pose->sampled);
    free(pose->nodes);
    free(pose->joints);
    *pose = (Pose){0};
}

static vec4s sample_track(const Track *track, float time)
{
    const Key *before = track->keys, *after = track->keys + track->key_count - 1;
    if (time <= before->time)
        return before->value;
    if (time >= after->time)
        return after->value;
    while (after - before > 1) {
        const Key *middle = before + (after - before) / 2;
        *(middle->time <= time ? &before : &after) = middle;
    }
    float share = (time - before->time) / (after->time - before->time);
    return glms_vec4_lerp(before->value, after->value, share);
}

static void sample_clip(Transform *nodes, const Clip *clip, float time)
{
    for (const Track *track = clip->tracks; track < clip->tracks + clip->track_count; track++) {
        vec4s value = sample_track(track, time);
        Transform *node = &nodes[track->node];
        if (track->kind == TRACK_TRANSLATION)
            node->translation = glms_vec3(value);
        else if (track->kind == TRACK_SCALE)
            node->scale = glms_vec3(value);
        else
            node->rotation = glms_quat_normalize((versors){{value.x, value.y, value.z, value.w}});
    }
}

static Transform blend(Transform from, Transform to, float share)
{
    return (Transform){
        glms_vec3_lerp(from.translation, to.translation, share),
        glms_quat_nlerp(from.rotation, to.rotation, share),
        glms_vec3_lerp(from.scale, to.scale, share),
    };
}

void pose_mix(Pose *pose, int clip, float time, float weight)
{
    const Model *model = pose->model;
    bool first = pose->mixed_weight == 0;
    Transform *sampled = first ? pose->mixed : pose->sampled;
    for (int i = 0; i < model->node_count; i++)
        sampled[i] = model->nodes[i].rest;
    if (clip >= 0)
        sample_clip(sampled, &model->clips[clip], time);

    pose->mixed_weight += weight;
    for (int i = 0; i < model->node_count && !first; i++)
        pose->mixed[i] = blend(pose->mixed[i], sampled[i], weight / pose->mixed_weight);
}

static mat4s to_matrix(Transform transform)
{
    mat4s matrix = glms_scale(glms_quat_mat4(transform.rotation), transform.scale);
    matrix.col[3] = glms_vec4(transform.translation, 1);
    return matrix;
}

static mat4s twisted(mat4s matrix, const Twist *twist, int node)
{
    for (int i = 0; i < twist->count; i++) {
        if (twist->nodes[i] != node)
            continue;
        vec4s place = matrix.col[3];
        mat4s turn = glms_rotate_make(twist->angle / (float)twist->count, GLMS_YUP);
        matrix = glms_mat4_mul(turn, matrix);
        matrix.col[3] = place;
    }
    return matrix;
}

void pose_finish(Pose *pose, mat4s root)
{
    const Model *model = pose->model;
    for (int i = 0; i < model->node_count; i++) {
        int parent = model->nodes[i].parent;
        mat4s placed =
            glms_mat4_mul(parent < 0 ? root : pose->nodes[parent], to_matrix(pose->mixed[i]));
        pose->nodes[i] = twisted(placed, &pose->twist, i);
    }
    for (int i = 0; i < model->joint_count; i++)
        pose->joints[i] =
            glms_mat4_mul(pose->nodes[model->joints[i].node], model->joints[i].from_mesh);
    pose->mixed_weight = 0;
    pose->twist = (Twist){0};
}

vec3s pose_skin(const Pose *pose, const ModelVertex *vertex)
{
    vec3s position = glms_vec3_zero();
    for (int i = 0; i < VERTEX_JOINTS; i++) {
        vec3s moved = glms_mat4_mulv3(pose->joints[vertex->joints[i]], vertex->position, 1);
        position = glms_vec3_muladds(moved, vertex->weights[i], position);
    }
    return position;
}

vec3s pose_rest_size(const Model *model)
{
    Pose pose = pose_create(model);
    pose_mix(&pose, -1, 0, 1);
    pose_finish(&pose, glms_mat4_identity());
    vec3s low = glms_vec3_broadcast(INFINITY), high = glms_vec3_broadcast(-INFINITY);
    for (int i = 0; i < model->vertex_count; i++) {
        vec3s position = pose_skin(&pose, &model->vertices[i]);
        low = glms_vec3_minv(low, position);
        high = glms_vec3_maxv(high, position);
    }
    pose_free(&pose);
    return model->vertex_count > 0 ? glms_vec3_sub(high, low) : glms_vec3_zero();
}
