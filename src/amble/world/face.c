/* Looks down on one flat face, for the point of it that feet could stand on. */
#include "amble/world/piece.h"

/* Two faces that share an edge get exactly opposite products for it, so no point falls between. */
static bool is_over(const amb_vec3 *corners, int count, amb_vec3 at)
{
    float least = INFINITY, most = -INFINITY;
    amb_vec3 from = amb_sub(corners[count - 1], at);
    for (int i = 0; i < count; i++) {
        amb_vec3 to = amb_sub(corners[i], at);
        float side = from.x * to.z - from.z * to.x;
        least = amb_min(least, side);
        most = amb_max(most, side);
        from = to;
    }
    return least >= 0 || most <= 0;
}

static amb_vec3 nearest_on_rim(const amb_vec3 *corners, int count, amb_vec3 at)
{
    amb_vec3 nearest = corners[0], from = corners[count - 1];
    float least = INFINITY;
    for (int i = 0; i < count; from = corners[i++]) {
        amb_vec3 edge = amb_sub(corners[i], from), level = amb_level(edge);
        float share = amb_dot(amb_sub(at, from), level) / amb_max(amb_dot(level, level), 1e-20f);
        amb_vec3 point = amb_add_scaled(from, edge, amb_clamp(share, 0, 1));
        amb_vec3 away = amb_level(amb_sub(at, point));
        if (amb_dot(away, away) < least) {
            least = amb_dot(away, away);
            nearest = point;
        }
    }
    return nearest;
}

bool amb_face_top(const amb_vec3 *corners, int count, amb_vec3 normal, const amb_probe *probe,
                  amb_top *top)
{
    if (is_over(corners, count, probe->at)) {
        float drop = amb_dot(amb_level(amb_sub(probe->at, corners[0])), normal) / normal.y;
        *top = (amb_top){.height = corners[0].y - drop, .normal = normal};
        return true;
    }
    if (probe->reach == 0)
        return false;
    amb_vec3 nearest = nearest_on_rim(corners, count, probe->at);
    amb_vec3 away = amb_level(amb_sub(probe->at, nearest));
    if (amb_dot(away, away) > probe->reach * probe->reach)
        return false;
    *top = (amb_top){nearest.y, amb_length(away), normal, amb_normalize(away)};
    return true;
}
