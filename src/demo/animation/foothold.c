/* Finds what a sole would rest on. */
#include "demo/animation/foothold.h"

#include <string.h>

enum { SPARE_PLUMBS = PLUMBS - SOLE_POINTS };
_Static_assert(SPARE_PLUMBS == 2, "one for the toe and one for the heel");

static const float bulge = 0.007f; /* m of a foot, beyond the few points that stand for it */

/* Further from the player, stairs and slopes put the ground further up or down. */
static float reach_at(const Surroundings *around, vec3s at)
{
    amb_vec3 out = {at.x, 0, at.z}, normal = around->player->ground_normal;
    float slope = fabsf(amb_dot(out, normal)) / amb_max(normal.y, 0.5f);
    return around->step + amb_max(slope, stair_slope * amb_length(out));
}

/* The height of the plane that a plumb found, at another point. */
static float height_at(const Plumbs *plumbs, int i, vec3s at)
{
    return plumbs->height[i] + (at.x - plumbs->x[i]) * plumbs->slope_x[i] +
           (at.z - plumbs->z[i]) * plumbs->slope_z[i];
}

/* The height of any edge between one end of the sole and where the other is about to be. */
static float find_edge(const Plumbs *plumbs, int end, int other, vec3s at)
{
    float edge = fabsf(height_at(plumbs, SOLE_POINTS + end, at) - height_at(plumbs, other, at));
    return isfinite(edge) ? edge : 0;
}

/* A swinging foot spends the spare plumbs on looking ahead of its toe and heel. A planted one
 * spends them on its arch, which the edge of a stair would cut as it rolls. */
static void aim_plumbs(Plumbs *plumbs, vec3s points[PLUMBS], vec3s lead)
{
    vec3s middle = glms_vec3_center(points[SOLE_TOE], points[SOLE_HEEL]);
    for (int i = 0; i < SOLE_POINTS; i++) {
        float x = points[i].x - middle.x, z = points[i].z - middle.z;
        float further = bulge / (sqrtf(x * x + z * z) + 1e-6f);
        plumbs->x[i] = points[i].x + further * x;
        plumbs->z[i] = points[i].z + further * z;
    }
    bool swings = lead.x != 0 || lead.z != 0;
    for (int i = 0; i < SPARE_PLUMBS; i++) {
        vec3s arch =
            glms_vec3_lerp(points[SOLE_BALL], points[SOLE_HEEL_PAD], arch_share(SOLE_POINTS + i));
        vec3s at = points[SOLE_POINTS + i] = swings ? points[i] : arch;
        plumbs->x[SOLE_POINTS + i] = at.x + lead.x;
        plumbs->z[SOLE_POINTS + i] = at.z + lead.z;
    }
}

Foothold foothold_find(const Surroundings *around, const vec3s sole[SOLE_POINTS], vec3s lead)
{
    vec3s points[PLUMBS];
    memcpy(points, sole, SOLE_POINTS * sizeof *sole);
    Plumbs plumbs;
    aim_plumbs(&plumbs, points, lead);
    float reach = amb_max(reach_at(around, sole[SOLE_TOE]), reach_at(around, sole[SOLE_HEEL]));
    plumbs_drop(&plumbs, around->world, around->player->position, reach);

    Foothold hold = {.rise = -INFINITY, .normal = {{0, PLUMBS, 0}}};
    float lowest = INFINITY;
    for (int i = 0; i < PLUMBS; i++) {
        hold.rises[i] = height_at(&plumbs, i, points[i]) - points[i].y;
        hold.rise = amb_max(hold.rise, hold.rises[i]);
        lowest = amb_min(lowest, points[i].y);
        hold.normal.x -= plumbs.slope_x[i];
        hold.normal.z -= plumbs.slope_z[i];
    }
    hold.rise = (isinf(hold.rise) ? -lowest : hold.rise) - around->player->stair_lag;
    hold.roughness = amb_max(find_edge(&plumbs, SOLE_TOE, SOLE_HEEL, sole[SOLE_TOE]),
                             find_edge(&plumbs, SOLE_HEEL, SOLE_TOE, sole[SOLE_HEEL]));
    hold.normal = glms_vec3_normalize(hold.normal);
    return hold;
}
