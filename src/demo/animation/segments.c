/* Applies the moves that foot placement has chosen. */
#define CGLM_USE_INT_DOMAIN /* as in pose.c */
#include "demo/animation/segments.h"

#include "amble/math.h"

static const float least_share = 0.25f; /* bounds how far a foot moves to correct a vertex */

/* The trunk is most of the body, and only shifts. */
static inline void move_matrix(mat4s *matrix, int segment, vec4s shift, mat4s *moves)
{
    if (segment == SEGMENT_TRUNK)
        glm_vec4_add(matrix->raw[3], shift.raw, matrix->raw[3]);
    else
        glm_mul(moves[segment].raw, matrix->raw, matrix->raw);
}

AMB_WIDE void segments_move(Pose *pose, const Body *body, mat4s moves[SEGMENT_COUNT])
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

/* Finds how far each point would be from where a firm sole would have it, and the foot's share in
 * it. Returns the shift of the foot that puts that right on average. */
static vec3s find_sags(const Pose *pose, const Body *body, int leg, mat4s *moves,
                       vec3s sags[SOLE_POINTS], float shares[SOLE_POINTS])
{
    vec3s sum = glms_vec3_zero();
    float total = 0;
    for (int i = 0; i < SOLE_POINTS; i++) {
        const ModelVertex *vertex = &pose->model->vertices[body->soles[leg][i]];
        vec4s firm = map_point(&moves[leg_segment(leg, SEGMENT_FOOT)], pose_skin(pose, vertex));
        sags[i] = glms_vec3_sub(skin_moved(pose, body, moves, vertex), glms_vec3(firm));
        shares[i] = amb_max(body_foot_share(body, pose->model, leg, vertex), least_share);
        sum = glms_vec3_add(sum, sags[i]);
        total += shares[i];
    }
    return glms_vec3_divs(sum, -total);
}

void segments_firm_sole(const Pose *pose, const Body *body, int leg, const Foothold *hold,
                        vec3s warp[SOLE_POINTS], mat4s moves[SEGMENT_COUNT])
{
    vec3s sags[SOLE_POINTS];
    float shares[SOLE_POINTS];
    const vec3s mean = find_sags(pose, body, leg, moves, sags, shares);

    /* What it rests on goes back to its mark, and the foot rises if another point is then lower. */
    const int support = hold->support;
    vec3s shift = glms_vec3_divs(glms_vec3_sub(warp[support], sags[support]), shares[support]);
    float lift = 0;
    for (int i = 0; i < SOLE_POINTS; i++) {
        vec3s back = glms_vec3_sub(warp[i], glms_vec3_muladds(shift, shares[i], sags[i]));
        float sunk = glms_vec3_dot(back, hold->normal) / hold->normal.y;
        if (isfinite(hold->rises[i]))
            lift = amb_max(lift, (hold->rises[i] + sunk - hold->rises[support]) / shares[i]);
        warp[i] = glms_vec3_muladds(mean, shares[i], sags[i]);
    }
    shift.y += lift;
    mat4s *foot = &moves[leg_segment(leg, SEGMENT_FOOT)];
    foot->col[3] = glms_vec4_add(foot->col[3], glms_vec4(shift, 0));
}
