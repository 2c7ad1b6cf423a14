/* How the follow camera eases: over stairs, round behind the character, and between views. */
#include "amble/camera.h"
#include "stage.h"

static amb_camera_settings settings;
static amb_camera camera;
static amb_camera_blend blend;

static void start_camera(void)
{
    settings = amb_camera_defaults();
    camera = amb_camera_start(&settings, &stage.world, stage.player.position, stage.player.heading);
}

static void follow(amb_look look, float dt)
{
    amb_point drawn = stage.player.position;
    drawn.y += stage.player.stair_lag;
    amb_camera_step(&camera, &settings, &stage.world, drawn, stage.player.heading, look, dt);
}

/* C8 */
TEST(it_rises_smoothly_up_stairs)
{
    const amb_command gaits[] = {with(ahead, AMB_COMMAND_WALK), ahead, sprint};
    for (int i = 0; i < 3 * COUNT(gaits); i++) {
        while (next_staging(SOLID, i / 3.0)) {
            stage.tick = 1.0f / 120;
            add_stairs(16);
            stand(0, 0, -1, 30 * (i % 3));
            start_camera();
            int climbing = 0;
            double most = 0;
            for (int frames = 0; frames < 600 && feet().z < 6; frames++) {
                double before = camera.view.position.y;
                play(gaits[i / 3], 1.0 / 60);
                follow((amb_look){0}, 1.0f / 60);
                climbing += feet().z > 0 && feet().z < 16 * 0.28;
                assert_between(camera.view.position.y - before, -0.001, INFINITY);
                most = fmax(most, camera.view.position.y - before);
            }
            assert_near(feet().y, 16 * 0.18, 0.001);
            assert_between(most, 0.001, 2 * 16 * 0.18 / climbing);
        }
    }
}

/* Disturbs the camera if dt is 0, and otherwise lets it ease. Returns what is left to go. */
typedef double Easing(float dt);

static double zooming(float dt)
{
    follow((amb_look){.zoom = dt > 0 ? 0 : 4}, dt);
    return camera.view.distance - camera.zoom_goal;
}

static double rising(float dt)
{
    stage.player.position.y += dt > 0 ? 0 : 0.35;
    follow((amb_look){0}, dt);
    return stage.player.position.y + 1.4 - camera.view.pivot.y;
}

static double backing_out(float dt)
{
    if (dt == 0) {
        follow((amb_look){.up = 1}, 0);
        follow((amb_look){.up = -1}, 0);
    }
    follow((amb_look){0}, dt);
    return 5 - camera.view.distance;
}

static double recentring(float dt)
{
    if (dt == 0)
        follow((amb_look){.right = -2.5f}, 0);
    follow((amb_look){.recentre = dt == 0}, dt);
    return camera.orbit;
}

static double trailing(float dt)
{
    follow((amb_look){.right = dt > 0 ? 0 : 2, .trail = 1}, dt);
    return -camera.orbit;
}

static double blending(float dt)
{
    if (dt == 0) {
        blend = (amb_camera_blend){.from = camera.view, .seconds = 0.6f};
        follow((amb_look){.up = -0.8f}, 0);
    }
    amb_view view = amb_camera_blend_step(&blend, &settings, &stage.world, &camera.view, dt);
    return camera.view.position.y - view.position.y;
}

static double seconds_to_close_nine_tenths(Easing *easing, int fps)
{
    stand(0, 0, 0, 0);
    start_camera();
    double gap = easing(0), left = gap;
    assert_between(gap, 0.1, INFINITY);
    int frames = 0;
    for (int i = 0; i < 10 * fps; i++) {
        double last = left;
        left = easing(1 / (float)fps);
        assert_between(left, -1e-5, last + 1e-5);
        frames += last > gap / 10;
    }
    assert_between(left, -1e-5, gap / 100);
    return (double)frames / fps;
}

/* C11 */
TEST(every_easing_takes_the_same_time_at_any_frame_rate_and_never_overshoots)
{
    Easing *const easings[] = {zooming, rising, backing_out, recentring, trailing, blending};
    for (int i = 0; i < COUNT(easings); i++) {
        while (next_staging(BOXES, i)) {
            add_floor();
            double fine = seconds_to_close_nine_tenths(easings[i], 240);
            assert_between(fine, 0.05, 8);
            assert_near(seconds_to_close_nine_tenths(easings[i], 30), fine, 1.0 / 30);
        }
    }
}

static float orbit_after(amb_look look, int frames)
{
    start_camera();
    follow((amb_look){.right = -2}, 0);
    for (int i = 0; i < frames; i++)
        follow(look, 1.0f / 60);
    return camera.orbit;
}

TEST(it_trails_only_when_asked_and_once_turning_has_stopped)
{
    while (next_staging(BOXES, 0)) {
        add_floor();
        stand(0, 0, 0, 170);
        assert_near(orbit_after((amb_look){0}, 300), 2, 1e-5);
        assert_near(orbit_after((amb_look){.trail = 1}, 6), 2, 1e-5);
        assert_near(orbit_after((amb_look){.right = 0.001f, .trail = 1}, 300), 1.7, 1e-3);
        float keen = orbit_after((amb_look){.trail = 1}, 180);
        assert_between(keen, 0, 1);
        assert_between(orbit_after((amb_look){.trail = 0.3f}, 180), keen + 0.01, 1.99);
    }
}

TEST(a_blend_turns_the_short_way_round)
{
    amb_world world = amb_empty_world();
    amb_camera_settings defaults = amb_camera_defaults();
    amb_view to = amb_camera_start(&defaults, &world, (amb_point){0}, 3).view;
    blend = (amb_camera_blend){amb_camera_start(&defaults, &world, (amb_point){0}, -3).view, 1, 0};
    for (int i = 0; i < 70; i++) {
        amb_view view = amb_camera_blend_step(&blend, &defaults, &world, &to, 1.0f / 60);
        assert_between(fabsf(view.heading), 2.999, AMB_PI);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        staged_test(it_rises_smoothly_up_stairs),
        staged_test(every_easing_takes_the_same_time_at_any_frame_rate_and_never_overshoots),
        staged_test(it_trails_only_when_asked_and_once_turning_has_stopped),
        staged_test(a_blend_turns_the_short_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
