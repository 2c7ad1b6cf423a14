/* What the overlay and the help have to say. */
#include "demo/game/jump_log.h"
#include "demo/game/monitor.h"
#include "demo/game/rebinder.h"
#include "demo/ui/hints.h"
#include "demo/ui/hud.h"
#include "demo/ui/lettering.h"
#include "demo/ui/readouts.h"
#include "support.h"

#include <string.h>

static const float dt = 1.0f / 120;

/* A deck 2 m square with its top at 0, a wall along its -X side, and a floor 3 m down. */
static void search_deck(const void *geometry, amb_search *search)
{
    (void)geometry;
    static const amb_point centres[] = {{0, -0.5, 0}, {-1, 1, 0}, {0, -3.5, 0}};
    static const amb_vec3 half_sizes[] = {{1, 0.5f, 1}, {0.1f, 1, 1}, {50, 0.5f, 50}};
    for (int i = 0; i < 3; i++) {
        amb_shape shape = {
            .kind = AMB_SHAPE_BOX,
            .box = amb_box_upright(amb_between(search->origin, centres[i]), half_sizes[i], 0)};
        search->found(search, &shape);
    }
}

typedef struct {
    amb_world world;
    amb_player_settings settings;
    amb_player player;
    JumpLog log;
} Trial;

static Trial on_the_deck(float heading)
{
    Trial trial = {.world = amb_empty_world(), .settings = amb_player_defaults()};
    trial.world.search = search_deck;
    trial.player = amb_player_spawn(&trial.settings, &trial.world, (amb_point){0, 0, 0}, heading);
    return trial;
}

static void run(Trial *trial, amb_command command, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        amb_player before = trial->player;
        amb_player_step(&trial->player, &trial->settings, &trial->world, command, dt);
        jump_log_tick(&trial->log, &before, &trial->player, &trial->settings, command, dt);
    }
}

static void check_press(Trial *trial, int ticks_before, bool fires, const char *words)
{
    run(trial, (amb_command){.buttons = AMB_COMMAND_JUMP_HELD}, ticks_before);
    run(trial, (amb_command){.buttons = AMB_COMMAND_JUMP | AMB_COMMAND_JUMP_HELD}, 1);
    run(trial, (amb_command){.buttons = AMB_COMMAND_JUMP_HELD}, words ? 240 : 0);
    if (words && !strstr(trial->log.verdict, words))
        fail_msg("\"%s\" lacks \"%s\"", trial->log.verdict, words);
    assert_int_equal(trial->log.fired, fires);
}

TEST(a_second_press_is_explained_by_when_it_came)
{
    /* A held jump is in the air for 83 ticks. */
    static const struct {
        int wait;
        bool fires;
        const char *words;
    } cases[] = {{10, false, "still in the air"},
                 {59, false, "0.20 s before landing"},
                 {77, true, "kept the press for 0.05 s"},
                 {120, true, "from the ground"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Trial trial = on_the_deck(0);
        check_press(&trial, 1, true, NULL);
        check_press(&trial, cases[i].wait, cases[i].fires, cases[i].words);
    }
}

TEST(a_press_past_a_ledge_is_explained_by_coyote_time)
{
    for (int late = 0; late < 2; late++) {
        Trial trial = on_the_deck(0);
        while (trial.player.grounded)
            run(&trial, (amb_command){.forward = INT16_MAX}, 1);
        check_press(&trial, late ? 23 : 5, !late,
                    late ? "pressed 0.20 s after leaving" : "coyote time, 0.05 s after");
    }
}

TEST(a_survey_finds_the_floor_and_a_wall_once_each)
{
    Trial trial = on_the_deck(-AMB_PI / 2);
    run(&trial, (amb_command){0}, 2);
    assert_int_equal(
        amb_player_look_around(&trial.player, &trial.settings, &trial.world).contact_count, 1);
    run(&trial, (amb_command){.forward = INT16_MAX}, 60);
    amb_player_survey survey = amb_player_look_around(&trial.player, &trial.settings, &trial.world);
    assert_near(survey.low - survey.radius, 0.4, 1e-6);
    assert_near(survey.high + survey.radius, 1.8, 1e-6);
    assert_int_equal(survey.contact_count, 2);
    assert_near(survey.contacts[0].normal.y, 1, 1e-6);
    assert_near(survey.contacts[1].normal.x, 1, 1e-4);
    assert_near(trial.player.position.x + survey.contacts[1].place.x, -0.9, 1e-3);
}

static Controls controls;

static void press(amb_control key, bool on)
{
    controls_handle(&controls, (amb_event){.kind = AMB_EVENT_BUTTON, .control = key, .on = on});
}

TEST(the_timeline_keeps_a_long_hold_through_many_taps)
{
    static Monitor monitor;
    const Settings settings = settings_defaults();
    controls_init(&controls, &settings);
    for (int frame = 0; frame < 3 * MONITOR_SPANS; frame++) {
        controls_begin_frame(&controls);
        press(AMB_KEY_W, true);
        press(AMB_KEY_SPACE, true);
        press(AMB_KEY_SPACE, false);
        monitor_record(&monitor, &controls, frame + 1);
    }
    const Span *hold = monitor.open[ACTION_FORWARD];
    assert_near(hold->end - hold->start, 3 * MONITOR_SPANS, 0);
    assert_null(monitor.open[ACTION_JUMP]);
    assert_near(monitor_frame(&monitor, MONITOR_FRAMES - 1), 1, 0);
}

static const char *azerty(amb_control control)
{
    static const char *const typed[AMB_CONTROL_COUNT] = {
        [AMB_KEY_W] = "z", [AMB_KEY_A] = "q", [AMB_KEY_Q] = "a"};
    return typed[control];
}

static void check_help(PadFamily pad, const char *meaning, const char *keyboard, const char *button)
{
    HelpLine lines[MAX_HELP_LINES];
    int left = hints_for_help(&controls, (Labeller){azerty, pad}, lines);
    while (left > 0 && strcmp(lines[left - 1].meaning, meaning) != 0)
        left--;
    assert_true(left > 0);
    assert_string_equal(lines[left - 1].keyboard.text, keyboard);
    assert_string_equal(lines[left - 1].pad.text, button);
}

TEST(the_help_follows_the_layout_the_pad_and_the_bindings)
{
    Settings settings = settings_defaults();
    Problem problem;
    assert_true(
        settings_set(&settings, "bindings.play.crouch", "hold(Q, 0.5), Joy.Button3", &problem));
    controls_init(&controls, &settings);
    check_help(pad_family_of(0x045e), "Move", "ZQSD", "L stick");
    check_help(pad_family_of(0x045e), "Quit", "Ctrl+A", "");
    check_help(pad_family_of(0x045e), "Crouch", "Hold A", "Button3");
    check_help(pad_family_of(0x054c), "Jump", "Space", "Cross");
    check_help(pad_family_of(0x054c), "Throttle", "Z S", "R2 L2");
    check_help(pad_family_of(0x057e), "Jump", "Space", "B");
}

static void check_resume_hint(const char *pause, const char *control)
{
    Settings settings = settings_defaults();
    Problem problem;
    assert_true(settings_set(&settings, "bindings.play.pause", pause, &problem));
    controls_init(&controls, &settings);
    controls_set_mode(&controls, STATE_PAUSE, AMB_SCHEME_TANK);
    const Hints hints = hints_about(HINTS_PAUSE, &controls, (Labeller){azerty, PAD_XBOX});
    assert_int_equal(hints.count, 3);
    assert_string_equal(hints.list[2].control.text, control);
}

TEST(a_hint_never_offers_a_key_that_the_menu_has_taken)
{
    check_resume_hint("Escape", "Esc");
    check_resume_hint("F9", "F9");
    check_resume_hint("Enter, F9", "F9");
    check_resume_hint("Enter", "Esc");
    check_help(PAD_XBOX, "Pause", "Enter", "");
}

TEST(only_a_players_own_bindings_clash)
{
    Settings settings = settings_defaults();
    Problem problem;
    Clash clash;
    controls_init(&controls, &settings);
    for (Action action = 0; action < BINDABLE_ACTION_COUNT; action++)
        if (rebinder_find_clash(&controls, action, &clash))
            fail_msg("%s clashes with %s", action_name(action), action_name(clash.other));
    assert_true(settings_set(&settings, "bindings.play.fire", "E", &problem));
    controls_configure(&controls, &settings);
    assert_true(rebinder_find_clash(&controls, ACTION_FIRE, &clash));
    assert_int_equal(clash.other, ACTION_INTERACT);
}

typedef struct {
    float left, top, bottom;
} Extent;

/* Of what has been drawn since the last call. */
static Extent take_extent(Canvas *canvas)
{
    Extent extent = {INFINITY, INFINITY, -INFINITY};
    for (; canvas->count > 0; canvas->count--) {
        const CanvasVertex *corner = &canvas->vertices[canvas->count - 1];
        extent = (Extent){amb_min(extent.left, corner->x), amb_min(extent.top, corner->y),
                          amb_max(extent.bottom, corner->y)};
    }
    return extent;
}

static Game game;
static const Monitor idle_monitor;

static Extent extent_of_hints(Canvas *canvas, const Settings *settings)
{
    static const Menu menu;
    static const Toast toast;
    static const Meter meter;
    game.settings = settings;
    controls_init(&game.controls, settings);
    hud_draw(canvas, &(Hud){&game, &menu, &idle_monitor, &toast, &meter, {azerty, PAD_XBOX}});
    game.settings = NULL;
    return take_extent(canvas);
}

TEST(the_instruments_end_above_the_hints_at_any_size)
{
    static const int sizes[][3] = {{320, 200, 1}, {640, 360, 1}, {1920, 1080, 2}, {3840, 2160, 4}};
    const Settings settings = settings_defaults();
    Canvas canvas = {0};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        canvas_begin(&canvas, sizes[i][0], sizes[i][1], (float)sizes[i][2]);
        const Extent hints = extent_of_hints(&canvas, &settings);
        readouts_draw(&canvas, &game, &idle_monitor);
        assert_true(take_extent(&canvas).bottom <= hints.top);
    }
    canvas_free(&canvas);
}

TEST(long_gestures_do_not_pile_the_hints_over_the_character)
{
    Settings settings = settings_defaults();
    Problem problem;
    const char *gesture = "PageUp > PageDown > Insert > Delete > PrintScreen";
    assert_true(settings_set(&settings, "bindings.play.forward", gesture, &problem));
    assert_true(settings_set(&settings, "bindings.play.back", gesture, &problem));
    Canvas canvas = {0};
    canvas_begin(&canvas, 640, 480, 1);
    const Extent hints = extent_of_hints(&canvas, &settings);
    assert_true(hints.left >= 0 && hints.top > 0.8f * 480);
    canvas_free(&canvas);
}

TEST(a_number_loses_only_the_digits_that_do_not_fit)
{
    static const char *const wanted[] = {"123.456 m", "123.5 m", "123 m"};
    Canvas canvas = {0};
    canvas_begin(&canvas, 1280, 720, 1);
    for (int i = 0; i < 3; i++) {
        const float width = canvas_text_width(&canvas, TEXT_BODY, wanted[i]);
        lettering_number(&canvas, 123.456, " m", 500, 100, width + 1, 0);
        assert_near(take_extent(&canvas).left, 500 - width, 3);
    }
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_press_is_explained_by_when_it_came),
        cmocka_unit_test(a_press_past_a_ledge_is_explained_by_coyote_time),
        cmocka_unit_test(a_survey_finds_the_floor_and_a_wall_once_each),
        cmocka_unit_test(the_timeline_keeps_a_long_hold_through_many_taps),
        cmocka_unit_test(the_help_follows_the_layout_the_pad_and_the_bindings),
        cmocka_unit_test(a_hint_never_offers_a_key_that_the_menu_has_taken),
        cmocka_unit_test(only_a_players_own_bindings_clash),
        cmocka_unit_test(the_instruments_end_above_the_hints_at_any_size),
        cmocka_unit_test(long_gestures_do_not_pile_the_hints_over_the_character),
        cmocka_unit_test(a_number_loses_only_the_digits_that_do_not_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
