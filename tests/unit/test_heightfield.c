/* The heightfield's two queries. */
#include "support.h"

TEST(a_cell_is_two_triangles_split_along_its_main_diagonal)
{
    const float heights[] = {0, 4, 8, 2};
    const amb_heightfield field = {heights, 2, 2, 2};
    assert_near(amb_heightfield_ground(&field, 0, 0).height, 1, 1e-9);
    assert_near(amb_heightfield_ground(&field, 0.5, -0.5).height, 2.5, 1e-9);
    assert_near(amb_heightfield_ground(&field, -0.5, 0.5).height, 4.5, 1e-9);
    assert_near(amb_heightfield_ground(&field, 1, 1).height, 2, 1e-9);
    assert_near(amb_heightfield_ground(&field, 50, -50).height, 4, 1e-9);

    amb_vec3 normal = amb_heightfield_ground(&field, 0.5, -0.5).normal;
    assert_near(amb_dot(normal, amb_normalize((amb_vec3){-2, 1, 1})), 1, 1e-6);
}

TEST(a_sphere_stops_a_radius_above_flat_ground)
{
    const amb_heightfield *field = shaped_field(flat, 9, 9, 1);
    amb_vec3 down = {1, -4, 0}, up = {1, 4, 0};
    assert_near(amb_heightfield_cast_sphere(field, (amb_point){0, 2.5, 0}, down, 0.5f), 0.5, 1e-6);
    assert_near(amb_heightfield_cast_sphere(field, (amb_point){0, 0.4, 0}, down, 0.5f), 0, 0);
    assert_near(amb_heightfield_cast_sphere(field, (amb_point){0, 0.4, 0}, up, 0.5f), 1, 0);
    assert_near(amb_heightfield_cast_sphere(field, (amb_point){9, 2.5, 0}, down, 0.5f), 1, 0);
}

/* The distance to the ground within a square, by trying a grid of points and then closing in on
 * the best. It shares nothing with the cast. */
static double distance_to_ground(const amb_heightfield *field, amb_point from, double reach)
{
    enum { STEPS = 30 };
    double best = INFINITY;
    amb_point middle = from, nearest = from;
    for (int pass = 0; pass < 2; pass++) {
        for (int j = -STEPS; j <= STEPS; j++) {
            for (int i = -STEPS; i <= STEPS; i++) {
                amb_point at = {middle.x + reach * i / STEPS, 0, middle.z + reach * j / STEPS};
                at.y = amb_heightfield_ground(field, at.x, at.z).height;
                double distance = amb_length(amb_between(from, at));
                nearest = distance < best ? at : nearest;
                best = fmin(best, distance);
            }
        }
        middle = nearest;
        reach *= 2.0 / STEPS;
    }
    return best;
}

TEST(casts_over_rough_ground_stop_on_touching_it_and_never_cut_it)
{
    const float radius = 0.3f;
    const amb_heightfield *field = shaped_field(rough, 65, 81, 1);
    uint32_t seed = 2;
    int hits = 0;
    for (int cast = 0; cast < 200; cast++) {
        amb_point origin = {0};
        origin.x = random_between(&seed, -20, 20);
        origin.z = random_between(&seed, -20, 20);
        origin.y = amb_heightfield_ground(field, origin.x, origin.z).height + 2;
        amb_vec3 offset = amb_scale(amb_heading_vector(random_between(&seed, -4, 4)), 10);
        offset.y = random_between(&seed, -6, 2);
        if (distance_to_ground(field, origin, radius) < radius + 0.02)
            continue;

        float share = amb_heightfield_cast_sphere(field, origin, offset, radius);
        double distance = 0;
        for (int step = 1; step <= 12; step++) {
            amb_point at = amb_offset(origin, amb_scale(offset, share * (float)step / 12));
            distance = distance_to_ground(field, at, radius);
            assert_between(distance, radius - 1e-4, INFINITY);
            assert_true(at.y > amb_heightfield_ground(field, at.x, at.z).height);
        }
        if (share < 1)
            assert_near(distance, radius, 2e-3);
        hits += share < 1;
    }
    assert_between(hits, 80, 190);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_is_two_triangles_split_along_its_main_diagonal),
        cmocka_unit_test(a_sphere_stops_a_radius_above_flat_ground),
        cmocka_unit_test(casts_over_rough_ground_stop_on_touching_it_and_never_cut_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
