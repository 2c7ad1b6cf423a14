/* The player in awkward places: inside things, in water, on bad meshes, and far from the origin. */
#include "amble/camera.h"
#include "stage.h"

TEST(a_player_fits_in_256_bytes)
{
    assert_in_range(sizeof(amb_player), 1, 256);
}

/* A tick that leaves the body inside anything fails by itself. */
static void check_it_is_freed(uint32_t *seed, float half_width, double reach)
{
    amb_point inside = {random_between(seed, -half_width, half_width), 0, 0};
    inside.y = random_between(seed, 0, 0.5f);
    inside.z = random_between(seed, -half_width, half_width);
    spawn(inside.x, inside.y, inside.z, 0);
    assert_between(distance_between(feet(), inside), 0, reach);
    assert_between(play(rest, 1).lowest, -0.001, INFINITY);
    assert_true(stage.player.grounded);
}

/* M17 */
TEST(a_spawn_inside_a_box_is_freed)
{
    const float halves[] = {0.3f, 0.5f, 1.5f, 4};
    uint32_t seed = 1;
    for (int i = 0; i < 4 * COUNT(halves); i++) {
        float half = halves[i / 4];
        /* Triangles with room for the body between them are a room. */
        while (next_staging(half < 1 ? SOLID : BOXES | HOSTED, half)) {
            add_floor();
            add_block(-half, half, 0, 3 * half, -half, half);
            check_it_is_freed(&seed, half, 1.5 * half + 1);
        }
    }
}

/* M17 */
TEST(a_spawn_inside_a_cylinder_or_a_heap_of_boxes_is_freed)
{
    uint32_t seed = 2;
    for (int i = 0; i < 10; i++) {
        while (next_staging(BOXES | HOSTED, i)) {
            add_floor();
            add_cylinder(0, 0, 1, 0, 5);
            for (int box = 0; box < i / 2; box++) {
                angle_pieces(80 * box, 0);
                add_block(-1, 1, 0, 2 + box, 0.5, 2);
            }
            check_it_is_freed(&seed, i % 2 ? 0.7f : 0, 4);
        }
    }
}

/* M17 */
TEST(a_spawn_under_the_terrain_is_put_on_it)
{
    while (next_staging(TERRAIN, 0)) {
        add_ramp(30, 10);
        stand(1.3, -40, 4.6, 0);
        assert_between(distance_between(feet(), (amb_point){1.3, ground_height(1.3, 4.6), 4.6}), 0,
                       0.001);
    }
}

/* M17 */
TEST(falling_off_the_level_loses_it_until_it_is_spawned_again)
{
    while (next_staging(SOLID, 0)) {
        add_block(-2, 2, -1, 0, -2, 2);
        stand(0, 0, 0, 0);
        stage.world.min_y = to_world((amb_point){0, -20, 0}).y;
        for (int i = 0; i < 1000 && feet().y >= -20; i++) {
            assert_false(stage.player.events & AMB_PLAYER_LOST);
            step(ahead);
        }
        assert_true(stage.player.events & AMB_PLAYER_LOST);
        stand(0, 0, 0, 0);
        Tally tally = play(rest, 0.5);
        assert_int_equal(tally.events, 0);
        assert_between(tally.fastest, 0, 1e-4);
    }
}

/* M17 */
TEST(it_stops_at_the_edge_of_the_terrain)
{
    for (int heading = -135; heading < 180; heading += 90) {
        while (next_staging(TERRAIN, 0)) {
            add_slope(-REACH, -10, REACH, 10);
            amb_point start = turned((amb_point){2, 0, 62}, heading);
            stand(start.x, -100, start.z, heading);
            assert_int_equal(play(sprint, 2).airborne, 0);
            assert_between(play(sprint, 0.5).fastest * stage.tick, 0, 1e-4);
            assert_near(fabs(feet().x), stage.world.max_x, 0.36);
            assert_near(fabs(feet().z), stage.world.max_z, 0.36);
            assert_between(fmax(fabs(feet().x), fabs(feet().z)), 0, stage.world.max_x + 1e-6);
        }
    }
}

static void flood_to(double level)
{
    build_world();
    stage.world.water_level = to_world((amb_point){0, level, 0}).y;
}

static double speed_in_water(double depth)
{
    flood_to(depth);
    stand(0, 0, 0, 0);
    Tally tally = play(ahead, 1);
    assert_int_equal(tally.airborne, 0);
    assert_false(stage.player.floating);
    assert_near(tally.highest, 0, 0.001);
    return tally.fastest;
}

TEST(wading_is_slower_the_deeper_the_water)
{
    while (next_staging(ANY, 0)) {
        add_floor();
        assert_near(speed_in_water(-0.1), 6, 0.01);
        double shallow = speed_in_water(0.4);
        assert_between(shallow, 2, 6.01);
        assert_between(speed_in_water(0.8), 1, shallow - 0.1);
    }
}

TEST(deep_water_floats_it_at_half_its_height)
{
    const double starts[] = {1, 4.2, 6, 15};
    for (int i = 0; i < COUNT(starts); i++) {
        while (next_staging(ANY, starts[i])) {
            add_floor();
            flood_to(5);
            spawn(0, starts[i], 0, 0);
            play(rest, 4);
            assert_true(stage.player.floating);
            Tally tally = play(ahead, 1);
            assert_near(tally.lowest, 5 - 0.9, 0.01);
            assert_near(tally.highest, 5 - 0.9, 0.01);
            assert_between(tally.fastest, 1, 5);
            assert_true(press_jump(held_jump));
        }
    }
}

TEST(it_swims_out_from_a_beach_and_walks_back_up_it)
{
    for (int slope = 15; slope <= 45; slope += 15) {
        while (next_staging(ANY, slope)) {
            add_ramp(slope, 10);
            double top = ground_height(0, 10);
            flood_to(top - 0.5);
            stand(0, top, 11, 170);
            assert_near(play_to(ahead, 2).lowest, top - 0.5 - 0.9, 0.01);
            assert_true(stage.player.floating);
            assert_int_equal(play_to((amb_command){.forward = -INT16_MAX}, 11).airborne, 0);
            assert_false(stage.player.floating);
            assert_near(feet().y, top, 0.001);
        }
    }
}

/* Up a 0.3 m step at z = 0, and on into a wall at z = 3. */
static void check_the_step_and_the_wall(double heading)
{
    stand(0, 0, -3, heading);
    play(ahead, 0.2);
    Tally tally = play_to(ahead, 2);
    assert_int_equal(tally.airborne, 0);
    assert_between(tally.slowest_level, 0.8 * 6, 6.06);
    assert_int_equal(play(ahead, 0.5).airborne, 0);
    assert_near(feet().y, 0.3, 0.001);
    assert_between(feet().z, 2.62, 2.655);
}

/* M20 */
TEST(doubled_and_empty_triangles_change_nothing)
{
    for (int heading = 0; heading <= 60; heading += 30) {
        while (next_staging(BOXES | TRIANGLES | FLIPPED, 0)) {
            for (int copy = 0; copy < 3; copy++) {
                add_floor();
                add_step(0.3, 0);
                add_step(3, 3);
            }
            for (int i = 0; i < 10; i++) {
                amb_point left = {-20, 0.2 * i, -1}, right = {20, 0.2 * i, -1};
                amb_point middle = {0, 0.2 * i, -2};
                add_triangle(left, right, right);
                add_triangle(middle, middle, middle);
                add_triangle(left, right, (amb_point){0, NAN, 0});
                add_triangle(middle, moved(middle, (amb_point){0, 1, 0}, 0.5),
                             moved(middle, (amb_point){0, 1, 0}, 1));
            }
            check_the_step_and_the_wall(heading);
        }
    }
}

/* The halves are wound opposite ways, as where a mirrored node meets a plain one. */
static void add_kilometre_sheet(double z0, double y0, double z1, double y1)
{
    add_triangle((amb_point){-500, y0, z0}, (amb_point){500, y0, z0}, (amb_point){500, y1, z1});
    add_triangle((amb_point){-500, y0, z0}, (amb_point){-500, y1, z1}, (amb_point){500, y1, z1});
}

/* M20 */
TEST(triangles_a_kilometre_long_collide_as_they_look)
{
    for (int heading = -30; heading <= 60; heading += 30) {
        while (next_staging(TRIANGLES | FLIPPED, 0)) {
            add_kilometre_sheet(-500, 0, 500, 0);
            add_kilometre_sheet(0, 0, 0, 0.3);
            add_kilometre_sheet(0, 0.3, 1000, 0.3);
            add_kilometre_sheet(3, -500, 3, 500);
            check_the_step_and_the_wall(heading);
        }
    }
}

static double plane_through_the_origin(double x, double z)
{
    return x / 4 - z / 8;
}

static double plane_100_km_out(double x, double z)
{
    return plane_through_the_origin(x - 6e4, z + 8e4);
}

/* Returns how far it went, having checked that neither it nor the camera shook. */
static double steady_run(const amb_world *world, amb_point start, float heading, float tick)
{
    amb_player_settings settings = amb_player_defaults();
    amb_camera_settings view = amb_camera_defaults();
    amb_player player = amb_player_spawn(&settings, world, start, heading);
    amb_camera camera = amb_camera_start(&view, world, player.position, heading);
    amb_vec3 last_offset = {0};
    for (int i = 0; (float)i * tick < 3; i++) {
        amb_point before = player.position;
        amb_player_step(&player, &settings, world, ahead, tick);
        amb_camera_step(&camera, &view, world, player.position, heading, (amb_look){0}, tick);
        amb_vec3 offset = amb_between(player.position, camera.view.position);
        if ((float)i * tick > 2) {
            assert_near(distance_between(before, player.position) / tick, 6, 0.006);
            assert_between(amb_length(amb_sub(offset, last_offset)), 0, 1e-4);
        }
        last_offset = offset;
    }
    return distance_between(start, player.position);
}

/* M16 */
TEST(a_run_100_km_out_is_as_fast_and_as_steady)
{
    const amb_point far = {6e4, 0, -8e4};
    const float ticks[] = {1.0f / 30, 1.0f / 120, 1.0f / 240};
    for (int i = 0; i < 6; i++) {
        float heading = (float)i - 2.5f, tick = ticks[i % 3];
        amb_world world = amb_heightfield_world(shaped_field(plane_through_the_origin, 65, 65, 1));
        double near_by = steady_run(&world, (amb_point){0}, heading, tick);
        world = amb_heightfield_world(shaped_field(plane_100_km_out, 257, 257, 640));
        assert_near(steady_run(&world, far, heading, tick), near_by, near_by / 1000);

        amb_box slab = amb_box_upright((amb_vec3){6e4f, -1, -8e4f}, (amb_vec3){50, 1, 50}, 0.4f);
        amb_solids *solids = amb_solids_create(&(amb_solids_def){.boxes = &slab, .box_count = 1});
        world = amb_empty_world();
        world.solids = solids;
        double on_a_box = steady_run(&world, far, heading, tick);
        amb_solids_destroy(solids);
        world = shaped_world(flat);
        near_by = steady_run(&world, (amb_point){0}, heading, tick);
        assert_near(on_a_box, near_by, near_by / 1000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged_test(a_player_fits_in_256_bytes),
        staged_test(a_spawn_inside_a_box_is_freed),
        staged_test(a_spawn_inside_a_cylinder_or_a_heap_of_boxes_is_freed),
        staged_test(a_spawn_under_the_terrain_is_put_on_it),
        staged_test(falling_off_the_level_loses_it_until_it_is_spawned_again),
        staged_test(it_stops_at_the_edge_of_the_terrain),
        staged_test(wading_is_slower_the_deeper_the_water),
        staged_test(deep_water_floats_it_at_half_its_height),
        staged_test(it_swims_out_from_a_beach_and_walks_back_up_it),
        staged_test(doubled_and_empty_triangles_change_nothing),
        staged_test(triangles_a_kilometre_long_collide_as_they_look),
        staged_test(a_run_100_km_out_is_as_fast_and_as_steady),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
