/* The follow camera and the free camera. */
#include "amble/camera.h"
#include "support.h"

static amb_camera_settings settings;
static amb_world world;
static amb_camera camera;
static amb_point feet;

static void start(Shape *shape)
{
    settings = amb_camera_defaults();
    world = shaped_world(shape);
    feet = (amb_point){0, shape(0, 0), 0};
    camera = amb_camera_start(&settings, &world, feet, 0);
}

static void step(amb_look look, float dt)
{
    amb_camera_step(&camera, &settings, &world, feet, 0, look, dt);
}

static void settle(float seconds, int fps)
{
    for (long frame = lroundf(seconds * (float)fps); frame > 0; frame--)
        step((amb_look){0}, 1 / (float)fps);
}

static double clearance(amb_point position)
{
    return position.y - amb_heightfield_ground(world.terrain, position.x, position.z).height;
}

TEST(it_sits_where_the_formula_puts_it)
{
    start(flat);
    amb_camera_step(&camera, &settings, &world, feet, 0.7f, (amb_look){.right = 0.2f, .up = -0.3f},
                    0);
    double theta = 0.7 - 0.2, pitch = amb_radians(-15) - 0.3;
    assert_near(camera.view.position.x, -5 * cos(pitch) * sin(theta), 1e-5);
    assert_near(camera.view.position.y, 1.4 + 5 * sin(-pitch), 1e-5);
    assert_near(camera.view.position.z, -5 * cos(pitch) * cos(theta), 1e-5);
}

TEST(zoom_reverses_at_once_even_while_it_is_still_easing)
{
    start(flat);
    step((amb_look){.zoom = -100}, 0.016f);
    float before = camera.view.distance;
    step((amb_look){.zoom = 1}, 0.016f);
    assert_between(camera.view.distance, 5, before - 0.01);
}

TEST(smoothing_takes_the_same_time_at_any_frame_rate)
{
    amb_view views[2];
    const int rates[] = {30, 240};
    for (int i = 0; i < 2; i++) {
        start(flat);
        feet.y = 0.5;
        step((amb_look){.zoom = 5}, 0);
        settle(0.1f, rates[i]);
        views[i] = camera.view;
    }
    assert_between(views[0].pivot.y, 1.5, 1.85);
    assert_near(views[0].pivot.y, views[1].pivot.y, 1e-4);
    assert_near(views[0].distance, views[1].distance, 1e-4);
}

TEST(the_ground_brings_it_in_at_once_and_it_eases_back_out)
{
    start(flat);
    step((amb_look){.up = 2}, 0.016f);
    assert_near(camera.view.position.y, settings.radius, 1e-4);
    step((amb_look){.up = -1.3f}, 0.016f);
    assert_between(camera.view.distance, 1.3, 2);
    settle(3, 60);
    assert_near(camera.view.distance, 5, 0);
}

TEST(it_stays_above_the_water_and_keeps_some_distance_from_a_swimmer)
{
    for (int depth = 0; depth <= 30; depth++) {
        start(flat);
        world.water_level = depth / 10.0;
        settle(2, 60);
        step((amb_look){.up = amb_radians(18)}, 0.016f);
        assert_near(camera.view.distance, 5, 0);
        step((amb_look){.up = 0.6f}, 0.016f);
        assert_near(camera.view.position.y, world.water_level + settings.radius, 1e-4);
    }
}

TEST(it_does_not_dip_below_the_edge_of_the_world)
{
    start(flat);
    feet.z = world.min_z;
    step((amb_look){.up = 0.8f}, 0.016f);
    assert_near(camera.view.position.y, settings.radius, 1e-4);
}

TEST(recentring_swings_it_behind_the_character)
{
    start(flat);
    step((amb_look){.right = 2}, 0.016f);
    step((amb_look){.recentre = true}, 0.016f);
    assert_between(camera.orbit, -1.99, -1);
    settle(1.5f, 60);
    assert_near(camera.orbit, 0, 0);
}

static amb_look random_look(uint32_t *seed)
{
    amb_look look = {.right = random_between(seed, -0.5f, 0.5f)};
    look.up = random_between(seed, -0.4f, 0.4f);
    look.zoom = random_between(seed, -3, 3);
    return look;
}

TEST(neither_camera_ever_goes_under_rough_ground)
{
    uint32_t seed = 4;
    start(rough);
    amb_free_camera flying = amb_free_camera_start(camera.view);
    for (int frame = 0; frame < 30000; frame++) {
        feet = (amb_point){40 * sin(frame / 300.0), 0, 40 * sin(frame / 470.0)};
        feet.y = amb_heightfield_ground(world.terrain, feet.x, feet.z).height;
        amb_look look = random_look(&seed);
        step(look, 0.016f);
        assert_between(clearance(camera.view.position), 0.2, INFINITY);
        look.zoom = 0;
        amb_free_camera_step(&flying, &settings, &world, (amb_vec3){0, -1, 1}, look, 0.016f);
        assert_between(clearance(flying.view.position), 0.2, INFINITY);
    }
}

TEST(the_free_camera_flies_as_far_at_any_frame_rate)
{
    start(flat);
    for (int fps = 20; fps <= 320; fps *= 4) {
        amb_free_camera flying = amb_free_camera_start((amb_view){.position.y = 10});
        for (int frame = 0; frame < fps; frame++)
            amb_free_camera_step(&flying, &settings, &world, (amb_vec3){1, 0, 0}, (amb_look){0},
                                 1 / (float)fps);
        assert_near(flying.view.position.x, -15 * (1 - 0.05), 1e-3); /* right is -X */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sits_where_the_formula_puts_it),
        cmocka_unit_test(zoom_reverses_at_once_even_while_it_is_still_easing),
        cmocka_unit_test(smoothing_takes_the_same_time_at_any_frame_rate),
        cmocka_unit_test(the_ground_brings_it_in_at_once_and_it_eases_back_out),
        cmocka_unit_test(it_stays_above_the_water_and_keeps_some_distance_from_a_swimmer),
        cmocka_unit_test(it_does_not_dip_below_the_edge_of_the_world),
        cmocka_unit_test(recentring_swings_it_behind_the_character),
        cmocka_unit_test(neither_camera_ever_goes_under_rough_ground),
        cmocka_unit_test(the_free_camera_flies_as_far_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
