/* The player's step. */
#include "amble/player.h"
#include "support.h"

static amb_player_settings settings;
static amb_world world;
static amb_player player;
static float tick;

static const double rounding = 1e-5; /* m; shapes are floats, measured from the feet */

static const amb_command rest = {0}, ahead = {.forward = INT16_MAX};
static const amb_command held_jump = {.buttons = AMB_COMMAND_JUMP_HELD};

static void start(Shape *shape, double x, double z, float heading_degrees)
{
    settings = amb_player_defaults();
    world = shaped_world(shape);
    tick = 1.0f / 120;
    player =
        amb_player_spawn(&settings, &world, (amb_point){x, -1000, z}, amb_radians(heading_degrees));
}

static void step(amb_command command)
{
    amb_player_step(&player, &settings, &world, command, tick);
}

/* Returns how many of the ticks ended in the air. */
static int play(amb_command command, float seconds)
{
    int airborne = 0;
    for (long i = lroundf(seconds / tick); i > 0; i--) {
        step(command);
        airborne += !player.grounded;
    }
    return airborne;
}

static bool press_jump(amb_command command)
{
    command.buttons |= AMB_COMMAND_JUMP;
    step(command);
    return player.events & AMB_PLAYER_JUMPED;
}

static double apex_of_flight(amb_command command)
{
    double apex = player.position.y;
    while (!player.grounded) {
        step(command);
        apex = fmax(apex, player.position.y);
    }
    return apex;
}

static double ridge(double x, double z)
{
    (void)x;
    return -fabs(z);
}

static double cliff(double x, double z)
{
    (void)x;
    return 1.8 * fmin(fmax(z, 0), 5);
}

static double ramp(double x, double z)
{
    (void)x;
    return fmax(z, 0);
}

static double ditch(double x, double z)
{
    return 1.8 * fabs(x) - 0.2 * z;
}

TEST(it_reaches_each_speed_and_stops_within_150_ms)
{
    const struct {
        uint16_t buttons;
        float speed;
    } gaits[] = {{0, 6}, {AMB_COMMAND_SPRINT, 10}, {AMB_COMMAND_CROUCH, 2}, {AMB_COMMAND_WALK, 2}};
    for (int i = 0; i < 4; i++) {
        start(flat, 0, 0, 90);
        play((amb_command){.forward = INT16_MAX, .buttons = gaits[i].buttons}, 0.15f);
        assert_near(player.velocity.x, gaits[i].speed, 1e-5);
        play(rest, 0.15f);
        assert_near(amb_length(player.velocity), 0, 0);
    }
}

TEST(sprinting_is_never_slower_than_running)
{
    start(flat, 0, 0, 0);
    settings.run_speed = 50;
    play((amb_command){.forward = INT16_MAX, .buttons = AMB_COMMAND_SPRINT}, 0.15f);
    assert_near(player.velocity.z, 50, 1e-4);
}

TEST(turning_left_increases_the_heading)
{
    start(flat, 0, 0, 0);
    play((amb_command){.right = amb_command_axis(-1)}, 0.5f);
    assert_near(amb_degrees(player.heading), 100, 1e-3);
}

TEST(a_jump_is_the_same_at_every_tick_rate)
{
    for (int rate = 30; rate <= 240; rate += 7) {
        start(flat, 0, 0, 0);
        tick = 1 / (float)rate;
        assert_true(press_jump(held_jump));
        assert_near(apex_of_flight(held_jump), 1.2, 0.003);
        assert_true(player.events & AMB_PLAYER_LANDED);
        assert_near(player.landing_speed, sqrt(2 * 20 * 1.2), 20 * tick);

        assert_true(press_jump(rest));
        assert_near(apex_of_flight(rest), 1.2 / 3.5, 0.01);
    }
}

TEST(it_keeps_its_feet_and_its_speed_over_a_45_degree_ridge)
{
    start(ridge, 0, -10, 0);
    assert_int_equal(play(ahead, 4), 0);
    assert_near(amb_length(player.velocity), 6, 1e-4);
    assert_near(player.position.z, -10 + 4 * 6 * sqrt(0.5), 0.25);
    assert_near(player.position.y, -player.position.z, 1e-6);
}

TEST(a_cliff_cannot_be_walked_up_from_any_angle)
{
    for (int degrees = -85; degrees <= 85; degrees += 5) {
        start(cliff, 0, -0.5, (float)degrees);
        assert_int_equal(play(ahead, 5), 0);
        assert_between(player.position.y, 0, 0.1);
        assert_near(player.position.x, 30 * sinf(amb_radians((float)degrees)), 4);
    }
}

static double pillar(double x, double z)
{
    return fabs(x) <= 2 && fabs(z) <= 2 ? 12 : 0;
}

TEST(brushing_past_a_corner_lifts_the_feet_no_more_than_a_step)
{
    for (int lane = -70; lane <= 70; lane++) {
        for (int degrees = -40; degrees <= 40; degrees += 10) {
            start(pillar, lane / 20.0, -5, (float)degrees);
            for (int i = 0; i < 200; i++) {
                step(ahead);
                assert_between(player.position.y, 0, settings.step_height);
            }
        }
    }
}

TEST(the_slope_limit_holds_whatever_the_body_and_speed)
{
    const float speeds[] = {1, 6, 200};
    for (int i = 0; i < 3; i++) {
        start(cliff, 0, -1, 0);
        settings.run_speed = speeds[i];
        settings.radius = 0.05f;
        play(ahead, 3);
        assert_between(player.position.y, 0, settings.step_height);

        start(ramp, 0, -1, 0);
        settings.run_speed = speeds[i];
        settings.max_slope = amb_radians(20);
        play(ahead, 3);
        assert_between(player.position.y, 0, settings.step_height);
    }
}

TEST(a_jump_clears_the_slope_when_sprinting_up_it)
{
    const amb_command sprint = {.forward = INT16_MAX,
                                .buttons = AMB_COMMAND_SPRINT | AMB_COMMAND_JUMP_HELD};
    start(ridge, 0, -40, 0);
    play(sprint, 0.5f);
    assert_true(press_jump(sprint));
    double clearance = 0;
    while (!player.grounded) {
        step(sprint);
        clearance = fmax(clearance, player.position.y - player.position.z);
    }
    assert_between(clearance, 0.25, 1.2);
}

TEST(it_rests_on_a_45_degree_slope_and_slides_off_a_cliff)
{
    start(ramp, 0, 3, 0);
    assert_int_equal(play(rest, 10), 0);
    assert_near(player.position.z, 3, 0);

    start(cliff, 0, 3, 0);
    assert_false(player.grounded);
    play(rest, 1);
    assert_int_equal(play(rest, 1), 0);
    assert_between(player.position.y, 0, 0.2);
}

TEST(jumping_does_not_climb_a_cliff)
{
    const amb_command leap = {.forward = INT16_MAX,
                              .buttons = AMB_COMMAND_JUMP | AMB_COMMAND_JUMP_HELD};
    start(cliff, 0, -3, 0);
    for (int i = 0; i < 1200; i++) {
        step(leap);
        assert_between(player.position.y, -rounding, 1.2 + rounding);
    }
}

TEST(it_lands_in_a_steep_ditch_and_can_run_and_jump_there)
{
    for (int rate = 30; rate <= 240; rate *= 2) {
        start(ditch, 9.3, 0, 180);
        tick = 1 / (float)rate;
        play(rest, 2.5f);
        double landed = player.position.z;
        assert_int_equal(play(ahead, 2), 0);
        assert_between(landed - player.position.z, 10, 12);
        assert_true(press_jump(held_jump));
    }
}

TEST(a_spawn_above_the_ground_falls_to_it)
{
    start(flat, 0, 0, 0);
    player = amb_player_spawn(&settings, &world, (amb_point){0, 10, 0}, 0);
    assert_near(play(rest, 2), 120, 1);
    assert_near(player.position.y, 0, 0);
}

TEST(a_player_put_under_the_terrain_comes_back_up)
{
    start(ramp, 0, -5, 0);
    player.position.z = 20;
    play(rest, 0.1f);
    assert_true(player.grounded);
    assert_near(player.position.y, 20, rounding);
}

static double needle(double x, double z)
{
    return fabs(x) + fabs(z) < 0.5 ? 0 : 300;
}

static double sheer(double x, double z)
{
    (void)x;
    return 30 * fmax(z, 0);
}

TEST(a_spawn_against_a_sheer_cliff_starts_where_it_was_asked_to_and_then_gets_clear)
{
    start(sheer, 0, 0, 0);
    assert_near(player.position.z, 0, 0);
    play(rest, 0.5f);
    assert_true(player.grounded);
    assert_between(player.position.z, -0.4, -0.32);
}

TEST(a_spawn_in_a_hole_too_narrow_for_it_can_still_jump)
{
    start(needle, 0, 0, 0);
    play(rest, 3);
    assert_true(press_jump(held_jump));
}

static float gully_grade;

static double gully(double x, double z)
{
    return 1.8 * fabs(x) + gully_grade * z;
}

TEST(a_gully_is_climbed_up_to_half_the_slope_limit_and_slid_down_beyond_that)
{
    for (int degrees = 10; degrees <= 40; degrees += 10) {
        gully_grade = tanf(amb_radians((float)degrees));
        start(gully, 0, 0, 0);
        play(rest, 0.5f);
        amb_point rested = player.position;
        assert_int_equal(play(rest, 1) + play(ahead, 1), degrees < 25 ? 0 : 240);
        if (degrees < 25)
            assert_near(amb_length(amb_between(rested, player.position)), 5.8, 0.1);
        else
            assert_between(player.position.y, -INFINITY, rested.y - 1);
    }
}

static double mountain(double x, double z)
{
    (void)x;
    return 1.5 * z;
}

TEST(a_long_slide_levels_off_and_cannot_be_run_along)
{
    start(mountain, 0, 60, 90);
    assert_int_equal(play(ahead, 4), 480);
    assert_true(player.sliding);
    assert_near(player.velocity.y, -12, 0.3);
    assert_near(player.velocity.x, 1.2, 1e-3);
}

static double kerb_and_wall(double x, double z)
{
    (void)x;
    return (z > 0 ? 0.3 : 0) + (z > 2 ? 3 : 0);
}

TEST(ground_too_fine_to_gather_is_walked_like_any_other)
{
    start(flat, 0, 0, 0);
    world = amb_heightfield_world(shaped_field(kerb_and_wall, 301, 301, 0.02));
    player = amb_player_spawn(&settings, &world, (amb_point){0, 0, -1}, 0);
    assert_int_equal(play(ahead, 1), 0);
    assert_near(player.position.y, 0.3, rounding);
    assert_near(player.position.z, 2 - 0.35, 0.02);
}

static amb_command random_command(uint32_t *seed)
{
    amb_command command = {.forward = amb_command_axis(random_between(seed, -1, 3))};
    command.right = amb_command_axis(random_between(seed, -0.7f, 0.7f));
    command.buttons = (uint16_t)random_between(seed, 0, 8);
    return command;
}

/* Whether the feet are held level with the top of a cliff, just beside it. */
static bool is_at_ledge(void)
{
    amb_point feet = player.position;
    bool has_edge = false, has_cliff = false;
    for (int i = 0; i < 64 * 14; i++) {
        int ring = 1 + i / 64;
        amb_vec3 out = amb_heading_vector((float)(i % 64) * AMB_PI / 32);
        amb_point at = amb_offset(feet, amb_scale(out, 0.0101f * (float)ring));
        amb_ground ground = amb_heightfield_ground(world.terrain, at.x, at.z);
        has_edge |= ground.height > feet.y - 0.05;
        has_cliff |= ground.normal.y < cosf(settings.max_slope);
    }
    return has_edge && has_cliff;
}

TEST(random_play_on_rough_ground_stays_on_top_of_it)
{
    uint32_t seed = 3;
    double travelled = 0;
    start(rough, 0, 0, 0);
    step(rest); /* that is on a cliff, which it has to be moved out from */
    for (int leg = 0; leg < 2000; leg++) {
        amb_command command = random_command(&seed);
        for (int i = 0; i < 60; i++) {
            amb_point before = player.position;
            step(command);
            command.buttons &= (uint16_t)~AMB_COMMAND_JUMP;
            double gap =
                player.position.y -
                amb_heightfield_ground(world.terrain, player.position.x, player.position.z).height;
            assert_between(gap, -rounding, INFINITY);
            if (player.grounded && !player.wedged && gap > rounding)
                assert_true(is_at_ledge());
            float moved = amb_length(amb_level(amb_between(before, player.position)));
            bool sliding = !player.grounded || player.wedged || player.events & AMB_PLAYER_LANDED;
            assert_between(moved, 0, (sliding ? 20 : 10.001) * tick);
            travelled += moved;
        }
    }
    assert_between(travelled, 2000, INFINITY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reaches_each_speed_and_stops_within_150_ms),
        cmocka_unit_test(sprinting_is_never_slower_than_running),
        cmocka_unit_test(turning_left_increases_the_heading),
        cmocka_unit_test(a_jump_is_the_same_at_every_tick_rate),
        cmocka_unit_test(it_keeps_its_feet_and_its_speed_over_a_45_degree_ridge),
        cmocka_unit_test(a_cliff_cannot_be_walked_up_from_any_angle),
        cmocka_unit_test(brushing_past_a_corner_lifts_the_feet_no_more_than_a_step),
        cmocka_unit_test(the_slope_limit_holds_whatever_the_body_and_speed),
        cmocka_unit_test(a_jump_clears_the_slope_when_sprinting_up_it),
        cmocka_unit_test(it_rests_on_a_45_degree_slope_and_slides_off_a_cliff),
        cmocka_unit_test(jumping_does_not_climb_a_cliff),
        cmocka_unit_test(it_lands_in_a_steep_ditch_and_can_run_and_jump_there),
        cmocka_unit_test(a_spawn_above_the_ground_falls_to_it),
        cmocka_unit_test(a_player_put_under_the_terrain_comes_back_up),
        cmocka_unit_test(
            a_spawn_against_a_sheer_cliff_starts_where_it_was_asked_to_and_then_gets_clear),
        cmocka_unit_test(a_spawn_in_a_hole_too_narrow_for_it_can_still_jump),
        cmocka_unit_test(a_gully_is_climbed_up_to_half_the_slope_limit_and_slid_down_beyond_that),
        cmocka_unit_test(a_long_slide_levels_off_and_cannot_be_run_along),
        cmocka_unit_test(ground_too_fine_to_gather_is_walked_like_any_other),
        cmocka_unit_test(random_play_on_rough_ground_stays_on_top_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
