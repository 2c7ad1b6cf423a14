/* The player on steps and stairs, and at ledges. */
#include "stage.h"

static const double headings[] = {0, -25, 45, -70, 80};

/* Up from rest to `top` beyond `z`, then the same way down. */
static void check_it_climbs_and_descends(amb_command gait, double heading, double top, double z)
{
    stand(0, 0, -0.4, heading);
    assert_int_equal(play_to(gait, z + 0.4).airborne, 0);
    assert_near(feet().y, top, 0.001);
    stand(0, top, z + 0.4, 180 + heading);
    assert_int_equal(play_to(gait, -0.4).airborne, 0);
    assert_near(feet().y, 0, 0.001);
}

/* M4 */
TEST(it_takes_stairs_at_any_angle_without_leaving_the_ground)
{
    const amb_command gaits[] = {with(ahead, AMB_COMMAND_WALK), ahead, sprint};
    for (int gait = 0; gait < COUNT(gaits); gait++) {
        for (int i = 0; i < COUNT(headings); i++) {
            while (next_staging(SOLID, gait)) {
                add_stairs(6);
                check_it_climbs_and_descends(gaits[gait], headings[i], 6 * 0.18, 5 * 0.28);
            }
        }
    }
}

/* M4 */
TEST(it_takes_a_step_just_under_the_limit_at_any_angle)
{
    const amb_command gaits[] = {with(ahead, AMB_COMMAND_CROUCH), ahead, sprint};
    for (int gait = 0; gait < COUNT(gaits); gait++) {
        for (int i = 0; i < COUNT(headings); i++) {
            while (next_staging(SOLID, gait)) {
                add_floor();
                add_step(0.39, 0);
                check_it_climbs_and_descends(gaits[gait], headings[i], 0.39, 0);
            }
        }
    }
}

static void check_it_stays_below(amb_command gait, double heading, double highest)
{
    stand(0, 0, -1, heading);
    Tally tally = play(gait, 1.5);
    assert_between(tally.highest, -0.001, highest);
    assert_int_equal(tally.airborne, 0);
}

/* M4 */
TEST(a_step_just_over_the_limit_is_a_wall)
{
    const double heights[] = {0.42, 0.53, 0.7};
    for (int height = 0; height < COUNT(heights); height++) {
        for (int i = 0; i < COUNT(headings); i++) {
            while (next_staging(SOLID, heights[height])) {
                add_floor();
                add_step(heights[height], 0);
                check_it_stays_below(i % 2 ? ahead : sprint, headings[i], 0.001);
                assert_between(feet().z, -0.37, 0);
            }
        }
    }
}

static void add_inner_corner(double degrees, double height)
{
    add_floor();
    for (int side = -1; side <= 1; side += 2) {
        angle_pieces(side * (90 - degrees / 2), 0);
        add_step(height, 0);
    }
}

TEST(the_step_limit_holds_in_an_inner_corner)
{
    for (int corner = 60; corner <= 150; corner += 30) {
        for (int heading = 0; heading <= 10; heading += 10) {
            while (next_staging(SOLID, corner)) {
                add_inner_corner(corner, 0.39);
                stand(0, 0, -1, heading);
                assert_int_equal(play_to(ahead, 1).airborne, 0);
                assert_near(feet().y, 0.39, 0.001);
            }
            while (next_staging(SOLID, corner)) {
                add_inner_corner(corner, 0.42);
                check_it_stays_below(sprint, heading, 0.001);
                assert_between(feet().z, -0.75, 0);
            }
        }
    }
}

TEST(a_low_step_with_a_sloping_riser_is_climbed)
{
    for (int slope = 55; slope <= 85; slope += 10) {
        for (int i = 0; i < COUNT(headings); i++) {
            while (next_staging(SOLID, slope)) {
                double run = 0.39 / tan(radians(slope));
                add_ramp(slope, run);
                check_it_climbs_and_descends(ahead, headings[i], 0.39, run);
            }
        }
    }
}

TEST(a_high_step_with_a_sloping_riser_is_a_wall)
{
    for (int slope = 55; slope <= 85; slope += 10) {
        for (int i = 0; i < COUNT(headings); i++) {
            while (next_staging(SOLID, slope)) {
                double run = 0.42 / tan(radians(slope));
                add_ramp(slope, run);
                check_it_stays_below(i % 2 ? ahead : sprint, headings[i], 0.4);
                assert_between(feet().z, -0.37, run);
            }
        }
    }
}

TEST(the_step_limit_holds_on_a_round_step)
{
    for (int lane = 0; lane < 4; lane++) {
        for (int high = 0; high < 2; high++) {
            while (next_staging(BOXES | HOSTED, high)) {
                add_floor();
                add_cylinder(0, 1, 1, 0, high ? 0.42 : 0.39);
                stand(0.3 * lane, 0, -1, 0);
                Tally tally = play(ahead, 1);
                assert_near(tally.highest, high ? 0 : 0.39, 0.001);
                assert_int_equal(tally.airborne, 0);
            }
        }
    }
}

/* M18 */
TEST(it_keeps_its_line_and_its_pace_up_stairs)
{
    for (int i = 0; i < COUNT(headings); i++) {
        while (next_staging(SOLID, 0)) {
            add_stairs(10);
            stand(0, 0, -2, headings[i]);
            play(ahead, 0.2);
            assert_between(play_to(ahead, 3).slowest_level, 0.8 * 6, 6.06);
            assert_near(turned(moved(feet(), (amb_point){0, 0, 2}, 1), -headings[i]).x, 0, 0.02);
        }
    }
}

TEST(it_steps_up_only_where_there_is_headroom)
{
    const double headrooms[] = {1.55, 1.75, 1.85};
    for (int room = 0; room < COUNT(headrooms); room++) {
        for (int i = 0; i < 3; i++) {
            while (next_staging(SOLID, headrooms[room])) {
                add_floor();
                add_step(0.3, 0);
                add_block(-REACH, REACH, 0.3 + headrooms[room], 3, -5, REACH);
                stand(0, 0, -1, headings[i]);
                assert_int_equal(play(ahead, 1).airborne, 0);
                bool fits = headrooms[room] > 1.8;
                assert_near(feet().y, fits ? 0.3 : 0, 0.001);
                assert_int_equal(feet().z > 0, fits);
            }
        }
    }
}

static void add_ledge(double drop)
{
    add_block(-REACH, REACH, -drop - 1, 0, -REACH, 0);
    add_block(-REACH, REACH, -drop - 1, -drop, 0, REACH);
}

/* M3 */
TEST(running_off_a_drop_is_a_fall)
{
    const double drops[] = {0.6, 1, 3};
    for (int drop = 0; drop < COUNT(drops); drop++) {
        for (int i = 0; i < 3; i++) {
            while (next_staging(SOLID, drops[drop])) {
                add_ledge(drops[drop]);
                stand(0, 0, -1.5, headings[i]);
                Tally tally = play(i % 2 ? ahead : sprint, 1.2);
                assert_near(tally.airborne * (double)stage.tick, sqrt(drops[drop] / 10),
                            2 * stage.tick);
                assert_int_equal(tally.landings, 1);
                assert_near(feet().y, -drops[drop], 0.001);
            }
        }
    }
}

static void creep_off_the_edge(void)
{
    while (stage.player.grounded) {
        assert_near(feet().y, 0, 0.001);
        assert_between(feet().z, -1, 0.15);
        double z = feet().z;
        step(ahead);
        assert_true(feet().z > z);
    }
    assert_between(feet().z, 0.13, 0.17);
}

/* M7 */
TEST(creeping_off_a_ledge_leaves_the_ground_once_and_without_sinking)
{
    const float speeds[] = {0.1f, 0.5f};
    for (int speed = 0; speed < COUNT(speeds); speed++) {
        for (int i = 0; i < 4; i++) {
            while (next_staging(SOLID, speeds[speed])) {
                add_ledge(3);
                stage.settings.run_speed = speeds[speed];
                stand(0, 0, -0.02, headings[i]);
                creep_off_the_edge();
                play_to_ground(ahead);
                assert_near(feet().y, -3, 0.001);
            }
        }
    }
}

TEST(it_stands_still_and_level_on_the_very_edge)
{
    while (next_staging(SOLID, 0)) {
        add_ledge(3);
        stand(0, 0, 0.12, 50);
        assert_int_equal(play(rest, 2).airborne, 0);
        assert_between(distance_between(feet(), (amb_point){0, 0, 0.12}), 0, 0.001);
    }
}

TEST(a_jump_reaches_a_ledge_of_its_own_height_and_not_one_well_above)
{
    const amb_command push = with(ahead, AMB_COMMAND_JUMP_HELD);
    for (int high = 0; high < 2; high++) {
        for (int i = 0; i < 9; i++) {
            while (next_staging(SOLID, high)) {
                add_floor();
                add_step(high ? 1.5 : 1.2, 0);
                stand(0, 0, -4, headings[i / 3]);
                play_to(ahead, -0.4 - 0.7 * (i % 3));
                assert_true(press_jump(push));
                play(push, 1.2);
                assert_near(feet().y, high ? 0 : 1.2, 0.001);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged_test(it_takes_stairs_at_any_angle_without_leaving_the_ground),
        staged_test(it_takes_a_step_just_under_the_limit_at_any_angle),
        staged_test(a_step_just_over_the_limit_is_a_wall),
        staged_test(the_step_limit_holds_in_an_inner_corner),
        staged_test(a_low_step_with_a_sloping_riser_is_climbed),
        staged_test(a_high_step_with_a_sloping_riser_is_a_wall),
        staged_test(the_step_limit_holds_on_a_round_step),
        staged_test(it_keeps_its_line_and_its_pace_up_stairs),
        staged_test(it_steps_up_only_where_there_is_headroom),
        staged_test(running_off_a_drop_is_a_fall),
        staged_test(creeping_off_a_ledge_leaves_the_ground_once_and_without_sinking),
        staged_test(it_stands_still_and_level_on_the_very_edge),
        staged_test(a_jump_reaches_a_ledge_of_its_own_height_and_not_one_well_above),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
