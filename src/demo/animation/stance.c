/* Makes a standing pose out of a gait. */
#include "demo/animation/stance.h"

#include "demo/base/memory.h"

static void mix_mean(const Take *gait, Pose *pose)
{
    enum { MOMENTS = 4 };
    float cycle = gait->loop.seconds / (float)gait->gait.cycles;
    for (int i = 0; i < MOMENTS; i++)
        pose_mix_clip(pose, gait->clip, gait->loop.start + cycle * (float)i / MOMENTS, 1);
}

static bool bears_weight(const Body *body, const Model *model, int node)
{
    return body->segments[node] != SEGMENT_TRUNK ||
           common_ancestor(model, node, body->trunk) == node;
}

Clip *stance_create(const Take *gait, const Body *body, Pose *pose)
{
    const Clip *source = gait->clip;
    Clip *stance = allocate(1, sizeof *stance);
    stance->tracks = allocate(source->track_count, sizeof(Track));
    mix_mean(gait, pose);
    for (int i = 0; i < source->track_count && body_is_biped(body); i++) {
        Track track = source->tracks[i];
        if (bears_weight(body, pose->model, track.node))
            continue;
        track.keys = allocate(1, sizeof(Key));
        track.keys->value = pose->mixed[track.node].of[track.kind];
        track.key_count = 1;
        stance->tracks[stance->track_count++] = track;
    }
    pose_finish(pose, body->upright);
    return stance;
}

void stance_free(Clip *stance)
{
    if (!stance)
        return;
    for (int i = 0; i < stance->track_count; i++)
        free(stance->tracks[i].keys);
    free(stance->tracks);
    free(stance);
}
