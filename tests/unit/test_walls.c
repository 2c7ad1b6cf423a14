/* The player against walls, posts and ceilings, and over seams. */
#include "stage.h"

static void check_it_has_come_to_rest(amb_command command)
{
    Tally tally = play(command, 0.5);
    assert_between(tally.fastest * stage.tick, 0, 1e-4);
    assert_int_equal(tally.airborne, 0);
}

/* Its point is at the origin, and it opens towards -Z. The walls lean back by `lean` m in 4. */
static void add_corner(double degrees, double lean)
{
    add_floor();
    for (int side = -1; side <= 1; side += 2) {
        angle_pieces(side * (90 - degrees / 2), 0);
        add_slope(0, 0, lean, 4);
    }
}

/* M5 */
TEST(it_comes_to_rest_in_a_corner)
{
    for (int corner = 30; corner <= 150; corner += 30) {
        for (int side = -1; side <= 1; side++) {
            while (next_staging(SOLID, corner)) {
                add_corner(corner, 0);
                stand(0, 0, -2.5, side * 0.5 * (90 - corner / 2.0));
                play(side ? ahead : sprint, 2);
                check_it_has_come_to_rest(side ? ahead : sprint);
                assert_near(feet().z, -0.35 / sin(radians(corner / 2.0)), 0.08);
            }
        }
    }
}

/* M5 */
TEST(it_comes_to_rest_in_a_corner_whose_walls_lean)
{
    const double leans[] = {-1, 0.5, 2};
    for (int corner = 30; corner <= 150; corner += 60) {
        for (int i = 0; i < COUNT(leans); i++) {
            while (next_staging(SOLID, corner + leans[i])) {
                add_corner(corner, leans[i]);
                stand(0, 0, -4, 4);
                play(ahead, 2);
                check_it_has_come_to_rest(ahead);
            }
        }
    }
}

/* M6 */
TEST(its_speed_is_steady_over_a_tiled_floor)
{
    for (int heading = 0; heading <= 90; heading += 15) {
        while (next_staging(SOLID, 0)) {
            for (int x = -1; x < 7; x++) {
                for (int z = -1; z < 7; z++)
                    add_block(x, x + 1, -0.2, 0, z, z + 1);
            }
            stand(0, 0, 0, heading);
            play(ahead, 0.2);
            Tally tally = play(ahead, 0.8);
            assert_int_equal(tally.airborne, 0);
            assert_near(tally.slowest, 6, 0.06);
            assert_near(tally.fastest, 6, 0.06);
        }
    }
}

/* From x = -1 along z = 0, in panels 1 m wide and 0.75 m high. */
static void add_panelled_wall(int columns, int rows)
{
    for (int x = -1; x < columns - 1; x++) {
        for (int row = 0; row < rows; row++)
            add_block(x, x + 1, 0.75 * row, 0.75 * (row + 1), 0, 0.2);
    }
}

/* M6 */
TEST(its_speed_is_steady_along_a_panelled_wall)
{
    for (int heading = 25; heading <= 85; heading += 20) {
        while (next_staging(SOLID, 0)) {
            add_floor();
            add_panelled_wall(12, 3);
            stand(0, 0, -0.4, heading);
            play(ahead, 0.5);
            Tally tally = play(ahead, 1);
            assert_int_equal(tally.airborne, 0);
            assert_between(tally.slowest, 0.99 * tally.fastest, 6.06);
            assert_between(tally.slowest, 0.9 * 6 * sin(radians(heading)), 6.06);
        }
    }
}

/* M9 */
TEST(seams_in_a_wall_neither_catch_nor_slow_a_fall)
{
    for (int heading = 0; heading <= 70; heading += 35) {
        while (next_staging(SOLID, 0)) {
            add_panelled_wall(7, 16);
            spawn(0, 10, -5, 0);
            double free_fall = play(rest, 0.9).lowest;
            spawn(0, 10, -0.36, heading);
            Tally tally = play(ahead, 0.9);
            assert_int_equal(tally.airborne, tally.ticks);
            assert_near(feet().y, free_fall, 0.01);
        }
    }
}

/* M21 */
TEST(pushing_at_a_wall_stores_no_speed)
{
    const amb_command turn = {.forward = INT16_MAX, .right = -INT16_MAX};
    for (int heading = 0; heading <= 20; heading += 20) {
        while (next_staging(SOLID, 0)) {
            add_floor();
            add_step(3, 0);
            stand(0, 0, -1, heading);
            play(ahead, 5);
            amb_player pushing = stage.player;
            assert_between(play(turn, 0.8).fastest, 1, 6.06);

            stage.player = pushing;
            assert_between(play(rest, 0.15).fastest, 0, 6 * sin(radians(heading)) + 0.06);
            check_it_has_come_to_rest(rest);
        }
    }
}

/* M12 */
TEST(no_speed_carries_it_through_a_thin_wall)
{
    const float speeds[] = {10, 60, 300, 1000};
    for (int i = 0; i < COUNT(speeds); i++) {
        for (int heading = 0; heading <= 60; heading += 20) {
            while (next_staging(SOLID, speeds[i])) {
                add_floor();
                add_block(-REACH, REACH, 0, 3, 0, 0.02);
                stage.settings.run_speed = speeds[i];
                stage.settings.start_time = 0;
                stand(-30, 0, -3.1, heading);
                play(ahead, fmin(1, 50 / speeds[i]));
                assert_between(feet().z, -0.4, -0.345);
            }
        }
    }
}

/* M12 */
TEST(no_speed_carries_it_through_a_thin_floor)
{
    const float speeds[] = {30, 200, 1000};
    for (int i = 0; i < COUNT(speeds); i++) {
        while (next_staging(ANY, speeds[i])) {
            add_block(-REACH, REACH, -0.02, 0, -REACH, REACH);
            spawn(0.3, 20, 0.2, 0);
            stage.player.velocity.y = -speeds[i];
            assert_near(play_to_ground(rest).lowest, 0, 0.001);
        }
    }
}

/* M12 */
TEST(a_two_second_tick_passes_through_nothing)
{
    for (int heading = 0; heading <= 60; heading += 20) {
        while (next_staging(SOLID, 0)) {
            add_block(-REACH, REACH, -0.02, 0, -REACH, REACH);
            add_block(-REACH, REACH, 0, 9, 0, 0.02);
            spawn(-30, heading / 10.0, -3, heading);
            stage.tick = 2;
            assert_near(play(sprint, 4).lowest, 0, 0.001);
            assert_between(feet().z, -0.4, -0.345);
        }
    }
}

static void add_gateway(double radius, double gap)
{
    add_floor();
    add_cylinder(-radius - gap / 2, 0, radius, 0, 3);
    add_cylinder(radius + gap / 2, 0, radius, 0, 3);
}

TEST(it_slips_between_two_posts_that_leave_room)
{
    const double radii[] = {0.1, 0.5, 2};
    for (int i = 0; i < COUNT(radii); i++) {
        for (int lane = -1; lane <= 2; lane++) {
            while (next_staging(BOXES | HOSTED, radii[i])) {
                add_gateway(radii[i], 0.75);
                stand(0.1 * lane, 0, -3, 0);
                assert_int_equal(play(ahead, 1.5).airborne, 0);
                assert_between(feet().z, 2, 6);
            }
        }
    }
}

TEST(it_rests_against_two_posts_that_leave_none)
{
    const double radii[] = {0.1, 0.5, 2}, gaps[] = {0.3, 0.65};
    for (int i = 0; i < COUNT(radii); i++) {
        for (int j = 0; j < 4; j++) {
            while (next_staging(BOXES | HOSTED, radii[i] + gaps[j / 2] / 100)) {
                add_gateway(radii[i], gaps[j / 2]);
                stand(0.1 * (j % 2), 0, -3, 0);
                play(sprint, 1.5);
                check_it_has_come_to_rest(sprint);
                assert_between(feet().z, -1, 0);
                assert_near(feet().x, 0, 0.01);
            }
        }
    }
}

/* M8 */
TEST(a_ceiling_turns_a_jump_round_at_once)
{
    const double ceilings[] = {2, 2.3, 2.8};
    for (int i = 0; i < 2 * COUNT(ceilings); i++) {
        double room = ceilings[i / 2] - 1.8;
        while (next_staging(SOLID, ceilings[i / 2])) {
            amb_command command = with(i % 2 ? ahead : rest, AMB_COMMAND_JUMP_HELD);
            add_floor();
            add_block(-REACH, REACH, 1.8 + room, 4, -REACH, REACH);
            stand(0, 0, 0, 30);
            play(command, 0.2);
            assert_true(press_jump(command));
            Tally tally = play_to_ground(command);
            double up = sqrt(1.2 / 10) - sqrt((1.2 - room) / 10), down = sqrt(room / 10);
            assert_between(tally.highest, room - 0.03, room + 0.005);
            assert_between(tally.ticks * (double)stage.tick, 0, up + down + 1.5 * stage.tick);
            assert_near(tally.slowest_level, i % 2 ? 6 : 0, 0.06);
        }
    }
}

TEST(it_comes_to_rest_under_a_ceiling_that_slopes_down_to_the_floor)
{
    for (int run = 3; run <= 27; run *= 3) {
        while (next_staging(SOLID, run)) {
            add_floor();
            add_slope(run, 0, 0, 3);
            stand(0, 0, -1, 0);
            assert_near(play(sprint, 2).lowest, 0, 0.001);
            check_it_has_come_to_rest(sprint);
        }
    }
}

/* M19 */
TEST(it_stays_crouched_until_there_is_room_to_stand)
{
    const double ceilings[] = {1.25, 1.3, 1.75};
    for (int i = 0; i < 2 * COUNT(ceilings); i++) {
        while (next_staging(SOLID, ceilings[i / 2])) {
            add_floor();
            add_block(-REACH, REACH, ceilings[i / 2], 3, 0, 2);
            stand(0, 0, -1, 40 * (i % 2));
            play(ahead, 0.5);
            assert_between(feet().z, -0.4, 0);

            play_to(with(ahead, AMB_COMMAND_CROUCH), 0.5);
            play(rest, 0.3);
            assert_true(stage.player.crouching);
            assert_between(play_to(ahead, 1.9).fastest, 1.98, 2.02);
            assert_true(stage.player.crouching);
            play_to(ahead, 2.6);
            assert_false(stage.player.crouching);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged_test(it_comes_to_rest_in_a_corner),
        staged_test(it_comes_to_rest_in_a_corner_whose_walls_lean),
        staged_test(its_speed_is_steady_over_a_tiled_floor),
        staged_test(its_speed_is_steady_along_a_panelled_wall),
        staged_test(seams_in_a_wall_neither_catch_nor_slow_a_fall),
        staged_test(pushing_at_a_wall_stores_no_speed),
        staged_test(no_speed_carries_it_through_a_thin_wall),
        staged_test(no_speed_carries_it_through_a_thin_floor),
        staged_test(a_two_second_tick_passes_through_nothing),
        staged_test(it_slips_between_two_posts_that_leave_room),
        staged_test(it_rests_against_two_posts_that_leave_none),
        staged_test(a_ceiling_turns_a_jump_round_at_once),
        staged_test(it_comes_to_rest_under_a_ceiling_that_slopes_down_to_the_floor),
        staged_test(it_stays_crouched_until_there_is_room_to_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
