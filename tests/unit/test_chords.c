/* Chords, and what they hide and hold up. */
#include "desk.h"

enum { J, K, J_K };

static void bind_j_and_k(const char *chord)
{
    clear_desk();
    add_button("J");
    add_button("K");
    add_button(chord);
}

TEST(a_chord_fires_alone_in_either_order_within_its_tolerance)
{
    for (int i = 0; i < 4; i++) {
        bind_j_and_k(i < 2 ? "J+K" : "chord(J+K, 0.2)");
        press(i % 2 ? AMB_KEY_J : AMB_KEY_K);
        elapse(i < 2 ? 0.05 : 0.2);
        press(i % 2 ? AMB_KEY_K : AMB_KEY_J);
        assert_true(is_down(J_K));
        elapse(1);
        release(AMB_KEY_J);
        assert_tally(J_K, 1, 1, 0);
        elapse(1);
        release(AMB_KEY_K);
        assert_int_equal(tallies[J].starts + tallies[K].starts, 0);
    }
}

TEST(keys_that_come_too_far_apart_act_alone_and_the_second_does_not_wait)
{
    bind_j_and_k("J+K");
    press(AMB_KEY_J);
    elapse(0.049);
    assert_false(is_down(J));
    elapse(0.0011);
    assert_true(is_down(J));
    press(AMB_KEY_K);
    assert_true(is_down(K));
    elapse(1);
    assert_tally(J_K, 0, 0, 0);
}

TEST(a_waiting_key_holds_up_no_other)
{
    bind_j_and_k("J+K");
    int jump = add_button("Space");
    press(AMB_KEY_J);
    press(AMB_KEY_SPACE);
    assert_true(is_down(jump));
    press(AMB_KEY_K);
    assert_true(is_down(J_K));
}

TEST(a_tap_of_a_waiting_key_fires_once_on_its_release)
{
    bind_j_and_k("J+K");
    int tapped = add_button("tap(J)");
    tap(AMB_KEY_J);
    assert_tally(J, 1, 1, 0);
    press(AMB_KEY_K);
    elapse(1);
    assert_tally(J, 1, 1, 0);
    assert_tally(tapped, 1, 1, 0);
    assert_tally(J_K, 0, 0, 0);
}

TEST(a_chord_in_a_context_that_is_off_holds_up_nothing)
{
    bind_j_and_k("none");
    rebind(J_K, amb_actions_add_context(&actions, "menu", 1, AMB_LET_THROUGH), "J+K");
    press(AMB_KEY_J);
    assert_true(is_down(J));
}

TEST(a_longer_chord_hides_a_shorter_one_in_any_order)
{
    for (int order = 0; order < 6; order++) {
        bind_j_and_k("J+K");
        int all = add_button("J+K+L");
        for (int i = 0; i < 3; i++) {
            press(AMB_KEY_J + (order + i * (1 + order / 3)) % 3);
            elapse(0.02);
        }
        elapse(1);
        assert_tally(all, 1, 0, 0);
        assert_int_equal(tallies[J].starts + tallies[K].starts + tallies[J_K].starts, 0);
    }
}

TEST(the_shorter_chord_fires_when_the_longer_runs_out_of_time_or_a_key_is_let_go)
{
    for (int lets_go = 0; lets_go < 2; lets_go++) {
        bind_j_and_k("J+K");
        add_button("J+K+L");
        press(AMB_KEY_J);
        elapse(0.02);
        press(AMB_KEY_K);
        assert_false(is_down(J_K));
        lets_go ? release(AMB_KEY_K) : elapse(0.0301);
        assert_tally(J_K, 1, lets_go, 0);
        elapse(1);
        assert_int_equal(tallies[J].starts + tallies[K].starts, 0);
    }
}

TEST(a_chord_and_one_inside_it_are_never_down_together)
{
    bind_j_and_k("J+K");
    int all = add_button("J+K+L");
    press(AMB_KEY_J);
    press(AMB_KEY_K);
    elapse(1);
    press(AMB_KEY_L);
    elapse(1);
    assert_int_equal(is_down(J_K) + is_down(all), 1);
}

TEST(a_modifier_on_either_side_may_come_any_time_before_and_never_holds_up_its_key)
{
    for (int right = 0; right < 2; right++) {
        clear_desk();
        int plain = add_button("Q"), quit = add_button("Ctrl+Q");
        press(AMB_KEY_Q);
        assert_true(is_down(plain));
        release(AMB_KEY_Q);
        press(right ? AMB_KEY_RIGHT_CONTROL : AMB_KEY_LEFT_CONTROL);
        elapse(5);
        tap(AMB_KEY_Q);
        tap(AMB_KEY_Q);
        assert_tally(quit, 2, 2, 0);
        assert_tally(plain, 1, 1, 0);
    }
}

TEST(a_modifier_named_by_its_side_answers_to_that_side_alone)
{
    clear_desk();
    int quit = add_button("RightControl+Q");
    press(AMB_KEY_LEFT_CONTROL);
    tap(AMB_KEY_Q);
    press(AMB_KEY_RIGHT_CONTROL);
    tap(AMB_KEY_Q);
    assert_tally(quit, 1, 1, 0);
}

TEST(more_modifiers_hide_fewer)
{
    clear_desk();
    int save = add_button("LeftControl+S"), save_as = add_button("Ctrl+Shift+S");
    press(AMB_KEY_LEFT_CONTROL);
    tap(AMB_KEY_S);
    press(AMB_KEY_RIGHT_SHIFT);
    tap(AMB_KEY_S);
    assert_tally(save, 1, 1, 0);
    assert_tally(save_as, 1, 1, 0);
}

TEST(shift_held_for_sprint_does_not_block_a_key)
{
    clear_desk();
    int sprint = add_button("LeftShift"), forward = add_button("W");
    add_button("Shift+Tab, Ctrl+W");
    press(AMB_KEY_LEFT_SHIFT);
    press(AMB_KEY_W);
    assert_true(is_down(sprint) && is_down(forward));
}

TEST(a_control_marked_as_held_acts_as_a_modifier)
{
    bind_j_and_k("held(J)+K");
    tap(AMB_KEY_K);
    press(AMB_KEY_J);
    assert_true(is_down(J));
    elapse(5);
    tap(AMB_KEY_K);
    assert_tally(J_K, 1, 1, 0);
    assert_tally(K, 1, 1, 0);
    assert_tally(J, 1, 0, 0);
}

TEST(a_chord_hides_one_arm_of_a_vector)
{
    clear_desk();
    int move = add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, "vector(A, D, W, S)");
    add_button("Ctrl+S");
    press(AMB_KEY_LEFT_CONTROL);
    press(AMB_KEY_S);
    press(AMB_KEY_D);
    assert_vector(vector_of(move), 1, 0, 0);
}

TEST(a_chord_hides_the_wheel_from_a_button_and_from_an_axis)
{
    clear_desk();
    int bigger = add_button("Ctrl+Wheel.Up"), next = add_button("Wheel.Up");
    int zoom = add_action(AMB_ACTION_AXIS, AMB_BASE_CONTEXT, "Wheel");
    press(AMB_KEY_LEFT_CONTROL);
    turn_wheel(0, 1);
    assert_tally(bigger, 1, 1, 0);
    assert_tally(next, 0, 0, 0);
    assert_near(value_of(zoom), 0, 0);
}

/* I7 */
TEST(a_late_modifier_makes_the_chord_only_if_its_key_has_done_nothing_yet)
{
    for (int is_bound = 0; is_bound < 2; is_bound++) {
        clear_desk();
        int quit = add_button("Ctrl+Q"), sink = add_button(is_bound ? "Q" : "none");
        press(AMB_KEY_Q);
        elapse(0.02);
        press(AMB_KEY_RIGHT_CONTROL);
        assert_tally(sink, is_bound, 0, 0);
        assert_tally(quit, !is_bound, 0, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chord_fires_alone_in_either_order_within_its_tolerance),
        cmocka_unit_test(keys_that_come_too_far_apart_act_alone_and_the_second_does_not_wait),
        cmocka_unit_test(a_waiting_key_holds_up_no_other),
        cmocka_unit_test(a_tap_of_a_waiting_key_fires_once_on_its_release),
        cmocka_unit_test(a_chord_in_a_context_that_is_off_holds_up_nothing),
        cmocka_unit_test(a_longer_chord_hides_a_shorter_one_in_any_order),
        cmocka_unit_test(
            the_shorter_chord_fires_when_the_longer_runs_out_of_time_or_a_key_is_let_go),
        cmocka_unit_test(a_chord_and_one_inside_it_are_never_down_together),
        cmocka_unit_test(
            a_modifier_on_either_side_may_come_any_time_before_and_never_holds_up_its_key),
        cmocka_unit_test(a_modifier_named_by_its_side_answers_to_that_side_alone),
        cmocka_unit_test(more_modifiers_hide_fewer),
        cmocka_unit_test(shift_held_for_sprint_does_not_block_a_key),
        cmocka_unit_test(a_control_marked_as_held_acts_as_a_modifier),
        cmocka_unit_test(a_chord_hides_one_arm_of_a_vector),
        cmocka_unit_test(a_chord_hides_the_wheel_from_a_button_and_from_an_axis),
        cmocka_unit_test(a_late_modifier_makes_the_chord_only_if_its_key_has_done_nothing_yet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
