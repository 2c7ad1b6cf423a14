/* The player on slopes, at the foot of cliffs, and in ditches. */
#include "stage.h"

static void add_hillside(double degrees)
{
    double rise = 20 * tan(radians(degrees));
    add_slope(-20, -rise, 20, rise);
}

static void stand_at(double x, double z, double heading)
{
    stand(x, ground_height(x, z), z, heading);
}

/* M1 */
TEST(it_stays_put_on_a_walkable_slope)
{
    const double slopes[] = {10, 45, 49};
    for (int i = 0; i < COUNT(slopes); i++) {
        while (next_staging(ANY, slopes[i])) {
            add_hillside(slopes[i]);
            stand_at(0.3, 0.6, 70 * i);
            amb_point start = feet();
            assert_int_equal(play(rest, 10).airborne, 0);
            assert_between(distance_between(start, feet()), 0, 1e-4);
        }
    }
}

/* M1 */
TEST(it_slides_down_a_steep_slope)
{
    const double slopes[] = {51, 55, 65, 80};
    for (int i = 0; i < COUNT(slopes); i++) {
        while (next_staging(ANY, slopes[i])) {
            add_ramp(slopes[i], 4);
            spawn(0.3, ground_height(0.3, 2.5), 2.5, 100 * i);
            play(rest, 3);
            assert_true(stage.player.grounded);
            assert_near(feet().y, 0, 0.1);
        }
    }
}

/* M2 */
TEST(jumping_does_not_climb_a_steep_face)
{
    const double slopes[] = {55, 60, 70, 85};
    const amb_command leap = with(ahead, AMB_COMMAND_JUMP | AMB_COMMAND_JUMP_HELD);
    for (int i = 0; i < COUNT(slopes); i++) {
        for (int heading = 0; heading <= 70; heading += 35) {
            while (next_staging(ANY, slopes[i])) {
                add_ramp(slopes[i], 4);
                stand(-10, 0, -1 - heading / 50.0, heading);
                Tally tally = play(leap, 4);
                assert_between(tally.highest, 1.1, 1.3);
                assert_between(tally.jumps, 3, 12);
            }
        }
    }
}

TEST(running_does_not_climb_a_steep_face)
{
    for (int slope = 52; slope < 90; slope += 11) {
        for (int heading = 0; heading <= 80; heading += 40) {
            while (next_staging(ANY, slope)) {
                add_ramp(slope, 4);
                stand(-10, 0, -1, heading);
                Tally tally = play(sprint, 1.5);
                assert_between(tally.highest, -0.001, 0.4);
                assert_int_equal(tally.airborne, 0);
            }
        }
    }
}

/* M3 */
TEST(it_keeps_its_feet_sprinting_down_a_ramp)
{
    for (int slope = 15; slope <= 45; slope += 15) {
        for (int heading = 120; heading <= 210; heading += 30) {
            while (next_staging(ANY, slope)) {
                add_ramp(slope, 4);
                stand_at(0, 6, heading);
                assert_int_equal(play_to(sprint, -1).airborne, 0);
                assert_near(feet().y, 0, 0.001);
            }
        }
    }
}

/* M3 */
TEST(it_keeps_its_feet_sprinting_over_a_crest)
{
    for (int slope = 15; slope <= 45; slope += 15) {
        for (int heading = -30; heading <= 60; heading += 30) {
            while (next_staging(ANY, slope)) {
                add_slope(-8, -8 * tan(radians(slope)), 0, 0);
                add_slope(0, 0, 8, -8 * tan(radians(slope)));
                stand_at(0, -3, heading);
                assert_int_equal(play_to(sprint, 3).airborne, 0);
            }
        }
    }
}

/* M18 */
TEST(it_keeps_its_line_and_its_speed_on_a_slope)
{
    const double slopes[] = {20, 45, 49};
    for (int i = 0; i < COUNT(slopes); i++) {
        for (int heading = -180; heading < 180; heading += 45) {
            while (next_staging(ANY, slopes[i])) {
                add_hillside(slopes[i]);
                stand_at(0, 0, heading);
                play(ahead, 0.2);
                Tally tally = play(ahead, 0.8);
                assert_int_equal(tally.airborne, 0);
                assert_between(tally.slowest, 5.4, 6.6);
                assert_between(tally.fastest, 5.4, 6.6);
                assert_near(turned(feet(), -heading).x, 0, 0.01);
            }
        }
    }
}

TEST(the_feet_neither_hover_over_a_slope_nor_sink_into_it)
{
    for (int slope = 9; slope < 50; slope += 20) {
        for (int heading = 0; heading < 360; heading += 72) {
            while (next_staging(ANY, slope)) {
                add_hillside(slope);
                stand_at(0, 0, heading);
                for (int i = 0; i < 40; i++) {
                    step(sprint);
                    assert_near(feet().y, ground_height(feet().x, feet().z), 0.001);
                }
            }
        }
    }
}

/* It runs along X, and rises that way by `tip`. */
static void drop_into_ditch(double slope, double tip, double heading)
{
    double rise = 3 * tan(radians(slope));
    angle_pieces(0, tip);
    add_slope(-3, rise, 0, 0);
    add_slope(0, 0, 3, rise);
    spawn(0, ground_height(0, 0.8) + 1.5, 0.8, heading);
    play_to_ground(rest);
    play(rest, 0.7);
}

static void check_it_rests_walks_and_jumps(void)
{
    Tally resting = play(rest, 0.5);
    assert_int_equal(resting.airborne, 0);
    assert_between(resting.fastest * stage.tick, 0, 1e-4);

    amb_point start = feet();
    assert_int_equal(play(ahead, 1).airborne, 0);
    assert_between(distance_between(start, feet()), 4.8, 6.6);

    play(rest, 0.2);
    double floor = feet().y;
    assert_true(press_jump(held_jump));
    assert_near(play_to_ground(held_jump).highest - floor, 1.2, 0.05);
}

/* M10 */
TEST(it_rests_walks_and_jumps_in_a_ditch)
{
    const double slopes[] = {55, 60, 70, 80};
    for (int i = 0; i < COUNT(slopes); i++) {
        while (next_staging(ANY, slopes[i])) {
            drop_into_ditch(slopes[i], 0, i % 2 ? 90 : -90);
            double lowest_fit = fmax(0, 0.35 / cos(radians(slopes[i])) - 0.75);
            assert_between(feet().y, lowest_fit - 0.03, lowest_fit + 0.25);
            check_it_rests_walks_and_jumps();
        }
    }
}

/* M10 */
TEST(it_rests_walks_and_jumps_in_a_ditch_that_slopes_along_its_length)
{
    const double slopes[] = {55, 60, 70, 80}, tips[] = {-20, 10};
    for (int i = 0; i < COUNT(slopes); i++) {
        for (int j = 0; j < COUNT(tips); j++) {
            while (next_staging(ANY, slopes[i])) {
                drop_into_ditch(slopes[i], tips[j], 90);
                check_it_rests_walks_and_jumps();
            }
        }
    }
}

/* M10 */
TEST(pushing_at_the_side_of_a_ditch_does_not_stop_a_jump)
{
    const double slopes[] = {55, 60, 70, 80};
    for (int i = 0; i < COUNT(slopes); i++) {
        for (int heading = 0; heading <= 60; heading += 60) {
            while (next_staging(ANY, slopes[i])) {
                drop_into_ditch(slopes[i], 0, heading);
                assert_int_equal(play(ahead, 0.5).airborne, 0);
                assert_true(press_jump(held_jump));
            }
        }
    }
}

/* M10 */
TEST(it_rests_walks_and_jumps_in_a_gap_narrower_than_its_body)
{
    const double widths[] = {0.2, 0.4, 0.55, 0.65};
    for (int i = 0; i < COUNT(widths); i++) {
        while (next_staging(SOLID, widths[i])) {
            add_block(-REACH, REACH, -5, 0, -5, -widths[i] / 2);
            add_block(-REACH, REACH, -5, 0, widths[i] / 2, 5);
            spawn(0, 0.5, 0.01, 90);
            play(rest, 1);
            assert_between(feet().y, -0.75, 0.001);
            check_it_rests_walks_and_jumps();
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged_test(it_stays_put_on_a_walkable_slope),
        staged_test(it_slides_down_a_steep_slope),
        staged_test(jumping_does_not_climb_a_steep_face),
        staged_test(running_does_not_climb_a_steep_face),
        staged_test(it_keeps_its_feet_sprinting_down_a_ramp),
        staged_test(it_keeps_its_feet_sprinting_over_a_crest),
        staged_test(it_keeps_its_line_and_its_speed_on_a_slope),
        staged_test(the_feet_neither_hover_over_a_slope_nor_sink_into_it),
        staged_test(it_rests_walks_and_jumps_in_a_ditch),
        staged_test(it_rests_walks_and_jumps_in_a_ditch_that_slopes_along_its_length),
        staged_test(pushing_at_the_side_of_a_ditch_does_not_stop_a_jump),
        staged_test(it_rests_walks_and_jumps_in_a_gap_narrower_than_its_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
