/* Reads a glTF file's clips, and turns held and cubic keys into linear ones. */
#include "demo/assets/import/gltf.h"
#include "demo/base/memory.h"

static const float tolerance = 3e-4f; /* of a line from a curve, as a share of the curve's reach */
enum { MAX_PIECES = 64 };             /* lines in place of one curve */

static vec4s value_at(Numbers values, int index)
{
    const float *at = values.values + (size_t)index * values.width;
    return (vec4s){{at[0], at[1], at[2], values.width > 3 ? at[3] : 0}};
}

static void add_linear(Track *track, Numbers times, Numbers values)
{
    track->keys = allocate(times.count, sizeof(Key));
    for (int i = 0; i < times.count; i++)
        track->keys[track->key_count++] = (Key){times.values[i], value_at(values, i)};
}

static void add_held(Track *track, Numbers times, Numbers values)
{
    track->keys = allocate((size_t)2 * times.count, sizeof(Key));
    for (int i = 0; i < times.count; i++) {
        float last_moment = nextafterf(times.values[i], -1);
        if (i > 0 && last_moment > times.values[i - 1])
            track->keys[track->key_count++] = (Key){last_moment, value_at(values, i - 1)};
        track->keys[track->key_count++] = (Key){times.values[i], value_at(values, i)};
    }
}

/* The curve between two keys, as the factors of the powers of a share from 0 to 1. */
typedef struct {
    vec4s factors[4];
} Cubic;

/* Each key is three values: the slope into it, its own, and the slope out of it. */
static Cubic cubic_after(Numbers times, Numbers values, int key)
{
    float seconds = times.values[key + 1] - times.values[key];
    vec4s from = value_at(values, 3 * key + 1), to = value_at(values, 3 * key + 4);
    vec4s out = glms_vec4_scale(value_at(values, 3 * key + 2), seconds);
    vec4s in = glms_vec4_scale(value_at(values, 3 * key + 3), seconds);
    vec4s change = glms_vec4_sub(to, from);
    vec4s cubed = glms_vec4_muladds(change, -2, glms_vec4_add(out, in));
    return (Cubic){{from, out, glms_vec4_sub(glms_vec4_sub(change, out), cubed), cubed}};
}

static vec4s cubic_at(const Cubic *cubic, float share)
{
    vec4s value = cubic->factors[3];
    for (int power = 2; power >= 0; power--)
        value = glms_vec4_muladds(value, share, cubic->factors[power]);
    return value;
}

/* A chord strays by at most an eighth of the second derivative times its length squared. */
static int pieces_for(const Cubic *cubic, TrackKind kind)
{
    const vec4s *factors = cubic->factors;
    float bend = 2 * fmaxf(glms_vec4_norm(factors[2]),
                           glms_vec4_norm(glms_vec4_muladds(factors[3], 3, factors[2])));
    float reach = fmaxf(glms_vec4_norm(factors[0]), glms_vec4_norm(cubic_at(cubic, 1)));
    reach = kind == TRACK_ROTATION ? 1 : fmaxf(reach, bend / 8);
    return (int)fminf(fmaxf(ceilf(sqrtf(bend / (8 * tolerance * reach))), 1), MAX_PIECES);
}

static bool add_curved(const Import *import, Track *track, Numbers times, Numbers values)
{
    double count = 1;
    for (int i = 0; i + 1 < times.count; i++) {
        Cubic cubic = cubic_after(times, values, i);
        count += pieces_for(&cubic, track->kind);
    }
    if (!import_check(import, LIMIT_KEYS, import->key_count + count))
        return false;
    track->keys = allocate((size_t)count, sizeof(Key));
    int last = times.count - 1;
    for (int i = 0; i < last; i++) {
        Cubic cubic = cubic_after(times, values, i);
        for (int piece = 0, pieces = pieces_for(&cubic, track->kind); piece < pieces; piece++) {
            float share = (float)piece / (float)pieces;
            track->keys[track->key_count++] = (Key){
                glm_lerp(times.values[i], times.values[i + 1], share), cubic_at(&cubic, share)};
        }
    }
    track->keys[track->key_count++] = (Key){times.values[last], value_at(values, 3 * last + 1)};
    return true;
}

static bool read_track(Gltf *gltf, const Value *sampler, Numbers times, Clip *clip, Track track)
{
    const Value *mode = value_member(sampler, "interpolation");
    bool is_curved = value_is(mode, "CUBICSPLINE");
    Numbers values = {0};
    bool read = gltf_read(gltf, value_member(sampler, "output"), times.count * (is_curved ? 3 : 1),
                          track.kind == TRACK_ROTATION ? 4 : 3, &values);
    if (read && is_curved)
        read = add_curved(gltf->import, &track, times, values);
    else if (read)
        (value_is(mode, "STEP") ? add_held : add_linear)(&track, times, values);
    free(values.values);
    return read && import_track(gltf->import, clip, track);
}

/* A track's node is -1 if it moves nothing that we draw, as with a morph target's weight. */
static Track track_for(const Gltf *gltf, const Value *target)
{
    static const char *const paths[] = {[TRACK_TRANSLATION] = "translation",
                                        [TRACK_ROTATION] = "rotation",
                                        [TRACK_SCALE] = "scale"};
    const Value *node = value_member(target, "node"), *path = value_member(target, "path");
    for (TrackKind kind = 0; kind <= TRACK_SCALE; kind++)
        if (value_is(path, paths[kind]) && gltf_find(gltf, NODES, node))
            return (Track){gltf->node_places[value_index(node, 0)], kind, .keys = NULL};
    return (Track){.node = -1};
}

static const Value *sampler_of(Items samplers, const Value *channel)
{
    int index = value_index(value_member(channel, "sampler"), -1);
    return index >= 0 && index < samplers.count ? samplers.values[index] : NULL;
}

static bool read_channel(Gltf *gltf, const Value *channel, Items samplers, Clip *clip)
{
    const Value *sampler = sampler_of(samplers, channel), *input = value_member(sampler, "input");
    Numbers times = {0};
    bool read = gltf_read(gltf, input, (int)gltf_count(gltf, input), 1, &times);
    for (int i = 0; read && i < times.count; i++)
        if (times.values[i] > clip->seconds && isfinite(times.values[i]))
            clip->seconds = times.values[i];
    Track track = track_for(gltf, value_member(channel, "target"));
    if (read && times.count > 0 && track.node >= 0)
        read = read_track(gltf, sampler, times, clip, track);
    free(times.values);
    return read;
}

bool gltf_check_clips(const Gltf *gltf)
{
    const Value *animations = value_member(gltf->root, "animations");
    double keys = 0;
    FOR_EACH (animation, animations) {
        Items samplers = gltf_items(value_member(animation, "samplers"));
        const Value *channels = value_member(animation, "channels");
        FOR_EACH (channel, channels)
            keys += gltf_count(gltf, value_member(sampler_of(samplers, channel), "input"));
        free(samplers.values);
    }
    return import_check(gltf->import, LIMIT_KEYS, keys);
}

static bool read_clip(Gltf *gltf, const Value *animation)
{
    const Value *channels = value_member(animation, "channels");
    Items samplers = gltf_items(value_member(animation, "samplers"));
    Clip *clip = import_clip(gltf->import, value_text(value_member(animation, "name")),
                             value_count(channels));
    bool read = true;
    FOR_EACH (channel, channels)
        read = read && read_channel(gltf, channel, samplers, clip);
    free(samplers.values);
    return read;
}

bool gltf_import_clips(Gltf *gltf)
{
    const Value *animations = value_member(gltf->root, "animations");
    bool read = import_begin_clips(gltf->import, value_count(animations));
    FOR_EACH (animation, animations)
        read = read && read_clip(gltf, animation);
    return read;
}
