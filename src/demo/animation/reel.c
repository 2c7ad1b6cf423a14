/* Finds the keys on either side of a time, and interpolates between them. */
#include "demo/animation/reel.h"

#include "amble/math.h"
#include "demo/base/memory.h"

typedef struct Lane {
    Key *keys;
    size_t channel; /* bytes into the nodes' channels */
    int key_count;
    int run; /* the lanes from this one on that have its times */
} Lane;

static Lane lane_of(const Track *track)
{
    size_t channel = track->node * sizeof(Channels) + track->kind * sizeof(vec4s);
    return (Lane){track->keys, channel, track->key_count, 1};
}

static bool have_same_times(const Lane *a, const Lane *b)
{
    bool same = a->key_count == b->key_count;
    for (int i = 0; same && i < a->key_count; i++)
        same = a->keys[i].time == b->keys[i].time;
    return same;
}

Reel reel_create(const Clip *clip)
{
    if (!clip || clip->track_count == 0)
        return (Reel){0};
    Reel reel = {allocate(clip->track_count, sizeof(Lane)), clip->track_count};
    for (int i = reel.count - 1; i >= 0; i--) {
        Lane *lane = &reel.lanes[i];
        *lane = lane_of(&clip->tracks[i]);
        if (i + 1 < reel.count && have_same_times(lane, lane + 1))
            lane->run += lane[1].run;
    }
    return reel;
}

void reel_free(Reel *reel)
{
    free(reel->lanes);
    *reel = (Reel){0};
}

/* The last key at or before a time that is within the lane. */
static int find_key(const Lane *lane, float time)
{
    int before = 0, after = lane->key_count - 1;
    while (after - before > 1) {
        int middle = (before + after) / 2;
        if (lane->keys[middle].time <= time)
            before = middle;
        else
            after = middle;
    }
    return before;
}

static inline vec4s *channel_of(const Lane *lane, Channels *nodes)
{
    return (vec4s *)((char *)nodes + lane->channel);
}

static inline void sample_run(const Lane *lane, float time, Channels *nodes)
{
    const Lane *end = lane + lane->run;
    const Key *keys = lane->keys;
    const int last = lane->key_count - 1;
    if (!(time >= keys[0].time && time < keys[last].time)) {
        for (int held = time < keys[0].time ? 0 : last; lane < end; lane++)
            *channel_of(lane, nodes) = lane->keys[held].value;
        return;
    }
    const int before = find_key(lane, time);
    const float share = (time - keys[before].time) / (keys[before + 1].time - keys[before].time);
    for (; lane < end; lane++) {
        Key *pair = &lane->keys[before];
        glm_vec4_lerp(pair[0].value.raw, pair[1].value.raw, share, channel_of(lane, nodes)->raw);
    }
}

AMB_WIDE void reel_sample(const Reel *reel, float time, Channels *nodes)
{
    for (int i = 0; i < reel->count; i += reel->lanes[i].run)
        sample_run(&reel->lanes[i], time, nodes);
}

void reel_sample_clip(const Clip *clip, float time, Channels *nodes)
{
    for (int i = 0; clip && i < clip->track_count; i++) {
        const Lane lane = lane_of(&clip->tracks[i]);
        sample_run(&lane, time, nodes);
    }
}
