/* Adds the clips that a reader has found to the model. */
#include "demo/assets/import/import.h"
#include "demo/base/memory.h"
#include "demo/base/order.h"

bool import_begin_clips(Import *import, size_t count)
{
    if (!import_check(import, LIMIT_CLIPS, (double)count))
        return false;
    import->model->clips = allocate(count, sizeof(Clip));
    return true;
}

Clip *import_clip(Import *import, char *name, size_t track_count)
{
    Clip *clip = &import->model->clips[import->model->clip_count++];
    clip->name = name;
    clip->tracks = allocate(track_count, sizeof(Track));
    return clip;
}

static bool are_finite(const Track *track)
{
    for (const Key *key = track->keys; key < track->keys + track->key_count; key++)
        if (!isfinite(key->time + glms_vec4_norm2(key->value)))
            return false;
    return true;
}

static int by_time(const void *a, const void *b)
{
    return compare_numbers(((const Key *)a)->time, ((const Key *)b)->time);
}

static void put_in_order(Track *track)
{
    for (int i = 1; i < track->key_count; i++) {
        if (track->keys[i].time < track->keys[i - 1].time) {
            qsort(track->keys, track->key_count, sizeof(Key), by_time);
            return;
        }
    }
}

/* With neighbours on one side of the sphere, a plain blend goes the short way round. */
static void tidy_rotations(Track *track)
{
    vec4s before = {{0, 0, 0, 1}};
    for (Key *key = track->keys; key < track->keys + track->key_count; key++) {
        float length = glms_vec4_norm(key->value);
        if (length > 1e-6f)
            before =
                glms_vec4_divs(key->value, copysignf(length, glms_vec4_dot(key->value, before)));
        key->value = before;
    }
}

static bool is_constant(const Track *track)
{
    for (int i = 1; i < track->key_count; i++)
        if (!glms_vec4_eqv(track->keys[i].value, track->keys[0].value))
            return false;
    return true;
}

bool import_track(Import *import, Clip *clip, Track track)
{
    if (track.key_count == 0) {
        free(track.keys);
        return true;
    }
    Track *added = &clip->tracks[clip->track_count++];
    *added = track;
    if (!are_finite(added))
        return DAMAGED(import, "the clip \"%.100s\" has keys that are not numbers", clip->name);
    put_in_order(added);
    if (is_constant(added))
        added->key_count = 1;
    if (added->kind == TRACK_ROTATION)
        tidy_rotations(added);
    return import_check(import, LIMIT_KEYS, import->key_count += track.key_count);
}
