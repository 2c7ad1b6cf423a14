/* Bounds a character and its shadow. */
#include "demo/render/silhouette.h"

#include "amble/world.h"
#include "demo/base/memory.h"

/* In depths, from the centre: where the shaders have faded the shadow out. */
static const float shadow_length = 4.4f;

static const float least_depth = 2; /* m, and more under a low sun, whose shadows are long */
static const float contact_radius = 0.55f, contact_depth = 3; /* m; see openness in common.glsl */

vec4s *silhouette_balls(const Model *model)
{
    vec3s(*boxes)[2] = allocate(model->joint_count, sizeof *boxes);
    for (int joint = 0; joint < model->joint_count; joint++)
        glms_aabb_invalidate(boxes[joint]);
    for (const ModelVertex *vertex = model->vertices;
         vertex < model->vertices + model->vertex_count; vertex++) {
        for (int i = 0; i < VERTEX_JOINTS; i++) {
            if (vertex->weights[i] == 0)
                continue;
            vec3s *box = boxes[vertex->joints[i]];
            box[0] = glms_vec3_minv(box[0], vertex->position);
            box[1] = glms_vec3_maxv(box[1], vertex->position);
        }
    }
    vec4s *balls = allocate(model->joint_count, sizeof *balls);
    for (int joint = 0; joint < model->joint_count; joint++) {
        const vec3s *box = boxes[joint];
        balls[joint] =
            glms_vec4(glms_vec3_center(box[0], box[1]),
                      box[0].x <= box[1].x ? glms_vec3_distance(box[0], box[1]) / 2 : -1);
    }
    free(boxes);
    return balls;
}

static float largest_scale(mat4s matrix)
{
    return sqrtf(amb_max(glms_vec4_norm2(matrix.col[0]),
                         amb_max(glms_vec4_norm2(matrix.col[1]), glms_vec4_norm2(matrix.col[2]))));
}

/* A skinned vertex lies between the places that its joints would each take it to. */
Silhouette silhouette_of(const Pose *pose, const vec4s *balls, amb_vec3 feet, amb_vec3 sun)
{
    amb_vec3 axes[3];
    sun_axes(sun, axes);
    float low[3] = {0}, high[3] = {0};
    for (int joint = 0; joint < pose->model->joint_count; joint++) {
        if (balls[joint].w < 0)
            continue;
        vec3s centre = glms_mat4_mulv3(pose->joints[joint], glms_vec3(balls[joint]), 1);
        float radius = balls[joint].w * largest_scale(pose->joints[joint]);
        for (int axis = 0; axis < 3; axis++) {
            float along = glms_vec3_dot(centre, to_cglm(axes[axis]));
            low[axis] = amb_min(low[axis], along - radius);
            high[axis] = amb_max(high[axis], along + radius);
        }
    }
    Silhouette silhouette = {
        feet,
        feet,
        sun,
        amb_scale(axes[0], (high[0] - low[0]) / 2 + 0.03f),
        amb_scale(axes[1], (high[1] - low[1]) / 2 + 0.03f),
        amb_max((high[2] - low[2]) / 2, least_depth / amb_clamp(2.4f * sun.y, 0.3f, 1))};
    for (int axis = 0; axis < 3; axis++)
        silhouette.centre =
            amb_add_scaled(silhouette.centre, axes[axis], (low[axis] + high[axis]) / 2);
    return silhouette;
}

mat4s silhouette_matrix(const Silhouette *silhouette)
{
    return sun_view(
        silhouette->sun, silhouette->centre,
        (amb_vec3){amb_length(silhouette->across), amb_length(silhouette->up), silhouette->depth});
}

Box silhouette_reach(const Silhouette *silhouette)
{
    const float radius = amb_length(amb_add(silhouette->across, silhouette->up));
    const amb_vec3 half = {radius, radius, radius}, down = {0, -contact_depth, 0};
    return box_swept(
        box_swept((Box){amb_sub(silhouette->centre, half), amb_add(silhouette->centre, half)},
                  down),
        amb_scale(silhouette->sun, -shadow_length * silhouette->depth));
}

/* Grows an area to hold a ball. One that is beside the eye or behind it takes that to the edges on
 * its side, since the ground between it and its neighbours runs off the screen there. */
static ScreenArea with_ball(ScreenArea area, const Frame *frame, amb_vec3 centre, float radius)
{
    const vec4s seen = glms_mat4_mulv(frame->view_projection, glms_vec4(to_cglm(centre), 1));
    const bool is_ahead = seen.w > 2 * radius;
    const float scale = is_ahead ? 1 / seen.w : 1e6f,
                reach = (is_ahead ? 2 * radius : 0.5f + radius) * frame->zoom;
    return (ScreenArea){amb_min(area.left, amb_max((seen.x - reach) * scale, -1)),
                        amb_min(area.bottom, amb_max((seen.y - reach) * scale, -1)),
                        amb_max(area.right, amb_min((seen.x + reach) * scale, 1)),
                        amb_max(area.top, amb_min((seen.y + reach) * scale, 1))};
}

ScreenArea silhouette_on_ground(const Silhouette *silhouette, const amb_heightfield *field,
                                const Frame *frame)
{
    enum { RAYS = 5 };              /* along each side */
    const float unevenness = 0.12f; /* m by which the ground between them may stray */
    const amb_vec3 ray = amb_scale(silhouette->sun, -(1 + shadow_length) * silhouette->depth);
    amb_point below = amb_offset(frame->eye, silhouette->feet);
    below.y = amb_heightfield_ground(field, below.x, below.z).height;
    ScreenArea area = with_ball((ScreenArea){1, 1, -1, -1}, frame, amb_between(frame->eye, below),
                                contact_radius / 1.6f);
    for (int i = 0; i < RAYS * RAYS; i++) {
        const int column = i % RAYS, row = i / RAYS;
        amb_vec3 start = amb_add_scaled(silhouette->centre, silhouette->sun, silhouette->depth);
        start = amb_add_scaled(start, silhouette->across, 2 * (float)column / (RAYS - 1) - 1);
        start = amb_add_scaled(start, silhouette->up, 2 * (float)row / (RAYS - 1) - 1);
        const amb_point from = amb_offset(frame->eye, start);
        const bool is_buried = from.y < amb_heightfield_ground(field, from.x, from.z).height;
        const amb_vec3 hit = amb_add_scaled(
            start, ray, is_buried ? 0 : amb_heightfield_cast_sphere(field, from, ray, 0));
        area = with_ball(area, frame, hit, unevenness);
    }
    return area;
}
