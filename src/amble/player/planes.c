/* Solves for planes on a sheet, where each is a line with a side to keep to. */
#include "amble/player/planes.h"

/* Lines closer to parallel than this are taken to be so. */
static const float least_angle = 1e-4f;

/* The cosine between two faces' level directions, past which they make a ditch and not a gully.
 * Any three that close a pit include a pair at 120 degrees or more. */
static const float opposed = -0.45f;

/* A plane parallel to the sheet has no normal, and rules out all of it or none. */
static amb_plane on_sheet(amb_plane plane, amb_sheet sheet)
{
    amb_vec3 normal = amb_add_scaled(amb_level(plane.normal), sheet.rise, plane.normal.y);
    float offset = plane.offset - plane.normal.y * sheet.height, length = amb_length(normal);
    if (length < least_angle)
        return (amb_plane){.offset = offset};
    return (amb_plane){.normal = amb_scale(normal, 1 / length), .offset = offset / length};
}

static float shortfall(amb_plane line, amb_vec3 point)
{
    return line.offset - amb_dot(line.normal, point);
}

/* Finds the point of one line that is nearest the goal, and clear of all the lines before it. */
static bool solve_along(const amb_plane *lines, int index, amb_vec3 goal, float slack,
                        amb_vec3 *point)
{
    amb_plane line = lines[index];
    amb_vec3 start = amb_add_scaled(goal, line.normal, shortfall(line, goal));
    amb_vec3 along = {line.normal.z, 0, -line.normal.x};
    float low = -INFINITY, high = INFINITY;
    for (int i = 0; i <= index; i++) {
        float gain = amb_dot(lines[i].normal, along), needed = shortfall(lines[i], start);
        if (gain > least_angle)
            low = amb_max(low, needed / gain);
        else if (gain < -least_angle)
            high = amb_min(high, needed / gain);
        else if (needed > slack)
            return false;
    }
    *point = amb_add_scaled(start, along, amb_clamp(0, low, high));
    return low <= high + slack;
}

bool amb_planes_solve(const amb_planes *planes, amb_sheet sheet, float slack, amb_vec3 *point)
{
    /* If the best point so far is behind the next line, the best for all of them is on it. */
    amb_plane lines[AMB_MAX_PLANES];
    amb_vec3 best = *point;
    for (int i = 0; i < planes->count; i++) {
        lines[i] = on_sheet(planes->list[i], sheet);
        if (shortfall(lines[i], best) > slack / 8 && !solve_along(lines, i, *point, slack, &best))
            return false;
    }
    *point = (amb_vec3){best.x, amb_sheet_height(sheet, best), best.z};
    return true;
}

bool amb_ditch_floor(amb_plane a, amb_plane b, float min_up, amb_sheet *floor)
{
    amb_vec3 level_a = amb_level(a.normal), level_b = amb_level(b.normal);
    float cosine = amb_dot(a.normal, b.normal), spread = 1 - cosine * cosine;
    if (amb_dot(level_a, level_b) >= opposed * amb_length(level_a) * amb_length(level_b) ||
        spread < 1e-5f)
        return false;

    /* The mix of the two normals that comes nearest to straight up. Both must push. Its y is the
     * squared cosine of the line's slope, so the last test is on twice that slope. */
    float share_a = (a.normal.y - cosine * b.normal.y) / spread;
    float share_b = (b.normal.y - cosine * a.normal.y) / spread;
    amb_vec3 up = amb_add_scaled(amb_scale(a.normal, share_a), b.normal, share_b);
    if (share_a <= 0 || share_b <= 0 || 2 * up.y - 1 < min_up)
        return false;
    float height = (share_a * a.offset + share_b * b.offset) / up.y;
    *floor = amb_sheet_through((amb_vec3){0, height, 0}, up);
    return true;
}
