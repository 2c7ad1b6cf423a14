/* Finds a foot's furthest vertex in each of many directions, and keeps those that matter most. */
#include "demo/animation/soles.h"

#include "amble/math.h"

/* The directions are rounded up, and kept as an array for each axis, to be tested eight at a time.
 */
enum { RINGS = 7, SPOKES = 24, FIXED = 3, DIRECTIONS = (FIXED + RINGS * SPOKES + 7) / 8 * 8 };

typedef struct {
    float x[DIRECTIONS], y[DIRECTIONS], z[DIRECTIONS];
} Directions;

/* The furthest vertex in each. */
typedef struct {
    float reach[DIRECTIONS];
    int vertex[DIRECTIONS];
} Extremes;

/* The first are the toe, the heel and the bottom. Those that point up find what meets a riser when
 * the foot is tipped. */
static void aim(Directions *directions, float facing)
{
    static const float rises[RINGS] = {-6, -2, -0.9f, -0.3f, 0.3f, 1, 3};
    static const struct {
        float rise, angle;
    } fixed[FIXED] = {[SOLE_TOE] = {-0.3f, 0}, [SOLE_HEEL] = {-0.3f, AMB_PI}, {-1e9f, 0}};
    for (int i = 0; i < DIRECTIONS; i++) {
        float rise = i < FIXED ? fixed[i].rise : rises[(i - FIXED) / SPOKES % RINGS];
        float angle = i < FIXED ? fixed[i].angle : 2 * AMB_PI * (float)(i % SPOKES) / SPOKES;
        float length = sqrtf(1 + rise * rise);
        directions->x[i] = sinf(facing + angle) / length;
        directions->y[i] = rise / length;
        directions->z[i] = cosf(facing + angle) / length;
    }
}

static inline float reach_of(const Directions *directions, int i, vec3s at)
{
    return at.x * directions->x[i] + at.y * directions->y[i] + at.z * directions->z[i];
}

/* Only in the directions that rise no more than `highest`. */
AMB_WIDE static void offer(Extremes *restrict extremes, const Directions *restrict directions,
                           int vertex, vec3s at, float highest)
{
    for (int i = 0; i < DIRECTIONS; i++) {
        float reach = reach_of(directions, i, at), old_reach = extremes->reach[i];
        int old_vertex = extremes->vertex[i];
        bool further = (reach > old_reach) & (directions->y[i] <= highest);
        extremes->reach[i] = further ? reach : old_reach;
        extremes->vertex[i] = further ? vertex : old_vertex;
    }
}

static bool is_soft(const Body *body, const Model *model, int leg, int vertex)
{
    return body_foot_share(body, model, leg, &model->vertices[vertex]) < 0.9f;
}

static void find_extremes(const Body *body, const Pose *pose, const Directions *directions,
                          Extremes extremes[MOST_LEGS])
{
    const Model *model = pose->model;
    for (int i = 0; i < MOST_LEGS * DIRECTIONS; i++)
        extremes[i / DIRECTIONS].reach[i % DIRECTIONS] = -INFINITY;
    for (int vertex = 0; vertex < model->vertex_count; vertex++) {
        int segment = body->segments[flesh_owner(model, &model->vertices[vertex])];
        int leg = segment_leg(segment);
        if (segment != leg_segment(leg, SEGMENT_FOOT))
            continue;
        bool underside_only = !body->has_soft_soles && is_soft(body, model, leg, vertex);
        offer(&extremes[leg], directions, vertex, pose_skin(pose, &model->vertices[vertex]),
              underside_only ? 0 : 1);
    }
}

/* Each point is the one that sticks out furthest from those before it. The underside counts most.
 */
static void choose_points(const Pose *pose, const Directions *directions, const Extremes *extremes,
                          int sole[SOLE_POINTS])
{
    float missed[DIRECTIONS];
    for (int i = 0; i < DIRECTIONS; i++)
        missed[i] = INFINITY;
    for (int point = 0, worst = 0; point < SOLE_POINTS; point++) {
        sole[point] = extremes->vertex[point < FIXED ? point : worst];
        vec3s at = pose_skin(pose, &pose->model->vertices[sole[point]]);
        for (int i = 0; i < DIRECTIONS; i++) {
            float beyond = extremes->reach[i] - reach_of(directions, i, at);
            missed[i] = amb_min(missed[i], beyond * (1 - directions->y[i] / 4));
        }
        for (int i = 0; i < DIRECTIONS; i++)
            worst = missed[i] > missed[worst] ? i : worst;
    }
}

static float choose_soles(Body *body, const Pose *pose)
{
    Directions directions;
    Extremes extremes[MOST_LEGS] = {0};
    aim(&directions, body->facing);
    find_extremes(body, pose, &directions, extremes);
    float floor = INFINITY;
    for (int leg = 0; leg < body->legs.count; leg++) {
        choose_points(pose, &directions, &extremes[leg], body->soles[leg]);
        floor = amb_min(floor, -extremes[leg].reach[FIXED - 1]);
        for (int i = 0; i < SOLE_POINTS; i++)
            body->has_soft_soles |= is_soft(body, pose->model, leg, body->soles[leg][i]);
    }
    return floor;
}

/* Soft soles cost more to place. So ankles, which are often soft, count only if the rest is too. */
float soles_find(Body *body, const Pose *pose)
{
    float floor = choose_soles(body, pose);
    return body->has_soft_soles ? choose_soles(body, pose) : floor;
}
