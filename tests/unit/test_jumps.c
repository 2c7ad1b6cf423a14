/* Jumping, steering, and the events that they raise. */
#include "amble/camera.h"
#include "stage.h"

static void stand_on_the_floor(double heading)
{
    add_floor();
    stand(0, 0, 0, heading);
}

/* M11 */
TEST(a_held_jump_is_one_jump_of_the_set_height_and_a_tap_is_lower)
{
    for (int rate = 30; rate <= 240; rate += 21) {
        while (next_staging(ANY, rate)) {
            stage.tick = 1 / (float)rate;
            stand_on_the_floor(0);
            assert_true(press_jump(held_jump));
            Tally held = play(held_jump, 1.2);
            assert_near(held.highest, 1.2, 0.012);
            assert_int_equal(held.jumps, 0);
            assert_int_equal(held.landings, 1);

            assert_true(press_jump(rate % 2 ? rest : held_jump));
            assert_between(play_to_ground(rest).highest, 0.3, 0.7);
        }
    }
}

/* Rounded away from the 0.12 s limit, so that a slow tick does not blur which side it is on. */
static int ticks_in(double seconds)
{
    return (int)(seconds < 0.12 ? floor(seconds / stage.tick) : ceil(seconds / stage.tick));
}

static void run_off_a_ledge(double heading)
{
    add_block(-REACH, REACH, -9, 0, -REACH, 0);
    stand(0, 0, -2, heading);
    for (int i = 0; i < 500 && stage.player.grounded; i++)
        step(ahead);
    assert_false(stage.player.grounded);
}

/* M13 */
TEST(a_jump_works_just_after_leaving_a_ledge_and_no_later)
{
    for (int i = 0; i < 6; i++) {
        double delay = i < 3 ? 0.09 : 0.16;
        while (next_staging(SOLID, delay)) {
            run_off_a_ledge(30 * (i % 3));
            play(ahead, ticks_in(delay) * (double)stage.tick);
            assert_int_equal(press_jump(ahead), delay < 0.12);
        }
    }
}

/* M13 */
TEST(a_press_just_before_landing_jumps_and_an_earlier_one_does_not)
{
    for (int i = 0; i < 6; i++) {
        double lead = i < 3 ? 0.09 : 0.16;
        while (next_staging(ANY, lead)) {
            add_floor();
            spawn(0, 1 + 2 * (i % 3), 0, 0);
            amb_player falling = stage.player;
            int ticks = play_to_ground(rest).ticks;
            stage.player = falling;
            play(rest, (ticks - ticks_in(lead) - 1) * (double)stage.tick);
            assert_false(press_jump(held_jump));
            assert_int_equal(play(held_jump, 0.5).jumps, lead < 0.12);
        }
    }
}

/* M13 */
TEST(two_quick_presses_give_one_jump)
{
    for (int wait = 0; wait < 8; wait++) {
        while (next_staging(SOLID, wait)) {
            if (wait % 2)
                run_off_a_ledge(0);
            else
                stand_on_the_floor(0);
            assert_true(press_jump(held_jump));
            play(held_jump, 0.02 * wait);
            assert_false(press_jump(held_jump));
            Tally tally = play(held_jump, 0.8);
            assert_int_equal(tally.jumps, 0);
            assert_between(tally.highest, 1, 1.212);
        }
    }
}

static double distance_steered_in_the_air(float air_control)
{
    stage.settings.air_control = air_control;
    stand(0, 0, 0, 0);
    assert_true(press_jump(held_jump));
    assert_between(play_to_ground(with(ahead, AMB_COMMAND_JUMP_HELD)).slowest_level, 0, 6);
    return feet().z;
}

TEST(air_control_sets_how_far_a_jump_can_be_steered)
{
    while (next_staging(ANY, 0)) {
        add_floor();
        double usual = distance_steered_in_the_air(stage.settings.air_control);
        double full = distance_steered_in_the_air(1);
        assert_between(usual, 1, full - 0.1);
        assert_between(full, 3.5, 6 * (0.693 + stage.tick));
        assert_near(distance_steered_in_the_air(0), 0, 0.05);
    }
}

TEST(a_running_jump_keeps_its_speed)
{
    while (next_staging(ANY, 0)) {
        stand_on_the_floor(0);
        play(ahead, 0.2);
        double start = feet().z;
        Tally tally = play(with(ahead, AMB_COMMAND_JUMP | AMB_COMMAND_JUMP_HELD), 3);
        assert_between(tally.jumps, 4, 5);
        assert_near(feet().z - start, 18, 0.18);
    }
}

TEST(a_landing_is_reported_once_with_its_speed)
{
    const double drops[] = {0.5, 2, 10};
    for (int i = 0; i < COUNT(drops); i++) {
        while (next_staging(ANY, drops[i])) {
            add_floor();
            spawn(0, drops[i], 0, 0);
            assert_int_equal(play_to_ground(rest).landings, 1);
            assert_true(stage.player.events & AMB_PLAYER_LANDED);
            assert_near(stage.player.landing_speed, sqrt(2 * 20 * drops[i]),
                        20 * stage.tick + 1e-3);
            assert_int_equal(play(rest, 0.5).events, 0);
        }
    }
}

TEST(footfalls_come_only_from_moving_over_the_ground)
{
    while (next_staging(SOLID, 0)) {
        add_floor();
        add_step(3, 20);
        stand(0, 0, 0, 0);
        assert_int_equal(play(rest, 1).footfalls, 0);
        Tally running = play(ahead, 2);
        assert_between(running.footfalls, 4, 14);
        assert_int_equal(running.events, AMB_PLAYER_STEPPED);

        assert_true(press_jump(ahead));
        assert_int_equal(play(ahead, 0.25).footfalls, 0);
        play(ahead, 2);
        assert_int_equal(play(ahead, 1).footfalls, 0);
    }
}

static amb_command relative_to(float view, float forward, float right)
{
    return (amb_command){.forward = amb_command_axis(forward),
                         .right = amb_command_axis(right),
                         .scheme = AMB_SCHEME_CAMERA,
                         .view = amb_command_angle(view)};
}

/* M15 */
TEST(no_mix_of_keys_and_stick_is_faster_than_running)
{
    const float axes[][2] = {{1, 0}, {1, 1}, {-1, 1}, {0, -1}, {-1, 0}, {2, 0}, {1.7f, -0.7f}};
    for (int i = 0; i < COUNT(axes); i++) {
        while (next_staging(BOXES | TERRAIN, i)) {
            double view = 55.0 * i, forward = fmin(axes[i][0], 1), right = axes[i][1];
            double way = view - atan2(right, forward) / radians(1);
            amb_command command = relative_to(heading_to_world(view), axes[i][0], axes[i][1]);
            stand_on_the_floor(0);
            assert_between(play(command, 1.2).fastest, 5.99, 6.001);
            amb_point start = feet();
            play(command, 0.5);
            amb_point along = turned((amb_point){0, 0, 1}, way);
            assert_between(distance_between(feet(), moved(start, along, 3)), 0, 0.01);
            assert_near(remainder(facing() - way, 360), 0, 0.1);
        }
    }
}

/* M15 */
TEST(half_a_stick_is_slower_and_none_is_still)
{
    while (next_staging(BOXES | TERRAIN, 0)) {
        stand_on_the_floor(20);
        assert_between(play(relative_to(1, 0, 0), 0.5).fastest, 0, 1e-4);
        assert_near(facing(), 20, 1e-3);
        assert_between(play(relative_to(1, 0.3f, -0.4f), 1).fastest, 1, 3.01);
    }
}

static amb_point run_while_looking(double heading, float pitch)
{
    amb_camera_settings settings = amb_camera_defaults();
    settings.pitch = settings.min_pitch = pitch;
    stand(0, 0, 0, heading);
    amb_camera camera =
        amb_camera_start(&settings, &stage.world, stage.player.position, stage.player.heading);
    assert_near(camera.view.pitch, pitch, 1e-5);
    play(relative_to(camera.view.heading, 1, 0), 1);
    return feet();
}

/* M22 */
TEST(looking_straight_down_changes_neither_speed_nor_direction)
{
    for (int heading = -180; heading < 180; heading += 75) {
        while (next_staging(BOXES, heading)) {
            add_floor();
            amb_point level = run_while_looking(heading, 0);
            assert_between(turned(level, -heading).z, 5.5, 6);
            assert_between(distance_between(run_while_looking(heading, -AMB_PI / 2), level), 0,
                           0.001);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged_test(a_held_jump_is_one_jump_of_the_set_height_and_a_tap_is_lower),
        staged_test(a_jump_works_just_after_leaving_a_ledge_and_no_later),
        staged_test(a_press_just_before_landing_jumps_and_an_earlier_one_does_not),
        staged_test(two_quick_presses_give_one_jump),
        staged_test(air_control_sets_how_far_a_jump_can_be_steered),
        staged_test(a_running_jump_keeps_its_speed),
        staged_test(a_landing_is_reported_once_with_its_speed),
        staged_test(footfalls_come_only_from_moving_over_the_ground),
        staged_test(no_mix_of_keys_and_stick_is_faster_than_running),
        staged_test(half_a_stick_is_slower_and_none_is_still),
        staged_test(looking_straight_down_changes_neither_speed_nor_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
