/* Sweeps a sphere against one triangle: its face, then its edges and corners. */
#include "amble/world/triangle.h"

#include <stdbool.h>

/* When a point that moves from the origin by `offset` comes within `radius` of `centre`. */
static float time_to_reach(amb_vec3 centre, amb_vec3 offset, float radius)
{
    float closing = amb_dot(centre, offset);
    if (closing <= 0)
        return 1;
    /* The cross product keeps its precision on long sweeps, where the usual form cancels. */
    float speed_squared = amb_dot(offset, offset);
    amb_vec3 miss = amb_cross(centre, offset);
    float discriminant = radius * radius * speed_squared - amb_dot(miss, miss);
    if (discriminant < 0 || speed_squared == 0)
        return 1;
    return amb_clamp((closing - sqrtf(discriminant)) / speed_squared, 0, 1);
}

static amb_vec3 without(amb_vec3 v, amb_vec3 unit)
{
    return amb_sub(v, amb_scale(unit, amb_dot(v, unit)));
}

/* Seen along its length, an edge is a point. */
static float time_to_edge(amb_vec3 from, amb_vec3 to, amb_vec3 offset, float radius)
{
    amb_vec3 edge = amb_sub(to, from);
    amb_vec3 along = amb_normalize(edge);
    float time = time_to_reach(without(from, along), without(offset, along), radius);
    float reached = amb_dot(amb_sub(amb_scale(offset, time), from), along);
    return reached >= 0 && reached <= amb_dot(edge, along) ? time : 1;
}

static bool is_over_face(const amb_vec3 corners[3], amb_vec3 normal, amb_vec3 point)
{
    for (int i = 0; i < 3; i++) {
        amb_vec3 edge = amb_sub(corners[(i + 1) % 3], corners[i]);
        if (amb_dot(amb_cross(edge, amb_sub(point, corners[i])), normal) < 0)
            return false;
    }
    return true;
}

float amb_triangle_cast_sphere(const amb_vec3 corners[3], amb_vec3 offset, float radius)
{
    amb_vec3 normal =
        amb_normalize(amb_cross(amb_sub(corners[1], corners[0]), amb_sub(corners[2], corners[0])));
    float above = -amb_dot(corners[0], normal);
    float gap = fabsf(above) - radius;
    float closing = above > 0 ? -amb_dot(offset, normal) : amb_dot(offset, normal);
    if (gap > 0 && gap >= closing)
        return 1;
    if (closing > 0) {
        float time = amb_max(gap, 0) / closing;
        if (is_over_face(corners, normal, amb_scale(offset, time)))
            return time;
    }

    float first = 1;
    for (int i = 0; i < 3; i++) {
        first = amb_min(first, time_to_reach(corners[i], offset, radius));
        first = amb_min(first, time_to_edge(corners[i], corners[(i + 1) % 3], offset, radius));
    }
    return first;
}
