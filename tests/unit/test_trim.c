/* The player on the small details of real levels: bevels, raked risers and planks. */
#include "stage.h"

/* Finer than the stage's slabs can be, so these are plain triangles. */
static void add_strip(double z0, double y0, double z1, double y1)
{
    const amb_point a = {-REACH, y0, z0}, b = {-REACH, y1, z1};
    const amb_point c = {REACH, y1, z1}, d = {REACH, y0, z0};
    add_triangle(a, b, c);
    add_triangle(a, c, d);
}

/* M11 */
TEST(a_bevel_underfoot_does_not_raise_a_jump)
{
    for (int i = 0; i < 12; i++) {
        while (next_staging(TRIANGLES, i)) {
            add_floor();
            add_strip(0, 0, 0.08, 0.08);
            add_step(0.08, 0.08);
            stand(0, 0, -3 - 0.007 * i, 0);
            play_to(sprint, 0);
            double from = feet().y;
            assert_true(press_jump(with(sprint, AMB_COMMAND_JUMP_HELD)));
            assert_between(play_to_ground(held_jump).highest - from, 1.18, 1.212);
        }
    }
}

/* M6 */
TEST(the_grooves_between_chamfered_tiles_take_no_speed)
{
    while (next_staging(TRIANGLES, 0)) {
        add_block(-REACH, REACH, -1, 0, -REACH, 0);
        for (int tile = 0; tile < 16; tile++) {
            double z = 0.47 * tile;
            add_strip(z, 0, z + 0.015, -0.015);
            add_strip(z + 0.015, -0.015, z + 0.03, 0);
            add_strip(z + 0.03, 0, z + 0.47, 0);
        }
        stand(0, 0, -3, 0);
        play_to(ahead, -0.5);
        Tally run = play_to(ahead, 7);
        assert_int_equal(run.airborne, 0);
        assert_near(run.slowest_level, 6, 0.06);
    }
}

/* M6 */
TEST(gaps_and_proud_edges_between_panels_take_no_speed)
{
    for (int i = 0; i < 4; i++) {
        while (next_staging(SOLID, i)) {
            double gap = i % 2 ? 0.02 : 0, proud = i / 2 ? 0.002 : 0;
            add_floor();
            for (int panel = -2; panel < 12; panel++)
                add_block(panel + gap, panel + 1, 0, 3, panel % 2 ? -proud : 0, 0.2);
            stand(0, 0, -0.5, 45);
            play(ahead, 0.6);
            Tally run = play(ahead, 2);
            assert_near(run.slowest, 6 * sqrt(0.5), 0.042);
            assert_near(run.fastest, 6 * sqrt(0.5), 0.042);
        }
    }
}

/* M4 */
TEST(stairs_with_raked_risers_are_walked_up_and_down)
{
    for (int degrees = 52; degrees <= 72; degrees += 4) {
        while (next_staging(TRIANGLES, degrees)) {
            double rake = 0.18 / tanf(amb_radians((float)degrees));
            add_floor();
            for (int i = 0; i < 8; i++) {
                add_strip(0.28 * i, 0.18 * i, 0.28 * i + rake, 0.18 * (i + 1));
                add_strip(0.28 * i + rake, 0.18 * (i + 1), 0.28 * (i + 1), 0.18 * (i + 1));
            }
            add_step(1.44, 2.24);
            stand(0, 0, -1, 30);
            assert_int_equal(play_to(ahead, 3).airborne, 0);
            assert_int_equal(play_to((amb_command){.forward = -INT16_MAX}, -1).airborne, 0);
        }
    }
}

/* M4 */
TEST(a_plank_just_too_high_is_not_climbed_by_its_underside)
{
    for (int centimetres = 2; centimetres <= 10; centimetres += 4) {
        while (next_staging(SOLID, centimetres)) {
            add_floor();
            add_block(-REACH, REACH, 0.42 - centimetres / 100.0, 0.42, 0, 5);
            stand(0, 0, -2, 20);
            assert_near(play(ahead, 1).highest, 0, 1e-3);
        }
    }
}

/* M4 */
TEST(a_step_on_a_slope_is_measured_from_its_own_foot)
{
    const double grades[] = {0.17, -0.2, -0.5, -0.8};
    for (int i = 0; i < 2 * COUNT(grades); i++) {
        while (next_staging(SOLID, i)) {
            double grade = grades[i / 2], height = i % 2 ? 0.42 : 0.39;
            add_slope(-6, -6 * grade, 1, grade);
            add_block(-REACH, REACH, -2, height, 0, 20);
            stand(0, -2 * grade, -2, 0);
            play(ahead, 1);
            assert_int_equal(feet().z > 0, height < 0.4);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged_test(a_bevel_underfoot_does_not_raise_a_jump),
        staged_test(the_grooves_between_chamfered_tiles_take_no_speed),
        staged_test(gaps_and_proud_edges_between_panels_take_no_speed),
        staged_test(stairs_with_raked_risers_are_walked_up_and_down),
        staged_test(a_plank_just_too_high_is_not_climbed_by_its_underside),
        staged_test(a_step_on_a_slope_is_measured_from_its_own_foot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
