/* Close tests on a triangle, which has no inside and two equal sides. */
#include "amble/world/piece.h"

/* In doubles, or the normal of a long sliver would be mostly rounding. */
static amb_vec3 unit_normal(const amb_vec3 corners[3])
{
    amb_point a = amb_offset((amb_point){0, 0, 0}, corners[0]);
    amb_point u = {corners[1].x - a.x, corners[1].y - a.y, corners[1].z - a.z};
    amb_point v = {corners[2].x - a.x, corners[2].y - a.y, corners[2].z - a.z};
    amb_vec3 area = {(float)(u.y * v.z - u.z * v.y), (float)(u.z * v.x - u.x * v.z),
                     (float)(u.x * v.y - u.y * v.x)};
    float length = amb_length(area);
    return length > 1e-15f ? (amb_vec3){area.x / length, area.y / length, area.z / length}
                           : (amb_vec3){0, 0, 0};
}

static bool is_zero(amb_vec3 v)
{
    return v.x == 0 && v.y == 0 && v.z == 0;
}

bool amb_triangle_init(amb_piece *piece, const amb_triangle *triangle)
{
    piece->shape.kind = AMB_SHAPE_TRIANGLE;
    piece->shape.triangle = *triangle;
    piece->bounds = amb_triangle_bounds(triangle);
    piece->normal = unit_normal(triangle->corners);
    piece->offset = amb_dot(piece->normal, triangle->corners[0]);
    return !is_zero(piece->normal);
}

static bool is_over_face(const amb_vec3 corners[3], amb_vec3 normal, amb_vec3 point)
{
    for (int i = 0, before = 2; i < 3; before = i++) {
        amb_vec3 edge = amb_sub(corners[i], corners[before]);
        if (amb_dot(amb_cross(edge, amb_sub(point, corners[i])), normal) < 0)
            return false;
    }
    return true;
}

static float share_along(amb_vec3 point, amb_vec3 edge)
{
    return amb_clamp(amb_dot(point, edge) / amb_max(amb_dot(edge, edge), 1e-20f), 0, 1);
}

/* From the nearest point of an edge to the nearest point of a pole. */
static amb_vec3 across_from_edge(amb_vec3 from, amb_vec3 to, amb_pole pole)
{
    amb_vec3 edge = amb_sub(to, from), foot = amb_sub(pole.foot, from), point = foot;
    point.y += amb_clamp(edge.y * share_along(foot, amb_level(edge)) - foot.y, 0, pole.length);
    amb_vec3 on_edge = amb_scale(edge, share_along(point, edge));
    point.y = amb_clamp(on_edge.y, foot.y, foot.y + pole.length);
    return amb_sub(point, on_edge);
}

static amb_touch touch_rim(const amb_vec3 corners[3], amb_pole pole, amb_vec3 face_normal)
{
    amb_vec3 nearest = across_from_edge(corners[2], corners[0], pole);
    for (int i = 0; i < 2; i++) {
        amb_vec3 across = across_from_edge(corners[i], corners[i + 1], pole);
        if (amb_dot(across, across) < amb_dot(nearest, nearest))
            nearest = across;
    }
    float distance = amb_length(nearest);
    return (amb_touch){distance, distance > 1e-6f ? amb_scale(nearest, 1 / distance) : face_normal};
}

amb_touch amb_triangle_touch(const amb_piece *piece, amb_pole pole, float reach)
{
    /* Measured from the side that most of the pole is on. */
    float foot = amb_dot(piece->normal, pole.foot) - piece->offset;
    float head = foot + piece->normal.y * pole.length;
    float side = foot + head < 0 ? -1 : 1;
    amb_touch face = {amb_min(side * foot, side * head), amb_scale(piece->normal, side)};
    if (face.distance >= reach)
        return face;

    amb_vec3 nearest = pole.foot;
    if (face.distance < 0)
        nearest.y += pole.length * foot / (foot - head); /* where it pierces the plane */
    else if (face.normal.y < 0)
        nearest.y += pole.length;
    const amb_vec3 *corners = piece->shape.triangle.corners;
    return is_over_face(corners, piece->normal, nearest) ? face
                                                         : touch_rim(corners, pole, face.normal);
}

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

static float time_to_rim(const amb_vec3 corners[3], amb_vec3 offset, float radius)
{
    float first = 1;
    for (int i = 0, before = 2; i < 3; before = i++) {
        first = amb_min(first, time_to_reach(corners[i], offset, radius));
        first = amb_min(first, time_to_edge(corners[before], corners[i], offset, radius));
    }
    return first;
}

bool amb_triangle_cast(const amb_triangle *triangle, amb_sweep sweep, amb_hit *hit)
{
    const float thinnest = 1e-4f; /* m; rounding must not let a ray between two triangles */
    const amb_vec3 *corners = triangle->corners, front = unit_normal(corners);
    float above = -amb_dot(corners[0], front);
    amb_vec3 normal = above < 0 ? amb_scale(front, -1) : front;
    float gap = fabsf(above) - sweep.radius, closing = -amb_dot(sweep.offset, normal);
    if ((gap > 0 && gap >= closing * hit->share) || is_zero(front))
        return false;

    float share = closing > 0 ? amb_max(gap, 0) / closing : 1;
    if (closing <= 0 || !is_over_face(corners, front, amb_scale(sweep.offset, share))) {
        share = time_to_rim(corners, sweep.offset, amb_max(sweep.radius, thinnest));
        if (share < hit->share && sweep.radius > thinnest)
            normal =
                touch_rim(corners, (amb_pole){amb_scale(sweep.offset, share), 0}, normal).normal;
    }
    if (share >= hit->share)
        return false;
    *hit = (amb_hit){.share = share, .normal = normal, .from_behind = above < 0};
    return true;
}
