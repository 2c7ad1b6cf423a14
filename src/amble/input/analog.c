/* Response curves and filters. */
#include "amble/analog.h"

#include "amble/input/kinds.h"

enum { RING = AMB_AVERAGE_SLICES + 1 };

amb_response amb_response_defaults(void)
{

    return (amb_response){
        .curve = 1, .sensitivity = {1, 1}, .press = press_at, .release = release_at};
}

amb_vec2 amb_response_shape(const amb_response *response, amb_vec2 value)
{
    float length = amb_length2(value);
    float gain = length > 0 && response->curve != 1 ? powf(length, response->curve - 1) : 1;
    return (amb_vec2){value.x * gain * response->sensitivity.x,
                      value.y * gain * response->sensitivity.y};
}

static amb_vec2 mixed(amb_vec2 from, amb_vec2 to, float share)
{
    return (amb_vec2){amb_lerp(from.x, to.x, share), amb_lerp(from.y, to.y, share)};
}

/* The oldest slice leaves the window as fast as the newest one fills. */
static amb_vec2 mean_of(const amb_filter *filter)
{
    amb_vec2 sum = {0, 0};
    for (int age = 0; age < RING; age++) {
        amb_vec2 slice = filter->slices[(filter->newest + RING - age) % RING];
        float weight = age == 0 ? filter->filled : 1;
        weight = age == RING - 1 ? 1 - filter->filled : weight;
        sum = (amb_vec2){sum.x + weight * slice.x, sum.y + weight * slice.y};
    }
    return (amb_vec2){sum.x / AMB_AVERAGE_SLICES, sum.y / AMB_AVERAGE_SLICES};
}

/* Exact for an input that goes in a straight line, which is how the average moves within a slice.
 */
static void low_pass(amb_filter *filter, float time_constant, amb_vec2 from, amb_vec2 to, float dt)
{
    if (time_constant <= 0) {
        filter->value = to;
    } else if (dt > 0) {
        float share = -expm1f(-dt / time_constant), followed = 1 - share * time_constant / dt;
        filter->value = mixed(filter->value, from, share);
        filter->value.x += (to.x - from.x) * followed;
        filter->value.y += (to.y - from.y) * followed;
    }
}

/* Goes no further than the end of the newest slice, and returns how long that took. */
static float average(amb_filter *filter, const amb_response *response, amb_vec2 value, float dt)
{
    const float slice_time = response->average / AMB_AVERAGE_SLICES;
    const bool completes = dt >= (1 - filter->filled) * slice_time;
    const float added = completes ? 1 - filter->filled : dt / slice_time;
    filter->filled += added;
    amb_vec2 *newest = &filter->slices[filter->newest], before = filter->averaged;
    *newest = added < filter->filled ? mixed(*newest, value, added / filter->filled) : value;
    if (completes) {
        filter->newest = (filter->newest + 1) % RING;
        filter->filled = 0;
    }
    filter->averaged = mean_of(filter);
    low_pass(filter, response->low_pass, before, filter->averaged, added * slice_time);
    return completes ? added * slice_time : dt;
}

amb_vec2 amb_filter_step(amb_filter *filter, const amb_response *response, amb_vec2 value, float dt)
{
    /* Once every slice holds this value, more of it changes nothing. */
    for (int i = 0; i <= RING && dt > 0 && response->average > 0; i++)
        dt -= average(filter, response, value, dt);
    if (dt > 0 || response->average <= 0)
        low_pass(filter, response->low_pass, value, value, dt);
    return filter->value;
}
