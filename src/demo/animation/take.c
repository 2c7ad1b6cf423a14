/* Trims clips to suit their roles, and takes out their root motion. */
#include "demo/animation/take.h"

#include "demo/animation/roles.h"
#include "demo/base/memory.h"

enum { MOMENTS = 12 };

static const float longest_seam = 0.11f; /* s: a frame or two */
static const float least_travel = 0.02f; /* body heights */

static const Key *last_key(const Track *track)
{
    return &track->keys[track->key_count - 1];
}

/* The time before which nothing moves. */
static float first_key_time(const Clip *clip)
{
    float first = clip->seconds;
    for (int i = 0; i < clip->track_count; i++)
        if (clip->tracks[i].key_count > 1)
            first = amb_min(first, clip->tracks[i].keys[0].time);
    return first < clip->seconds ? amb_max(first, 0) : 0;
}

static bool ends_as_it_starts(const Clip *clip)
{
    for (int i = 0; i < clip->track_count; i++) {
        const Track *track = &clip->tracks[i];
        if (track->kind == TRACK_ROTATION &&
            fabsf(glms_vec4_dot(track->keys[0].value, last_key(track)->value)) < 0.99995f)
            return false;
    }
    return true;
}

/* A loop whose keys start at frame 1 either repeats that frame at its end, or leaves the time
 * before it for the way round. */
static Take find_loop(Tracker *tracker, const Clip *clip)
{
    float start = first_key_time(clip);
    vec3s travel = glms_vec3_sub(tracker_look(tracker, clip->seconds).trunk,
                                 tracker_look(tracker, start).trunk);
    bool travels = glms_vec3_norm(travel) > least_travel * body_height(tracker->body);
    return (Take){
        .clip = clip,
        .loop = {start, clip->seconds - start, travels ? travel : glms_vec3_zero()},
        .seam = start > 0 && start < longest_seam && !ends_as_it_starts(clip) ? start : 0,
    };
}

/* How far the trunk and the lower foot have risen through a clip, in body heights. */
typedef struct {
    float trunk[MOMENTS + 1], feet[MOMENTS + 1];
} Rise;

static float moment_time(Loop loop, int moment)
{
    return loop.start + loop.seconds * (float)moment / MOMENTS;
}

static Rise measure_rise(Tracker *tracker, Loop loop)
{
    Rise rise;
    float height = body_height(tracker->body), first = 0;
    for (int i = 0; i <= MOMENTS; i++) {
        Moment moment = tracker_look(tracker, moment_time(loop, i));
        first = i == 0 ? moment.trunk.y : first;
        rise.feet[i] = rise.trunk[i] = (moment.trunk.y - first) / height;
        if (tracker->body->legs.kind != LEGS_NONE)
            rise.feet[i] = fminf(moment.soles[0][lowest_sole_point(moment.soles[0])].y,
                                 moment.soles[1][lowest_sole_point(moment.soles[1])].y) /
                           height;
    }
    return rise;
}

static int find_extreme(const float *values, int last, float sign)
{
    int found = 0;
    for (int i = 1; i <= last; i++)
        found = sign * values[i] > sign * values[found] ? i : found;
    return found;
}

static void play_once(Take *take, int first, int last)
{
    float start = moment_time(take->loop, first), end = moment_time(take->loop, last);
    take->playing = PLAY_ONCE;
    take->loop.start = start;
    take->loop.seconds = end - start;
    take->loop.travel.y = take->seam = 0;
}

/* The player's own jump starts at once, and does the lifting. So a wind-up is skipped, and a clip
 * that rises by itself is held at the moment when it leaves the ground. */
static void trim_leap(Take *take, const Rise *rise)
{
    int top = find_extreme(rise->trunk, MOMENTS, 1), first = 0, last = MOMENTS;
    int dip = find_extreme(rise->trunk, top > 0 ? top : MOMENTS, -1);
    if (rise->trunk[dip] < -0.02f)
        for (first = dip; first < MOMENTS && rise->trunk[first] < rise->trunk[dip] / 2;)
            first++;
    if (rise->trunk[top] > 0.1f && rise->feet[top] > 0.15f) {
        for (last = first; last < top && rise->feet[last] < 0.08f;)
            last++;
    } else if (top > 0 && rise->feet[top] > 0.03f && rise->feet[MOMENTS] < 0.01f) {
        last = top; /* it goes on to land */
    }
    play_once(take, first < last ? first : last, last);
}

/* The player is already on the ground, so any drop before that is skipped. */
static void trim_landing(Take *take, const Rise *rise)
{
    int first = 0;
    while (first < MOMENTS / 2 && rise->feet[first] > rise->feet[MOMENTS] + 0.03f)
        first++;
    play_once(take, first, MOMENTS);
}

/* A clip that ducks from standing is held at its lowest. */
static void trim_crouch(Take *take, const Rise *rise)
{
    int lowest = find_extreme(rise->trunk, MOMENTS, -1);
    if (rise->trunk[lowest] < -0.03f)
        play_once(take, lowest, lowest);
}

Take take_measure(Tracker *tracker, const Clip *clip, Role role)
{
    tracker_choose(tracker, clip);
    Take take = find_loop(tracker, clip);
    if (role_is_gait(role)) {
        take.playing = PLAY_STEPS;
        take.gait = gait_measure(tracker, take.loop, role == ROLE_BACK ? -1 : 1);
    } else if (role == ROLE_JUMP || role == ROLE_LAND || role == ROLE_CROUCH) {
        Rise rise = measure_rise(tracker, take.loop);
        if (role == ROLE_JUMP)
            trim_leap(&take, &rise);
        else if (role == ROLE_LAND)
            trim_landing(&take, &rise);
        else
            trim_crouch(&take, &rise);
    }
    return take;
}

/* Removing only the steady part keeps the sway of the hips, and joins the loop's ends. */
static void remove_drift(Track *track, vec3s drift)
{
    float start = track->keys[0].time, seconds = last_key(track)->time - start;
    for (Key *key = track->keys; key <= last_key(track); key++)
        key->value =
            glms_vec4_muladds(glms_vec4(drift, 0), (start - key->time) / seconds, key->value);
}

/* From the space that a node moves in to the tracker's. */
static mat4s space_of(int node, const Tracker *tracker, const Pose *standing)
{
    int parent = standing->model->nodes[node].parent;
    mat4s upright = parent < 0 ? tracker->body->upright : standing->nodes[parent];
    return glms_mat4_mul(glms_rotate_y(glms_mat4_identity(), -tracker->body->facing), upright);
}

void take_play_in_place(const Take *take, Clip *clip, const Tracker *tracker, const Pose *standing)
{
    vec3s travel = take->loop.travel;
    if (glms_vec3_norm(travel) <= least_travel * body_height(tracker->body))
        return;
    /* Several tracks may carry it, as feet that are IK targets travel apart from the hips. */
    for (Track *track = clip->tracks; track < clip->tracks + clip->track_count; track++) {
        if (track->kind != TRACK_TRANSLATION || last_key(track)->time <= track->keys[0].time)
            continue;
        mat4s space = space_of(track->node, tracker, standing);
        vec3s drift = glms_vec3(glms_vec4_sub(last_key(track)->value, track->keys[0].value));
        drift = glms_mat4_mulv3(space, drift, 0);
        if (take->playing == PLAY_ONCE)
            drift.y = 0;
        if (glms_vec3_dot(drift, travel) > 0.25f * glms_vec3_norm2(travel))
            remove_drift(track, glms_mat4_mulv3(glms_mat4_inv(space), drift, 0));
    }
}

void take_mix(const Take *take, Pose *pose, float time, float weight)
{
    float over = take->seam > 0 ? amb_clamp((time - take->loop.seconds) / take->seam, 0, 1) : 0;
    if (over < 1)
        pose_mix_reel(pose, &take->reel, take->loop.start + fminf(time, take->loop.seconds),
                      weight * (1 - over));
    if (over > 0)
        pose_mix_reel(pose, &take->reel, take->loop.start, weight * over);
}
