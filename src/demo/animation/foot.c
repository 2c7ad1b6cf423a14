/* Tilts a foot, pins it, and sets it on the ground. */
#include "demo/animation/foot.h"

#include "demo/base/noise.h"

#include <string.h>

static const float tilt_time = 0.04f, release_time = 0.08f; /* s, time constants */
static const float lift_time = 0.015f;                      /* s, a time constant */
static const float landing_time = 0.02f; /* s before it lands, in which a foot keeps to one stair */
static const float look_ahead = 0.05f;   /* s */

/* In body heights. */
static const float near_ground = 0.008f, touching = 0.006f;

static const float edge_margin = 0.25f; /* of a stair's height, by which to clear its edge */
static const float most_slip = 0.45f;   /* leg lengths, or more for very short legs */

typedef struct {
    int point;
    float height;
} Lowest;

static Lowest find_lowest(const vec3s sole[SOLE_POINTS], vec3s up)
{
    Lowest lowest = {0, INFINITY};
    for (int i = 0; i < SOLE_POINTS; i++) {
        float height = glms_vec3_dot(sole[i], up);
        if (height < lowest.height)
            lowest = (Lowest){i, height};
    }
    return lowest;
}

/* Clips, and blends even more, leave a planted foot hovering or sunk, and scrape a swinging one. */
static float choose_clearance(const Footing *footing, Footfall footfall, float height)
{
    float near = near_ground * footing->stature * (1 + 4 * footfall.planted);
    float lift = least_lift * footing->stature * footfall.lifted;
    float clearance = amb_max(height * smooth_step(near, 3 * near, height), lift);
    return amb_lerp(height, clearance, footing->grounded);
}

static void move_sole(PosedFoot *posed, mat4s by)
{
    posed->ankle = glms_vec3(map_point(&by, posed->ankle));
    for (int i = 0; i < SOLE_POINTS; i++)
        posed->sole[i] = glms_vec3(map_point(&by, posed->sole[i]));
}

static float slip_limit(const Footing *footing)
{
    return most_slip * amb_max(footing->leg_length, footing->stature / 3);
}

static void keep_to_pin(Foot *foot, const Footing *footing, const PosedFoot *posed, mat4s *tilt)
{
    if (foot->pinned >= 0) {
        vec3s at = glms_vec3(map_point(tilt, posed->sole[foot->pinned]));
        foot->slip =
            vec3_level(glms_vec3_sub(foot->pin, glms_vec3_add(at, foot->warp[foot->pinned])));
    } else {
        foot->slip = glms_vec3_scale(foot->slip, 1 - amb_ease(release_time, footing->dt));
    }
    float slip = glms_vec3_norm(foot->slip), most = slip_limit(footing);
    if (slip > most)
        foot->slip = glms_vec3_scale(foot->slip, most / slip);
}

/* Looking ahead starts a foot up a stair before its toe gets there. It slows as it lands. */
static void look_for_landing(Foot *foot, const Footing *footing, const PosedFoot *posed)
{
    if (footing->dt <= 0)
        return;
    float time = amb_clamp((posed->footfall.time_left - landing_time) / 2, 0, look_ahead) *
                 posed->footfall.aloft;
    foot->lead =
        glms_vec3_scale(vec3_level(glms_vec3_sub(posed->ankle, foot->ankle)), time / footing->dt);
}

/* A foot that rolls or slides over the edge of a stair, or into its riser, would have to jump to
 * the next one. So the point that crossed is put back, if that helps and the leg has the slack. */
static void keep_to_stair(Foot *foot, const Footing *footing, PosedFoot *posed, Foothold *hold,
                          float rise)
{
    enum { TRIES = 3 }; /* as several points may cross at once */
    PosedFoot held = *posed;
    Foothold tried = *hold;
    vec3s slip = foot->slip;
    for (int i = 0; i < TRIES; i++) {
        int point = tried.rise > rise ? tried.support : foot->support;
        vec3s was = glms_vec3(map_point(&foot->drift, foot->sole[point]));
        vec3s back = vec3_level(glms_vec3_sub(was, held.sole[point]));
        back = glms_vec3_muladds(glms_vec3_normalize(back), 5e-4f, back); /* past any rounding */
        slip = glms_vec3_add(slip, back);
        if (glms_vec3_norm(slip) > slip_limit(footing))
            return;
        move_sole(&held, glms_translate_make(back));
        tried = foothold_find(&footing->around, held.sole, foot->lead);
        if (fabsf(tried.rise - rise) < fabsf(hold->rise - rise) / 2) {
            foot->slip = slip;
            *posed = held;
            *hold = tried;
            return;
        }
    }
}

/* A limit on speed, unlike easing, follows a slope exactly and smooths only the edges of stairs. */
static Foothold follow_ground(Foot *foot, const Footing *footing, PosedFoot *posed, float height)
{
    const Footfall footfall = posed->footfall;
    look_for_landing(foot, footing, posed);
    Foothold hold = foothold_find(&footing->around, posed->sole, foot->lead);
    float slope = glms_vec3_norm(vec3_level(hold.normal)) / hold.normal.y;
    float most = footing->most_rise +
                 amb_max(slope, stair_slope) * level_distance(posed->ankle, foot->ankle);
    bool lands = footfall.aloft == 0 || footfall.time_left < landing_time;
    if (lands && fabsf(hold.rise + height - foot->ground) > most)
        keep_to_stair(foot, footing, posed, &hold, foot->ground - height);
    foot->ground = hold.rise + height;
    foot->support = hold.support;

    /* As it lands it hurries, if it has to, so as to get there in time. */
    float lag = foot->ground + edge_margin * hold.roughness * footfall.aloft - foot->level;
    if (lands && footing->dt > 0)
        most = amb_clamp(fabsf(lag) / (1 + footfall.time_left / footing->dt), most,
                         most + footing->most_rise);
    foot->level += amb_clamp(lag, -most, most);
    return hold;
}

Footfall foot_watch(Foot *foot, float ahead, const Stride *stride, float dt)
{
    if (dt > 0) {
        float speed = copysignf(1, stride->cadence) * (ahead - foot->ahead) / dt;
        float swing = stride->speed > 0 ? smooth_step(-0.3f, 0.2f, speed / stride->speed) : 0;
        foot->lifted = amb_lerp(foot->lifted, swing * smooth_step(0, 0.4f, stride->weight),
                                amb_ease(lift_time, dt));
    }
    foot->ahead = ahead;
    return (Footfall){(1 - foot->lifted) / 2, foot->lifted, foot->lifted, 2 * look_ahead};
}

Placement foot_place(Foot *foot, const Footing *footing, PosedFoot *posed)
{
    Lowest lowest = find_lowest(posed->sole, footing->up);
    float clearance = choose_clearance(footing, posed->footfall, lowest.height);
    vec3s normal = foot->normal;
    mat4s move =
        swing_about(posed->ankle, glms_vec3_add(posed->ankle, posed->shift), footing->up, normal);
    keep_to_pin(foot, footing, posed, &move);
    move.col[3] = glms_vec4_add(move.col[3], glms_vec4(foot->slip, 0));
    move_sole(posed, move);
    for (int i = 0; i < SOLE_POINTS && footing->soft_soles; i++)
        posed->sole[i] = glms_vec3_add(posed->sole[i], foot->warp[i]);

    Foothold hold = {.normal = GLMS_YUP};
    if (footing->on_ground)
        hold = follow_ground(foot, footing, posed, lowest.height);
    else
        foot->ground = foot->level = foot->level * (1 - amb_ease(release_time, footing->dt));
    foot->normal = glms_vec3_normalize(
        glms_vec3_lerp(foot->normal, hold.normal, amb_ease(tilt_time, footing->dt)));

    /* The pin passes from point to point as the foot rolls. */
    foot->pinned = footing->grips && clearance < touching * footing->stature ? lowest.point : -1;
    foot->pin = posed->sole[lowest.point];
    memcpy(foot->sole, posed->sole, sizeof foot->sole);
    foot->ankle = posed->ankle;
    foot->ankle.y += foot->level + clearance - lowest.height;
    return (Placement){foot->ankle, normal, clearance, posed->footfall.aloft, hold};
}
