/* Listening for the next input, and finding what it clashes with. */
#include "desk.h"

static void start_listening(void)
{
    clear_desk();
    plug_joystick(1);
    amb_actions_listen(&actions, 5);
}

static void assert_heard(const char *expected)
{
    amb_gesture gesture;
    char text[100];
    assert_false(amb_actions_is_listening(&actions));
    assert_true(amb_actions_take_heard(&actions, &gesture));
    amb_gesture_print(&gesture, text, sizeof text);
    assert_string_equal(text, expected);
    assert_false(amb_actions_take_heard(&actions, &gesture));
    amb_actions_listen(&actions, 5);
}

TEST(keys_buttons_the_wheel_and_halves_of_axes_are_heard)
{
    start_listening();
    tap(AMB_KEY_COMMA);
    assert_heard("Comma");
    tap(AMB_MOUSE_RIGHT);
    assert_heard("Mouse.Right");
    tap(AMB_PAD_Y);
    assert_heard("Pad.Y");
    turn_wheel(0, -1);
    assert_heard("Wheel.Down");
    move_stick(-0.9f, 0.3f);
    assert_heard("Pad.LeftStickLeft");
    move_axis(AMB_AXIS_RIGHT_TRIGGER, 1);
    assert_heard("Pad.RightTrigger");
    set_button(1, AMB_JOY_BUTTON_0 + 17, true);
    assert_heard("Joy.Button17");
    move_raw_axis(1, 2, 1);
    assert_heard("Joy.Axis2+");
}

TEST(a_modifier_is_heard_with_a_key_or_alone_when_it_is_let_go)
{
    start_listening();
    press(AMB_KEY_RIGHT_SHIFT);
    assert_true(amb_actions_is_listening(&actions));
    release(AMB_KEY_RIGHT_SHIFT);
    assert_heard("RightShift");
    press(AMB_KEY_LEFT_SHIFT);
    press(AMB_KEY_RIGHT_CONTROL);
    press(AMB_KEY_S);
    assert_heard("Ctrl+Shift+S");
}

TEST(held_controls_drift_motion_and_the_window_are_not_heard)
{
    clear_desk();
    int close = add_button("Window.Close");
    press(AMB_KEY_ENTER);
    press(AMB_KEY_LEFT_ALT);
    move_stick(0, 1);
    amb_actions_listen(&actions, 5);
    press(AMB_KEY_ENTER); /* a repeat */
    release(AMB_KEY_ENTER);
    move_stick(0.3f, 0.9f);
    move_mouse(100, 100);
    deliver((amb_event){.kind = AMB_EVENT_WINDOW, .control = AMB_WINDOW_CLOSE});
    assert_tally(close, 1, 1, 0);
    tap(AMB_KEY_K);
    assert_heard("K");
}

TEST(a_modifier_that_was_already_held_does_not_join_a_new_one)
{
    clear_desk();
    press(AMB_KEY_LEFT_SHIFT);
    amb_actions_listen(&actions, 5);
    press(AMB_KEY_LEFT_CONTROL);
    press(AMB_KEY_K);
    assert_heard("Ctrl+K");
}

TEST(listening_ends_with_nothing_when_time_runs_out_or_it_is_given_up)
{
    for (int gives_up = 0; gives_up < 2; gives_up++) {
        start_listening();
        int jump = add_button("Space");
        elapse(4.99);
        assert_true(amb_actions_is_listening(&actions));
        gives_up ? amb_actions_listen(&actions, 0) : elapse(0.02);
        tap(AMB_KEY_SPACE);
        amb_gesture gesture;
        assert_false(amb_actions_take_heard(&actions, &gesture));
        assert_tally(jump, 1, 1, 0);
    }
}

TEST(the_heard_press_does_nothing_else_even_once_it_is_bound)
{
    start_listening();
    int old = add_button("K, tap(K), hold(K), double(K), K > L, Pad.LeftStickUp");
    press(AMB_KEY_K);
    int bound = add_button("K");
    elapse(0.1);
    release(AMB_KEY_K);
    tap(AMB_KEY_L);
    assert_heard("K");
    move_stick(0, 0.7f);
    move_stick(0, 1);
    elapse(1);
    assert_int_equal(tallies[old].starts + tallies[bound].starts, 0);
    tap(AMB_KEY_K);
    assert_tally(bound, 1, 1, 0);
}

TEST(a_heard_turn_of_the_wheel_does_nothing_else_however_many_notches_it_has)
{
    start_listening();
    int next = add_button("Wheel.Up");
    turn_wheel(0, 3);
    assert_heard("Wheel.Up");
    assert_tally(next, 0, 0, 0);
}

TEST(listening_cancels_what_is_held)
{
    clear_desk();
    int forward = add_button("W");
    press(AMB_KEY_W);
    amb_actions_listen(&actions, 5);
    assert_tally(forward, 1, 0, 1);
}

static int count_clashes(const char *bound, const char *wanted)
{
    clear_desk();
    add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, bound);
    const amb_gesture gesture = gesture_from(wanted);
    return amb_actions_conflicts(&actions, add_button("none"), &gesture, NULL, 0);
}

TEST(gestures_conflict_when_one_would_set_off_the_other)
{
    static const struct {
        const char *a, *b;
        int conflicts;
    } pairs[] = {
        {"E", "E", 1},
        {"E", "F", 0},
        {"E", "hold(E)", 1},
        {"tap(E)", "hold(E)", 0},
        {"J+K", "K+J", 1},
        {"Ctrl+Q", "Q", 0},
        {"Ctrl+Q", "RightControl+Q", 1},
        {"LeftShift", "RightShift", 0},
        {"J > K", "J > K", 1},
        {"J > K", "K > J", 0},
        {"vector(A, D, W, S)", "W", 1},
        {"Pad.LeftStick", "Pad.LeftY", 1},
        {"Pad.LeftStick", "Pad.RightStick", 0},
        {"Wheel", "Wheel.Up", 1},
        {"rotate(Pad.LeftStick, 360)", "rotate(Pad.LeftStick, -360)", 0},
    };
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        if (count_clashes(pairs[i].a, pairs[i].b) != pairs[i].conflicts ||
            count_clashes(pairs[i].b, pairs[i].a) != pairs[i].conflicts)
            fail_msg("%s and %s should give %d", pairs[i].a, pairs[i].b, pairs[i].conflicts);
}

TEST(each_other_action_is_reported_once_a_context_as_far_as_there_is_room)
{
    clear_desk();
    int menu = amb_actions_add_context(&actions, "menu", 1, AMB_SWALLOW_ALL);
    int own = add_button("E"), use = add_button("E, hold(E)");
    rebind(use, menu, "E");
    add_button("E");
    const amb_gesture gesture = gesture_from("E");
    amb_conflict found[3] = {[2] = {-1, -1}};
    assert_int_equal(amb_actions_conflicts(&actions, own, &gesture, found, 2), 3);
    const amb_conflict expected[] = {{use, AMB_BASE_CONTEXT}, {use, menu}, {-1, -1}};
    assert_memory_equal(found, expected, sizeof found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_buttons_the_wheel_and_halves_of_axes_are_heard),
        cmocka_unit_test(a_modifier_is_heard_with_a_key_or_alone_when_it_is_let_go),
        cmocka_unit_test(held_controls_drift_motion_and_the_window_are_not_heard),
        cmocka_unit_test(a_modifier_that_was_already_held_does_not_join_a_new_one),
        cmocka_unit_test(listening_ends_with_nothing_when_time_runs_out_or_it_is_given_up),
        cmocka_unit_test(the_heard_press_does_nothing_else_even_once_it_is_bound),
        cmocka_unit_test(a_heard_turn_of_the_wheel_does_nothing_else_however_many_notches_it_has),
        cmocka_unit_test(listening_cancels_what_is_held),
        cmocka_unit_test(gestures_conflict_when_one_would_set_off_the_other),
        cmocka_unit_test(each_other_action_is_reported_once_a_context_as_far_as_there_is_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
