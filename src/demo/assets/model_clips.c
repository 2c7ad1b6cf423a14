/* Imports a model's clips, with their times in seconds. */
#include "demo/assets/model_import.h"
#include "demo/base/memory.h"

/* What Assimp assumes of a file that gives no rate. */
static const double usual_ticks_per_second = 25;

static Key *add_track(Clip *clip, int node, TrackKind kind, unsigned key_count)
{
    if (key_count == 0)
        return NULL;
    Key *keys = allocate(key_count, sizeof *keys);
    clip->tracks[clip->track_count++] = (Track){node, kind, keys, (int)key_count};
    return keys;
}

static void add_vectors(Clip *clip, int node, TrackKind kind, const struct aiVectorKey *source,
                        unsigned count, double rate)
{
    Key *keys = add_track(clip, node, kind, count);
    for (unsigned i = 0; i < count; i++)
        keys[i] =
            (Key){(float)(source[i].mTime / rate), glms_vec4(import_vector(source[i].mValue), 0)};
}

static void add_rotations(Clip *clip, int node, const struct aiQuatKey *source, unsigned count,
                          double rate)
{
    Key *keys = add_track(clip, node, TRACK_ROTATION, count);
    for (unsigned i = 0; i < count; i++) {
        struct aiQuaternion turn = source[i].mValue;
        vec4s value = {{turn.x, turn.y, turn.z, turn.w}};
        /* With neighbours on one side of the sphere, a plain blend goes the short way round. */
        if (i > 0 && glms_vec4_dot(value, keys[i - 1].value) < 0)
            value = glms_vec4_negate(value);
        keys[i] = (Key){(float)(source[i].mTime / rate), value};
    }
}

static Clip to_clip(const Model *model, const struct aiAnimation *animation)
{
    double rate = animation->mTicksPerSecond;
    if (!(rate > 0))
        rate = usual_ticks_per_second;
    float seconds = (float)(animation->mDuration / rate);
    Clip clip = {
        .name = copy_text(animation->mName.data),
        .seconds = isfinite(seconds) ? fmaxf(seconds, 0) : 0,
        .tracks = allocate((size_t)3 * animation->mNumChannels, sizeof(Track)),
    };
    for (unsigned i = 0; i < animation->mNumChannels; i++) {
        const struct aiNodeAnim *channel = animation->mChannels[i];
        int node = import_find_node(model, channel->mNodeName.data);
        if (node < 0)
            continue;
        add_vectors(&clip, node, TRACK_TRANSLATION, channel->mPositionKeys,
                    channel->mNumPositionKeys, rate);
        add_rotations(&clip, node, channel->mRotationKeys, channel->mNumRotationKeys, rate);
        add_vectors(&clip, node, TRACK_SCALE, channel->mScalingKeys, channel->mNumScalingKeys,
                    rate);
    }
    return clip;
}

void import_clips(Import *import)
{
    Model *model = import->model;
    model->clips = allocate(import->scene->mNumAnimations, sizeof(Clip));
    for (unsigned i = 0; i < import->scene->mNumAnimations; i++)
        model->clips[model->clip_count++] = to_clip(model, import->scene->mAnimations[i]);
}
