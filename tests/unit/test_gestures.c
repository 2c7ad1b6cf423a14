/* Gestures in time: sequences, taps, holds, mashing and turning a stick. */
#include "desk.h"

/* Each letter is a tap of its key, followed by this gap. */
static void type(const char *letters, double gap)
{
    for (; *letters; letters++) {
        tap((amb_control)*letters);
        elapse(gap);
    }
}

static int starts_from(const char *binding, const char *letters, double gap)
{
    clear_desk();
    int action = add_button(binding);
    type(letters, gap);
    return tallies[action].starts;
}

TEST(a_sequence_needs_its_order_and_each_step_in_time)
{
    assert_int_equal(starts_from("J > K > L", "JKLJKL", 0.5), 2);
    assert_int_equal(starts_from("J > K > L", "JKL", 0.501), 0);
    assert_int_equal(starts_from("sequence(J > K > L, 2)", "JKL", 1.9), 1);
    assert_int_equal(starts_from("J > K > L", "JLKLKJ", 0.1), 0);
    assert_int_equal(starts_from("A > B > C > D > E > F > G > H", "ABCDEFGH", 0.1), 1);
}

TEST(a_sequence_survives_a_false_start_and_other_keys)
{
    assert_int_equal(starts_from("J > K > L", "JKJJKL", 0.1), 1);
    assert_int_equal(starts_from("J > J > K", "JJJK", 0.1), 1);
    assert_int_equal(starts_from("J > K > L", "JWKWL", 0.1), 1);
}

TEST(a_sequence_or_a_double_tap_is_on_while_its_last_press_is_held)
{
    clear_desk();
    int sequence = add_button("J > K"), twice = add_button("double(K)");
    type("KJ", 0.1);
    press(AMB_KEY_K);
    elapse(5);
    assert_true(is_down(sequence) && is_down(twice));
    release(AMB_KEY_K);
    assert_tally(sequence, 1, 1, 0);
    assert_tally(twice, 1, 1, 0);
}

TEST(a_double_tap_takes_presses_in_pairs_that_come_in_time)
{
    assert_int_equal(starts_from("double(W)", "WW", 0.3), 1);
    assert_int_equal(starts_from("double(W)", "WWWW", 0.301), 0);
    assert_int_equal(starts_from("double(W)", "WWW", 0.1), 1);
    assert_int_equal(starts_from("double(W)", "WWWW", 0.1), 2);
}

TEST(a_tap_and_a_hold_share_a_key)
{
    const double times[] = {0.2, 0.201, 0.499, 0.5};
    for (int i = 0; i < 4; i++) {
        clear_desk();
        int tapped = add_button("tap(E)"), held = add_button("hold(E, 0.5)");
        press(AMB_KEY_E);
        elapse(times[i]);
        assert_int_equal(tallies[tapped].starts, 0);
        assert_int_equal(is_down(held), i == 3);
        release(AMB_KEY_E);
        elapse(1);
        assert_tally(tapped, i == 0, i == 0, 0);
        assert_tally(held, i == 3, i == 3, 0);
    }
}

TEST(a_hold_counts_from_the_press_even_if_that_waited_for_a_chord)
{
    clear_desk();
    int held = add_button("hold(J, 0.5)");
    add_button("J+K");
    press(AMB_KEY_J);
    elapse(2);
    assert_near(amb_actions_time_held(&actions, held), 1.5, 1e-4);
    assert_int_equal(tallies[held].start.control, AMB_NO_CONTROL);
}

TEST(mashing_is_on_for_as_long_as_it_is_fast_enough)
{
    assert_int_equal(starts_from("mash(E, 5)", "EEEEEEEE", 0.21), 0);
    assert_int_equal(starts_from("mash(E, 5)", "EEEEEEEE", 0.2), 1);
    assert_true(is_down(0));
    elapse(0.01);
    assert_tally(0, 1, 1, 0);
}

TEST(mashing_is_cancelled_by_losing_the_focus_or_the_pad_between_presses)
{
    for (int unplugs = 0; unplugs < 2; unplugs++) {
        clear_desk();
        int row = add_button("mash(Pad.A, 5)");
        for (int i = 0; i < 4; i++) {
            elapse(0.1);
            tap(AMB_PAD_A);
        }
        unplugs ? plug(0, false) : focus(false);
        elapse(1);
        assert_tally(row, 1, 0, 1);
    }
}

/* Degrees are clockwise from up. */
static void sweep(int from, int to, double seconds)
{
    enum { STEPS = 24 };
    for (int i = 0; i <= STEPS; i++) {
        const float angle = amb_radians((float)from + (float)((to - from) * i) / STEPS);
        elapse(i > 0 ? seconds / STEPS : 0);
        move_stick(sinf(angle), cosf(angle));
    }
}

TEST(a_rotation_fires_once_a_turn_in_its_own_direction_from_any_angle)
{
    for (int from = 0; from < 360; from += 50) {
        clear_desk();
        int clockwise = add_button("rotate(Pad.LeftStick)");
        int anticlockwise = add_button("rotate(Pad.LeftStick, -360)");
        sweep(from, from + 350, 0.5);
        assert_tally(clockwise, 0, 0, 0);
        sweep(from + 350, from + 760, 0.5);
        assert_tally(anticlockwise, 0, 0, 0);
        sweep(from + 760, from + 390, 0.5);
        assert_tally(clockwise, 2, 2, 0);
        assert_tally(anticlockwise, 1, 1, 0);
    }
}

TEST(a_slow_turn_or_a_waggle_is_no_rotation)
{
    clear_desk();
    int spin = add_button("rotate(Pad.LeftStick)");
    sweep(0, 720, 2.4);
    move_stick(0, 0);
    for (int i = 0; i < 4; i++) {
        sweep(0, 170, 0.1);
        sweep(170, 0, 0.1);
    }
    assert_tally(spin, 0, 0, 0);
}

TEST(a_quick_turn_counts_after_a_slow_lead_in)
{
    clear_desk();
    int spin = add_button("rotate(Pad.LeftStick)");
    sweep(0, 20, 0.8);
    sweep(20, 400, 0.4);
    assert_tally(spin, 1, 1, 0);
}

TEST(no_gesture_in_time_holds_up_a_plain_binding)
{
    clear_desk();
    int plain = add_button("J");
    add_button("J > J > K, double(J), tap(J), hold(J), mash(J), rotate(J, L, I, K)");
    for (int i = 1; i <= 4; i++) {
        press(AMB_KEY_J);
        assert_tally(plain, i, i - 1, 0);
        elapse(0.05);
        release(AMB_KEY_J);
        assert_tally(plain, i, i, 0);
    }
}

enum { BINDING_COUNT = 9 };

static void play_at(double fps, uint32_t seed)
{
    static const char *const bindings[BINDING_COUNT] = {
        "J", "L", "J+K", "J+K+L", "tap(K)", "hold(L, 0.2)", "double(J)", "mash(L, 3)", "J > K > L"};
    clear_desk_at(fps);
    for (int i = 0; i < BINDING_COUNT; i++)
        add_button(bindings[i]);
    for (int i = 0; i < 2000; i++) {
        const amb_control key = AMB_KEY_J + random_below(&seed, 3);
        set_button(0, key, !amb_button_down(input.keys[key]));
        elapse(random_between(&seed, 0, i % 3 ? 0.04f : 0.2f));
    }
    elapse(1);
}

TEST(every_gesture_comes_out_the_same_at_15_and_500_frames_a_second)
{
    Tally slow[BINDING_COUNT];
    play_at(15, 1);
    for (int i = 0; i < BINDING_COUNT; i++)
        slow[i] = tallies[i];
    play_at(500, 1);
    for (int i = 0; i < BINDING_COUNT; i++) {
        assert_true(slow[i].starts > 0);
        assert_tally(i, slow[i].starts, slow[i].ends, slow[i].cancels);
        assert_int_equal(slow[i].polled_presses, slow[i].starts);
        assert_int_equal(tallies[i].polled_presses, slow[i].starts);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sequence_needs_its_order_and_each_step_in_time),
        cmocka_unit_test(a_sequence_survives_a_false_start_and_other_keys),
        cmocka_unit_test(a_sequence_or_a_double_tap_is_on_while_its_last_press_is_held),
        cmocka_unit_test(a_double_tap_takes_presses_in_pairs_that_come_in_time),
        cmocka_unit_test(a_tap_and_a_hold_share_a_key),
        cmocka_unit_test(a_hold_counts_from_the_press_even_if_that_waited_for_a_chord),
        cmocka_unit_test(mashing_is_on_for_as_long_as_it_is_fast_enough),
        cmocka_unit_test(mashing_is_cancelled_by_losing_the_focus_or_the_pad_between_presses),
        cmocka_unit_test(a_rotation_fires_once_a_turn_in_its_own_direction_from_any_angle),
        cmocka_unit_test(a_slow_turn_or_a_waggle_is_no_rotation),
        cmocka_unit_test(a_quick_turn_counts_after_a_slow_lead_in),
        cmocka_unit_test(no_gesture_in_time_holds_up_a_plain_binding),
        cmocka_unit_test(every_gesture_comes_out_the_same_at_15_and_500_frames_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
