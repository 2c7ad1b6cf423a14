/* Mixes clips, and turns the result into matrices. */
#define CGLM_USE_INT_DOMAIN /* shuffles that need no copy first, which is a fifth of a product */
#include "demo/animation/pose.h"

#include "amble/math.h"
#include "demo/base/memory.h"

#include <string.h>

Pose pose_create(const Model *model)
{
    Pose pose = {
        .model = model,
        .rest = allocate(model->node_count, sizeof(Channels)),
        .sampled = allocate(model->node_count, sizeof(Channels)),
        .mixed = allocate(model->node_count, sizeof(Channels)),
        .nodes = allocate(model->node_count, sizeof(mat4s)),
        .joints = allocate(model->joint_count, sizeof(mat4s)),
    };
    for (int i = 0; i < model->node_count; i++) {
        const Transform *rest = &model->nodes[i].rest;
        pose.rest[i].of[TRACK_TRANSLATION] = glms_vec4(rest->translation, 0);
        memcpy(&pose.rest[i].of[TRACK_ROTATION], &rest->rotation, sizeof(vec4s));
        pose.rest[i].of[TRACK_SCALE] = glms_vec4(rest->scale, 0);
    }
    return pose;
}

void pose_free(Pose *pose)
{
    free(pose->rest);
    free(pose->sampled);
    free(pose->mixed);
    free(pose->nodes);
    free(pose->joints);
    *pose = (Pose){0};
}

static void blend(Channels *sum, Channels *more, float share)
{
    /* A rotation and its negative are the same, but would cancel. */
    bool opposed = glm_vec4_dot(sum->of[TRACK_ROTATION].raw, more->of[TRACK_ROTATION].raw) < 0;
    glm_vec4_scale(sum->of[TRACK_ROTATION].raw, 1 - share, sum->of[TRACK_ROTATION].raw);
    glm_vec4_muladds(more->of[TRACK_ROTATION].raw, opposed ? -share : share,
                     sum->of[TRACK_ROTATION].raw);
    glm_vec4_lerp(sum->of[TRACK_TRANSLATION].raw, more->of[TRACK_TRANSLATION].raw, share,
                  sum->of[TRACK_TRANSLATION].raw);
    glm_vec4_lerp(sum->of[TRACK_SCALE].raw, more->of[TRACK_SCALE].raw, share,
                  sum->of[TRACK_SCALE].raw);
}

/* Returns the rest pose, for a clip to be sampled over. The first clip needs no blending. */
static Channels *begin_mix(Pose *pose)
{
    Channels *sampled = pose->mixed_weight == 0 ? pose->mixed : pose->sampled;
    return memcpy(sampled, pose->rest, pose->model->node_count * sizeof *sampled);
}

AMB_WIDE static void end_mix(Pose *pose, float weight)
{
    const int count = pose->mixed_weight == 0 ? 0 : pose->model->node_count;
    pose->mixed_weight += weight;
    Channels *mixed = pose->mixed, *sampled = pose->sampled;
    float share = weight / pose->mixed_weight;
    for (int i = 0; i < count; i++)
        blend(&mixed[i], &sampled[i], share);
}

void pose_mix_reel(Pose *pose, const Reel *reel, float time, float weight)
{
    reel_sample(reel, time, begin_mix(pose));
    end_mix(pose, weight);
}

void pose_mix_clip(Pose *pose, const Clip *clip, float time, float weight)
{
    reel_sample_clip(clip, time, begin_mix(pose));
    end_mix(pose, weight);
}

void pose_mix(Pose *pose, int clip, float time, float weight)
{
    pose_mix_clip(pose, clip < 0 ? NULL : &pose->model->clips[clip], time, weight);
}

static void place_node(mat4s *parent, Channels *local, mat4s *node)
{
    vec4s at = local->of[TRACK_TRANSLATION], size = local->of[TRACK_SCALE];
    mat4s turn = turn_matrix(local->of[TRACK_ROTATION]), from = *parent, to;
    map_direction(&from, turn.m00, turn.m01, turn.m02, &to.col[0]);
    map_direction(&from, turn.m10, turn.m11, turn.m12, &to.col[1]);
    map_direction(&from, turn.m20, turn.m21, turn.m22, &to.col[2]);
    map_direction(&from, at.x, at.y, at.z, &to.col[3]);
    glm_vec4_scale(to.raw[0], size.x, node->raw[0]);
    glm_vec4_scale(to.raw[1], size.y, node->raw[1]);
    glm_vec4_scale(to.raw[2], size.z, node->raw[2]);
    glm_vec4_add(to.raw[3], from.raw[3], node->raw[3]);
}

AMB_WIDE static void place_nodes(Pose *pose, mat4s *root, int first, int end)
{
    const Node *tree = pose->model->nodes;
    mat4s *nodes = pose->nodes;
    Channels *mixed = pose->mixed;
    for (int i = first; i < end; i++)
        place_node(tree[i].parent < 0 ? root : &nodes[tree[i].parent], &mixed[i], &nodes[i]);
}

AMB_WIDE static void place_joints(Pose *pose)
{
    const Model *model = pose->model;
    mat4s *nodes = pose->nodes, *matrix = pose->joints;
    for (Joint *joint = model->joints, *end = joint + model->joint_count; joint < end; joint++)
        glm_mul(nodes[joint->node].raw, joint->from_mesh.raw, (matrix++)->raw);
}

static void turn_link(Pose *pose, int node, vec3s pivot, float share)
{
    const Twist *twist = &pose->twist;
    mat4s turn = glms_rotate_y(glms_translate_make(pivot), share * twist->angle);
    if (twist->bend != 0)
        turn = glms_rotate(turn, share * twist->bend, twist->bend_axis);
    turn = glms_translate(turn, glms_vec3_negate(pivot));
    pose->nodes[node] = glms_mat4_mul(turn, pose->nodes[node]);
}

void pose_finish(Pose *pose, mat4s root)
{
    const Model *model = pose->model;
    const Backbone *backbone = &pose->twist.backbone;
    int placed = 0;
    for (int i = 0; i < backbone->count; i++) {
        int node = backbone->links[i].node;
        place_nodes(pose, &root, placed, node + 1);
        placed = node + 1;
        turn_link(pose, node, pose_origin(pose, backbone->links[i].pivot),
                  backbone->links[i].share);
    }
    place_nodes(pose, &root, placed, model->node_count);

    place_joints(pose);
    pose->mixed_weight = 0;
    pose->twist = (Twist){0};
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
