/* Close tests on a triangle, which has no inside and two equal sides. */
#include "amble/world/piece.h"

/* In doubles, or the normal of a long sliver would be mostly rounding. */
static amb_vec3 unit_normal(const amb_vec3 corners[3])
{
    amb_point a = {corners[0].x, corners[0].y, corners[0].z};
    amb_point u = {corners[1].x - a.x, corners[1].y - a.y, corners[1].z - a.z};
    amb_point v = {corners[2].x - a.x, corners[2].y - a.y, corners[2].z - a.z};
    amb_vec3 area = {(float)(u.y * v.z - u.z * v.y), (float)(u.z * v.x - u.x * v.z),
                     (float)(u.x * v.y - u.y * v.x)};
    float length = amb_length(area);
    length = length > 1e-15f ? length : INFINITY;
    return (amb_vec3){area.x / length, area.y / length, area.z / length};
}

bool amb_triangle_init(amb_piece *piece, const amb_triangle *triangle)
{
    piece->shape.kind = AMB_SHAPE_TRIANGLE;
    piece->shape.triangle = *triangle;
    piece->bounds = amb_triangle_bounds(triangle);
    piece->normal = unit_normal(triangle->corners);
    piece->offset = amb_dot(piece->normal, triangle->corners[0]);
    return amb_dot(piece->normal, piece->normal) > 0;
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
