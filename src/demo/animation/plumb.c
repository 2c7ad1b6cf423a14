/* Tests vertical lines against the upward faces of the shapes that a search finds. */
#include "demo/animation/plumb.h"

#include "amble/math.h"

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
    int old_face = plumbs->face[i], face = plumbs->face_count;
    plumbs->face[i] = best ? face : old_face;
    plumbs->height[i] = best ? height : old_height;
    plumbs->slope_x[i] = best ? slope.x : old_x;
    plumbs->slope_z[i] = best ? slope.y : old_z;
}

static void keep_outline(Plumbs *plumbs, Outline outline)
{
    if (plumbs->face_count < MOST_OUTLINES)
        plumbs->outlines[plumbs->face_count] = outline;
    plumbs->face_count++;
}

/* The s and t of a plumb. */
static inline amb_vec2 locate(const Outline *outline, const Plumbs *plumbs, int i)
{
    float x = plumbs->x[i] - outline->corner.x, z = plumbs->z[i] - outline->corner.y;
    return (amb_vec2){x * outline->to_s.x + z * outline->to_s.y,
                      x * outline->to_t.x + z * outline->to_t.y};
}

static void drop_on_face(const Drop *drop, amb_vec3 corner, amb_vec3 u, amb_vec3 v, float most)
{
    amb_vec3 cross = amb_cross(u, v);
    if (!(fabsf(cross.y) > least_normal * amb_length(cross)))
        return;
    const float share = 1 / cross.y, reach = drop->search.box.high.y;
    const amb_vec2 slope = {-cross.x * share, -cross.z * share};
    const Outline outline = {{corner.x, corner.z},
                             {-v.z * share, v.x * share},
                             {u.z * share, -u.x * share},
                             .most = most};
    Plumbs *plumbs = drop->plumbs;
    for (int i = 0; i < PLUMBS; i++) {
        amb_vec2 at = locate(&outline, plumbs, i);
        float s = at.x, t = at.y;
        float inset = amb_min(amb_min(amb_min(s, t), 1 - amb_max(s, t)), most - s - t);
        offer(plumbs, i, inset >= -overlap, corner.y + s * u.y + t * v.y, slope, reach);
    }
    keep_outline(plumbs, outline);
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
    keep_outline(plumbs,
                 (Outline){{centre.x, centre.z}, {1, 0}, {0, 1}, .radius = cylinder->radius});
}

AMB_WIDE static void drop_on_shape(amb_search *search, const amb_shape *shape)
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
        plumbs->face[i] = MOST_OUTLINES;
        box.low.x = amb_min(box.low.x, plumbs->x[i]);
        box.low.z = amb_min(box.low.z, plumbs->z[i]);
        box.high.x = amb_max(box.high.x, plumbs->x[i]);
        box.high.z = amb_max(box.high.z, plumbs->z[i]);
    }
    plumbs->face_count = 0;
    Drop drop = {{origin, box, .share = 1, .found = drop_on_shape}, plumbs};
    if (isfinite(box.high.x - box.low.x + box.high.z - box.low.z))
        amb_world_search(world, &drop.search);
}

/* The share of the way at which a distance that is not yet below 0 falls to it; at most 1. */
static inline float run_out(float from, float to)
{
    return to < 0 ? amb_max(from, 0) / (amb_max(from, 0) - to) : 1;
}

static float leave_disc(amb_vec2 from, amb_vec2 to, float radius)
{
    float x = to.x - from.x, y = to.y - from.y;
    float square = x * x + y * y + 1e-12f, along = from.x * x + from.y * y;
    float room = amb_max(radius * radius - from.x * from.x - from.y * from.y, 0);
    return amb_min((sqrtf(along * along + square * room) - along) / square, 1);
}

float plumbs_find_brink(const Plumbs *plumbs, int from, int to)
{
    if (plumbs->face[from] >= MOST_OUTLINES)
        return 0;
    const Outline *outline = &plumbs->outlines[plumbs->face[from]];
    amb_vec2 a = locate(outline, plumbs, from), b = locate(outline, plumbs, to);
    if (outline->radius > 0)
        return leave_disc(a, b, outline->radius);
    float across = b.x < 0 ? run_out(a.x, b.x) : run_out(1 - a.x, 1 - b.x);
    float along = b.y < 0 ? run_out(a.y, b.y) : run_out(1 - a.y, 1 - b.y);
    return amb_min(amb_min(across, along),
                   run_out(outline->most - a.x - a.y, outline->most - b.x - b.y));
}
