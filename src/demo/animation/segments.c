/* Applies the moves that foot placement has chosen. */
#define CGLM_USE_INT_DOMAIN /* as in pose.c */
#include "demo/animation/segments.h"

/* m. Between points of a sole that have risen there may be others that have not. */
static const float most_lowered = 0.015f;

/* The trunk is most of the body, and only shifts. */
static inline void move_matrix(mat4s *matrix, int segment, vec4s shift, mat4s *moves)
{
    if (segment == SEGMENT_TRUNK)
        glm_vec4_add(matrix->raw[3], shift.raw, matrix->raw[3]);
    else
        glm_mul(moves[segment].raw, matrix->raw, matrix->raw);
}

void segments_move(Pose *pose, const Body *body, mat4s moves[SEGMENT_COUNT])
{
    const uint8_t *segments = body->segments;
    const int node_count = pose->model->node_count, joint_count = pose->model->joint_count;
    const Joint *joints = pose->model->joints;
    mat4s *node_matrices = pose->nodes, *joint_matrices = pose->joints;
    const vec4s shift = glms_vec4(glms_vec3(moves[SEGMENT_TRUNK].col[3]), 0);
    for (int i = 0; i < node_count; i++)
        move_matrix(&node_matrices[i], segments[i], shift, moves);
    for (int i = 0; i < joint_count; i++)
        move_matrix(&joint_matrices[i], segments[joints[i].node], shift, moves);
}

/* Where a vertex would be, were the segments moved. */
static vec3s skin_moved(const Pose *pose, const Body *body, mat4s *moves, const ModelVertex *vertex)
{
    vec3s sum = glms_vec3_zero();
    for (int i = 0; i < VERTEX_JOINTS; i++) {
        int joint = vertex->joints[i], segment = body->segments[pose->model->joints[joint].node];
        vec3s at = glms_vec3(map_point(&pose->joints[joint], vertex->position));
        sum = glms_vec3_muladds(glms_vec3(map_point(&moves[segment], at)), vertex->weights[i], sum);
    }
    return sum;
}

/* The mean way back to the marks; but in height, that of the point nearest to the ground. */
static vec3s find_sag(const Pose *pose, const Body *body, int leg, const Foothold *hold,
                      mat4s meant, mat4s *moves)
{
    vec3s sag = glms_vec3_zero();
    float sunk[PLUMBS];
    for (int i = 0; i < SOLE_POINTS; i++) {
        const ModelVertex *vertex = &pose->model->vertices[body->soles[leg][i]];
        vec3s mark = glms_vec3(map_point(&meant, pose_skin(pose, vertex)));
        vec3s back = glms_vec3_sub(mark, skin_moved(pose, body, moves, vertex));
        sag = glms_vec3_muladds(back, 1.0f / SOLE_POINTS, sag);
        sunk[i] = glms_vec3_dot(back, hold->normal);
    }
    float rise_meant = -INFINITY, rise = -INFINITY;
    for (int i = 0; i < PLUMBS; i++) {
        if (i >= SOLE_POINTS)
            sunk[i] = amb_lerp(sunk[SOLE_BALL], sunk[SOLE_HEEL_PAD], arch_share(i));
        rise_meant = amb_max(rise_meant, hold->rises[i]);
        rise = amb_max(rise, hold->rises[i] + sunk[i]);
    }
    if (isinf(rise))
        return sag;
    return glms_vec3_muladds(hold->normal, rise - rise_meant - glms_vec3_dot(sag, hold->normal),
                             sag);
}

void segments_firm_sole(const Pose *pose, const Body *body, int leg, const Foothold *hold,
                        mat4s moves[SEGMENT_COUNT])
{
    enum { ROUNDS = 2 }; /* as the shin keeps its share of each correction too */
    mat4s *foot = &moves[leg_segment(leg, SEGMENT_FOOT)], meant = *foot;
    for (int i = 0; i < ROUNDS; i++) {
        vec3s sag = find_sag(pose, body, leg, hold, meant, moves);
        float lowered = -glms_vec3_dot(
            glms_vec3_add(sag, glms_vec3(glms_vec4_sub(foot->col[3], meant.col[3]))), hold->normal);
        sag = glms_vec3_muladds(hold->normal, amb_max(lowered - most_lowered, 0), sag);
        foot->col[3] = glms_vec4_add(foot->col[3], glms_vec4(sag, 0));
    }
}
