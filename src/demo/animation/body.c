/* Stands a model up, and takes its measurements. */
#include "demo/animation/body.h"

#include "demo/animation/backbone.h"
#include "demo/animation/soles.h"
#include "demo/base/memory.h"

/* A quarter turn about X, which brings +Z to the top; with -1 it brings -Z there. */
static mat4s raise_z(float sign)
{
    return (mat4s){{{1, 0, 0, 0}, {0, 0, -sign, 0}, {0, sign, 0, 0}, {0, 0, 0, 1}}};
}

static void turn_over(Body *body, Pose *pose, Flesh *flesh, mat4s turn)
{
    const Model *model = pose->model;
    for (int i = 0; i < model->node_count; i++)
        pose->nodes[i] = glms_mat4_mul(turn, pose->nodes[i]);
    for (int i = 0; i < model->joint_count; i++)
        pose->joints[i] = glms_mat4_mul(turn, pose->joints[i]);
    flesh_turn(flesh, model->node_count, turn);
    body->upright = glms_mat4_mul(turn, body->upright);
}

/* Y is up unless the model has no legs that way, and stands on its own with Z either way up. */
static void stand_up(Body *body, Pose *pose, Flesh *flesh, int up)
{
    if (up == UP_Z)
        turn_over(body, pose, flesh, raise_z(1));
    body->legs = legs_find(pose, flesh);
    if (up != UP_AUTO || body->legs.kind == LEGS_WITH_KNEES)
        return;
    for (int sign = 1; sign >= -1; sign -= 2) {
        turn_over(body, pose, flesh, raise_z((float)sign));
        Legs legs = legs_find(pose, flesh);
        if (legs.kind == LEGS_WITH_KNEES) {
            body->legs = legs;
            return;
        }
        turn_over(body, pose, flesh, raise_z((float)-sign));
    }
}

static void mark_segments(Body *body, const Model *model)
{
    for (int i = 0; i < body->legs.count; i++) {
        const Leg *leg = &body->legs.all[i];
        if (leg->thigh >= 0) {
            body->segments[leg->thigh] = (uint8_t)leg_segment(i, SEGMENT_THIGH);
            body->segments[leg->shin] = (uint8_t)leg_segment(i, SEGMENT_SHIN);
        }
        body->segments[leg->foot] = (uint8_t)leg_segment(i, SEGMENT_FOOT);
    }
    for (int i = 0; i < model->node_count; i++)
        if (body->segments[i] == SEGMENT_TRUNK && model->nodes[i].parent >= 0)
            body->segments[i] = body->segments[model->nodes[i].parent];
}

static void measure_legs(Body *body, const Pose *pose)
{
    const Leg *legs = body->legs.all;
    vec3s hip = pose_origin(pose, leg_top(&legs[0])), ankle = leg_ankle(&legs[0], pose);
    vec3s knee = legs[0].shin < 0 ? hip : pose_origin(pose, legs[0].shin);
    body->leg_length = glms_vec3_distance(hip, knee) + glms_vec3_distance(knee, ankle);
    body->hips = glms_vec3_center(hip, pose_origin(pose, leg_top(&legs[1])));
    body->trunk = common_ancestor(pose->model, leg_top(&legs[0]), leg_top(&legs[1]));
}

/* Square to the hips, on the side that the toes point to.
 * Files face along an axis, so a stance that is a little turned does not count. */
static float judge_facing(const Body *body, const Pose *pose, const Flesh *flesh)
{
    const Leg *legs = body->legs.all;
    vec3s across = glms_vec3_sub(pose_origin(pose, leg_top(&legs[0])), body->hips);
    vec3s toes = glms_vec3_zero();
    for (const Leg *leg = legs; leg < legs + PAIR; leg++) {
        vec3s foot = lump_middle(flesh[leg->foot].branch);
        toes = glms_vec3_add(toes, glms_vec3_sub(foot, pose_origin(pose, leg->foot)));
    }
    float doubt = 0.02f * body_height(body);
    if (fabsf(across.z) > 1.5f * fabsf(across.x))
        return toes.x < 0 ? -AMB_PI / 2 : AMB_PI / 2;
    return toes.z < -doubt ? AMB_PI : 0;
}

/* What a hand holds is a rigid part out on a limb, whatever the bones are called. */
static void mark_carried(const Body *body, const Pose *pose, Flesh *flesh)
{
    const Model *model = pose->model;
    for (int i = 0; i < model->node_count; i++) {
        int parent = model->nodes[i].parent;
        if (parent >= 0 && model->nodes[i].has_mesh && body->segments[i] == SEGMENT_TRUNK &&
            parent > body->trunk && common_ancestor(model, parent, body->trunk) == body->trunk)
            flesh[i].held |=
                level_distance(pose_origin(pose, parent), body->hips) > 0.35f * body->leg_length &&
                pose_origin(pose, parent).y < body->hips.y + body->leg_length;
    }
}

static int heaviest_node(const Flesh *flesh, int count)
{
    int heaviest = 0;
    for (int i = 1; i < count; i++)
        heaviest = flesh[i].own.vertices > flesh[heaviest].own.vertices ? i : heaviest;
    return heaviest;
}

static void measure_with_legs(Body *body, const Pose *pose, Flesh *flesh, bool judges_facing)
{
    mark_segments(body, pose->model);
    measure_legs(body, pose);
    if (judges_facing)
        body->facing = judge_facing(body, pose, flesh);
    if (body_is_biped(body)) {
        mark_carried(body, pose, flesh);
        body->bounds = flesh_whole(flesh, pose->model->node_count);
        body->backbone = backbone_find(pose->model, flesh, body);
    }
    body->bounds.low.y = soles_find(body, pose);
}

bool body_measure(Body *body, Pose *pose, int clip, const ModelSettings *settings)
{
    const int count = pose->model->node_count;
    bool judges_facing = isnan(settings->facing);
    *body = (Body){
        .upright = glms_mat4_identity(),
        .facing = judges_facing ? 0 : amb_radians((float)settings->facing),
        .segments = allocate(count, sizeof *body->segments),
    };
    pose_mix(pose, clip, 0, 1);
    pose_finish(pose, body->upright);
    Flesh *flesh = flesh_measure(pose);
    if (!flesh)
        return false;
    stand_up(body, pose, flesh, settings->up);
    body->bounds = flesh_whole(flesh, count);
    if (body->legs.kind == LEGS_NONE)
        body->trunk = heaviest_node(flesh, count);
    else
        measure_with_legs(body, pose, flesh, judges_facing);
    free(flesh);
    return true;
}

void body_free(Body *body)
{
    free(body->segments);
    *body = (Body){0};
}
