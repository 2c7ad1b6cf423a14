/* Finds what a sole would rest on. */
#include "demo/animation/foothold.h"

#include "amble/math.h"

_Static_assert((int)PLUMBS == (int)SOLE_POINTS, "a plumb for each point");

/* A swinging foot spends its last two plumbs on looking ahead of its toe and heel. */
enum { SCOUTS = SOLE_POINTS - 2 };

static const float bulge = 0.007f; /* m of a foot, beyond the few points that stand for it */
static const float negligible = 0.003f, least_edge = 0.015f; /* m */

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
    float edge = fabsf(height_at(plumbs, SCOUTS + end, at) - height_at(plumbs, other, at));
    return isfinite(edge) ? edge : 0;
}

static void aim_plumbs(Plumbs *restrict plumbs, const vec3s *restrict sole)
{
    vec3s middle = glms_vec3_center(sole[SOLE_TOE], sole[SOLE_HEEL]);
    for (int i = 0; i < PLUMBS; i++) {
        float x = sole[i].x - middle.x, z = sole[i].z - middle.z;
        float further = bulge / sqrtf(x * x + z * z + 1e-3f);
        plumbs->x[i] = sole[i].x + further * x;
        plumbs->z[i] = sole[i].z + further * z;
    }
}

static void aim_scouts(Plumbs *plumbs, vec3s lead)
{
    for (int end = SOLE_TOE; end <= SOLE_HEEL; end++) {
        plumbs->x[SCOUTS + end] = plumbs->x[end] + lead.x;
        plumbs->z[SCOUTS + end] = plumbs->z[end] + lead.z;
    }
}

/* Whether the ground falls away from the plane that one plumb found. */
static bool has_edge(const Plumbs *plumbs, int top)
{
    int found = 0;
    for (int i = 0; i < PLUMBS; i++) {
        vec3s at = {{plumbs->x[i], 0, plumbs->z[i]}};
        found |= height_at(plumbs, top, at) - plumbs->height[i] > least_edge;
    }
    return found;
}

/* A tipped sole that overhangs a stair rests on the edge, somewhere between two of its points. */
static void rest_on_edge(Foothold *hold, const Plumbs *plumbs, const vec3s *sole, int off,
                         int count)
{
    for (int on = 0; on < count; on++) {
        if (!(plumbs->height[on] > plumbs->height[off] && sole[on].y > sole[off].y))
            continue;
        float beyond = height_at(plumbs, on, sole[off]) - sole[off].y;
        if (beyond <= hold->rise + negligible)
            continue;
        float own = height_at(plumbs, on, sole[on]) - sole[on].y;
        float rise = amb_lerp(own, beyond, plumbs_find_brink(plumbs, on, off));
        if (rise > hold->rise) {
            hold->rise = hold->rises[on] = rise;
            hold->support = on;
        }
    }
}

static void rest_on_edges(Foothold *hold, const Plumbs *plumbs, const vec3s *sole, int count)
{
    int top = 0;
    for (int i = 1; i < count; i++)
        top = plumbs->height[i] > plumbs->height[top] ? i : top;
    if (!has_edge(plumbs, top))
        return;
    for (int off = 0; off < count; off++)
        if (plumbs->height[top] - sole[off].y > hold->rise + negligible)
            rest_on_edge(hold, plumbs, sole, off, count);
}

static void rest_on_points(Foothold *restrict hold, const Plumbs *restrict plumbs,
                           const vec3s *restrict sole, int count)
{
    for (int i = 0; i < PLUMBS; i++)
        hold->rises[i] = height_at(plumbs, i, sole[i]) - sole[i].y;
    for (int i = count; i < PLUMBS; i++)
        hold->rises[i] = height_at(plumbs, i, sole[i - SCOUTS]) - sole[i - SCOUTS].y;
    hold->support = 0;
    for (int i = 1; i < PLUMBS; i++)
        hold->support = hold->rises[i] > hold->rises[hold->support] ? i : hold->support;
    hold->rise = hold->rises[hold->support];
}

static vec3s mean_normal(const Plumbs *plumbs)
{
    vec3s sum = {{0, PLUMBS, 0}};
    for (int i = 0; i < PLUMBS; i++) {
        sum.x -= plumbs->slope_x[i];
        sum.z -= plumbs->slope_z[i];
    }
    return glms_vec3_normalize(sum);
}

AMB_WIDE Foothold foothold_find(const Surroundings *around, const vec3s sole[SOLE_POINTS],
                                vec3s lead)
{
    bool swings = lead.x != 0 || lead.z != 0;
    Plumbs plumbs;
    aim_plumbs(&plumbs, sole);
    if (swings)
        aim_scouts(&plumbs, lead);
    float reach = amb_max(reach_at(around, sole[SOLE_TOE]), reach_at(around, sole[SOLE_HEEL]));
    plumbs_drop(&plumbs, around->world, around->player->position, reach);

    Foothold hold = {.normal = mean_normal(&plumbs)};
    rest_on_points(&hold, &plumbs, sole, swings ? SCOUTS : SOLE_POINTS);
    rest_on_edges(&hold, &plumbs, sole, swings ? SCOUTS : SOLE_POINTS);
    if (isinf(hold.rise))
        hold.rise = -sole[lowest_sole_point(sole)].y;
    hold.rise -= around->player->stair_lag;
    if (swings)
        hold.roughness = amb_max(find_edge(&plumbs, SOLE_TOE, SOLE_HEEL, sole[SOLE_TOE]),
                                 find_edge(&plumbs, SOLE_HEEL, SOLE_TOE, sole[SOLE_HEEL]));
    return hold;
}
