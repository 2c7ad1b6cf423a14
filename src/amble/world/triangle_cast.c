/* Sweeps a sphere against a triangle. In the sweep's own frame the sphere goes straight along z, so
 * most of the question is whether a circle covers a flat triangle. */
#include "amble/world/piece.h"

/* Where the sphere's centre has got to along z, and the point that it touches there. */
typedef struct {
    float travel;
    amb_vec3 point;
} Meeting;

static amb_vec3 into_frame(const amb_sweep *sweep, amb_vec3 v)
{
    return (amb_vec3){amb_dot(v, sweep->across), amb_dot(v, sweep->over), amb_dot(v, sweep->along)};
}

static amb_vec3 out_of_frame(const amb_sweep *sweep, amb_vec3 v)
{
    return amb_add_scaled(amb_add_scaled(amb_scale(sweep->across, v.x), sweep->over, v.y),
                          sweep->along, v.z);
}

/* Exactly opposite for the triangle across the edge, so no ray gets between the two. */
static float side_of(amb_vec3 from, amb_vec3 to, float x, float y)
{
    return (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x);
}

static bool covers(const amb_vec3 corners[3], float x, float y)
{
    float a = side_of(corners[0], corners[1], x, y), b = side_of(corners[1], corners[2], x, y);
    float c = side_of(corners[2], corners[0], x, y);
    return amb_min(a, amb_min(b, c)) * amb_max(a, amb_max(b, c)) >= 0;
}

static void meet_corner(amb_vec3 corner, float radius, Meeting *first)
{
    float spare = radius * radius - corner.x * corner.x - corner.y * corner.y;
    if (spare > 0 && corner.z > 0 && corner.z - sqrtf(spare) < first->travel)
        *first = (Meeting){corner.z - sqrtf(spare), corner};
}

static void meet_edge(amb_vec3 from, amb_vec3 to, float radius, Meeting *first)
{
    amb_vec3 edge = amb_sub(to, from);
    float seen = edge.x * edge.x + edge.y * edge.y, side = side_of(from, to, 0, 0);
    float spare = radius * radius * seen - side * side;
    if (spare <= 0)
        return;
    /* The sphere passes closest to the edge's line at `passing`, and touches it a little before. */
    float whole = amb_dot(edge, edge), ahead = from.x * edge.x + from.y * edge.y;
    float passing = from.z - edge.z * ahead / seen;
    float travel = passing - sqrtf(spare * whole) / seen;
    float share = ((amb_max(travel, 0) - from.z) * edge.z - ahead) / whole;
    if (passing > 0 && travel < first->travel && share >= 0 && share <= 1)
        *first = (Meeting){travel, amb_add_scaled(from, edge, share)};
}

/* Returns the normal, if the sphere meets an edge or a corner before first->travel. */
static amb_vec3 meet_rim(const amb_vec3 corners[3], float radius, Meeting *first)
{
    for (int i = 0, before = 2; i < 3; before = i++) {
        meet_corner(corners[i], radius, first);
        meet_edge(corners[before], corners[i], radius, first);
    }
    first->travel = amb_max(first->travel, 0);
    return amb_sub((amb_vec3){0, 0, first->travel}, first->point);
}

bool amb_triangle_cast(const amb_triangle *triangle, const amb_sweep *sweep, amb_hit *hit)
{
    const amb_triangle seen = {{into_frame(sweep, triangle->corners[0]),
                                into_frame(sweep, triangle->corners[1]),
                                into_frame(sweep, triangle->corners[2])}};
    const float radius = sweep->radius, limit = hit->share * sweep->length;
    const amb_bounds bounds = amb_triangle_bounds(&seen);
    const amb_bounds path = {{-radius, -radius, 0}, {radius, radius, limit + radius}};
    if (!amb_bounds_overlap(&bounds, &path))
        return false;

    const amb_vec3 front = amb_triangle_normal(seen.corners);
    float above = -amb_dot(seen.corners[0], front);
    amb_vec3 normal = amb_scale(front, copysignf(1, above));
    float gap = fabsf(above) - radius, closing = -normal.z;
    /* The hair off the limit spares the neighbours of a face that has already been hit. */
    if ((gap > 0 && gap >= closing * limit * 0.999999f) || amb_dot(front, front) == 0)
        return false;

    Meeting first = {.travel = limit};
    float reach = amb_min(fabsf(above), radius);
    if (closing > 0 && covers(seen.corners, -reach * normal.x, -reach * normal.y))
        first.travel = amb_max(gap, 0) / closing;
    else
        normal = meet_rim(seen.corners, radius, &first);
    if (first.travel >= limit)
        return false;
    *hit = (amb_hit){.share = first.travel / sweep->length,
                     .normal = amb_normalize(out_of_frame(sweep, normal)),
                     .from_behind = above < 0};
    return true;
}
