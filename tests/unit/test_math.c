/* Angles. */
#include "support.h"

TEST(heading_vector_matches_libm_all_the_way_round)
{
    for (int step = -4000; step <= 4000; step++) {
        float heading = (float)step / 500;
        amb_vec3 forward = amb_heading_vector(heading);
        assert_near(forward.x, sin((double)heading), 1e-6);
        assert_near(forward.z, cos((double)heading), 1e-6);
    }
}

TEST(half_a_turn_wraps_to_the_positive_side)
{
    assert_near(amb_wrap_angle(AMB_PI), AMB_PI, 0);
    assert_near(amb_wrap_angle(-AMB_PI), AMB_PI, 0);
    assert_near(amb_wrap_angle(amb_radians(190)), amb_radians(-170), 1e-6);
    assert_near(amb_wrap_angle(amb_radians(-725)), amb_radians(-5), 1e-5);
}

TEST(angles_blend_the_short_way_round)
{
    float blend = amb_lerp_angle(amb_radians(170), amb_radians(-170), 0.25f);
    assert_near(amb_degrees(blend), 175, 1e-3);
}

TEST(the_heading_of_a_direction_agrees_with_libm)
{
    for (int step = -1800; step <= 1800; step++) {
        double angle = step * 0.1 * AMB_PI / 180;
        float heading =
            amb_heading_of((amb_vec3){(float)(3 * sin(angle)), 7, (float)(3 * cos(angle))});
        assert_near(amb_wrap_angle(heading - (float)angle), 0, 1e-6);
    }
    assert_near(amb_heading_of((amb_vec3){0, 1, 0}), 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heading_vector_matches_libm_all_the_way_round),
        cmocka_unit_test(half_a_turn_wraps_to_the_positive_side),
        cmocka_unit_test(angles_blend_the_short_way_round),
        cmocka_unit_test(the_heading_of_a_direction_agrees_with_libm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
