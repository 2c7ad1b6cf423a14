/* Cuts a model down to what moves its trunk and soles. */
#include "demo/animation/tracker.h"

#include "demo/base/memory.h"

enum { MOST_JOINTS = PAIR * SOLE_POINTS * VERTEX_JOINTS };

/* Copies a joint into the part, once. `sources` has the whole model's index of each. */
static uint16_t keep_joint(Model *part, int *sources, const Model *model, int joint)
{
    int at = 0;
    while (at < part->joint_count && sources[at] != joint)
        at++;
    sources[at] = joint;
    part->joints[at] = model->joints[joint];
    part->joint_count += at == part->joint_count;
    return (uint16_t)at;
}

static void keep_soles(Tracker *tracker, const Model *model)
{
    int sources[MOST_JOINTS] = {0};
    for (int i = 0; i < PAIR * SOLE_POINTS; i++) {
        ModelVertex *point = &tracker->soles[i / SOLE_POINTS][i % SOLE_POINTS];
        *point = model->vertices[tracker->body->soles[i / SOLE_POINTS][i % SOLE_POINTS]];
        for (int k = 0; k < VERTEX_JOINTS; k++)
            if (point->weights[k] != 0)
                point->joints[k] = keep_joint(&tracker->part, sources, model, point->joints[k]);
    }
}

static void keep_nodes(Tracker *tracker, const Model *model)
{
    Model *part = &tracker->part;
    int *places = tracker->places; /* at first, whether each is needed */
    places[tracker->body->trunk] = 1;
    for (int i = 0; i < part->joint_count; i++)
        places[part->joints[i].node] = 1;
    for (int i = model->node_count - 1; i >= 0; i--)
        if (places[i] && model->nodes[i].parent >= 0)
            places[model->nodes[i].parent] = 1;

    for (int i = 0; i < model->node_count; i++) {
        places[i] = places[i] ? part->node_count++ : -1;
        if (places[i] < 0)
            continue;
        Node node = model->nodes[i];
        node.parent = node.parent < 0 ? -1 : places[node.parent];
        part->nodes[places[i]] = node;
    }
    for (int i = 0; i < part->joint_count; i++)
        part->joints[i].node = places[part->joints[i].node];
}

void tracker_open(Tracker *tracker, const Model *model, const Body *body)
{
    mat4s root = glms_translate_make((vec3s){{0, -body->bounds.low.y, 0}});
    *tracker = (Tracker){
        .body = body,
        .part.nodes = allocate(model->node_count, sizeof(Node)),
        .part.joints = allocate(MOST_JOINTS, sizeof(Joint)),
        .places = allocate(model->node_count, sizeof(int)),
        .root = glms_mat4_mul(glms_rotate_y(root, -body->facing), body->upright),
    };
    if (body->legs.kind != LEGS_NONE)
        keep_soles(tracker, model);
    keep_nodes(tracker, model);
    tracker->pose = pose_create(&tracker->part);
}

void tracker_close(Tracker *tracker)
{
    pose_free(&tracker->pose);
    free(tracker->part.nodes);
    free(tracker->part.joints);
    free(tracker->clip.tracks);
    reel_free(&tracker->reel);
    free(tracker->places);
}

void tracker_choose(Tracker *tracker, const Clip *clip)
{
    Clip *kept = &tracker->clip;
    kept->track_count = 0;
    for (int i = 0; i < clip->track_count; i++) {
        Track track = clip->tracks[i];
        track.node = tracker->places[track.node];
        if (track.node >= 0)
            APPEND(kept->tracks, kept->track_count, tracker->track_capacity) = track;
    }
    reel_free(&tracker->reel);
    tracker->reel = reel_create(kept);
}

Moment tracker_look(Tracker *tracker, float time)
{
    Pose *pose = &tracker->pose;
    pose_mix_reel(pose, &tracker->reel, time, 1);
    pose_finish(pose, tracker->root);
    Moment moment = {.trunk = pose_origin(pose, tracker->places[tracker->body->trunk])};
    for (int leg = 0; leg < PAIR && tracker->body->legs.kind != LEGS_NONE; leg++)
        for (int i = 0; i < SOLE_POINTS; i++)
            moment.soles[leg][i] = pose_skin(pose, &tracker->soles[leg][i]);
    return moment;
}
