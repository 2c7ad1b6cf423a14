/* Takes over Assimp's clips, with their times in seconds and FBX's pivots worked in. */
#include "demo/assets/import/assimp.h"
#include "demo/assets/import/transform.h"
#include "demo/base/memory.h"

#include <string.h>

/* What Assimp assumes of a file that gives no rate. */
static const double usual_ticks_per_second = 25;

enum { MAX_LINKS = 32 }; /* FBX has 17 kinds of helper */

typedef struct {
    const Assimp *assimp;
    const struct aiAnimation *animation;
    double rate;
    NameMap channels; /* by the name of the node or helper that each moves */
    Clip *clip;
} Reading;

static Track read_track(const struct aiNodeAnim *channel, int node, TrackKind kind, double rate)
{
    const unsigned counts[] = {channel->mNumPositionKeys, channel->mNumRotationKeys,
                               channel->mNumScalingKeys};
    const struct aiVectorKey *vectors =
        kind == TRACK_SCALE ? channel->mScalingKeys : channel->mPositionKeys;
    Track track = {node, kind, allocate(counts[kind], sizeof(Key)), (int)counts[kind]};
    for (int i = 0; i < track.key_count; i++) {
        if (kind == TRACK_ROTATION) {
            struct aiQuaternion turn = channel->mRotationKeys[i].mValue;
            track.keys[i] = (Key){(float)(channel->mRotationKeys[i].mTime / rate),
                                  {{turn.x, turn.y, turn.z, turn.w}}};
        } else {
            track.keys[i] = (Key){(float)(vectors[i].mTime / rate),
                                  glms_vec4(assimp_vector(vectors[i].mValue), 0)};
        }
    }
    return track;
}

static const struct aiNodeAnim *channel_of(const Reading *reading, const struct aiNode *node)
{
    int index = name_map_find(&reading->channels, node->mName.data);
    return index < 0 ? NULL : reading->animation->mChannels[index];
}

/* One of a node's helpers, or the node itself. */
typedef struct {
    mat4s stored;
    bool moves;
    Track tracks[TRACK_KINDS];
    int reached[TRACK_KINDS]; /* the latest key of each that time has passed */
} Link;

static Link read_link(const Reading *reading, const struct aiNode *node)
{
    const struct aiNodeAnim *channel = channel_of(reading, node);
    Link link = {assimp_matrix(&node->mTransformation), .moves = channel};
    for (TrackKind kind = 0; kind <= TRACK_SCALE && channel; kind++)
        link.tracks[kind] = read_track(channel, 0, kind, reading->rate);
    return link;
}

static vec4s advance(const Track *track, int *reached, float time)
{
    while (*reached + 1 < track->key_count && track->keys[*reached + 1].time <= time)
        ++*reached;
    const Key *before = &track->keys[*reached], *after = before + 1;
    if (*reached + 1 == track->key_count || time <= before->time)
        return before->value;
    bool is_opposite =
        track->kind == TRACK_ROTATION && glms_vec4_dot(before->value, after->value) < 0;
    return glms_vec4_lerp(before->value, glms_vec4_scale(after->value, is_opposite ? -1 : 1),
                          (time - before->time) / (after->time - before->time));
}

static mat4s link_at(Link *link, float time)
{
    if (!link->moves)
        return link->stored;
    Transform transform = no_transform;
    for (TrackKind kind = 0; kind <= TRACK_SCALE; kind++)
        if (link->tracks[kind].key_count > 0)
            transform_set_part(&transform, kind,
                               advance(&link->tracks[kind], &link->reached[kind], time));
    return transform_to_matrix(transform);
}

/* The first key after a time, of all that the links have; infinity if there is none. */
static float next_time(const Link *links, int count, float time)
{
    float next = INFINITY;
    for (int i = 0; i < count * TRACK_KINDS; i++) {
        const Track *track = &links[i / TRACK_KINDS].tracks[i % TRACK_KINDS];
        int key = links[i / TRACK_KINDS].reached[i % TRACK_KINDS];
        while (key < track->key_count && !(track->keys[key].time > time))
            key++;
        if (key < track->key_count)
            next = fminf(next, track->keys[key].time);
    }
    return next;
}

static void multiply_links(Link *links, int count, Track tracks[TRACK_KINDS])
{
    int capacities[TRACK_KINDS] = {0};
    float time = -INFINITY;
    while ((time = next_time(links, count, time)) < INFINITY) {
        mat4s matrix = glms_mat4_identity();
        for (int i = 0; i < count; i++)
            matrix = glms_mat4_mul(link_at(&links[i], time), matrix);
        Transform whole = transform_from_matrix(matrix);
        for (TrackKind kind = 0; kind <= TRACK_SCALE; kind++)
            APPEND(tracks[kind].keys, tracks[kind].key_count, capacities[kind]) =
                (Key){time, transform_part(whole, kind)};
    }
}

static void read_chain(const Reading *reading, const struct aiNode *node, Track tracks[TRACK_KINDS])
{
    Link links[MAX_LINKS];
    int count = 0;
    for (; node && count < MAX_LINKS; node = assimp_helper_above(node))
        links[count++] = read_link(reading, node);
    multiply_links(links, count, tracks);
    for (int i = 0; i < count * TRACK_KINDS; i++)
        free(links[i / TRACK_KINDS].tracks[i % TRACK_KINDS].keys);
}

static bool read_node(const Reading *reading, int node)
{
    const struct aiNode *source = reading->assimp->node_sources[node];
    /* A channel for the node itself stands for its whole chain. */
    const struct aiNodeAnim *channel = channel_of(reading, source);
    Track tracks[TRACK_KINDS];
    for (TrackKind kind = 0; kind <= TRACK_SCALE; kind++)
        tracks[kind] = channel ? read_track(channel, node, kind, reading->rate)
                               : (Track){node, kind, .keys = NULL};
    if (!channel)
        read_chain(reading, source, tracks);
    bool added = true;
    for (TrackKind kind = 0; kind <= TRACK_SCALE; kind++)
        added &= import_track(reading->assimp->import, reading->clip, tracks[kind]);
    return added;
}

static int node_moved_by(const Assimp *assimp, struct aiString name)
{
    const char *suffix = assimp_helper_suffix(name.data);
    if (suffix)
        name.data[suffix - name.data] = '\0';
    return name_map_find(&assimp->node_indices, name.data);
}

/* `latest_clips` holds, for each node, the last clip that has been given its tracks. */
static bool read_clip(const Assimp *assimp, const struct aiAnimation *animation,
                      const Clip **latest_clips)
{
    Reading reading = {assimp, animation, .rate = animation->mTicksPerSecond};
    if (!(reading.rate > 0))
        reading.rate = usual_ticks_per_second;
    reading.clip = import_clip(assimp->import, copy_text(animation->mName.data),
                               (size_t)TRACK_KINDS * animation->mNumChannels);
    float seconds = (float)(animation->mDuration / reading.rate);
    reading.clip->seconds = isfinite(seconds) ? fmaxf(seconds, 0) : 0;

    for (unsigned i = 0; i < animation->mNumChannels; i++)
        name_map_set(&reading.channels, animation->mChannels[i]->mNodeName.data, (int)i);
    bool read = true;
    for (unsigned i = 0; i < animation->mNumChannels && read; i++) {
        int node = node_moved_by(assimp, animation->mChannels[i]->mNodeName);
        if (node >= 0 && latest_clips[node] != reading.clip) {
            latest_clips[node] = reading.clip;
            read = read_node(&reading, node);
        }
    }
    name_map_free(&reading.channels);
    return read;
}

bool assimp_import_clips(Assimp *assimp)
{
    const Clip **latest_clips = allocate(assimp->import->model->node_count, sizeof(const Clip *));
    bool read = import_begin_clips(assimp->import, assimp->scene->mNumAnimations);
    for (unsigned i = 0; i < assimp->scene->mNumAnimations && read; i++)
        read = read_clip(assimp, assimp->scene->mAnimations[i], latest_clips);
    free(latest_clips);
    return read;
}
