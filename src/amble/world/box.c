/* Close tests on a box at any angle. */
#include "amble/world/piece.h"

amb_box amb_box_upright(amb_vec3 centre, amb_vec3 half_size, float heading)
{
    amb_vec3 ahead = amb_heading_vector(heading);
    return (amb_box){centre, half_size, {{ahead.z, 0, -ahead.x}, {0, 1, 0}, ahead}};
}

amb_box amb_box_turned(amb_vec3 centre, amb_vec3 half_size, const float quaternion[4])
{
    amb_box box = amb_box_upright(centre, half_size, 0);
    amb_vec3 spin = {quaternion[0], quaternion[1], quaternion[2]};
    for (int i = 0; i < 3; i++) {
        amb_vec3 swing = amb_scale(amb_cross(spin, box.axes[i]), 2);
        amb_vec3 moved = amb_add_scaled(amb_cross(spin, swing), swing, quaternion[3]);
        box.axes[i] = amb_normalize(amb_add(box.axes[i], moved));
    }
    return box;
}

/* A pole along the box's own axes. */
typedef struct {
    float foot[3], up[3], half_size[3];
} Local;

static float excess(const Local *local, int axis, float height)
{
    float at = local->foot[axis] + local->up[axis] * height, half_size = local->half_size[axis];
    return at - amb_clamp(at, -half_size, half_size);
}

/* How fast the squared distance to the box grows, going up the pole. */
static float growth(const Local *local, float height)
{
    return excess(local, 0, height) * local->up[0] + excess(local, 1, height) * local->up[1] +
           excess(local, 2, height) * local->up[2];
}

/* The growth is a rising line that bends only where the pole crosses the plane of a face. Once the
 * bends are ruled out, its zero is exact. */
static float nearest_height(const Local *local, float length)
{
    float low = 0, high = length;
    float at_low = growth(local, low), at_high = growth(local, high);
    if (at_low >= 0 || at_high <= 0)
        return at_low >= 0 ? low : high;
    for (int face = 0; face < 6; face++) {
        int axis = face / 2;
        float plane = face % 2 ? local->half_size[axis] : -local->half_size[axis];
        float bend = local->up[axis] == 0 ? low : (plane - local->foot[axis]) / local->up[axis];
        if (bend <= low || bend >= high)
            continue;
        float at_bend = growth(local, bend);
        if (at_bend < 0) {
            low = bend;
            at_low = at_bend;
        } else {
            high = bend;
            at_high = at_bend;
        }
    }
    return amb_lerp(low, high, at_low / (at_low - at_high));
}

static amb_touch shortest_way_out(const amb_box *box, const Local *local, float length)
{
    amb_touch best = {-INFINITY, {0, 1, 0}};
    for (int axis = 0; axis < 3; axis++) {
        float spread = local->up[axis] * length / 2, middle = local->foot[axis] + spread;
        float distance = fabsf(middle) - fabsf(spread) - local->half_size[axis];
        if (distance > best.distance)
            best = (amb_touch){distance, amb_scale(box->axes[axis], middle < 0 ? -1.0f : 1.0f)};
    }
    return best;
}

amb_touch amb_box_touch(const amb_box *box, amb_pole pole)
{
    const amb_vec3 *axes = box->axes, foot = amb_sub(pole.foot, box->centre);
    const Local local = {{amb_dot(foot, axes[0]), amb_dot(foot, axes[1]), amb_dot(foot, axes[2])},
                         {axes[0].y, axes[1].y, axes[2].y},
                         {box->half_size.x, box->half_size.y, box->half_size.z}};
    float height = pole.length > 0 ? nearest_height(&local, pole.length) : 0;
    amb_vec3 away = {0, 0, 0};
    for (int axis = 0; axis < 3; axis++)
        away = amb_add_scaled(away, axes[axis], excess(&local, axis, height));
    float distance = amb_length(away);
    return distance > 1e-6f ? (amb_touch){distance, amb_scale(away, 1 / distance)}
                            : shortest_way_out(box, &local, pole.length);
}

bool amb_box_top(const amb_box *box, const amb_probe *probe, amb_top *top)
{
    const float half_size[] = {box->half_size.x, box->half_size.y, box->half_size.z};
    bool found = false;
    for (int axis = 0; axis < 3; axis++) {
        amb_vec3 up = amb_scale(box->axes[axis], box->axes[axis].y < 0 ? -1.0f : 1.0f);
        if (up.y < probe->min_up)
            continue;
        amb_vec3 middle = amb_add_scaled(box->centre, up, half_size[axis]);
        amb_vec3 u = amb_scale(box->axes[(axis + 1) % 3], half_size[(axis + 1) % 3]);
        amb_vec3 v = amb_scale(box->axes[(axis + 2) % 3], half_size[(axis + 2) % 3]);
        amb_vec3 corners[] = {amb_add(middle, amb_add(u, v)), amb_add(middle, amb_sub(u, v)),
                              amb_sub(middle, amb_add(u, v)), amb_sub(middle, amb_sub(u, v))};
        amb_top face;
        if (amb_face_top(corners, 4, up, probe, &face) &&
            (!found || face.distance < top->distance)) {
            *top = face;
            found = true;
        }
    }
    return found;
}
