/* Analog values: zones, responses, filters, and trading places with buttons. */
#include "desk.h"

static const int rates[] = {15, 30, 60, 120, 495, 1000}; /* each has a frame end every 0.2 s */
enum { RATE_COUNT = sizeof rates / sizeof *rates };

TEST(a_stick_rises_evenly_between_its_zones_at_any_angle)
{
    clear_desk();
    int move = add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, "Pad.LeftStick");
    move_stick(0.1f, 0.1f);
    assert_vector(vector_of(move), 0, 0, 0);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const float x = cosf(amb_radians((float)degrees)), y = sinf(amb_radians((float)degrees));
        for (int percent = 0; percent <= 100; percent++) {
            const float push = (float)percent / 100,
                        length = amb_clamp((push - 0.15f) / 0.8f, 0, 1);
            move_stick(push * x, push * y);
            assert_vector(vector_of(move), length * x, length * y, 1e-5);
        }
    }
}

TEST(a_trigger_follows_the_zones_that_are_set)
{
    clear_desk();
    input.settings = (amb_input_settings){.dead_zone = 0.3f, .full_zone = 0.7f};
    int throttle = add_action(AMB_ACTION_AXIS, AMB_BASE_CONTEXT, "axis(Pad.LT, Pad.RT)");
    const float pulls[] = {0.3f, 0.4f, 0.7f, 2}, values[] = {0, 0.25f, 1, 1};
    for (int i = 0; i < 4; i++) {
        move_axis(AMB_AXIS_LEFT_TRIGGER, pulls[i]);
        assert_near(value_of(throttle), -values[i], 1e-6);
    }
}

TEST(a_curve_changes_the_length_and_keeps_the_direction)
{
    amb_response response = amb_response_defaults();
    assert_vector(amb_response_shape(&response, (amb_vec2){0.3f, -0.4f}), 0.3f, -0.4f, 0);
    response.curve = 2;
    assert_vector(amb_response_shape(&response, (amb_vec2){0.3f, -0.4f}), 0.15, -0.2, 1e-6);
    response.curve = 0.5f;
    assert_vector(amb_response_shape(&response, (amb_vec2){0, 0.25f}), 0, 0.5, 1e-6);
    assert_vector(amb_response_shape(&response, (amb_vec2){0, 0}), 0, 0, 0);
}

TEST(sensitivity_scales_and_inverts_a_stick_and_the_mouse_but_only_the_stick_is_curved)
{
    clear_desk();
    int look = add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, "Pad.LeftStick, Motion");
    amb_response response = amb_response_defaults();
    response.curve = 2;
    response.sensitivity = (amb_vec2){2, -3};
    move_stick(0, 0.55f);
    amb_actions_set_response(&actions, look, response);
    assert_vector(vector_of(look), 0, -0.75, 1e-5);
    move_mouse(10, -10);
    assert_vector(vector_of(look), 20, -30.75, 1e-5);
}

TEST(an_axis_presses_and_releases_at_different_pushes)
{
    clear_desk();
    input.settings = (amb_input_settings){.dead_zone = 0, .full_zone = 1};
    int fire = add_button("Pad.RT");
    amb_response response = amb_response_defaults();
    response.press = 0.8f;
    response.release = 0.2f;
    amb_actions_set_response(&actions, fire, response);
    const float pulls[] = {0.79f, 0.81f, 0.21f, 0.9f, 0.19f, 0.79f};
    for (int i = 0; i < 6; i++) {
        move_axis(AMB_AXIS_RIGHT_TRIGGER, pulls[i]);
        assert_int_equal(is_down(fire), i >= 1 && i <= 3);
    }
    assert_tally(fire, 1, 1, 0);
}

TEST(buttons_make_an_axis_on_which_opposites_cancel)
{
    clear_desk();
    int turn = add_action(AMB_ACTION_AXIS, AMB_BASE_CONTEXT, "axis(A, D), axis(Left, Right)");
    press(AMB_KEY_A);
    press(AMB_KEY_LEFT);
    assert_near(value_of(turn), -1, 0);
    press(AMB_KEY_D);
    assert_near(value_of(turn), 0, 0);
    release(AMB_KEY_A);
    release(AMB_KEY_LEFT);
    assert_near(value_of(turn), 1, 0);
}

TEST(keys_on_a_diagonal_are_no_faster)
{
    clear_desk();
    int move = add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, "vector(A, D, W, S), Pad.LeftStick");
    press(AMB_KEY_W);
    move_stick(0, 1);
    assert_vector(vector_of(move), 0, 1, 0);
    press(AMB_KEY_A);
    assert_vector(vector_of(move), -sqrt(0.5), sqrt(0.5), 1e-6);
    assert_tally(move, 1, 0, 0);
}

TEST(a_stick_that_swings_round_stays_down_for_every_action_on_it)
{
    clear_desk();
    int move = add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, "Pad.LeftStick");
    int lean = add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, "Pad.LeftStick");
    move_stick(1, 0);
    move_stick(0, 1);
    assert_tally(move, 1, 0, 0);
    assert_tally(lean, 1, 0, 0);
}

/* The exact output t seconds after the input steps from 0 to 1. */
static double step_response(const amb_response *response, double t)
{
    const double lag = response->low_pass, span = response->average;
    if (t <= 0)
        return 0;
    if (span == 0)
        return 1 - exp(-t / lag);
    const double late = fmax(t - span, 0);
    return (t - late - (lag > 0 ? lag * (exp(-late / lag) - exp(-t / lag)) : 0)) / span;
}

/* The input is 1 for 0.4 s, and then 0. */
static void assert_exact_at_every_rate(float low_pass, float average, double tolerance)
{
    amb_response response = amb_response_defaults();
    response.low_pass = low_pass;
    response.average = average;
    for (int i = 0; i < RATE_COUNT; i++) {
        amb_filter filter = {0};
        for (int frame = 1; frame <= 2 * rates[i]; frame++) {
            const double t = (double)frame / rates[i];
            const float level = 5 * frame <= 2 * rates[i] ? 1 : 0;
            amb_vec2 out =
                amb_filter_step(&filter, &response, (amb_vec2){level, -level}, 1 / (float)rates[i]);
            const double exact = step_response(&response, t) - step_response(&response, t - 0.4);
            assert_vector(out, exact, -exact, tolerance);
        }
    }
}

TEST(a_low_pass_gives_the_exact_answer_at_any_frame_rate)
{
    assert_exact_at_every_rate(0.1f, 0, 1e-4);
    assert_exact_at_every_rate(0.005f, 0, 1e-4);
}

TEST(a_moving_average_gives_the_exact_answer_at_any_frame_rate)
{
    assert_exact_at_every_rate(0, 0.2f, 1e-3);
    assert_exact_at_every_rate(0, 0.02f, 1e-3);
    /* A step that falls inside a slice is spread over it, which is out by a quarter of it at most.
     */
    assert_exact_at_every_rate(0, 0.27f, 0.25 / AMB_AVERAGE_SLICES);
}

TEST(both_filters_together_give_the_exact_answer_at_any_frame_rate)
{
    assert_exact_at_every_rate(0.1f, 0.2f, 1e-3);
    assert_exact_at_every_rate(0.1f, 0.02f, 1e-3);
}

TEST(a_filtered_action_reads_the_same_at_any_frame_rate_and_presses_at_once)
{
    float first = 0;
    for (int i = 0; i < RATE_COUNT; i++) {
        clear_desk_at(rates[i]);
        int forward = add_button("W");
        amb_response response = amb_response_defaults();
        response.low_pass = 0.1f;
        response.average = 0.27f;
        amb_actions_set_response(&actions, forward, response);
        elapse(0.013);
        press(AMB_KEY_W);
        assert_true(is_down(forward));
        elapse(0.21);
        release(AMB_KEY_W);
        elapse(0.177);
        amb_actions_advance(&actions, now);
        first = i == 0 ? value_of(forward) : first;
        assert_near(value_of(forward), first, 1e-4);
        assert_near(first, step_response(&response, 0.387) - step_response(&response, 0.177), 0.01);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stick_rises_evenly_between_its_zones_at_any_angle),
        cmocka_unit_test(a_trigger_follows_the_zones_that_are_set),
        cmocka_unit_test(a_curve_changes_the_length_and_keeps_the_direction),
        cmocka_unit_test(
            sensitivity_scales_and_inverts_a_stick_and_the_mouse_but_only_the_stick_is_curved),
        cmocka_unit_test(an_axis_presses_and_releases_at_different_pushes),
        cmocka_unit_test(buttons_make_an_axis_on_which_opposites_cancel),
        cmocka_unit_test(keys_on_a_diagonal_are_no_faster),
        cmocka_unit_test(a_stick_that_swings_round_stays_down_for_every_action_on_it),
        cmocka_unit_test(a_low_pass_gives_the_exact_answer_at_any_frame_rate),
        cmocka_unit_test(a_moving_average_gives_the_exact_answer_at_any_frame_rate),
        cmocka_unit_test(both_filters_together_give_the_exact_answer_at_any_frame_rate),
        cmocka_unit_test(a_filtered_action_reads_the_same_at_any_frame_rate_and_presses_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
