/* Advances the phase that all gaits share. */
#include "demo/animation/stride.h"

#include "amble/math.h"
#include "demo/base/noise.h"

static float cycle_seconds(const Take *take)
{
    return take_seconds(take) / (float)take->gait.cycles;
}

/* The weight of whatever is not a gait shortens the stride, as it does the blended feet's. */
static void match_cadence(Stride *stride, const Character *character, const float *weights,
                          float speed)
{
    float weight = 0, seconds = 0, length = 0;
    bool known = false;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Take *take = &character->takes[role];
        if (take->playing != PLAY_STEPS || weights[role] == 0)
            continue;
        float natural = character_ground_speed(character, role);
        known |= natural > 0;
        weight += weights[role];
        seconds += weights[role] * cycle_seconds(take);
        length += weights[role] * cycle_seconds(take) * (natural > 0 ? natural : fabsf(speed));
    }
    stride->cadence = stride->speed = 0;
    if (!(length > 0))
        return;
    float own = weight / seconds;
    float cadence =
        amb_clamp(fabsf(speed) / length, slowest_playback * own, fastest_playback * own);
    stride->cadence = copysignf(cadence, speed);
    stride->speed = known ? cadence * length : 0;
}

static void blend_steps(Stride *stride, const Character *character, const float *weights)
{
    float weight = 0, duty = 0, second_foot = 0, floor = 0;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Gait *gait = &character->takes[role].gait;
        float share = gait->duty > 0 ? weights[role] : 0;
        weight += share;
        duty += share * gait->duty;
        second_foot += share * gait->second_foot;
        floor += share * gait->floor;
    }
    stride->weight = weight;
    stride->duty = weight > 0 ? duty / weight : 0.5f;
    stride->second_foot = weight > 0 ? second_foot / weight : 0.5f;
    stride->floor = floor * character->scale;
}

void stride_step(Stride *stride, const Character *character, const float weights[ROLE_COUNT],
                 float speed, float dt)
{
    match_cadence(stride, character, weights, speed);
    blend_steps(stride, character, weights);
    stride->phase += stride->cadence * dt;
}

/* A clip that goes backwards plays forwards as the phase falls. */
float stride_time(const Stride *stride, const Take *take)
{
    const Gait *gait = &take->gait;
    double cycles = gait->speed < 0 ? -stride->phase : stride->phase;
    double laps = cycles / gait->cycles + gait->offset / (float)gait->cycles * take->loop.seconds /
                                              amb_max(take_seconds(take), FLT_MIN);
    return (float)(laps - floor(laps)) * take_seconds(take);
}

Footfall stride_footfall(const Stride *stride, int leg)
{
    double since = stride->phase - (leg == 0 ? 0 : stride->second_foot);
    since = stride->cadence < 0 ? -since : since;
    float phase = (float)(since - floor(since)), half = stride->duty / 2;
    float outside = amb_min(phase, 1 - phase) - half; /* cycles from the nearer end of its stance */
    float stepping = smooth_step(0, 0.4f, stride->weight);
    bool swings = outside > 0 && stride->cadence != 0;
    return (Footfall){
        .planted = amb_lerp(1, smooth_step(0, -0.6f * half, outside), stepping),
        .lifted = stepping * smooth_step(0, 0.08f, outside),
        .aloft = stepping * smooth_step(0.03f, 0.13f, outside),
        .time_left = swings ? (1 - half - phase) / fabsf(stride->cadence) : 0,
    };
}
