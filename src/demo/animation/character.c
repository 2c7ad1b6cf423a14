/* Measures a model: how large it stands, and how fast its gaits cover the ground. */
#include "demo/animation/character.h"

#include "demo/animation/pose.h"
#include "demo/base/memory.h"
#include "demo/base/order.h"

/* The most that a body may measure from nose to tail, and across, in player heights. */
static const float max_length = 1.25f, max_width = 2;

static void strike_pose(Pose *pose, int clip, float time, mat4s root)
{
    pose_mix(pose, clip, time, 1);
    pose_finish(pose, root);
}

/* Judged on the skinned idle pose, as a file's own bounds often ignore the skin. */
static bool fit_to_player(Character *character, Pose *pose)
{
    const Model *model = &character->model;
    strike_pose(pose, character->clips[ROLE_IDLE], 0, glms_mat4_identity());
    vec3s low = glms_vec3_broadcast(INFINITY), high = glms_vec3_broadcast(-INFINITY);
    for (int i = 0; i < model->vertex_count; i++) {
        vec3s position = pose_skin(pose, &model->vertices[i]);
        if (!glms_vec3_isvalid(position))
            return false;
        low = glms_vec3_minv(low, position);
        high = glms_vec3_maxv(high, position);
    }

    vec3s size = glms_vec3_sub(high, low), middle = glms_vec3_center(low, high);
    float scale = character->height / fmaxf(size.y, fmaxf(size.z / max_length, size.x / max_width));
    /* An origin within the body is where its author meant it to turn. */
    bool origin_inside = low.x <= 0 && high.x >= 0 && low.z <= 0 && high.z >= 0;
    vec3s feet = {{origin_inside ? 0 : middle.x, low.y, origin_inside ? 0 : middle.z}};
    character->fit =
        glms_translate(glms_scale_make(glms_vec3_broadcast(scale)), glms_vec3_negate(feet));
    character->lies_along_ground = size.z > 1.2f * size.y;
    return isfinite(scale) && scale > 0;
}

typedef struct {
    float height; /* m */
    float speed;  /* m/s, backwards */
} Footfall;

/* What the lowest point of the body is doing at one moment of a clip. */
static Footfall find_footfall(const Character *character, Pose *pose, int clip, float time,
                              float dt)
{
    enum { MOST_VERTICES = 1500 }; /* enough of a dense mesh to find its soles */
    const Model *model = &character->model;
    strike_pose(pose, clip, time, character->fit);
    const ModelVertex *lowest = model->vertices;
    vec3s at = pose_skin(pose, lowest);
    for (int i = 1; i < model->vertex_count; i += 1 + model->vertex_count / MOST_VERTICES) {
        vec3s position = pose_skin(pose, &model->vertices[i]);
        if (position.y < at.y) {
            lowest = &model->vertices[i];
            at = position;
        }
    }
    strike_pose(pose, clip, time + dt, character->fit);
    return (Footfall){at.y, (at.z - pose_skin(pose, lowest).z) / dt};
}

static int by_height(const void *a, const void *b)
{
    return compare_numbers(((const Footfall *)a)->height, ((const Footfall *)b)->height);
}

static int by_speed(const void *a, const void *b)
{
    return compare_numbers(((const Footfall *)a)->speed, ((const Footfall *)b)->speed);
}

/* A planted foot moves backwards at the speed that the clip was made for. Even a run has one down
 * for a third of the time, so this is the median over the lowest third of the moments. */
static float measure_ground_speed(const Character *character, Pose *pose, int clip)
{
    enum { MOMENTS = 27, PLANTED = MOMENTS / 3 };
    float dt = character->model.clips[clip].seconds / MOMENTS;
    Footfall footfalls[MOMENTS];
    for (int i = 0; i < MOMENTS; i++)
        footfalls[i] = find_footfall(character, pose, clip, (float)i * dt, dt / 4);
    qsort(footfalls, MOMENTS, sizeof *footfalls, by_height);
    qsort(footfalls, PLANTED, sizeof *footfalls, by_speed);
    float speed = footfalls[PLANTED / 2].speed;
    return speed > 0.05f * character->height ? speed : 0;
}

/* The player's own jump does the lifting. A clip that winds up, rises and comes down by itself
 * would add to that, so it is held at the moment when it leaves the ground. */
static void find_leap(Character *character, Pose *pose, int clip)
{
    enum { MOMENTS = 24 };
    float seconds = character->model.clips[clip].seconds, dt = seconds / MOMENTS;
    float take_off = 0, highest = 0, lift = 0; /* the last two in body heights */
    for (int i = 0; i <= MOMENTS; i++) {
        lift = find_footfall(character, pose, clip, (float)i * dt, dt).height / character->height;
        take_off = highest < 0.08f ? (float)i * dt : take_off;
        highest = fmaxf(highest, lift);
    }
    bool jumps_by_itself = highest > 0.15f && lift < 0.05f;
    character->leap_start = jumps_by_itself ? take_off : 0;
    character->leap_end = jumps_by_itself ? take_off : seconds;
}

bool character_create(Character *character, Model *source, const ModelSettings *settings,
                      float height, Problem *problem)
{
    (void)settings;
    *character = (Character){.model = *source, .height = height};
    *source = (Model){0};
    const Model *model = &character->model;
    roles_cast(model->clips, model->clip_count, character->clips);

    Pose pose = pose_create(model);
    bool fits = fit_to_player(character, &pose);
    for (Role role = 0; role < ROLE_COUNT && fits; role++)
        if (role_is_gait(role) && character->clips[role] >= 0)
            character->ground_speeds[role] =
                measure_ground_speed(character, &pose, character->clips[role]);
    if (fits && character->clips[ROLE_JUMP] >= 0)
        find_leap(character, &pose, character->clips[ROLE_JUMP]);
    pose_free(&pose);
    return fits || FAIL(problem, "has no size, or positions that are not numbers; export it again");
}

void character_free(Character *character)
{
    model_free(&character->model);
}
