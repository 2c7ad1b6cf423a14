/* Keeps a horizon, always erring towards showing things. */
#include "demo/render/horizon.h"

#include "demo/base/order.h"

static const float first_ring = 6; /* m */

/* A box as the eye sees it from above. Bearings are in steps, and may be past either end. */
typedef struct {
    float nearest, farthest; /* m */
    float from, to;
} Wedge;

/* It rises steadily with the angle, though not evenly. */
static float bearing_of(float x, float z)
{
    const float share = z / (fabsf(x) + fabsf(z));
    return (x > 0 ? 1 + share : 3 - share) * (HORIZON_BEARINGS / 4.0f);
}

/* Returns false for a box that is too close for bearings to mean much. */
static bool find_wedge(Box box, Wedge *wedge)
{
    wedge->nearest = box_level_distance(box, (amb_vec3){0, 0, 0});
    if (wedge->nearest < 1)
        return false;
    wedge->farthest = box_level_reach(box);
    const float first = wedge->from = wedge->to = bearing_of(box.low.x, box.low.z);
    for (int corner = 1; corner < 4; corner++) {
        float bearing =
            bearing_of(corner & 1 ? box.high.x : box.low.x, corner & 2 ? box.high.z : box.low.z);
        if (fabsf(bearing - first) > HORIZON_BEARINGS / 2.0f)
            bearing += bearing < first ? HORIZON_BEARINGS : -HORIZON_BEARINGS;
        wedge->from = amb_min(wedge->from, bearing);
        wedge->to = amb_max(wedge->to, bearing);
    }
    return true;
}

static float ring_at(float distance)
{
    return 2 * log2f(distance / first_ring);
}

void horizon_clear(Horizon *horizon)
{
    for (int ring = 0; ring < HORIZON_RINGS; ring++)
        for (int bearing = 0; bearing < HORIZON_BEARINGS; bearing++)
            horizon->slopes[ring][bearing] = -INFINITY;
}

void horizon_add(Horizon *horizon, Box land)
{
    Wedge wedge;
    if (!find_wedge(land, &wedge))
        return;
    const int ring = greatest((int)ceilf(ring_at(wedge.farthest)), 0), end = (int)floorf(wedge.to);
    const float slope = land.low.y / (land.low.y > 0 ? wedge.farthest : wedge.nearest);
    for (int step = (int)ceilf(wedge.from); step < end && ring < HORIZON_RINGS; step++) {
        float *known = &horizon->slopes[ring][(unsigned)step % HORIZON_BEARINGS];
        *known = amb_max(*known, slope);
    }
}

void horizon_finish(Horizon *horizon)
{
    for (int ring = 1; ring < HORIZON_RINGS; ring++)
        for (int bearing = 0; bearing < HORIZON_BEARINGS; bearing++)
            horizon->slopes[ring][bearing] =
                amb_max(horizon->slopes[ring][bearing], horizon->slopes[ring - 1][bearing]);
}

bool horizon_hides(const Horizon *horizon, Box box)
{
    Wedge wedge;
    if (!find_wedge(box, &wedge) || wedge.nearest < first_ring)
        return false;
    const float *slopes = horizon->slopes[least((int)ring_at(wedge.nearest), HORIZON_RINGS - 1)];
    const float slope = box.high.y / (box.high.y > 0 ? wedge.nearest : wedge.farthest);
    for (int step = (int)floorf(wedge.from); (float)step <= wedge.to; step++)
        if (slopes[(unsigned)step % HORIZON_BEARINGS] <= slope)
            return false;
    return true;
}
