/* The cameras among walls, ceilings, posts and hills. */
#include "amble/camera.h"
#include "stage.h"

static const double near_plane_reach = 0.2; /* m from the camera to the near plane's corners */
static amb_camera_settings settings;
static amb_camera camera;

static void start_camera(void)
{
    settings = amb_camera_defaults();
    settings.core_height = amb_player_core_height(&stage.settings);
    camera = amb_camera_start(&settings, &stage.world, stage.player.position, stage.player.heading);
}

static void check_it_is_clear(const amb_view *view)
{
    assert_between(clearance(from_world(view->position)), near_plane_reach, INFINITY);
}

static void frame(amb_command command, amb_look look)
{
    step(command);
    amb_camera_step(&camera, &settings, &stage.world, stage.player.position, stage.player.heading,
                    look, stage.tick);
    check_it_is_clear(&camera.view);
}

static void check_it_sees_the_pivot(void)
{
    amb_point from = from_world(camera.view.pivot), to = from_world(camera.view.position);
    for (int i = 0; i < 16; i++)
        assert_between(clearance(moved(from, moved(to, from, -1), i / 16.0)), 0, INFINITY);
}

static amb_look random_look(uint32_t *seed)
{
    amb_look look = {.right = random_between(seed, -8, 8) * stage.tick};
    look.up = random_between(seed, -5, 5) * stage.tick;
    look.zoom = random_between(seed, -30, 30) * stage.tick;
    return look;
}

static void roam(uint32_t *seed, unsigned buttons, bool in_plain_sight)
{
    for (int leg = 0; leg < 16; leg++) {
        amb_look look = random_look(seed);
        amb_command command = {.forward = amb_command_axis(random_between(seed, -1, 2))};
        command.right = amb_command_axis(random_between(seed, -1, 1));
        for (long i = lroundf(0.25f / stage.tick); i > 0; i--) {
            frame(with(command, buttons), look);
            if (in_plain_sight)
                check_it_sees_the_pivot();
        }
    }
}

static void stand_in_a_room(double half_width, double height)
{
    add_floor();
    add_block(-REACH, REACH, height, height + 1, -REACH, REACH);
    for (int side = 0; side < 4; side++) {
        angle_pieces(90 * side, 0);
        add_step(height, half_width);
    }
    /* A spawn cannot tell a sealed room that is flipped from a solid, and would leave it. */
    stand(0, height + 1, 0, 0);
    stage.player.position = to_world((amb_point){0, 0, 0});
}

/* C1 */
TEST(it_stays_inside_a_room_and_clear_of_its_walls)
{
    const double rooms[][2] = {{0.6, 3}, {2, 1.9}, {4, 3.5}};
    uint32_t seed = 1;
    for (int i = 0; i < 2 * COUNT(rooms); i++) {
        while (next_staging(SOLID, i)) {
            stand_in_a_room(rooms[i / 2][0], rooms[i / 2][1]);
            start_camera();
            settings.shoulder = i % 2 ? 0.6f : 0;
            roam(&seed, i % 2 ? 0 : AMB_COMMAND_JUMP | AMB_COMMAND_JUMP_HELD, true);
        }
    }
}

/* C1 */
TEST(it_passes_through_neither_a_floor_nor_a_ceiling)
{
    for (int up = -1; up <= 1; up += 2) {
        while (next_staging(SOLID, up)) {
            add_block(-REACH, REACH, -0.1, 0, -REACH, REACH);
            add_block(-REACH, REACH, 3, 3.1, -REACH, REACH);
            stand(0, 0, 0, 0);
            start_camera();
            frame(rest, (amb_look){.up = (float)up});
            assert_between(from_world(camera.view.position).y, 0, 3);
        }
    }
}

/* C1 */
TEST(it_ducks_under_a_ceiling_lower_than_its_pivot)
{
    uint32_t seed = 2;
    while (next_staging(SOLID, 0)) {
        add_floor();
        add_block(-REACH, REACH, 1.3, 4, 0, REACH);
        stand(0, 0, -1, 0);
        start_camera();
        for (long i = lroundf(4 / stage.tick); i > 0; i--)
            frame(with(ahead, AMB_COMMAND_CROUCH), (amb_look){0});
        assert_between(from_world(camera.view.pivot).y, 0.5, 1.3);
        roam(&seed, AMB_COMMAND_CROUCH, true);
    }
}

/* C1 */
TEST(it_stays_clear_of_a_hillside)
{
    uint32_t seed = 3;
    for (int slope = 25; slope <= 85; slope += 20) {
        while (next_staging(ANY, slope)) {
            add_ramp(slope, 6);
            stand(0, 0, -0.5, 0);
            start_camera();
            roam(&seed, 0, false);
        }
    }
}

/* C1 */
TEST(it_stays_out_of_the_posts_that_it_lets_pass)
{
    uint32_t seed = 4;
    while (next_staging(SOLID, 0)) {
        add_floor();
        for (int x = -5; x <= 5; x += 2) {
            for (int z = -5; z <= 5; z += 2) {
                if ((x + z) % 4)
                    add_cylinder(x, z, 0.1, 0, 6);
                else
                    add_block(x - 0.1, x + 0.1, 0, 6, z - 0.1, z + 0.1);
            }
        }
        stand(0, 0, 0, 0);
        start_camera();
        roam(&seed, AMB_COMMAND_WALK, false);
    }
}

/* C1 */
TEST(the_character_fades_when_a_wall_brings_the_camera_close)
{
    while (next_staging(SOLID, 0)) {
        add_floor();
        add_step(5, 0);
        stand(0, 0, -0.36, 180);
        start_camera();
        assert_between(amb_view_opacity(&camera.view, stage.player.position, 1.8f), 0, 0.1);
        float opacity = 0;
        while (feet().z > -4) {
            frame(with(ahead, AMB_COMMAND_WALK), (amb_look){0});
            float now = amb_view_opacity(&camera.view, stage.player.position, 1.8f);
            assert_between(now, opacity - 1e-4, fmin(opacity + 0.5, 1));
            opacity = now;
        }
        assert_near(opacity, 1, 0);
    }
}

/* C2 */
TEST(a_wall_brings_it_in_at_once_and_it_eases_back_out)
{
    for (int behind = 1; behind <= 3; behind++) {
        while (next_staging(ANY, behind)) {
            add_floor();
            begin_mover();
            add_block(-2, 2, 0, 5, -behind - 0.1, -behind);
            stage.mover.position.x = 20;
            stand(0, 0, 0, 0);
            start_camera();
            assert_near(camera.view.distance, 5, 1e-4);

            stage.mover.position.x = 0;
            frame(rest, (amb_look){0});
            assert_between(from_world(camera.view.position).z, -behind, -behind + 0.4);

            stage.mover.position.x = 20;
            float start = camera.view.distance;
            for (int i = 1; (float)i * stage.tick < 4; i++) {
                float last = camera.view.distance;
                frame(rest, (amb_look){0});
                bool early = (float)i * stage.tick < 0.2f;
                assert_between(camera.view.distance, last, early ? amb_lerp(start, 5, 0.9f) : 5);
            }
            assert_near(camera.view.distance, 5, 0.01);
        }
    }
}

/* C3 */
TEST(a_post_passing_in_front_does_not_move_it)
{
    for (int i = 0; i < 8; i++) {
        while (next_staging(SOLID, i)) {
            double behind = 0.7 + 0.45 * i;
            add_floor();
            if (i % 2)
                add_cylinder(0, -behind, 0.1, 0, 6);
            else
                add_block(-0.1, 0.1, 0, 6, -behind - 0.1, -behind + 0.1);
            stand(0, 0, 0, -60);
            start_camera();
            for (long frames = lroundf(1 / stage.tick); frames > 0; frames--) {
                frame(rest, (amb_look){.right = amb_radians(-120) * stage.tick});
                assert_near(camera.view.distance, 5, 1e-4);
            }
            assert_between(from_world(camera.view.position).x, -5, -3);
        }
    }
}

/* C2 */
TEST(a_narrow_panel_is_a_wall_and_not_a_post)
{
    for (int i = 0; i < 5; i++) {
        while (next_staging(SOLID, i)) {
            add_floor();
            add_block(-0.1 - 0.1 * i, 0.5 - 0.1 * i, 0, 6, -3.1, -3);
            stand(0, 0, 0, 0);
            start_camera();
            assert_between(camera.view.distance, 2, 3);
        }
    }
}

TEST(it_eases_back_out_from_a_post_that_it_had_to_dodge)
{
    while (next_staging(SOLID, 0)) {
        add_floor();
        add_cylinder(0, -4.8, 0.1, 0, 6);
        stand(0, 0, 0, 0);
        start_camera();
        assert_between(camera.view.distance, 4, 4.7);
        frame(rest, (amb_look){.right = 1});
        assert_between(camera.view.distance, 4, 4.75);
    }
}

TEST(it_keeps_its_distance_coming_out_of_a_tunnel)
{
    while (next_staging(SOLID, 0)) {
        add_floor();
        add_block(-3, 3, 1.35, 3, 1, 3);
        stand(0, 0, 0, 0);
        start_camera();
        while (feet().z < 12) {
            frame(with(ahead, feet().z < 2 ? AMB_COMMAND_CROUCH : 0),
                  (amb_look){.low = stage.player.crouching});
            assert_between(camera.view.distance, 1.2, 5);
        }
        assert_near(camera.view.pivot.y - stage.player.position.y, 1.4, 0.01);
    }
}

TEST(the_shoulder_offset_is_to_the_right_and_gives_way_to_a_wall)
{
    for (int close = 0; close < 2; close++) {
        while (next_staging(SOLID, close)) {
            add_floor();
            add_step(5, close ? 0.5 : 3);
            stand(0, 0, 0, 90);
            start_camera();
            settings.shoulder = 0.6f;
            for (long i = lroundf(2 / stage.tick); i > 0; i--)
                frame(rest, (amb_look){0});
            amb_point pivot = from_world(camera.view.pivot);
            assert_between(pivot.z, close ? 0 : 0.599, close ? 0.5 - near_plane_reach : 0.601);
            assert_near(pivot.x, 0, 0.001);
            assert_near(from_world(camera.view.position).z, pivot.z, 0.001);
            assert_near(camera.view.distance, 5, 0.01);
        }
    }
}

TEST(a_blend_goes_through_nothing_and_ends_on_its_target)
{
    const amb_point starts[] = {{0, 2, 12}, {6, 0.5, 9}, {-3, 9, 7}};
    for (int i = 0; i < COUNT(starts); i++) {
        while (next_staging(ANY, i)) {
            add_slope(-REACH, 0, 1, 0);
            add_slope(1, 0, 3, 6);
            add_slope(3, 6, 5, 0);
            add_slope(5, 0, REACH, 0);
            stand(0, 0, -1, 0);
            start_camera();
            amb_camera_blend blend = {.from = camera.view, .seconds = 0.5f};
            blend.from.position = blend.from.pivot = to_world(starts[i]);
            blend.from.distance = 0;
            amb_view view = blend.from;
            for (long frames = lroundf(0.5f / stage.tick); frames >= 0; frames--) {
                view = amb_camera_blend_step(&blend, &settings, &stage.world, &camera.view,
                                             stage.tick);
                check_it_is_clear(&view);
            }
            assert_near(distance_between(view.position, camera.view.position), 0, 0);
            assert_near(view.heading, camera.view.heading, 0);
            assert_near(view.pitch, camera.view.pitch, 0);
        }
    }
}

TEST(the_free_camera_cannot_fly_out_of_a_room_or_into_its_furniture)
{
    uint32_t seed = 5;
    while (next_staging(SOLID, 0)) {
        add_cylinder(2, 2, 0.8, 0, 3);
        add_block(-4, -2, 1, 1.02, 1, 4);
        stand_in_a_room(6, 4);
        start_camera();
        amb_free_camera flyer = amb_free_camera_start(camera.view);
        double flown = 0;
        for (int leg = 0; leg < 30; leg++) {
            amb_look look = random_look(&seed);
            amb_vec3 move = {.x = random_between(&seed, -1, 1), .z = 1};
            move.y = random_between(&seed, -1, 1);
            for (long i = lroundf(0.3f / stage.tick); i > 0; i--) {
                amb_point before = flyer.view.position;
                amb_free_camera_step(&flyer, &settings, &stage.world, move, look, stage.tick);
                check_it_is_clear(&flyer.view);
                flown += distance_between(before, flyer.view.position);
            }
            amb_point at = from_world(flyer.view.position);
            assert_between(fmax(fabs(at.x), fabs(at.z)), 0, 6);
            assert_between(at.y, 0, 4);
        }
        assert_between(flown, 10, INFINITY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged_test(it_stays_inside_a_room_and_clear_of_its_walls),
        staged_test(it_passes_through_neither_a_floor_nor_a_ceiling),
        staged_test(it_ducks_under_a_ceiling_lower_than_its_pivot),
        staged_test(it_stays_clear_of_a_hillside),
        staged_test(it_stays_out_of_the_posts_that_it_lets_pass),
        staged_test(the_character_fades_when_a_wall_brings_the_camera_close),
        staged_test(a_wall_brings_it_in_at_once_and_it_eases_back_out),
        staged_test(a_post_passing_in_front_does_not_move_it),
        staged_test(a_narrow_panel_is_a_wall_and_not_a_post),
        staged_test(it_eases_back_out_from_a_post_that_it_had_to_dodge),
        staged_test(it_keeps_its_distance_coming_out_of_a_tunnel),
        staged_test(the_shoulder_offset_is_to_the_right_and_gives_way_to_a_wall),
        staged_test(a_blend_goes_through_nothing_and_ends_on_its_target),
        staged_test(the_free_camera_cannot_fly_out_of_a_room_or_into_its_furniture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
