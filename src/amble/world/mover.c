/* Takes searches into a mover's own frame, and brings its shapes back out. */
#include "amble/world/mover.h"

#include "amble/world/piece.h"

typedef struct {
    amb_search local;
    amb_search *outer;
    amb_vec3 facing;
} TurnedSearch;

static void turn_all(amb_vec3 *vectors, int count, amb_vec3 facing)
{
    for (int i = 0; i < count; i++)
        vectors[i] = amb_turn(vectors[i], facing);
}

static void pass_out(amb_search *search, const amb_shape *shape)
{
    TurnedSearch *turned = (TurnedSearch *)search;
    amb_shape outer = *shape;
    if (outer.kind == AMB_SHAPE_TRIANGLE) {
        turn_all(outer.triangle.corners, 3, turned->facing);
    } else if (outer.kind == AMB_SHAPE_BOX) {
        turn_all(&outer.box.centre, 1, turned->facing);
        turn_all(outer.box.axes, 3, turned->facing);
    } else {
        turn_all(&outer.cylinder.centre, 1, turned->facing);
    }
    turned->outer->found(turned->outer, &outer);
    search->share = turned->outer->share;
}

/* Whatever its heading. */
static bool may_reach(const amb_mover *mover, const amb_search *search)
{
    amb_bounds own = amb_solids_bounds(mover->solids), searched = amb_search_bounds(search);
    float radius = amb_length(amb_level(amb_upper(own.high, amb_scale(own.low, -1))));
    amb_vec3 at = amb_between(search->origin, mover->now.position);
    amb_bounds swept = {amb_add(at, (amb_vec3){-radius, own.low.y, -radius}),
                        amb_add(at, (amb_vec3){radius, own.high.y, radius})};
    return amb_bounds_overlap(&swept, &searched);
}

static amb_bounds turned_bounds(amb_bounds box, amb_vec3 facing)
{
    amb_vec3 half = amb_scale(amb_sub(box.high, box.low), 0.5f);
    float sine = fabsf(facing.x), cosine = fabsf(facing.z);
    amb_vec3 reach = {half.x * cosine + half.z * sine, half.y, half.z * cosine + half.x * sine};
    return amb_bounds_around(amb_turn(amb_add(box.low, half), facing), reach);
}

/* In doubles, and dividing out the facing's last bit of length, so that the two are exact
 * opposites and a rider never drifts. */
static amb_point into_frame(amb_pose pose, amb_vec3 facing, amb_point point)
{
    double x = point.x - pose.position.x, z = point.z - pose.position.z;
    double squared = (double)facing.x * facing.x + (double)facing.z * facing.z;
    return (amb_point){(x * facing.z - z * facing.x) / squared, point.y - pose.position.y,
                       (z * facing.z + x * facing.x) / squared};
}

static amb_point out_of_frame(amb_pose pose, amb_vec3 facing, amb_point local)
{
    return (amb_point){pose.position.x + local.x * facing.z + local.z * facing.x,
                       pose.position.y + local.y,
                       pose.position.z + local.z * facing.z - local.x * facing.x};
}

void amb_mover_search(const amb_mover *mover, amb_search *search)
{
    if (!may_reach(mover, search))
        return;
    amb_vec3 facing = amb_heading_vector(mover->now.heading), back = {-facing.x, 0, facing.z};
    TurnedSearch turned = {
        .local = {.origin = into_frame(mover->now, facing, search->origin),
                  .box = turned_bounds(search->box, back),
                  .sweep = amb_turn(search->sweep, back),
                  .share = search->share,
                  .found = pass_out},
        .outer = search,
        .facing = facing,
    };
    amb_solids_search(mover->solids, &turned.local);
}

amb_point amb_mover_carry(const amb_mover *mover, amb_point point)
{
    amb_point local = into_frame(mover->before, amb_heading_vector(mover->before.heading), point);
    return out_of_frame(mover->now, amb_heading_vector(mover->now.heading), local);
}
