/* Timing and blending clips. */
#include "puppet.h"
#include "trial.h"

static const amb_command still = {0};

static void cast_hiker(void)
{
    trial_cast(trial_load(NULL), NULL);
    trial_start_on_the_flat();
}

static void cast_walker(Rigging rigging, Steps walk, Steps run)
{
    Model model = puppet_create((Build){.rigging = rigging});
    puppet_teach(&model, "Idle", standing);
    puppet_teach(&model, "Walk", walk);
    puppet_teach(&model, "Run", run);
    trial_cast(model, NULL);
    trial_start_on_the_flat();
}

/* Where a node is by the clips alone, without footwork. */
static vec3s unplaced(const char *name)
{
    animator_pose(&trial.animator, &trial.pose);
    return pose_origin(&trial.pose, trial_node(name));
}

enum { PATH_FRAMES = 360 };

static void trace_foot(float speed, vec3s path[PATH_FRAMES])
{
    amb_command go = trial_go(speed, false);
    trial_play(go, 1);
    for (int i = 0; i < PATH_FRAMES; i++) {
        trial_frame(go);
        path[i] = unplaced("a3");
    }
}

/* However the clips are cut, a foot goes as it does with the plain ones. */
static void check_same_steps(Rigging rigging, Steps walk, Steps run, float speed, double tolerance)
{
    vec3s plain[PATH_FRAMES], path[PATH_FRAMES];
    cast_walker(rigging, walking, running);
    trace_foot(speed, plain);
    cast_walker(rigging, walk, run);
    trace_foot(speed, path);
    for (int i = 0; i < PATH_FRAMES; i++)
        assert_between(glms_vec3_distance(path[i], plain[i]), 0, tolerance);
}

TEST(the_speeds_that_gaits_were_made_for_are_found)
{
    cast_hiker();
    assert_near(character_ground_speed(&trial.character, ROLE_WALK), 1.7, 0.05);
    assert_near(character_ground_speed(&trial.character, ROLE_RUN), 6.2, 0.2);
    assert_near(character_ground_speed(&trial.character, ROLE_CROUCH_WALK), 1.4, 0.05);
}

TEST(gaits_blend_in_phase_wherever_they_start_and_however_many_cycles_they_have)
{
    for (int i = 0; i < 4; i++) {
        Steps walk = walking, run = running;
        walk.phase = 0.15f * (float)i;
        walk.more_cycles = i % 3;
        run.phase = 0.5f + 0.1f * (float)i;
        run.more_cycles = i;
        check_same_steps(RIGGED_PLAINLY, walk, run, 3.5f, 0.1);
    }
}

TEST(root_motion_plays_in_place_and_gives_the_ground_speed)
{
    Steps walk = walking, run = running;
    walk.travels = run.travels = true;
    for (Rigging rigging = 0; rigging < RIGGING_COUNT; rigging++) {
        check_same_steps(rigging, walk, run, 2, 0.01);
        assert_near(trial.character.takes[ROLE_RUN].gait.speed, running.speed, 1e-4);
        check_same_steps(rigging, walk, run, 6, 0.01);
    }
}

TEST(a_late_first_key_makes_no_pause)
{
    Steps walk = walking;
    walk.delay = 1.0f / 24;
    check_same_steps(RIGGED_PLAINLY, walk, running, 2, 0.01);
    walk.delay = 3;
    check_same_steps(RIGGED_PLAINLY, walk, running, 2, 0.01);
}

TEST(a_loop_keyed_from_its_second_frame_goes_round_through_the_first)
{
    vec3s plain[PATH_FRAMES], path[PATH_FRAMES];
    cast_walker(RIGGED_PLAINLY, walking, running);
    trace_foot(2, plain);
    Model model = puppet_trained((Build){0});
    for (int i = 0; i < model.clips[1].track_count; i++) {
        Track *track = &model.clips[1].tracks[i];
        memmove(track->keys, track->keys + 1, --track->key_count * sizeof(Key));
    }
    trial_cast(model, NULL);
    trial_start_on_the_flat();
    trace_foot(2, path);
    for (int i = 0; i < PATH_FRAMES; i++)
        assert_between(glms_vec3_distance(path[i], plain[i]), 0, 0.06);
}

TEST(a_clip_of_no_length_holds_its_pose_in_any_role)
{
    Model model = puppet_create((Build){0});
    puppet_teach(&model, "Still", (Steps){.duty = 0.5f});
    ModelSettings settings = settings_defaults().model;
    for (Role role = 0; role < ROLE_COUNT; role++)
        snprintf(settings.clips[role], sizeof(ClipName), "Still");
    trial_cast(model, &settings);
    trial_start_on_the_flat();
    for (int frame = 0; frame < 300; frame++) {
        trial_frame((amb_command){.forward = amb_command_axis(frame > 20 ? 1 : 0),
                                  .buttons = frame == 100 ? AMB_COMMAND_JUMP : 0});
        assert_near(trial_box(0).high.y, 1.8, 0.02);
    }
}

TEST(playback_matches_the_stride_within_its_range)
{
    static const float cases[][2] = {{0.7f, 0.6f}, {1.41f, 1}, {2, 1.41f}, {6, 1.19f}, {20, 1.8f}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cast_walker(RIGGED_PLAINLY, walking, running);
        trial_play(trial_go(cases[i][0], false), 1);
        int strides = 0;
        for (int frame = 0; frame < 4800; frame++) {
            float before = unplaced("a3").z;
            animator_step(&trial.animator, &trial.drawn, trial_tick);
            strides += before < 0 && unplaced("a3").z >= 0;
        }
        float seconds = cases[i][0] < 3 ? walking.seconds : running.seconds;
        assert_near((float)strides / 40 * seconds, cases[i][1], 0.04);
    }
}

TEST(with_only_a_walk_it_stands_still_when_idle)
{
    Model model = puppet_create((Build){0});
    puppet_teach(&model, "", walking);
    trial_cast(model, NULL);
    trial_start_on_the_flat();
    for (int frame = 0; frame < 120; frame++) {
        trial_frame(still);
        assert_near(unplaced("a3").z, 0, 1e-4);
    }
}

TEST(backing_up_takes_its_own_clip_if_there_is_one)
{
    Model model = puppet_trained((Build){0});
    Steps back = walking;
    back.speed = -1.2f;
    back.phase = 0.3f;
    puppet_teach(&model, "Walk Backwards", back);
    trial_cast(model, NULL);
    trial_name_feet("a3", "b3");
    trial_start_on_the_flat();
    amb_command go = trial_go(-1.5f, false);
    trial_play(go, 1);
    assert_between(trial_track(go, 2).slide, 0, 0.15);
    assert_string_equal(animator_clip_name(&trial.animator), "Walk Backwards");
}

TEST(landing_plays_its_clip_and_then_stands)
{
    Model model = puppet_trained((Build){0});
    puppet_teach(&model, "Land", (Steps){.seconds = 0.5f, .duty = 0.5f});
    trial_cast(model, NULL);
    trial_start_on_the_flat();
    trial_frame((amb_command){.buttons = AMB_COMMAND_JUMP | AMB_COMMAND_JUMP_HELD});
    trial_play((amb_command){.buttons = AMB_COMMAND_JUMP_HELD}, 0.9f);
    assert_string_equal(animator_clip_name(&trial.animator), "Land");
    trial_play(still, 0.6f);
    assert_string_equal(animator_clip_name(&trial.animator), "Idle");
}

TEST(clips_cross_fade)
{
    cast_hiker();
    float height = trial_box(0).high.y;
    for (int frame = 0; frame < 60; frame++) {
        trial_frame(trial_go(0, true));
        assert_near(trial_box(0).high.y, height, 0.08);
        height = trial_box(0).high.y;
    }
    assert_between(height, 1, 1.3);
    assert_string_equal(animator_clip_name(&trial.animator), "Crouch");
}

TEST(a_model_with_no_clips_bobs_and_leans)
{
    trial_cast(puppet_create((Build){0}), NULL);
    trial_start_on_the_flat();
    amb_command go = trial_go(6, false);
    trial_play(go, 1);
    float lowest = INFINITY, highest = -INFINITY;
    for (int frame = 0; frame < 60; frame++) {
        trial_frame(go);
        float height = pose_origin(&trial.pose, trial_node("top")).y;
        lowest = fminf(lowest, height);
        highest = fmaxf(highest, height);
    }
    assert_between(highest - lowest, 0.04, 0.15);
    assert_between(unplaced("top").z, 0.05, 0.3);

    go.right = amb_command_axis(1);
    trial_play(go, 1);
    vec3s top = unplaced("top");
    amb_vec3 left = amb_heading_vector(trial.drawn.heading + AMB_PI / 2);
    assert_between(top.x * left.x + top.z * left.z, -0.3, -0.1);
}

TEST(being_turned_by_a_ride_takes_no_steps)
{
    cast_hiker();
    amb_player player = trial.drawn;
    for (int frame = 0; frame < 120; frame++) {
        player.heading = amb_wrap_angle(player.heading + 0.05f);
        animator_carry(&trial.animator, 0.05f);
        animator_step(&trial.animator, &player, 1.0f / 60);
    }
    assert_near(trial.animator.weights[ROLE_IDLE], 1, 1e-4);
}

/* The mean heading of a node, in degrees, while facing +Z and going another way. */
static float strafing_heading(const char *node_name, float course)
{
    amb_player player = {.grounded = true, .ground_normal.y = 1};
    player.velocity = amb_scale(amb_heading_vector(amb_radians(course)), 6);
    Animator animator = animator_start(&trial.character, &player);
    animator.strafes = true;
    amb_vec3 ahead = {0};
    for (int frame = 0; frame < 240; frame++) {
        animator_step(&animator, &player, 1.0f / 60);
        animator_pose(&animator, &trial.pose);
        vec4s forward = trial.pose.nodes[trial_node(node_name)].col[2];
        ahead = amb_add(ahead, (amb_vec3){forward.x, 0, forward.z});
    }
    return amb_degrees(amb_heading_of(ahead));
}

TEST(in_a_strafe_the_hips_follow_the_course_and_the_head_faces_the_aim)
{
    static const struct {
        float course, hips;
    } cases[] = {{0, 0}, {45, 45}, {-90, -75}, {135, -45}, {180, 0}};
    cast_hiker();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_near(strafing_heading("Hips", cases[i].course), cases[i].hips, 5);
        assert_near(strafing_heading("Head", cases[i].course), 0, 5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_speeds_that_gaits_were_made_for_are_found),
        cmocka_unit_test(
            gaits_blend_in_phase_wherever_they_start_and_however_many_cycles_they_have),
        cmocka_unit_test(root_motion_plays_in_place_and_gives_the_ground_speed),
        cmocka_unit_test(a_late_first_key_makes_no_pause),
        cmocka_unit_test(a_loop_keyed_from_its_second_frame_goes_round_through_the_first),
        cmocka_unit_test(a_clip_of_no_length_holds_its_pose_in_any_role),
        cmocka_unit_test(playback_matches_the_stride_within_its_range),
        cmocka_unit_test(with_only_a_walk_it_stands_still_when_idle),
        cmocka_unit_test(backing_up_takes_its_own_clip_if_there_is_one),
        cmocka_unit_test(landing_plays_its_clip_and_then_stands),
        cmocka_unit_test(clips_cross_fade),
        cmocka_unit_test(a_model_with_no_clips_bobs_and_leans),
        cmocka_unit_test(being_turned_by_a_ride_takes_no_steps),
        cmocka_unit_test(in_a_strafe_the_hips_follow_the_course_and_the_head_faces_the_aim),
    };
    return cmocka_run_group_tests(tests, NULL, trial_end);
}
