/* Asking about actions, and driving them from a program. */
#include "desk.h"

TEST(every_kind_of_action_goes_through_four_states)
{
    const char *const bindings[] = {"D", "axis(D, A)", "vector(A, W, S, D)"};
    for (amb_action_kind kind = 0; kind <= AMB_ACTION_VECTOR; kind++) {
        clear_desk();
        int action = add_action(kind, AMB_BASE_CONTEXT, bindings[kind]);
        press(AMB_KEY_D);
        assert_int_equal(end_frame(action), AMB_PRESSED);
        assert_int_equal(end_frame(action), AMB_HELD);
        release(AMB_KEY_D);
        assert_int_equal(end_frame(action), AMB_RELEASED);
        assert_int_equal(end_frame(action), AMB_UP);
    }
}

TEST(a_tap_within_a_frame_fires_once_at_any_frame_rate)
{
    for (int fps = 15; fps <= 500; fps += 485) {
        clear_desk_at(fps);
        int jump = add_button("Space");
        tap(AMB_KEY_SPACE);
        elapse(1);
        assert_int_equal(tallies[jump].polled_presses, 1);
        assert_tally(jump, 1, 1, 0);
        uint32_t taken = 0;
        assert_true(amb_actions_take(&actions, jump, &taken));
        assert_false(amb_actions_take(&actions, jump, &taken));
    }
}

TEST(time_held_counts_from_the_first_of_two_keys)
{
    clear_desk();
    int walk = add_button("W, Up");
    press(AMB_KEY_W);
    elapse(0.25);
    press(AMB_KEY_UP);
    release(AMB_KEY_W);
    elapse(0.5);
    amb_actions_advance(&actions, now - 5);
    amb_actions_advance(&actions, NAN);
    assert_near(amb_actions_time_held(&actions, walk), 0.75, 1e-9);
    release(AMB_KEY_UP);
    assert_near(amb_actions_time_held(&actions, walk), 0, 0);
}

TEST(a_press_is_remembered_for_as_long_as_is_asked)
{
    clear_desk();
    int jump = add_button("Space");
    assert_false(amb_actions_pressed_within(&actions, jump, 1e9));
    tap(AMB_KEY_SPACE);
    next_frame();
    elapse(0.12);
    assert_true(amb_actions_pressed_within(&actions, jump, 0.12));
    assert_false(amb_actions_pressed_within(&actions, jump, 0.119));
}

TEST(consuming_hides_the_presses_so_far_and_no_later_one)
{
    clear_desk();
    int jump = add_button("Space");
    tap(AMB_KEY_SPACE);
    press(AMB_KEY_SPACE);
    assert_int_equal(amb_actions_presses(&actions, jump), 2);
    amb_actions_consume(&actions, jump);
    assert_int_equal(amb_actions_read(&actions, jump), AMB_HELD);
    assert_false(amb_actions_pressed_within(&actions, jump, 1));
    release(AMB_KEY_SPACE);
    press(AMB_KEY_SPACE);
    assert_int_equal(amb_actions_presses(&actions, jump), 1);
    assert_true(amb_actions_pressed_within(&actions, jump, 1));
}

TEST(the_press_rate_holds_steady_and_then_dies_away)
{
    clear_desk();
    int row = add_button("E");
    for (int i = 0; i < 6; i++) {
        tap(AMB_KEY_E);
        elapse(0.125);
        assert_near(amb_actions_press_rate(&actions, row), i < 2 ? 0 : 8, 1e-4);
    }
    elapse(10);
    assert_between(amb_actions_press_rate(&actions, row), 0, 0.2);
}

TEST(a_program_drives_an_action_as_one_more_binding_would)
{
    clear_desk();
    int jump = add_button("Space");
    amb_actions_set(&actions, jump, (amb_vec2){1, 0});
    assert_int_equal(end_frame(jump), AMB_PRESSED);
    tap(AMB_KEY_SPACE);
    amb_actions_push(&actions, amb_actions_add_context(&actions, "off", 1, AMB_SWALLOW_ALL));
    focus(false);
    assert_int_equal(end_frame(jump), AMB_HELD);
    amb_actions_set(&actions, jump, (amb_vec2){0, 0});
    assert_int_equal(end_frame(jump), AMB_RELEASED);
    assert_tally(jump, 1, 1, 0);
    assert_int_equal(tallies[jump].start.control, AMB_NO_CONTROL);
}

TEST(what_a_program_sets_is_kept_within_the_range_of_the_action)
{
    clear_desk();
    const double expected[][2] = {{0, 0}, {-1, 0}, {-sqrt(0.5), sqrt(0.5)}};
    for (amb_action_kind kind = 0; kind <= AMB_ACTION_VECTOR; kind++) {
        int action = add_action(kind, AMB_BASE_CONTEXT, "none");
        amb_actions_set(&actions, action, (amb_vec2){-5, 5});
        assert_vector(vector_of(action), expected[kind][0], expected[kind][1], 1e-6);
        amb_actions_set(&actions, action, (amb_vec2){NAN, NAN});
        assert_vector(vector_of(action), 0, 0, 0);
    }
}

TEST(an_action_is_found_by_its_whole_name_in_any_case)
{
    clear_desk();
    int jumping = amb_actions_add(&actions, "jumping"), jump = amb_actions_add(&actions, "jump");
    assert_int_equal(amb_actions_find(&actions, "JUMP"), jump);
    assert_int_equal(amb_actions_find(&actions, "Jumping"), jumping);
    assert_int_equal(amb_actions_find(&actions, "jum"), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_action_goes_through_four_states),
        cmocka_unit_test(a_tap_within_a_frame_fires_once_at_any_frame_rate),
        cmocka_unit_test(time_held_counts_from_the_first_of_two_keys),
        cmocka_unit_test(a_press_is_remembered_for_as_long_as_is_asked),
        cmocka_unit_test(consuming_hides_the_presses_so_far_and_no_later_one),
        cmocka_unit_test(the_press_rate_holds_steady_and_then_dies_away),
        cmocka_unit_test(a_program_drives_an_action_as_one_more_binding_would),
        cmocka_unit_test(what_a_program_sets_is_kept_within_the_range_of_the_action),
        cmocka_unit_test(an_action_is_found_by_its_whole_name_in_any_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
