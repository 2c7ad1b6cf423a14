/* The player on lifts, platforms and turntables, and in their way. */
#include "stage.h"

static void board_a_platform(double x, double z)
{
    begin_mover();
    add_block(-4, 4, -0.3, 0, -4, 4);
    stand(x, 0, z, 20);
    assert_int_equal(stage.player.mover, 2);
}

static amb_point feet_on_the_mover(void)
{
    return turned(moved(feet(), stage.mover.position, -1), -stage.mover.heading);
}

static void check_it_rides(double seconds)
{
    amb_point start = feet_on_the_mover();
    double heading = facing() - stage.mover.heading;
    for (long i = lround(seconds / stage.tick); i > 0; i--) {
        step(rest);
        assert_true(stage.player.grounded);
        assert_int_equal(stage.player.events, 0);
        assert_between(distance_between(feet_on_the_mover(), start), 0, 0.001);
        assert_near(remainder(facing() - stage.mover.heading - heading, 360), 0, 0.05);
    }
}

/* M14 */
TEST(it_rides_a_lift_or_a_platform_without_drift_or_bounce)
{
    const amb_point velocities[] = {{0, 1, 0}, {0, 8, 0}, {3, 0, 0}, {-5, 0, 7}, {2, -3, -1}};
    for (int i = 0; i < COUNT(velocities); i++) {
        while (next_staging(SOLID, i)) {
            board_a_platform(1, -2);
            for (int way = 1; way >= -1; way--) {
                stage.mover.velocity = moved((amb_point){0}, velocities[i], way);
                check_it_rides(1);
            }
            stage.mover.velocity = velocities[i];
            check_it_rides(1);
        }
    }
}

/* M14 */
TEST(it_turns_with_a_turntable)
{
    const double spins[] = {30, -90, 150};
    for (int i = 0; i < COUNT(spins); i++) {
        while (next_staging(SOLID, spins[i])) {
            board_a_platform(1.2 * i, -1);
            stage.mover.spin = spins[i];
            check_it_rides(4);
            stage.mover.velocity = (amb_point){1, 0.5, -1};
            check_it_rides(2);
        }
    }
}

/* M14 */
TEST(it_walks_over_a_platform_as_it_would_over_a_floor)
{
    while (next_staging(SOLID, 0)) {
        board_a_platform(0, -3);
        amb_player start = stage.player;
        play(ahead, 0.8);
        amb_point still = feet();

        stage.player = start;
        stage.mover.velocity = (amb_point){-4, -2, 1};
        stage.mover.spin = 40;
        assert_int_equal(play(ahead, 0.8).airborne, 0);
        assert_between(distance_between(feet_on_the_mover(), still), 0, 0.15);
    }
}

static amb_point velocity_over(amb_command command, double seconds)
{
    amb_point start = feet();
    int ticks = play(command, seconds).ticks;
    return moved((amb_point){0}, moved(feet(), start, -1), 1 / (ticks * (double)stage.tick));
}

/* M14 */
TEST(a_jump_keeps_the_velocity_of_the_platform)
{
    for (int i = 0; i < 3; i++) {
        while (next_staging(SOLID, i)) {
            board_a_platform(2, 1);
            stage.mover.velocity = (amb_point){3 * (i - 1), 0, 2 * i};
            stage.mover.spin = i == 1 ? 0 : 45;
            play(rest, 0.5);
            amb_point riding = velocity_over(rest, stage.tick);
            assert_true(press_jump(held_jump));
            amb_point flying = velocity_over(held_jump, 0.5);
            assert_false(stage.player.grounded);
            assert_between(hypot(flying.x - riding.x, flying.z - riding.z), 0, 0.1);
        }
    }
}

/* M14 */
TEST(a_jump_from_a_rising_lift_clears_it_by_the_usual_height)
{
    for (int speed = 1; speed <= 7; speed += 3) {
        while (next_staging(SOLID, speed)) {
            board_a_platform(0, 0);
            stage.mover.velocity.y = speed;
            play(rest, 0.3);
            assert_true(press_jump(held_jump));
            double highest = 0;
            for (int i = 0; i < 240 && !stage.player.grounded; i++) {
                step(held_jump);
                highest = fmax(highest, feet_on_the_mover().y);
            }
            assert_near(highest, 1.2, 0.012 + speed * (double)stage.tick);
            assert_near(feet_on_the_mover().y, 0, 0.001);
            check_it_rides(0.3);
        }
    }
}

TEST(it_runs_on_to_a_turntable_and_off_again)
{
    for (int i = 0; i < 3; i++) {
        while (next_staging(ANY, i)) {
            add_floor();
            begin_mover();
            add_cylinder(0, 0, 2, -0.1, 0.05 + 0.15 * i);
            stage.mover.spin = 30;
            stand(0, 0, -4, 0);
            assert_int_equal(play_to(ahead, 0).airborne, 0);
            assert_int_equal(stage.player.mover, 2);
            assert_int_equal(play_to(ahead, 4).airborne, 0);
            assert_int_equal(stage.player.mover, 0);
            play(rest, 0.3);
            assert_between(play(rest, 0.3).fastest, 0, 0.001);
        }
    }
}

TEST(a_lift_that_sinks_into_the_floor_leaves_it_there_and_picks_it_up_again)
{
    while (next_staging(ANY, 0)) {
        add_floor();
        stage.mover.position.y = 1;
        begin_mover();
        add_block(-2, 2, -0.3, 0, -2, 2);
        stand(0, 1, 0, 0);
        stage.mover.velocity.y = -2;
        assert_int_equal(play(rest, 1).airborne, 0);
        assert_near(feet().y, 0, 0.001);
        stage.mover.velocity.y = 2;
        assert_int_equal(play(rest, 1).airborne, 0);
        assert_near(feet().y, 1, 0.001);
    }
}

static void stand_before_a_ram(double speed)
{
    add_floor();
    begin_mover();
    add_block(-5, 5, 0, 3, -3, -2);
    stand(0, 0, -1, 70);
    stage.mover.velocity.z = speed;
}

TEST(a_moving_wall_pushes_it_along)
{
    for (int speed = 2; speed <= 8; speed *= 2) {
        while (next_staging(ANY, speed)) {
            stand_before_a_ram(speed);
            Tally tally = play(rest, 1);
            assert_int_equal(tally.airborne, 0);
            assert_false(tally.events & AMB_PLAYER_SQUEEZED);
            assert_near(feet_on_the_mover().z, -2 + 0.35, 0.03);
        }
    }
}

/* M14 */
TEST(a_mover_never_pushes_it_through_a_wall)
{
    for (int speed = 1; speed <= 9; speed *= 3) {
        for (int thick = 0; thick < 2; thick++) {
            while (next_staging(SOLID, speed)) {
                add_block(-REACH, REACH, 0, 5, 0, thick ? 2 : 0.02);
                stand_before_a_ram(speed);
                stage.mover.may_crush = true;
                Tally tally = play(rest, 4.0 / speed);
                assert_true(tally.events & AMB_PLAYER_SQUEEZED);
                assert_between(feet().z, -3, -0.345);
                assert_near(tally.lowest, 0, 0.001);

                stage.mover.may_crush = false;
                assert_false(play(rest, 0.2).events & AMB_PLAYER_SQUEEZED);
            }
        }
    }
}

/* M14 */
TEST(a_platform_never_carries_it_through_a_wall)
{
    for (int speed = 1; speed <= 9; speed *= 3) {
        while (next_staging(SOLID, speed)) {
            add_block(-REACH, REACH, 0.1, 5, 0, 0.02);
            board_a_platform(0, -1);
            stage.mover.velocity.z = speed;
            assert_int_equal(play(rest, 3.0 / speed).airborne, 0);
            assert_between(feet().z, -0.4, -0.345);
        }
    }
}

/* M14 */
TEST(a_lift_never_pushes_it_through_a_ceiling)
{
    for (int speed = 1; speed <= 9; speed *= 3) {
        while (next_staging(SOLID, speed)) {
            add_block(-REACH, REACH, 3, 3.02, -REACH, REACH);
            board_a_platform(0, 0);
            stage.mover.velocity.y = speed;
            stage.mover.may_crush = true;
            Tally tally = play(rest, 4.0 / speed);
            assert_true(tally.events & AMB_PLAYER_SQUEEZED);
            assert_between(tally.highest, 1.1, 1.805);
        }
    }
}

/* M14 */
TEST(a_falling_lid_never_pushes_it_through_the_floor)
{
    for (int speed = 1; speed <= 9; speed *= 3) {
        while (next_staging(ANY, speed)) {
            add_floor();
            begin_mover();
            add_block(-4, 4, 2.5, 3, -4, 4);
            stand(0, 0, 0, 0);
            stage.mover.velocity.y = -speed;
            stage.mover.may_crush = true;
            Tally tally = play(rest, 4.0 / speed);
            assert_true(tally.events & AMB_PLAYER_SQUEEZED);
            assert_near(tally.lowest, 0, 0.001);
        }
    }
}

/* M14 */
TEST(a_jump_in_a_moving_cabin_lands_where_it_began_at_the_usual_speed)
{
    while (next_staging(SOLID, 0)) {
        begin_mover();
        add_block(-4, 4, -0.3, 0, -4, 4);
        add_block(-4, 4, 0, 5, -1, -0.35);
        stand(0, 0, 0.001, 0);
        stage.mover.velocity = (amb_point){0, -2, 3};
        play(rest, 0.3);
        assert_true(press_jump(held_jump));
        play_to_ground(held_jump);
        assert_near(feet_on_the_mover().z, 0, 0.005);
        assert_near(stage.player.landing_speed, 6.93, 20 * stage.tick);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged_test(it_rides_a_lift_or_a_platform_without_drift_or_bounce),
        staged_test(it_turns_with_a_turntable),
        staged_test(it_walks_over_a_platform_as_it_would_over_a_floor),
        staged_test(a_jump_keeps_the_velocity_of_the_platform),
        staged_test(a_jump_from_a_rising_lift_clears_it_by_the_usual_height),
        staged_test(it_runs_on_to_a_turntable_and_off_again),
        staged_test(a_lift_that_sinks_into_the_floor_leaves_it_there_and_picks_it_up_again),
        staged_test(a_moving_wall_pushes_it_along),
        staged_test(a_mover_never_pushes_it_through_a_wall),
        staged_test(a_platform_never_carries_it_through_a_wall),
        staged_test(a_lift_never_pushes_it_through_a_ceiling),
        staged_test(a_falling_lid_never_pushes_it_through_the_floor),
        staged_test(a_jump_in_a_moving_cabin_lands_where_it_began_at_the_usual_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
