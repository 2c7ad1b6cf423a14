/* Finds a foot's furthest vertex in each of many directions, and keeps those that matter most. */
#include "demo/animation/soles.h"

enum { RINGS = 7, SPOKES = 24, FIXED = 3, DIRECTIONS = FIXED + RINGS * SPOKES };

/* The furthest vertex in one direction. */
typedef struct {
    vec3s at;
    float reach;
    int vertex;
} Extreme;

/* To the left, up and ahead. Those that point up find what meets a riser when the foot is tipped.
 */
static void aim(vec3s directions[DIRECTIONS])
{
    static const float rises[RINGS] = {-6, -2, -0.9f, -0.3f, 0.3f, 1, 3};
    directions[SOLE_TOE] = (vec3s){{0, -0.3f, 1}};
    directions[SOLE_HEEL] = (vec3s){{0, -0.3f, -1}};
    directions[FIXED - 1] = (vec3s){{0, -1, 0}};
    for (int i = 0; i < RINGS * SPOKES; i++) {
        int ring = i / SPOKES;
        float angle = 2 * AMB_PI * (float)(i % SPOKES) / SPOKES;
        directions[FIXED + i] =
            glms_vec3_normalize((vec3s){{sinf(angle), rises[ring], cosf(angle)}});
    }
}

static bool is_soft(const Body *body, const Model *model, int leg, int vertex)
{
    return body_foot_share(body, model, leg, &model->vertices[vertex]) < 0.9f;
}

static void find_extremes(const Body *body, const Pose *pose, const vec3s directions[DIRECTIONS],
                          Extreme extremes[MOST_LEGS][DIRECTIONS])
{
    const Model *model = pose->model;
    mat4s to_ahead = glms_rotate_y(glms_mat4_identity(), -body->facing);
    for (int i = 0; i < MOST_LEGS * DIRECTIONS; i++)
        extremes[i / DIRECTIONS][i % DIRECTIONS] = (Extreme){.reach = -INFINITY};
    for (int vertex = 0; vertex < model->vertex_count; vertex++) {
        int segment = body->segments[flesh_owner(model, &model->vertices[vertex])];
        int leg = segment_leg(segment);
        if (segment != leg_segment(leg, SEGMENT_FOOT))
            continue;
        vec3s at = glms_vec3(map_point(&to_ahead, pose_skin(pose, &model->vertices[vertex])));
        bool left_out = !body->has_soft_soles && is_soft(body, model, leg, vertex);
        for (int i = 0; i < DIRECTIONS; i++) {
            float reach = glms_vec3_dot(at, directions[i]);
            if (reach > extremes[leg][i].reach && !(left_out && directions[i].y > 0))
                extremes[leg][i] = (Extreme){at, reach, vertex};
        }
    }
}

/* Each point is the one that sticks out furthest from those before it. The underside counts most.
 */
static void choose_points(const vec3s directions[DIRECTIONS], const Extreme extremes[DIRECTIONS],
                          int sole[SOLE_POINTS])
{
    float missed[DIRECTIONS];
    for (int i = 0; i < DIRECTIONS; i++)
        missed[i] = INFINITY;
    for (int point = 0, worst = 0; point < SOLE_POINTS; point++) {
        const Extreme *chosen = &extremes[point < FIXED ? point : worst];
        sole[point] = chosen->vertex;
        worst = 0;
        for (int i = 0; i < DIRECTIONS; i++) {
            float beyond = extremes[i].reach - glms_vec3_dot(chosen->at, directions[i]);
            missed[i] = amb_min(missed[i], beyond * (1 - directions[i].y / 4));
            worst = missed[i] > missed[worst] ? i : worst;
        }
    }
}

static float choose_soles(Body *body, const Pose *pose)
{
    vec3s directions[DIRECTIONS];
    Extreme extremes[MOST_LEGS][DIRECTIONS];
    aim(directions);
    find_extremes(body, pose, directions, extremes);
    float floor = INFINITY;
    for (int leg = 0; leg < body->legs.count; leg++) {
        choose_points(directions, extremes[leg], body->soles[leg]);
        floor = amb_min(floor, -extremes[leg][FIXED - 1].reach);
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
