/* Hands each test to the right kind of shape. */
#include "amble/world/piece.h"

static amb_vec3 reach_along(amb_vec3 axis, float half_size)
{
    return amb_scale((amb_vec3){fabsf(axis.x), fabsf(axis.y), fabsf(axis.z)}, half_size);
}

amb_bounds amb_shape_bounds(const amb_shape *shape)
{
    if (shape->kind == AMB_SHAPE_TRIANGLE)
        return amb_triangle_bounds(&shape->triangle);
    if (shape->kind == AMB_SHAPE_CYLINDER) {
        const amb_cylinder *round = &shape->cylinder;
        return amb_bounds_around(round->centre,
                                 (amb_vec3){round->radius, round->half_height, round->radius});
    }
    const amb_box *box = &shape->box;
    amb_vec3 reach = amb_add(reach_along(box->axes[0], box->half_size.x),
                             reach_along(box->axes[1], box->half_size.y));
    return amb_bounds_around(box->centre,
                             amb_add(reach, reach_along(box->axes[2], box->half_size.z)));
}

amb_bounds amb_search_bounds(const amb_search *search)
{
    const amb_vec3 still = {0, 0, 0}, sweep = amb_scale(search->sweep, search->share);
    return (amb_bounds){amb_add(search->box.low, amb_lower(still, sweep)),
                        amb_add(search->box.high, amb_upper(still, sweep))};
}

bool amb_piece_init(amb_piece *piece, const amb_shape *shape, int mover)
{
    piece->mover = mover;
    if (shape->kind == AMB_SHAPE_TRIANGLE)
        return amb_triangle_init(piece, &shape->triangle);
    piece->shape = *shape;
    piece->bounds = amb_shape_bounds(shape);
    return true;
}

static amb_touch touch_solid(const amb_shape *shape, amb_pole pole)
{
    return shape->kind == AMB_SHAPE_BOX ? amb_box_touch(&shape->box, pole)
                                        : amb_cylinder_touch(&shape->cylinder, pole);
}

amb_touch amb_piece_touch(const amb_piece *piece, amb_pole pole, float reach)
{
    if (piece->shape.kind == AMB_SHAPE_TRIANGLE)
        return amb_triangle_touch(piece, pole, reach);
    return touch_solid(&piece->shape, pole);
}

amb_vec3 amb_piece_face(const amb_piece *piece, amb_vec3 normal)
{
    if (piece->shape.kind == AMB_SHAPE_CYLINDER)
        return (amb_vec3){0, copysignf(1, normal.y), 0};
    const bool is_box = piece->shape.kind == AMB_SHAPE_BOX;
    amb_vec3 face = is_box ? piece->shape.box.axes[0] : piece->normal;
    for (int i = 1; i < 3 && is_box; i++)
        if (fabsf(amb_dot(piece->shape.box.axes[i], normal)) > fabsf(amb_dot(face, normal)))
            face = piece->shape.box.axes[i];
    return amb_scale(face, copysignf(1, amb_dot(face, normal)));
}

bool amb_piece_top(const amb_piece *piece, const amb_probe *probe, amb_top *top)
{
    if (piece->shape.kind == AMB_SHAPE_BOX)
        return amb_box_top(&piece->shape.box, probe, top);
    if (piece->shape.kind == AMB_SHAPE_CYLINDER)
        return amb_cylinder_top(&piece->shape.cylinder, probe, top);
    amb_vec3 up = piece->normal.y < 0 ? amb_scale(piece->normal, -1) : piece->normal;
    return up.y >= probe->min_up && amb_face_top(piece->shape.triangle.corners, 3, up, probe, top);
}

amb_sweep amb_sweep_of(amb_vec3 offset, float radius)
{
    float length = amb_length(offset), level = amb_length(amb_level(offset));
    amb_vec3 along = length > 0 ? amb_scale(offset, 1 / length) : (amb_vec3){0, 1, 0};
    amb_vec3 across =
        level > 1e-10f ? (amb_vec3){offset.z / level, 0, -offset.x / level} : (amb_vec3){1, 0, 0};
    return (amb_sweep){across, amb_cross(along, across), along, length, radius};
}

/* The gap to a convex solid is a convex function of time, so Newton's method closes on the first
 * contact from before it: in one step for a face, and in a few for an edge. */
bool amb_solid_cast(const amb_shape *shape, const amb_sweep *sweep, amb_hit *hit)
{
    const float close_enough = 2e-6f;
    const amb_vec3 offset = amb_scale(sweep->along, sweep->length);
    amb_vec3 normal = {0, 0, 0};
    float share = 0;
    for (int round = 0; round < 32 && share < hit->share; round++) {
        amb_touch touch = touch_solid(shape, (amb_pole){amb_scale(offset, share), 0});
        float gap = touch.distance - sweep->radius;
        if (round == 0 || touch.distance > 1e-3f) /* a ray ends too close to tell the way out */
            normal = touch.normal;
        float closing = -amb_dot(offset, touch.normal);
        if (closing <= 0 && (round == 0 || gap > close_enough))
            return false;
        if (gap <= close_enough || share + gap / closing == share)
            break;
        share += gap / closing;
    }
    if (share >= hit->share)
        return false;
    *hit = (amb_hit){.share = share, .normal = normal};
    return true;
}
