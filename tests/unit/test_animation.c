/* Casting clips in roles, and animating the built-in character. */
#include "demo/animation/animator.h"
#include "support.h"

#include <string.h>

static Character hiker;
static Pose pose;

static int load_hiker(void **state)
{
    (void)state;
    Problem problem;
    Model model;
    const Settings settings = settings_defaults();
    bool loaded = model_load(&model, NULL, &problem) &&
                  character_create(&hiker, &model, &settings.model, 1.8f, &problem);
    pose = pose_create(&hiker.model);
    return !loaded;
}

static int free_hiker(void **state)
{
    (void)state;
    pose_free(&pose);
    character_free(&hiker);
    return 0;
}

/* Both are lists of names with commas between. The second goes idle, walk, run, jump, fall. */
static void check_cast(const char *names, const char *expected)
{
    char text[256], cast[256] = "";
    Clip clips[16];
    int count = 0, roles[ROLE_COUNT];
    snprintf(text, sizeof text, "%s", names);
    for (char *name = strtok(text, ","); name; name = strtok(NULL, ","))
        clips[count++] = (Clip){.name = name, .seconds = 1};
    roles_cast(clips, count, roles);
    for (int role = ROLE_IDLE; role <= ROLE_FALL; role++)
        snprintf(cast + strlen(cast), sizeof cast - strlen(cast), "%s%s", role ? "," : "",
                 roles[role] < 0 ? "-" : clips[roles[role]].name);
    assert_string_equal(cast, expected);
}

TEST(each_role_gets_the_plainest_clip_that_fits)
{
    check_cast("Death,Idle_Gun,Idle,WalkJump,Walking,Jump_Idle,Jump,Rig|Run_Gun,Rig|Running",
               "Idle,Walking,Rig|Running,Jump,Jump_Idle");
    check_cast("Survey,Walk,Run", "Survey,Walk,Run,Run,Run");
    check_cast("idle,2_move,jump", "idle,2_move,2_move,jump,jump");
    check_cast("Death,Take 1", "Take 1,Take 1,Take 1,Take 1,Take 1");
    check_cast("Death", "-,-,-,-,-");
}

TEST(the_hiker_has_a_clip_of_its_own_for_every_role)
{
    const char *const names[] = {"Idle", "Walk", "Run", "Jump", "Fall", "Crouch", "CrouchWalk"};
    for (int role = 0; role <= ROLE_CROUCH_WALK; role++)
        assert_string_equal(hiker.model.clips[hiker.clips[role]].name, names[role]);
}

TEST(the_speeds_that_its_gaits_were_made_for_are_found)
{
    assert_near(hiker.ground_speeds[ROLE_WALK], 1.7, 0.05);
    assert_near(hiker.ground_speeds[ROLE_RUN], 6.2, 0.2);
    assert_near(hiker.ground_speeds[ROLE_CROUCH_WALK], 1.4, 0.05);
}

static const ModelVertex *extreme_vertex(float direction)
{
    const ModelVertex *best = hiker.model.vertices;
    for (const ModelVertex *v = best; v < hiker.model.vertices + hiker.model.vertex_count; v++)
        if (direction * pose_skin(&pose, v).y > direction * pose_skin(&pose, best).y)
            best = v;
    return best;
}

TEST(it_stands_on_the_ground_as_tall_as_the_player)
{
    Animator animator = animator_start(&hiker, &(amb_player){0});
    animator_pose(&animator, &pose);
    assert_near(pose_skin(&pose, extreme_vertex(-1)).y, 0, 1e-3);
    assert_near(pose_skin(&pose, extreme_vertex(1)).y, 1.8, 1e-3);
}

TEST(clips_cross_fade)
{
    amb_player player = {.grounded = true, .crouching = true};
    Animator animator = animator_start(&hiker, &player);
    animator_pose(&animator, &pose);
    const ModelVertex *crown = extreme_vertex(1);
    float height = pose_skin(&pose, crown).y;
    for (int frame = 0; frame < 60; frame++) {
        animator_step(&animator, &player, 1.0f / 120);
        animator_pose(&animator, &pose);
        assert_near(pose_skin(&pose, crown).y, height, 0.08);
        height = pose_skin(&pose, crown).y;
    }
    assert_between(height, 1, 1.3);
    assert_string_equal(animator_clip_name(&animator), "Crouch");
}

/* The mean speed over the ground of whatever is touching it. */
static float foot_slide(float speed, bool crouching)
{
    const float dt = 1.0f / 120;
    amb_player player = {.velocity.z = speed, .grounded = true, .crouching = crouching};
    Animator animator = animator_start(&hiker, &player);
    animator_step(&animator, &player, 5);
    float slide = 0, contacts = 0;
    for (int frame = 0; frame < 100; frame++) {
        animator_pose(&animator, &pose);
        const ModelVertex *sole = extreme_vertex(-1);
        vec3s before = pose_skin(&pose, sole);
        animator_step(&animator, &player, dt);
        animator_pose(&animator, &pose);
        vec3s after = pose_skin(&pose, sole);
        if (before.y < 0.003f && after.y < 0.003f) {
            slide += fabsf((after.z - before.z) / dt + speed);
            contacts++;
        }
    }
    return slide / contacts;
}

TEST(planted_feet_keep_pace_with_the_ground)
{
    assert_between(foot_slide(2, false), 0, 0.2);
    assert_between(foot_slide(2, true), 0, 0.2);
    assert_between(foot_slide(6, false), 0, 0.6);
    assert_between(foot_slide(-6, false), 0, 0.6);
    assert_between(foot_slide(10, false), 0, 1);
}

TEST(being_turned_by_a_ride_takes_no_steps)
{
    amb_player player = {.grounded = true, .ground_normal.y = 1};
    Animator animator = animator_start(&hiker, &player);
    for (int frame = 0; frame < 120; frame++) {
        player.heading = amb_wrap_angle(player.heading + 0.05f);
        animator_carry(&animator, 0.05f);
        animator_step(&animator, &player, 1.0f / 60);
    }
    assert_near(animator.weights[ROLE_IDLE], 1, 1e-4);
}

/* The mean heading of a node, in degrees, while facing +Z and going another way. */
static float strafing_heading(const char *node_name, float course)
{
    amb_player player = {.grounded = true, .ground_normal.y = 1};
    player.velocity = amb_scale(amb_heading_vector(amb_radians(course)), 6);
    Animator animator = animator_start(&hiker, &player);
    animator.strafes = true;
    int node = 0;
    while (strcmp(hiker.model.nodes[node].name, node_name) != 0)
        node++;
    amb_vec3 ahead = {0};
    for (int frame = 0; frame < 240; frame++) {
        animator_step(&animator, &player, 1.0f / 60);
        animator_pose(&animator, &pose);
        vec4s forward = pose.nodes[node].col[2];
        ahead = amb_add(ahead, (amb_vec3){forward.x, 0, forward.z});
    }
    return amb_degrees(amb_heading_of(ahead));
}

TEST(in_a_strafe_the_hips_follow_the_course_and_the_head_faces_the_aim)
{
    static const struct {
        float course, hips;
    } cases[] = {{0, 0}, {45, 45}, {-90, -75}, {135, -45}, {180, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_near(strafing_heading("Hips", cases[i].course), cases[i].hips, 5);
        assert_near(strafing_heading("Head", cases[i].course), 0, 5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_role_gets_the_plainest_clip_that_fits),
        cmocka_unit_test(the_hiker_has_a_clip_of_its_own_for_every_role),
        cmocka_unit_test(the_speeds_that_its_gaits_were_made_for_are_found),
        cmocka_unit_test(it_stands_on_the_ground_as_tall_as_the_player),
        cmocka_unit_test(clips_cross_fade),
        cmocka_unit_test(planted_feet_keep_pace_with_the_ground),
        cmocka_unit_test(being_turned_by_a_ride_takes_no_steps),
        cmocka_unit_test(in_a_strafe_the_hips_follow_the_course_and_the_head_faces_the_aim),
    };
    return cmocka_run_group_tests(tests, load_hiker, free_hiker);
}
