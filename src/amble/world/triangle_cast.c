/* In the sweep's own frame the sphere goes straight along z, so most of the question is whether a
 * circle covers a flat triangle.
 *
 * Every case is worked out for every triangle, with no branch: which one applies cannot be
 * predicted, and compilers turn these loops into vector instructions. */
#include "amble/world/triangle_cast.h"

#include "amble/world/wide.h"

static const float tiny = 1e-15f; /* stands in for a zero divisor */

/* Added to a distance, this rules it out if the test is negative. */
static inline float unless_negative(float test)
{
    return test >= 0 ? 0 : INFINITY;
}

static inline amb_vec3 corner_of(const amb_lanes *lanes, int corner, int lane)
{
    return (amb_vec3){lanes->x[corner][lane], lanes->y[corner][lane], lanes->z[corner][lane]};
}

static void into_frame(const amb_lanes *restrict lanes, const amb_sweep *restrict sweep,
                       amb_lanes *restrict seen)
{
    for (int corner = 0; corner < 3; corner++) {
        for (int i = 0; i < AMB_LANES; i++) {
            amb_vec3 at = corner_of(lanes, corner, i);
            seen->x[corner][i] = amb_dot(at, sweep->across);
            seen->y[corner][i] = amb_dot(at, sweep->over);
            seen->z[corner][i] = amb_dot(at, sweep->along);
        }
    }
}

/* Exactly opposite for the triangle across the edge, so no ray gets between the two. */
static inline float side_of(amb_vec3 from, amb_vec3 to, amb_vec3 at)
{
    return (from.x - at.x) * (to.y - at.y) - (from.y - at.y) * (to.x - at.x);
}

static void meet_faces(const amb_lanes *restrict seen, float radius, amb_meetings *restrict first)
{
    for (int i = 0; i < AMB_LANES; i++) {
        amb_vec3 a = corner_of(seen, 0, i), b = corner_of(seen, 1, i), c = corner_of(seen, 2, i);
        amb_vec3 area = amb_cross(amb_sub(b, a), amb_sub(c, a));
        float above = -amb_dot(a, area), size = amb_length(area) + tiny;
        amb_vec3 normal = amb_scale(area, copysignf(1 / size, above));
        amb_vec3 touch = amb_scale(normal, -amb_min(radius, fabsf(above) / size));

        float u = side_of(b, c, touch), v = side_of(c, a, touch), w = side_of(a, b, touch);
        float total = u + v + w;
        float depth = (u * a.z + v * b.z + w * c.z) / copysignf(fabsf(total) + tiny, total);
        float inside = amb_max(amb_min(u, amb_min(v, w)), -amb_max(u, amb_max(v, w)));
        float facing = amb_min(-normal.z, fabsf(total)) - tiny;
        first->travel[i] = depth + radius * normal.z + unless_negative(amb_min(inside, facing));
        first->x[i] = normal.x;
        first->y[i] = normal.y;
        first->z[i] = normal.z;
        first->above[i] = above;
    }
}

static inline void keep_if_first(amb_meetings *first, int i, float travel, amb_vec3 point)
{
    float sooner = travel < first->travel[i] ? 1 : 0, later = 1 - sooner;
    first->travel[i] = amb_min(travel, first->travel[i]);
    first->x[i] = later * first->x[i] - sooner * point.x;
    first->y[i] = later * first->y[i] - sooner * point.y;
    first->z[i] = later * first->z[i] + sooner * (amb_clamp(travel, 0, point.z) - point.z);
}

/* The sphere first touches an edge's line a little before it passes closest to it. The nearest
 * point of the edge to there, which may be a corner, is the one that it meets. */
static void meet_edges(const amb_lanes *restrict seen, int start, int end, float radius,
                       amb_meetings *restrict first)
{
    for (int i = 0; i < AMB_LANES; i++) {
        amb_vec3 from = corner_of(seen, start, i), edge = amb_sub(corner_of(seen, end, i), from);
        float flat = edge.x * edge.x + edge.y * edge.y + tiny, whole = flat + edge.z * edge.z;
        float ahead = from.x * edge.x + from.y * edge.y, side = from.x * edge.y - from.y * edge.x;
        float spare = amb_max(radius * radius * flat - side * side, 0);
        float reached = from.z - (edge.z * ahead + sqrtf(spare * whole)) / flat;
        float share = ((amb_max(reached, 0) - from.z) * edge.z - ahead) / whole;
        amb_vec3 point = amb_add_scaled(from, edge, amb_clamp(share, 0, 1));

        float rest = radius * radius - point.x * point.x - point.y * point.y;
        float travel = point.z - sqrtf(amb_max(rest, 0));
        keep_if_first(first, i, travel + unless_negative(amb_min(rest, point.z) - tiny), point);
    }
}

AMB_WIDE void amb_triangles_cast(const amb_lanes *restrict lanes, const amb_sweep *restrict sweep,
                                 amb_meetings *restrict meetings)
{
    amb_lanes seen;
    into_frame(lanes, sweep, &seen);
    meet_faces(&seen, sweep->radius, meetings);
    for (int end = 0, start = 2; end < 3; start = end++)
        meet_edges(&seen, start, end, sweep->radius, meetings);
}

amb_hit amb_meeting_hit(const amb_meetings *meetings, int lane, const amb_sweep *sweep)
{
    amb_vec3 normal = amb_scale(sweep->across, meetings->x[lane]);
    normal = amb_add_scaled(normal, sweep->over, meetings->y[lane]);
    normal = amb_add_scaled(normal, sweep->along, meetings->z[lane]);
    return (amb_hit){.share = amb_max(meetings->travel[lane], 0) / sweep->length,
                     .normal = amb_normalize(normal),
                     .from_behind = meetings->above[lane] < 0};
}
