/* Ray and sphere casts, and the other questions put to a world, against slow plain answers. */
#include "stage.h"

static const double tolerance = 0.002; /* m */
static uint32_t seed;

static amb_point random_point(float reach)
{
    amb_point point = {.x = random_between(&seed, -reach, reach)};
    point.y = random_between(&seed, -reach, reach);
    point.z = random_between(&seed, -reach, reach);
    return point;
}

/* Creeps along until the clearance falls to `radius`, and returns how far that was. */
static double march(amb_point from, amb_point to, double radius)
{
    double length = distance_between(from, to), gone = 0;
    while (gone < length) {
        double room = clearance(moved(from, moved(to, from, -1), gone / length)) - radius;
        if (room < 1e-5)
            return gone;
        gone += room;
    }
    return length;
}

static amb_hit cast(amb_point from, amb_point to, float radius)
{
    amb_vec3 offset = amb_between(to_world(from), to_world(to));
    return radius > 0 ? amb_world_cast_sphere(&stage.world, to_world(from), offset, radius)
                      : amb_world_cast_ray(&stage.world, to_world(from), offset);
}

static void check_the_normal(amb_hit hit, amb_point centre, float radius)
{
    assert_near(amb_length(hit.normal), 1, 1e-4);
    amb_point touch = from_world(amb_offset(to_world(centre), amb_scale(hit.normal, -radius)));
    amb_point away = from_world(amb_offset(to_world(centre), hit.normal));
    assert_near(clearance(touch), 0, tolerance);
    assert_near(clearance(away), radius + 1, tolerance);
}

/* On one convex piece, backing off along the normal gains clearance metre for metre. */
static void check_random_casts(bool convex, int mover)
{
    int hits = 0;
    build_world();
    for (int i = 0; i < 300; i++) {
        float radius = i % 2 ? random_between(&seed, 0.02f, 0.8f) : 0;
        amb_point from = random_point(6), to = random_point(2);
        if (clearance(from) < radius + 0.01 || (stage.build == TERRAIN && from.y < 2))
            continue;
        amb_hit hit = cast(from, to, radius);
        double length = distance_between(from, to);
        assert_between(hit.share * length, march(from, to, radius + tolerance),
                       march(from, to, radius - tolerance));
        if (hit.share == 1) {
            assert_near(amb_length(hit.normal), 0, 0);
            continue;
        }
        hits++;
        assert_int_equal(hit.mover, mover);
        if (convex)
            check_the_normal(hit, moved(from, moved(to, from, -1), hit.share), radius);
        if (convex && radius == 0)
            assert_int_equal(hit.from_behind, stage.build == FLIPPED);
    }
    assert_in_range(hits, 15, 280);
}

TEST(casts_meet_a_box_where_marching_does)
{
    seed = 1;
    for (int tip = 0; tip < 90; tip += 25) {
        while (next_staging(SOLID, tip)) {
            angle_pieces(2 * tip, tip);
            add_block(-1.5, 1, -0.4, 0.7, -1, 1.2);
            check_random_casts(true, 0);
        }
    }
}

TEST(casts_meet_a_cylinder_where_marching_does)
{
    const double sizes[][2] = {{0.4, 3}, {1, 1}, {2, 0.1}};
    seed = 2;
    for (int i = 0; i < COUNT(sizes); i++) {
        while (next_staging(BOXES | HOSTED, i)) {
            add_cylinder(0.2, -0.1, sizes[i][0], -sizes[i][1], sizes[i][1]);
            check_random_casts(true, 0);
        }
    }
}

TEST(casts_meet_a_mover_where_it_now_is)
{
    seed = 3;
    for (int round = 0; round < 2; round++) {
        while (next_staging(round ? BOXES | HOSTED : SOLID, round)) {
            begin_mover();
            if (round)
                add_cylinder(1, 0, 1, -1, 1);
            else
                add_block(-0.5, 2, -0.5, 0.5, -1, 1);
            build_world();
            stage.mover.position = random_point(0.5f);
            stage.mover.heading = random_between(&seed, -180, 180);
            check_random_casts(true, 2);
        }
    }
}

TEST(casts_meet_ridges_and_valleys_where_marching_does)
{
    seed = 4;
    for (int tip = 0; tip <= 10; tip += 5) {
        while (next_staging(ANY, tip)) {
            angle_pieces(0, tip);
            add_slope(-9, 0, -2, -1);
            add_slope(-2, -1, 0, 0.5);
            add_slope(0, 0.5, 3, -1);
            add_slope(3, -1, 9, 0);
            check_random_casts(false, 0);
        }
    }
}

static void add_clutter(void)
{
    for (int i = 0; i < 40; i++) {
        amb_point at = random_point(4), size = moved((amb_point){1, 1, 1}, random_point(0.9f), 1);
        angle_pieces(37 * i, i % 4 ? 23 * i : 0);
        if (i % 4)
            add_block(at.x, at.x + size.x, at.y, at.y + size.y, at.z, at.z + size.z);
        else
            add_cylinder(at.x, at.z, size.x / 2, at.y, at.y + size.y);
    }
}

TEST(casts_meet_the_nearest_of_many_shapes)
{
    seed = 5;
    while (next_staging(SOLID, 0)) {
        add_clutter();
        check_random_casts(false, 0);
    }
}

TEST(a_sphere_in_contact_is_free_to_leave_but_not_to_go_deeper)
{
    while (next_staging(ANY, 0)) {
        add_floor();
        build_world();
        amb_point centre = {0.3, 0.49, 0.2};
        assert_near(cast(centre, (amb_point){1, 2, 0}, 0.5f).share, 1, 0);
        assert_near(cast(centre, (amb_point){1, -2, 0}, 0.5f).share, 0, 1e-3);
    }
}

TEST(a_sphere_overlaps_whatever_is_within_its_radius)
{
    seed = 6;
    while (next_staging(SOLID, 0)) {
        add_clutter();
        build_world();
        for (int i = 0; i < 500; i++) {
            amb_point centre = random_point(5);
            float radius = random_between(&seed, 0.05f, 1);
            double room = clearance(centre);
            bool maybe_hollow = room < 0 && stage.build & (TRIANGLES | FLIPPED);
            if (fabs(room - radius) > tolerance && !maybe_hollow)
                assert_int_equal(amb_world_overlaps_sphere(&stage.world, to_world(centre), radius),
                                 room < radius);
        }
    }
}

static double ground_under(double x, double y, double z)
{
    amb_point point = to_world((amb_point){x, 0, z});
    double base = point.y;
    point.y += y;
    return amb_world_ground(&stage.world, point).height - base;
}

TEST(the_ground_is_the_highest_surface_under_a_point)
{
    while (next_staging(SOLID, 0)) {
        add_ramp(30, 4);
        add_block(-2, 2, 5, 6, -2, 2);
        add_cylinder(5, -5, 1, 0, 2);
        build_world();
        assert_near(ground_under(0.5, INFINITY, 1), 6, 0.001);
        assert_near(ground_under(0.5, 4, 1), tan(radians(30)), 0.001);
        assert_near(ground_under(5.6, INFINITY, -5.6), 2, 0.001);
        assert_near(ground_under(5.8, INFINITY, -5.8), 0, 0.001);
        assert_true(ground_under(REACH + 1, INFINITY, 0) == -INFINITY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged_test(casts_meet_a_box_where_marching_does),
        staged_test(casts_meet_a_cylinder_where_marching_does),
        staged_test(casts_meet_a_mover_where_it_now_is),
        staged_test(casts_meet_ridges_and_valleys_where_marching_does),
        staged_test(casts_meet_the_nearest_of_many_shapes),
        staged_test(a_sphere_in_contact_is_free_to_leave_but_not_to_go_deeper),
        staged_test(a_sphere_overlaps_whatever_is_within_its_radius),
        staged_test(the_ground_is_the_highest_surface_under_a_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
