/* Tests vertical lines against the upward faces of the shapes that a search finds. */
#include "demo/animation/plumb.h"

static const float least_normal = 0.5f; /* upward part; anything steeper is a wall */
static const float overlap = 1e-5f;     /* of a face's sides, so that seams do not leak */

typedef struct {
    amb_search search;
    Plumbs *plumbs;
} Drop;

/* Has no branches, which would keep the compiler to one point at a time. */
static inline void offer(Plumbs *plumbs, int i, bool over, float height, amb_vec2 slope,
                         float reach)
{
    bool best = (int)over & (height > plumbs->height[i]) & (fabsf(height) <= reach);
    float old_height = plumbs->height[i], old_x = plumbs->slope_x[i], old_z = plumbs->slope_z[i];
    plumbs->height[i] = best ? height : old_height;
    plumbs->slope_x[i] = best ? slope.x : old_x;
    plumbs->slope_z[i] = best ? slope.y : old_z;
}

/* The face is `corner + s * u + t * v`, for s and t from 0 to 1 that total no more than `most`. */
static void drop_on_face(const Drop *drop, amb_vec3 corner, amb_vec3 u, amb_vec3 v, float most)
{
    amb_vec3 cross = amb_cross(u, v);
    if (!(fabsf(cross.y) > least_normal * amb_length(cross)))
        return;
    const float share = 1 / cross.y, reach = drop->search.box.high.y;
    const amb_vec2 slope = {-cross.x * share, -cross.z * share};
    Plumbs *plumbs = drop->plumbs;
    for (int i = 0; i < PLUMBS; i++) {
        float x = plumbs->x[i] - corner.x, z = plumbs->z[i] - corner.z;
        float s = (z * v.x - x * v.z) * share, t = (x * u.z - z * u.x) * share;
        float inset = amb_min(amb_min(amb_min(s, t), 1 - amb_max(s, t)), most - s - t);
        offer(plumbs, i, inset >= -overlap, corner.y + s * u.y + t * v.y, slope, reach);
    }
}

static void drop_on_box(const Drop *drop, const amb_box *box)
{
    const float half[] = {box->half_size.x, box->half_size.y, box->half_size.z};
    for (int axis = 0; axis < 3; axis++) {
        if (fabsf(box->axes[axis].y) <= least_normal)
            continue;
        amb_vec3 u = amb_scale(box->axes[(axis + 1) % 3], 2 * half[(axis + 1) % 3]);
        amb_vec3 v = amb_scale(box->axes[(axis + 2) % 3], 2 * half[(axis + 2) % 3]);
        amb_vec3 top =
            amb_add_scaled(box->centre, box->axes[axis], copysignf(half[axis], box->axes[axis].y));
        drop_on_face(drop, amb_add_scaled(top, amb_add(u, v), -0.5f), u, v, 2);
    }
}

static void drop_on_cylinder(const Drop *drop, const amb_cylinder *cylinder)
{
    Plumbs *plumbs = drop->plumbs;
    amb_vec3 centre = cylinder->centre;
    for (int i = 0; i < PLUMBS; i++) {
        float out = amb_length2((amb_vec2){plumbs->x[i] - centre.x, plumbs->z[i] - centre.z});
        offer(plumbs, i, out <= cylinder->radius, centre.y + cylinder->half_height, (amb_vec2){0},
              drop->search.box.high.y);
    }
}

static void drop_on_shape(amb_search *search, const amb_shape *shape)
{
    const Drop *drop = (const Drop *)search;
    const amb_vec3 *corners = shape->triangle.corners;
    if (shape->kind == AMB_SHAPE_TRIANGLE)
        drop_on_face(drop, corners[0], amb_sub(corners[1], corners[0]),
                     amb_sub(corners[2], corners[0]), 1);
    else if (shape->kind == AMB_SHAPE_BOX)
        drop_on_box(drop, &shape->box);
    else
        drop_on_cylinder(drop, &shape->cylinder);
}

void plumbs_drop(Plumbs *plumbs, const amb_world *world, amb_point origin, float reach)
{
    amb_bounds box = {{INFINITY, -reach, INFINITY}, {-INFINITY, reach, -INFINITY}};
    for (int i = 0; i < PLUMBS; i++) {
        plumbs->height[i] = -INFINITY;
        plumbs->slope_x[i] = plumbs->slope_z[i] = 0;
        box.low.x = amb_min(box.low.x, plumbs->x[i]);
        box.low.z = amb_min(box.low.z, plumbs->z[i]);
        box.high.x = amb_max(box.high.x, plumbs->x[i]);
        box.high.z = amb_max(box.high.z, plumbs->z[i]);
    }
    Drop drop = {{origin, box, .share = 1, .found = drop_on_shape}, plumbs};
    if (isfinite(box.high.x - box.low.x + box.high.z - box.low.z))
        amb_world_search(world, &drop.search);
}
