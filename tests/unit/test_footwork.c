/* Keeping feet on the ground, and still while they are planted. */
#include "bipeds.h"

static const amb_command still = {0};
static const amb_point origin = {0};

static Tracks travel(float speed, bool crouching, float seconds)
{
    amb_command go = trial_go(speed, crouching);
    trial_play(go, 1);
    return trial_track(go, seconds);
}

static void check_grip(Tracks tracks, float speed)
{
    assert_between(tracks.touching, 0.1, 0.8);
    assert_between(tracks.slide, 0, 0.1 * fabsf(speed));
    assert_between(tracks.worst, 0, 0.02);
    assert_between(tracks.deepest, 0, 0.02);
}

TEST(the_hikers_planted_feet_stay_still_at_every_speed)
{
    static const float speeds[] = {0.3f, 1, 2,  2.7f, 3.2f,  3.7f, 4.2f, 5,
                                   6,    8, 10, -2,   -3.5f, -6,   -10};
    cast_own(HIKER);
    for (int i = 0; i <= COUNT_OF(speeds); i++) {
        bool crouching = i == COUNT_OF(speeds);
        float speed = crouching ? 2 : speeds[i];
        trial_start_on_the_flat();
        Tracks tracks = travel(speed, crouching, 1.5f);
        check_grip(tracks, speed);
        assert_between(tracks.playback, 0.599, 1.79);
    }
}

/* Up to the speed at which playback can go no faster. */
static void check_grip_within_range(void)
{
    static const float speeds[] = {0.5f, 1, -1, 2, 3.5f, 5, 6};
    int checked = 0;
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        trial_start_on_the_flat();
        Tracks tracks = travel(speeds[i], false, 1.5f);
        if (tracks.playback < 1.79) {
            check_grip(tracks, speeds[i]);
            checked++;
        }
    }
    assert_true(checked >= 3);
}

static void check_standing(void)
{
    trial_play(still, 0.3f);
    assert_near(trial_foot_gap(0), 0, 0.02);
    assert_near(trial_foot_gap(1), 0, 0.02);
}

static void check_standing_on_slopes_and_stairs(void)
{
    const amb_world hill = hillside_world(30), stairs = staircase_world(0.18, origin);
    for (int degrees = 0; degrees < 360; degrees += 30) {
        trial_start(hill, hillside, 0, 0, (float)degrees);
        check_standing();
        for (int place = 0; place < 7; place++) {
            trial_start(stairs, staircase, 0, 2.01 + 0.04 * place, (float)degrees);
            check_standing();
        }
    }
}

TEST(every_rigging_stands_on_slopes_and_stairs_and_grips_the_ground)
{
    for (int i = 0; i < OWN_BIPEDS; i++) {
        cast_own(i);
        check_standing_on_slopes_and_stairs();
        check_grip_within_range();
    }
}

TEST(so_do_the_samples)
{
    for (int i = 0; i < COUNT_OF(samples); i++) {
        print_message("%s\n", samples[i].file);
        cast_sample(i);
        check_standing_on_slopes_and_stairs();
        check_grip_within_range();
    }
}

TEST(a_sample_runs_with_a_clip_from_another_file)
{
    cast_sample(SPLIT_SAMPLE);
    trial_start_on_the_flat();
    travel(6, false, 0.5f);
    assert_string_equal(animator_clip_name(&trial.animator), "Root|Run");
}

TEST(feet_tilt_to_a_slope_and_the_hips_come_down_without_stretching_the_legs)
{
    cast_own(RIGGED_PLAINLY);
    trial_start_on_the_flat();
    float hips = pose_origin(&trial.pose, trial_node("middle")).y;
    trial_start(hillside_world(40), hillside, 0, 0, 90);
    trial_play(still, 0.5f);
    /* The lower foot is 10.2 cm down. Tilting raises its ankle 2.5 cm, and the knee gives 1.1 cm.
     */
    assert_near(hips - pose_origin(&trial.pose, trial_node("middle")).y, 0.066, 0.01);
    int corners_down = 0;
    for (int i = 0; i < trial.character.model.vertex_count; i++)
        corners_down += fabs(trial_gap(trial_vertex(i))) < 0.005;
    assert_int_equal(corners_down, 8);
    for (int i = 0; i < 4; i++) {
        const char *const *bones = &puppet_legs[i / 2][i % 2];
        assert_near(glms_vec3_distance(pose_origin(&trial.pose, trial_node(bones[0])),
                                       pose_origin(&trial.pose, trial_node(bones[1]))),
                    puppet_bone * trial.character.scale, 1e-3);
    }
}

TEST(feet_keep_to_a_hill_at_any_frame_rate)
{
    static const float rates[] = {30, 60, 144, 500};
    cast_own(HIKER);
    for (int i = 0; i < COUNT_OF(rates); i++) {
        trial.fps = rates[i];
        for (int degrees = 0; degrees <= 180; degrees += 90) {
            trial_start(hillside_world(30), hillside, 0, 0, (float)degrees);
            check_grip(travel(2, false, 1), 2);
            check_grip(travel(6, false, 1), 6);
        }
    }
}

/* Taking a stair in one frame of 2 ms would be 90 m/s. A foot that rolls over an edge while it is
 * planted takes some hundredths of a second to reach the next stair. */
TEST(feet_take_stairs_without_popping_however_far_from_the_origin)
{
    static const amb_point places[] = {{0, 0, 0}, {1e5, 3000, -1e5}};
    cast_own(HIKER);
    for (int i = 0; i < 8; i++) {
        amb_point at = places[i % 2];
        bool down = i / 2 % 2;
        float speed = i < 4 ? 2 : 6;
        trial.fps = i % 2 ? 500 : 60;
        trial_start(staircase_world(0.18, at), staircase, at.x, at.z + (down ? 22 : 0),
                    down ? 180 : 0);
        Tracks tracks = travel(speed, false, 22 / speed / 2);
        assert_between(tracks.on_ground, 0.95, 1);
        assert_between(tracks.climb, 0, 8 + 2 * speed);
    }
}

TEST(a_foot_over_a_cliff_stays_level_with_the_other)
{
    cast_own(HIKER);
    trial_start(staircase_world(1, origin), staircase, 0, 0.28 * (STAIR_COUNT - 1) + 0.02, 90);
    trial_play(still, 0.5f);
    assert_between(fmax(trial_sole(0).gap, trial_sole(1).gap), 0.9, 1.1);
    assert_near(trial_box(trial.feet[0]).low.y, 0, 0.005);
    assert_near(trial_box(trial.feet[1]).low.y, 0, 0.005);
}

TEST(feet_stay_put_when_drawn_again_in_a_pause)
{
    cast_own(HIKER);
    trial_start(staircase_world(0.18, origin), staircase, 0, 1, 0);
    for (int frame = 0; frame < 240; frame++) {
        trial_frame(trial_go(2, false));
        vec3s foot = pose_origin(&trial.pose, trial.feet[0]);
        trial_draw();
        assert_between(glms_vec3_distance(foot, pose_origin(&trial.pose, trial.feet[0])), 0, 0.02);
    }
}

TEST(in_the_air_the_clips_have_their_way)
{
    cast_own(HIKER);
    trial_start(hillside_world(40), hillside, 0, 0, 90);
    trial_frame((amb_command){.buttons = AMB_COMMAND_JUMP | AMB_COMMAND_JUMP_HELD});
    trial_play((amb_command){.buttons = AMB_COMMAND_JUMP_HELD}, 0.5f);
    vec3s placed = pose_origin(&trial.pose, trial.feet[0]);
    animator_pose(&trial.animator, &trial.pose);
    assert_near(glms_vec3_distance(placed, pose_origin(&trial.pose, trial.feet[0])), 0, 0.005);
}

TEST(feet_ride_a_moving_platform)
{
    cast_own(HIKER);
    trial_start(staircase_world(0.18, origin), staircase, 0, 1.96, 90);
    amb_command go = trial_go(2, false);
    const amb_vec3 move = {0.03f, 0.03f, 0};
    double slide = 0, touches = 0;
    for (int frame = 0; frame < 360; frame++) {
        Sole before = trial_sole(0);
        stair_mover.before = stair_mover.now;
        stair_mover.now.position = site.origin = amb_offset(site.origin, move);
        trial.owed = 0.9999; /* so that the player is drawn where the mover is now */
        trial_frame(frame < 120 ? still : go);
        assert_near(fmin(trial_sole(0).gap, trial_sole(1).gap), 0, 0.02);
        if (frame > 180 && before.gap < 0.01 && trial_sole(0).gap < 0.01) {
            slide += amb_length(amb_sub(amb_between(before.at, trial_vertex(before.vertex)), move));
            touches++;
        }
    }
    assert_between(slide / touches * trial.fps, 0, 0.2);
}

TEST(turning_on_the_spot_takes_steps_under_the_body)
{
    cast_own(HIKER);
    trial_start_on_the_flat();
    const amb_command turn = {.right = amb_command_axis(1)};
    trial_play(turn, 1);
    assert_between(trial_track(turn, 2).touching, 0.5, 0.8);
    for (int frame = 0; frame < 120; frame++) {
        trial_frame(turn);
        vec3s foot = pose_origin(&trial.pose, trial.feet[0]);
        assert_between(hypotf(foot.x, foot.z), 0, 0.3);
    }
}

TEST(no_sudden_change_of_course_makes_a_leg_jump)
{
    cast_own(HIKER);
    trial.fps = 1000;
    trial_start_on_the_flat();
    static const uint16_t buttons[] = {0, 0, AMB_COMMAND_WALK, AMB_COMMAND_CROUCH,
                                       AMB_COMMAND_JUMP};
    const int knee = trial_node("LeftLowerLeg");
    uint32_t seed = 3;
    for (int change = 0; change < 100; change++) {
        amb_command command = {.forward =
                                   amb_command_axis(roundf(random_between(&seed, -1.4f, 1.4f))),
                               .right = amb_command_axis(roundf(random_between(&seed, -1, 1))),
                               .buttons = buttons[change % COUNT_OF(buttons)]};
        for (int frame = 0; frame < 400; frame++) {
            vec3s before[] = {pose_origin(&trial.pose, trial.feet[0]),
                              pose_origin(&trial.pose, knee)};
            trial_frame(command);
            assert_between(glms_vec3_distance(before[0], pose_origin(&trial.pose, trial.feet[0])),
                           0, 0.03);
            assert_between(glms_vec3_distance(before[1], pose_origin(&trial.pose, knee)), 0, 0.03);
        }
    }
}

TEST(plumbs_find_the_same_ground_as_the_library_on_every_kind_of_shape)
{
    const float tipped[] = {0.15f, 0, 0.2f, 0.9682458f};
    const amb_box box =
        amb_box_turned((amb_vec3){1, 0.3f, 0}, (amb_vec3){0.6f, 0.001f, 0.8f}, tipped);
    const amb_cylinder post = {{-1, 0.5f, 0}, 0.6f, 0.3f};
    amb_solids *solids = amb_solids_create(
        &(amb_solids_def){.boxes = &box, .box_count = 1, .cylinders = &post, .cylinder_count = 1});
    amb_world world = hillside_world(10);
    world.solids = solids;
    uint32_t seed = 1;
    for (int round = 0; round < 50; round++) {
        Plumbs plumbs;
        for (int i = 0; i < PLUMBS; i++) {
            plumbs.x[i] = random_between(&seed, -2, 2);
            plumbs.z[i] = random_between(&seed, -1, 1);
        }
        plumbs_drop(&plumbs, &world, origin, 2);
        for (int i = 0; i < PLUMBS; i++) {
            amb_ground ground = amb_world_ground(&world, (amb_point){plumbs.x[i], 2, plumbs.z[i]});
            assert_near(plumbs.height[i], ground.height, 1e-4);
            assert_near(plumbs.slope_x[i], -ground.normal.x / ground.normal.y, 1e-4);
        }
    }
    amb_solids_destroy(solids);
}

static void check_crouch(void)
{
    trial_start_on_the_flat();
    float height = trial_box(0).high.y;
    trial_play(trial_go(0, true), 1);
    assert_between(trial_box(0).high.y / height, 0.55, 0.87);
    assert_near(trial_sole(0).gap, 0, 0.02);
    assert_near(trial_sole(1).gap, 0, 0.02);
}

TEST(a_rig_with_no_crouch_clip_still_crouches)
{
    for (int i = 0; i < RIGGING_COUNT; i++) {
        cast_own(i);
        check_crouch();
    }
}

TEST(the_samples_crouch)
{
    for (int i = 0; i < COUNT_OF(samples); i++) {
        cast_sample(i);
        check_crouch();
    }
}

TEST(the_fox_tilts_with_a_slope_and_grips_the_ground)
{
    trial_cast(trial_load("Fox.glb"), NULL);
    trial_name_feet("b_LeftHand_011", "b_RightFoot02_022");
    trial_start(hillside_world(25), hillside, 0, 0, 0);
    trial_play(still, 1);
    check_standing();
    assert_near(amb_degrees(trial.animator.tilt), -25, 0.1);
    check_grip_within_range();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hikers_planted_feet_stay_still_at_every_speed),
        cmocka_unit_test(every_rigging_stands_on_slopes_and_stairs_and_grips_the_ground),
        cmocka_unit_test(so_do_the_samples),
        cmocka_unit_test(a_sample_runs_with_a_clip_from_another_file),
        cmocka_unit_test(feet_tilt_to_a_slope_and_the_hips_come_down_without_stretching_the_legs),
        cmocka_unit_test(feet_keep_to_a_hill_at_any_frame_rate),
        cmocka_unit_test(feet_take_stairs_without_popping_however_far_from_the_origin),
        cmocka_unit_test(a_foot_over_a_cliff_stays_level_with_the_other),
        cmocka_unit_test(feet_stay_put_when_drawn_again_in_a_pause),
        cmocka_unit_test(in_the_air_the_clips_have_their_way),
        cmocka_unit_test(feet_ride_a_moving_platform),
        cmocka_unit_test(turning_on_the_spot_takes_steps_under_the_body),
        cmocka_unit_test(no_sudden_change_of_course_makes_a_leg_jump),
        cmocka_unit_test(plumbs_find_the_same_ground_as_the_library_on_every_kind_of_shape),
        cmocka_unit_test(a_rig_with_no_crouch_clip_still_crouches),
        cmocka_unit_test(the_samples_crouch),
        cmocka_unit_test(the_fox_tilts_with_a_slope_and_grips_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, trial_end);
}
