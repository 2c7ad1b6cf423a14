/* Moves clips from one file's nodes to another's.
 *
 * Formats differ in unit, and in how they turn the nodes above a skeleton. The bones themselves
 * usually keep their axes, so their rotations carry over whatever pose each file was stored in.
 * Every other node is converted by comparing the two stored poses. */
#include "demo/assets/file.h"
#include "demo/assets/import/node_names.h"
#include "demo/assets/import/transform.h"
#include "demo/base/memory.h"
#include "demo/base/order.h"

typedef struct {
    const Model *model, *source;
    int *matches;                    /* for each node of the source, the model's or -1 */
    mat4s *model_pose, *source_pose; /* as stored */
    bool *keeps_axes;                /* for each node of the model */
    float size;                      /* of the model, as a multiple of the source's */
    bool same_build;                 /* rather than limbs of other proportions */
} Pairing;

/* What one node's keys go through. */
typedef struct {
    mat4s place;
    versors before, after;
    vec3s scale;
} Conversion;

static mat4s parent_pose(const Model *model, const mat4s *pose, int node)
{
    int parent = model->nodes[node].parent;
    return parent < 0 ? glms_mat4_identity() : pose[parent];
}

static bool hangs_alike(const Pairing *pairing, int theirs)
{
    int ours = pairing->matches[theirs], parent = pairing->source->nodes[theirs].parent;
    return ours >= 0 && parent >= 0 && pairing->matches[parent] >= 0 &&
           pairing->matches[parent] == pairing->model->nodes[ours].parent;
}

/* In metres, along its parent's axes. */
static vec3s offset_of(const Model *model, const mat4s *pose, int node)
{
    float unit = glms_vec3_norm(glms_vec3(parent_pose(model, pose, node).col[0]));
    return glms_vec3_scale(model->nodes[node].rest.translation, unit);
}

/* The offset of a bone from its parent does not depend on the pose, so it shows the size and the
 * axes of a skeleton. Returns whether the axes agree. */
static bool compare_skeletons(Pairing *pairing)
{
    float *ratios = allocate(pairing->source->node_count, sizeof *ratios);
    int count = 0, aligned = 0, in_proportion = 0;
    for (int i = 0; i < pairing->source->node_count; i++) {
        if (!hangs_alike(pairing, i))
            continue;
        vec3s ours = offset_of(pairing->model, pairing->model_pose, pairing->matches[i]);
        vec3s theirs = offset_of(pairing->source, pairing->source_pose, i);
        float our_length = glms_vec3_norm(ours), their_length = glms_vec3_norm(theirs);
        if (our_length > 1e-5f && their_length > 1e-5f && isnormal(our_length / their_length)) {
            ratios[count++] = our_length / their_length;
            aligned += glms_vec3_dot(ours, theirs) > 0.9f * our_length * their_length;
        }
    }
    sort_numbers(ratios, count);
    pairing->size = count > 0 ? ratios[count / 2] : 1;
    for (int i = 0; i < count; i++)
        in_proportion += fabsf(ratios[i] / pairing->size - 1) < 0.01f;
    pairing->same_build = 3 * in_proportion >= 2 * count;
    free(ratios);
    return 3 * aligned >= 2 * count;
}

static Pairing pair_up(const Model *model, const Model *source)
{
    Pairing pairing = {
        .model = model,
        .source = source,
        .matches = node_names_match(model, source),
        .model_pose = transform_rest_pose(model),
        .source_pose = transform_rest_pose(source),
        .keeps_axes = allocate(model->node_count, sizeof(bool)),
    };
    bool axes_agree = compare_skeletons(&pairing), is_rigid = model_skin_joint_count(model) == 0;
    for (int i = 0; i < model->node_count && axes_agree; i++) {
        const Node *node = &model->nodes[i];
        pairing.keeps_axes[i] = node->is_skin_joint || (is_rigid && node->has_mesh) ||
                                (node->parent >= 0 && pairing.keeps_axes[node->parent]);
    }
    return pairing;
}

static void pairing_free(Pairing *pairing)
{
    free(pairing->matches);
    free(pairing->model_pose);
    free(pairing->source_pose);
    free(pairing->keeps_axes);
}

static Conversion conversion_for(const Pairing *pairing, int theirs)
{
    int ours = pairing->matches[theirs];
    const Node *node = &pairing->model->nodes[ours];
    Transform their_rest = pairing->source->nodes[theirs].rest;
    mat4s from = glms_mat4_mul(glms_scale_make(glms_vec3_broadcast(pairing->size)),
                               parent_pose(pairing->source, pairing->source_pose, theirs));
    mat4s to = glms_mat4_inv(parent_pose(pairing->model, pairing->model_pose, ours));
    Transform between = transform_from_matrix(glms_mat4_mul(to, from));
    if (hangs_alike(pairing, theirs)) {
        between.translation = glms_vec3_zero();
        if (pairing->keeps_axes[node->parent])
            between.rotation = glms_quat_identity();
    }

    Conversion conversion = {transform_to_matrix(between), between.rotation, glms_quat_identity(),
                             glms_vec3_div(node->rest.scale, their_rest.scale)};
    if (!glms_vec3_isvalid(conversion.scale))
        conversion.scale = glms_vec3_one();
    if (!pairing->keeps_axes[ours]) {
        versors their_turn = glms_quat_mul(between.rotation, their_rest.rotation);
        conversion.after = glms_quat_mul(glms_quat_conjugate(their_turn), node->rest.rotation);
    }
    return conversion;
}

static vec4s convert(const Conversion *conversion, TrackKind kind, vec4s value)
{
    if (kind == TRACK_TRANSLATION)
        return glms_vec4(glms_mat4_mulv3(conversion->place, glms_vec3(value), 1), 0);
    if (kind == TRACK_SCALE)
        return glms_vec4(glms_vec3_mul(conversion->scale, glms_vec3(value)), 0);
    versors turn =
        glms_quat_mul(conversion->before, (versors){{value.x, value.y, value.z, value.w}});
    turn = glms_quat_mul(turn, conversion->after);
    return (vec4s){{turn.x, turn.y, turn.z, turn.w}};
}

static bool stays_at(const Track *track, vec4s value)
{
    float tolerance = 1e-4f * glms_vec4_norm(value);
    for (int i = 0; i < track->key_count; i++)
        if (!(glms_vec4_distance(track->keys[i].value, value) <= tolerance))
            return false;
    return true;
}

static void add_track(Clip *clip, const Pairing *pairing, const Conversion *conversion, Track track)
{
    /* A body of another build keeps the lengths of its own bones. */
    if (track.kind == TRACK_TRANSLATION && !pairing->same_build &&
        stays_at(&track, track.keys[0].value))
        return;
    Key *keys = allocate(track.key_count, sizeof *keys);
    for (int i = 0; i < track.key_count; i++)
        keys[i] = (Key){track.keys[i].time, convert(conversion, track.kind, track.keys[i].value)};
    track = (Track){pairing->matches[track.node], track.kind, keys, track.key_count};
    if (stays_at(&track, transform_part(pairing->model->nodes[track.node].rest, track.kind)))
        free(keys);
    else
        clip->tracks[clip->track_count++] = track;
}

/* What a clip leaves alone is as its own file stores it, which may not be as the model does. */
static Clip convert_clip(const Pairing *pairing, const Clip *from)
{
    int nodes = pairing->source->node_count;
    Track(*given)[TRACK_KINDS] = allocate(nodes, sizeof *given);
    for (int i = 0; i < from->track_count; i++)
        given[from->tracks[i].node][from->tracks[i].kind] = from->tracks[i];

    Clip clip = {.name = copy_text(from->name), .seconds = from->seconds};
    for (int node = 0, capacity = 0; node < nodes; node++) {
        if (pairing->matches[node] < 0)
            continue;
        Conversion conversion = conversion_for(pairing, node);
        clip.tracks =
            reserve(clip.tracks, sizeof(Track), clip.track_count + TRACK_KINDS, &capacity);
        for (TrackKind kind = 0; kind <= TRACK_SCALE; kind++) {
            Key stored = {0, transform_part(pairing->source->nodes[node].rest, kind)};
            if (given[node][kind].keys)
                add_track(&clip, pairing, &conversion, given[node][kind]);
            else if (pairing->keeps_axes[pairing->matches[node]])
                add_track(&clip, pairing, &conversion, (Track){node, kind, &stored, 1});
        }
    }
    free(given);
    return clip;
}

typedef struct {
    int moved, matched;   /* of the source's nodes */
    const char *stranger; /* the name of one that moves and has no match, or "" */
} Fit;

static Fit measure_fit(const Pairing *pairing)
{
    const Model *source = pairing->source;
    bool *seen = allocate(source->node_count, sizeof *seen);
    Fit fit = {.stranger = ""};
    for (const Clip *clip = source->clips; clip < source->clips + source->clip_count; clip++) {
        for (int i = 0; i < clip->track_count; i++) {
            int node = clip->tracks[i].node;
            fit.moved += !seen[node];
            fit.matched += !seen[node] && pairing->matches[node] >= 0;
            seen[node] = true;
            if (!*fit.stranger && pairing->matches[node] < 0)
                fit.stranger = source->nodes[node].name;
        }
    }
    free(seen);
    return fit;
}

/* Unrelated skeletons share the odd name, such as Head, and two humans may share a whole spine. */
static bool check_fit(const Pairing *pairing, const char *path, Problem *problem)
{
    Fit fit = measure_fit(pairing);
    char cause[256];
    snprintf(cause, sizeof cause,
             "which has %d of the %d bones that they move and none called \"%.100s\"; export both "
             "from the same skeleton",
             fit.matched, fit.moved, fit.stranger);
    if (fit.matched == 0 || 5 * fit.matched < least(fit.moved, pairing->model->node_count))
        return FAIL(problem, "%s: its clips do not fit the character, %s", path, cause);
    if (2 * fit.matched < least(fit.moved, model_skin_joint_count(pairing->model)))
        tell_user("%s: its clips move only part of the character, %s", path, cause);
    return true;
}

bool model_add_clips(Model *model, const Model *source, const char *source_path, Problem *problem)
{
    if (source->clip_count == 0)
        return FAIL(problem, "%s: holds no clips; export it with its animation", source_path);
    Pairing pairing = pair_up(model, source);
    bool fits = check_fit(&pairing, source_path, problem);
    int capacity = model->clip_count;
    for (int i = 0; i < source->clip_count && fits; i++) {
        Clip clip = convert_clip(&pairing, &source->clips[i]);
        clip.file = file_copy_stem(source_path);
        APPEND(model->clips, model->clip_count, capacity) = clip;
    }
    pairing_free(&pairing);
    return fits;
}
