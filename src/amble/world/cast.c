/* Casts: searches that test the shapes as they are found, and shorten with each hit. */
#include "amble/world/queries.h"
#include "amble/world/triangle_cast.h"

#include <stddef.h>

typedef struct {
    amb_search search;
    amb_sweep sweep;
    amb_cast_filter filter;
    amb_hit hit;
    amb_lanes waiting; /* triangles that are yet to be tested */
    int movers[AMB_LANES];
    int count;
} Cast;

static bool take_hit(Cast *cast, amb_hit hit, int mover)
{
    hit.mover = mover;
    if (cast->filter.stops && !cast->filter.stops(cast->filter.context, &hit))
        return false;
    cast->hit = hit;
    cast->search.share = hit.share;
    return true;
}

static int soonest(const amb_meetings *meetings, int count)
{
    int best = 0;
    float least = meetings->travel[0];
    for (int lane = 1; lane < count; lane++) {
        best = meetings->travel[lane] < least ? lane : best;
        least = amb_min(meetings->travel[lane], least);
    }
    return best;
}

static void cast_at_waiting(Cast *cast)
{
    amb_meetings meetings;
    amb_triangles_cast(&cast->waiting, &cast->sweep, &meetings);
    for (;;) {
        int lane = soonest(&meetings, cast->count);
        if (amb_max(meetings.travel[lane], 0) >= cast->hit.share * cast->sweep.length)
            break;
        if (take_hit(cast, amb_meeting_hit(&meetings, lane, &cast->sweep), cast->movers[lane]))
            break;
        meetings.travel[lane] = INFINITY;
    }
    cast->count = 0;
}

/* Whether it is neither wholly to the left of the sweep, nor to the right. */
static bool is_in_line(const amb_triangle *triangle, const amb_sweep *sweep)
{
    float sides[3];
    for (int i = 0; i < 3; i++)
        sides[i] =
            triangle->corners[i].x * sweep->across.x + triangle->corners[i].z * sweep->across.z;
    float least = amb_min(sides[0], amb_min(sides[1], sides[2]));
    float most = amb_max(sides[0], amb_max(sides[1], sides[2]));
    return amb_max(least, -most) <= sweep->radius;
}

static void cast_at(amb_search *search, const amb_shape *shape)
{
    Cast *cast = (Cast *)search;
    amb_hit hit = cast->hit;
    if (shape->see_past && cast->filter.stops)
        return;
    if (shape->kind == AMB_SHAPE_TRIANGLE) {
        amb_lanes_set(&cast->waiting, cast->count, &shape->triangle);
        cast->movers[cast->count] = search->mover;
        cast->count += is_in_line(&shape->triangle, &cast->sweep);
        if (cast->count == AMB_LANES)
            cast_at_waiting(cast);
    } else if (amb_solid_cast(shape, &cast->sweep, &hit)) {
        take_hit(cast, hit, search->mover);
    }
}

amb_hit amb_world_cast_filtered(const amb_world *world, amb_point origin, amb_vec3 offset,
                                float radius, amb_cast_filter filter)
{
    const float rounding = 1e-3f;
    Cast cast = {
        .search = {origin, amb_cube(radius + rounding), offset, .share = 1, .found = cast_at},
        .sweep = amb_sweep_of(offset, radius),
        .filter = filter,
        .hit.share = 1,
    };
    amb_world_search(world, &cast.search);
    if (cast.count > 0)
        cast_at_waiting(&cast);
    return cast.hit;
}

amb_hit amb_world_cast_sphere(const amb_world *world, amb_point origin, amb_vec3 offset,
                              float radius)
{
    return amb_world_cast_filtered(world, origin, offset, radius, (amb_cast_filter){NULL, NULL});
}

amb_hit amb_world_cast_ray(const amb_world *world, amb_point origin, amb_vec3 offset)
{
    return amb_world_cast_sphere(world, origin, offset, 0);
}

float amb_heightfield_cast_sphere(const amb_heightfield *field, amb_point origin, amb_vec3 offset,
                                  float radius)
{
    const amb_world world = amb_heightfield_world(field);
    return amb_world_cast_sphere(&world, origin, offset, radius).share;
}
