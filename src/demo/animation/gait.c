/* Finds when each foot is down in a clip, and how fast the ground passes under it. */
#include "demo/animation/gait.h"

#include "demo/base/order.h"

#include <stdlib.h>

enum { FEWEST_MOMENTS = 24, MOST_MOMENTS = 192, MOMENTS_A_SECOND = 16 };

/* In body heights, and body heights a second. */
static const float contact_depth = 0.03f, shortest_step = 0.04f, slowest_gait = 0.08f;

/* What one foot does from one moment to the next, with root motion taken out. */
typedef struct {
    float height; /* of its lowest point, at the higher of the two */
    float speed;  /* of that point, backwards */
    float ahead;
} Tread;

typedef struct {
    Tread treads[PAIR][MOST_MOMENTS];
    int count;
    float body_height;
} Record;

static Tread to_tread(const vec3s *from, const vec3s *to, float dt, float root_speed)
{
    int first = lowest_sole_point(from), last = lowest_sole_point(to);
    /* A rolling foot pivots on each of the two for part of the time. */
    float moved = (to[first].z - from[first].z + to[last].z - from[last].z) / 2;
    return (Tread){fmaxf(from[first].y, to[last].y), root_speed - moved / dt,
                   (from[SOLE_TOE].z + from[SOLE_HEEL].z) / 2};
}

static void record_feet(Record *record, Tracker *tracker, Loop loop)
{
    record->count = (int)amb_clamp(loop.seconds * MOMENTS_A_SECOND, FEWEST_MOMENTS, MOST_MOMENTS);
    record->body_height = body_height(tracker->body);
    float dt = loop.seconds / (float)record->count, root_speed = loop.travel.z / loop.seconds;
    Moment before = tracker_look(tracker, loop.start);
    for (int i = 0; i < record->count; i++) {
        Moment after = tracker_look(tracker, loop.start + (float)(i + 1) * dt);
        for (int leg = 0; leg < PAIR; leg++)
            record->treads[leg][i] = to_tread(before.soles[leg], after.soles[leg], dt, root_speed);
        before = after;
    }
}

static float lead(const Record *record, int moment)
{
    return record->treads[0][moment].ahead - record->treads[1][moment].ahead;
}

/* The times that the first foot takes the lead; 0 if the feet hardly pass each other. */
static int count_cycles(const Record *record)
{
    float least_lead = INFINITY, most_lead = -INFINITY;
    for (int i = 0; i < record->count; i++) {
        least_lead = amb_min(least_lead, lead(record, i));
        most_lead = amb_max(most_lead, lead(record, i));
    }
    if (!(most_lead - least_lead > shortest_step * record->body_height))
        return 0;
    int cycles = 0;
    bool leading = false;
    for (int i = 0; i < 2 * record->count; i++) { /* the first lap finds how the loop begins */
        bool leads = lead(record, i % record->count) >
                     amb_lerp(least_lead, most_lead, leading ? 0.3f : 0.7f);
        cycles += i >= record->count && leads && !leading;
        leading = leads;
    }
    return cycles;
}

/* From 1, when a foot that is lower than the other always moves backwards, to -1. */
static float judge_way(const Record *record)
{
    float net = 0, gross = FLT_MIN;
    for (int i = 0; i < record->count; i++) {
        Tread one = record->treads[0][i], other = record->treads[1][i];
        float lower = amb_clamp((other.height - one.height) / record->body_height, -0.02f, 0.02f);
        net += lower * (one.speed - other.speed);
        gross += 0.02f * fabsf(one.speed - other.speed);
    }
    return net / gross;
}

static float median(float *values, int count)
{
    sort_numbers(values, count);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

typedef struct {
    float middle; /* the way through the cycle, as an angle */
    float duty, speed, floor;
} Stance;

/* In a record of one cycle. A foot is down while it is low, and going the way that the ground goes.
 */
static Stance find_stance(const Record *record, int leg, float way)
{
    const Tread *treads = record->treads[leg];
    float heights[MOST_MOMENTS], speeds[MOST_MOMENTS], x = 0, y = 0;
    int count = 0;
    for (int i = 0; i < record->count; i++)
        if (way * treads[i].speed > 0)
            heights[count++] = treads[i].height;
    if (count == 0)
        return (Stance){0};
    /* Not the very lowest, as a toe often dips through the floor. */
    sort_numbers(heights, count);
    float highest = heights[count / 5] + contact_depth * record->body_height;

    count = 0;
    for (int i = 0; i < record->count; i++) {
        if (!(way * treads[i].speed > 0 && treads[i].height <= highest))
            continue;
        float angle = 2 * AMB_PI * ((float)i + 0.5f) / (float)record->count;
        x += cosf(angle);
        y += sinf(angle);
        speeds[count++] = treads[i].speed;
    }
    if (count == 0)
        return (Stance){0};
    return (Stance){atan2f(y, x), (float)count / (float)record->count, median(speeds, count),
                    heights[count / 2]};
}

static void measure_steps(Gait *gait, const Record *record, float way)
{
    float evidence = judge_way(record);
    gait->is_plain = fabsf(evidence) > 0.4f;
    way = gait->is_plain ? copysignf(1, evidence) : way;
    Stance first = find_stance(record, 0, way);
    Stance second = find_stance(record, 1, way);
    gait->speed = (first.speed + second.speed) / 2;
    if (first.duty == 0 || second.duty == 0 ||
        !(fabsf(gait->speed) > slowest_gait * record->body_height)) {
        *gait = (Gait){.cycles = gait->cycles};
        return;
    }
    float apart = way * (second.middle - first.middle) / (2 * AMB_PI);
    gait->offset = first.middle / (2 * AMB_PI);
    gait->second_foot = apart - floorf(apart);
    gait->duty = fminf((first.duty + second.duty) / 2, 0.75f);
    gait->floor = (first.floor + second.floor) / 2;
}

Gait gait_measure(Tracker *tracker, Loop loop, float way)
{
    Gait gait = {.cycles = 1};
    if (!(loop.seconds > 0))
        return gait;
    float root_speed = glms_vec3_norm(vec3_level(loop.travel)) / loop.seconds;
    bool travels = root_speed > slowest_gait * body_height(tracker->body);
    way =
        travels && fabsf(loop.travel.z) > fabsf(loop.travel.x) ? copysignf(1, loop.travel.z) : way;

    Record record = {0};
    int cycles = 0;
    if (tracker->body->legs.kind != LEGS_NONE) {
        record_feet(&record, tracker, loop);
        cycles = count_cycles(&record);
    }
    if (cycles > 1) { /* a closer look at the first */
        float share = 1 / (float)cycles;
        record_feet(&record, tracker,
                    (Loop){loop.start, share * loop.seconds, glms_vec3_scale(loop.travel, share)});
    }
    if (cycles > 0) {
        gait.cycles = cycles;
        measure_steps(&gait, &record, way);
    }
    gait.stands = cycles == 0 && !travels;
    if (travels) {
        gait.speed = way * root_speed;
        gait.is_plain = true;
    }
    return gait;
}
