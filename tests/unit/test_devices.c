/* Devices as actions see them: the mouse, text, many pads, raw joysticks and the window. */
#include "desk.h"

#include <string.h>

TEST(the_cursor_keeps_its_place_and_is_not_motion)
{
    clear_desk();
    deliver((amb_event){.kind = AMB_EVENT_CURSOR, .delta = {320, 200}});
    assert_vector(input.motion, 0, 0, 0);
    next_frame();
    move_mouse(5, 5);
    deliver((amb_event){.kind = AMB_EVENT_CURSOR, .delta = {NAN, 1}});
    assert_vector(input.cursor, 320, 200, 0);
}

TEST(motion_adds_up_in_a_vector_with_up_positive_and_lasts_one_frame)
{
    clear_desk();
    int look = add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, "Motion");
    move_mouse(30, -4);
    move_mouse(-10, -6);
    move_mouse(INFINITY, 1);
    assert_vector(vector_of(look), 20, 10, 0);
    next_frame();
    assert_vector(vector_of(look), 0, 0, 0);
}

TEST(each_axis_of_the_wheel_presses_once_a_notch)
{
    clear_desk();
    int up = add_button("Wheel.Up"), down = add_button("Wheel.Down");
    int left = add_button("Wheel.Left"), right = add_button("Wheel.Right");
    turn_wheel(-2, 3);
    turn_wheel(4, -1);
    assert_tally(up, 3, 3, 0);
    assert_tally(down, 1, 1, 0);
    assert_tally(left, 2, 2, 0);
    assert_int_equal(amb_actions_presses(&actions, right), 4);
}

TEST(parts_of_a_notch_reach_an_axis_at_once_and_add_up_for_a_button)
{
    clear_desk();
    int zoom = add_action(AMB_ACTION_AXIS, AMB_BASE_CONTEXT, "Wheel");
    int up = add_button("Wheel.Up"), down = add_button("Wheel.Down");
    for (int i = 1; i <= 39; i++) {
        turn_wheel(0, 0.1f);
        assert_near(value_of(zoom), 0.1, 1e-6);
        assert_int_equal(tallies[up].starts, i / 10);
        next_frame();
    }
    turn_wheel(0, -1); /* owes nothing for the part that went the other way */
    assert_tally(down, 1, 1, 0);
    assert_near(value_of(zoom), -1, 0);
}

TEST(text_comes_in_order_for_one_frame_and_only_while_focused)
{
    clear_desk();
    for (uint32_t i = 0; i < AMB_MAX_TEXT + 10; i++)
        deliver((amb_event){.kind = AMB_EVENT_TEXT, .number = 0x1F300 + i});
    assert_int_equal(input.text_length, AMB_MAX_TEXT);
    for (int i = 0; i < AMB_MAX_TEXT; i++)
        assert_int_equal(input.text[i], 0x1F300 + i);
    next_frame();
    focus(false);
    deliver((amb_event){.kind = AMB_EVENT_TEXT, .number = 'a'});
    assert_int_equal(input.text_length, 0);
}

static void assert_masks(int pad, int down, int pressed, int released)
{
    assert_int_equal(input.pads[pad].down, down);
    assert_int_equal(input.pads[pad].pressed, pressed);
    assert_int_equal(input.pads[pad].released, released);
}

TEST(sixteen_pads_each_keep_their_own_masks)
{
    clear_desk();
    int bits[AMB_MAX_PADS];
    for (int pad = 0; pad < AMB_MAX_PADS; pad++) {
        bits[pad] = 1 << pad % AMB_PAD_BUTTON_COUNT;
        plug(pad, true);
        set_button(pad, AMB_PAD_A + pad % AMB_PAD_BUTTON_COUNT, true);
    }
    for (int pad = 0; pad < AMB_MAX_PADS; pad++)
        assert_masks(pad, bits[pad], bits[pad], 0);
    next_frame();
    for (int pad = 0; pad < AMB_MAX_PADS; pad++) {
        assert_masks(pad, bits[pad], 0, 0);
        set_button(pad, AMB_PAD_A + pad % AMB_PAD_BUTTON_COUNT, false);
        assert_masks(pad, 0, 0, bits[pad]);
    }
    next_frame();
    for (int pad = 0; pad < AMB_MAX_PADS; pad++)
        assert_masks(pad, 0, 0, 0);
}

TEST(a_tap_on_a_pad_is_in_both_masks_of_its_frame_alone)
{
    clear_desk();
    tap(AMB_PAD_B);
    assert_masks(0, 0, 2, 2);
    next_frame();
    assert_masks(0, 0, 0, 0);
}

TEST(of_several_pads_the_one_pushed_furthest_counts)
{
    clear_desk();
    plug(15, true);
    int fire = add_button("Pad.RT"), jump = add_button("Pad.A");
    move_axis(AMB_AXIS_RIGHT_TRIGGER, 0.75f);
    deliver(
        (amb_event){.kind = AMB_EVENT_AXIS, .pad = 15, .axis = AMB_AXIS_RIGHT_TRIGGER, .value = 1});
    press(AMB_PAD_A);
    set_button(15, AMB_PAD_A, true);
    assert_near(value_of(fire), 1, 0);
    plug(15, false);
    assert_near(value_of(fire), 0.75, 1e-6);
    assert_tally(jump, 1, 0, 0);
}

TEST(untouched_triggers_read_zero_through_an_action)
{
    clear_desk();
    int brake = add_button("Pad.LT");
    plug(1, true);
    move_stick(1, 1);
    assert_near(value_of(brake), 0, 0);
    move_axis(AMB_AXIS_LEFT_TRIGGER, 0.55f);
    assert_near(value_of(brake), 0.5, 1e-6);
}

TEST(losing_focus_or_a_pad_sets_off_no_gesture)
{
    for (int unplugs = 0; unplugs < 2; unplugs++) {
        clear_desk();
        int plain = add_button("Pad.A"), tapped = add_button("tap(Pad.A)");
        int held = add_button("hold(Pad.A)"), waiting = add_button("Pad.X");
        add_button("Pad.X+Pad.Y");
        press(AMB_PAD_A);
        press(AMB_PAD_X);
        unplugs ? plug(0, false) : focus(false);
        tap(AMB_PAD_A);
        elapse(1);
        assert_tally(plain, 1, 0, 1);
        assert_int_equal(tallies[tapped].starts + tallies[held].starts + tallies[waiting].starts,
                         0);
    }
}

TEST(a_joystick_ahead_of_the_pad_is_bound_by_number_and_does_not_pose_as_it)
{
    clear_desk();
    plug_joystick(0);
    plug(1, true);
    int jump = add_button("Pad.A, Pad.LeftStickUp"), last = add_button("Joy.Button59");
    int steer = add_action(AMB_ACTION_AXIS, AMB_BASE_CONTEXT, "axis(Joy.Axis9-, Joy.Axis9+)");
    tap(AMB_PAD_A);
    tap(AMB_JOY_BUTTON_0);
    move_stick(0, 1);
    move_raw_axis(0, 1, -1);
    set_button(1, AMB_JOY_BUTTON_0 + 59, true);
    assert_int_equal(tallies[jump].starts + tallies[last].starts, 0);
    assert_false(input.pad_used_last);

    set_button(1, AMB_PAD_A, true);
    press(AMB_JOY_BUTTON_0 + 59);
    move_raw_axis(0, 9, -0.55f);
    move_raw_axis(0, AMB_JOY_AXIS_COUNT, 1);
    assert_near(value_of(steer), -0.5, 1e-6);
    plug(0, false);
    assert_tally(jump, 1, 0, 0);
    assert_tally(last, 1, 0, 1);
    assert_near(value_of(steer), 0, 0);
}

TEST(a_media_key_is_harmless)
{
    clear_desk();
    int walk = add_button("W");
    press(AMB_KEY_W);
    const int unknown[] = {-1, 0, 1, 349, AMB_CONTROL_COUNT, 70000};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
        tap((amb_control)unknown[i]);
    assert_tally(walk, 1, 0, 0);
}

TEST(window_events_are_bound_like_keys)
{
    clear_desk();
    for (amb_control control = AMB_WINDOW_CLOSE; control <= AMB_WINDOW_CURSOR_LEAVE; control++) {
        int action = add_button(amb_control_name(control));
        if (control == AMB_WINDOW_FOCUS || control == AMB_WINDOW_BLUR)
            focus(control == AMB_WINDOW_FOCUS);
        else
            deliver((amb_event){.kind = AMB_EVENT_WINDOW, .control = control, .delta = {640, 480}});
        assert_int_equal(end_frame(action), AMB_PRESSED);
    }
    for (int action = 0; action < actions.count; action++)
        assert_tally(action, 1, 1, 0);
    assert_vector(tallies[AMB_WINDOW_RESIZE - AMB_WINDOW_CLOSE].start.event.delta, 640, 480, 0);
}

static amb_actions second;

static void share(amb_event_kind kind, int pad, amb_control control, bool on)
{
    const amb_event event = {
        .kind = kind, .pad = pad, .control = control, .on = on, .delta = {1, 1}};
    deliver(event);
    amb_actions_follow(&second, &input, event);
}

/* The first has the keyboard and every pad but 1, which is the second's. */
static int seat_two_players(const char *bindings)
{
    clear_desk();
    actions.ignores_pads = 1 << 1;
    memset(&second, 0, sizeof second);
    second.ignores_pads = UINT16_MAX ^ 1 << 1;
    second.ignores_keyboard = true;
    amb_actions_rebind(&second, amb_actions_add(&second, "jump"), AMB_BASE_CONTEXT, bindings);
    share(AMB_EVENT_PLUG, 1, AMB_NO_CONTROL, true);
    return add_button(bindings);
}

TEST(two_sets_share_one_input_and_heed_only_their_own_devices)
{
    int jump = seat_two_players("Space, Shift, Wheel.Up, Pad.A, Pad.LeftStickRight");
    share(AMB_EVENT_BUTTON, 1, AMB_PAD_A, true);
    share(AMB_EVENT_STICK, 1, AMB_NO_CONTROL, true);
    assert_int_equal(amb_actions_read(&second, jump), AMB_PRESSED);
    assert_int_equal(end_frame(jump), AMB_UP);
    amb_actions_follow_frame(&second);
    assert_int_equal(amb_actions_read(&second, jump), AMB_HELD);

    jump = seat_two_players("Space, Shift, Wheel.Up, Pad.A, Pad.LeftStickRight");
    share(AMB_EVENT_WHEEL, 0, AMB_NO_CONTROL, true);
    share(AMB_EVENT_BUTTON, 0, AMB_KEY_SPACE, true);
    share(AMB_EVENT_BUTTON, 0, AMB_KEY_LEFT_SHIFT, true);
    share(AMB_EVENT_BUTTON, 0, AMB_PAD_A, true);
    share(AMB_EVENT_STICK, 0, AMB_NO_CONTROL, true);
    assert_tally(jump, 2, 1, 0);
    assert_int_equal(amb_actions_read(&second, jump), AMB_UP);
}

TEST(a_replugged_pad_works_at_once_for_the_same_player)
{
    int jump = seat_two_players("Pad.A");
    share(AMB_EVENT_BUTTON, 0, AMB_PAD_A, true);
    for (int i = 1; i <= 3; i++) {
        share(AMB_EVENT_BUTTON, 1, AMB_PAD_A, true);
        assert_int_equal(amb_actions_presses(&second, jump), i);
        share(AMB_EVENT_PLUG, 1, AMB_NO_CONTROL, false);
        assert_false(amb_actions_down(&second, jump));
        share(AMB_EVENT_PLUG, 1, AMB_NO_CONTROL, true);
    }
    assert_tally(jump, 1, 0, 0);
}

TEST(the_windows_size_and_whether_the_cursor_is_in_it_are_kept)
{
    clear_desk();
    deliver((amb_event){AMB_EVENT_WINDOW, AMB_WINDOW_RESIZE, .delta = {640, 480}});
    deliver((amb_event){AMB_EVENT_WINDOW, AMB_WINDOW_CURSOR_ENTER, .delta = {1, 1}});
    assert_vector(input.window_size, 640, 480, 0);
    assert_true(input.cursor_inside);
    deliver((amb_event){.kind = AMB_EVENT_WINDOW, .control = AMB_WINDOW_CURSOR_LEAVE});
    assert_false(input.cursor_inside);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_keeps_its_place_and_is_not_motion),
        cmocka_unit_test(motion_adds_up_in_a_vector_with_up_positive_and_lasts_one_frame),
        cmocka_unit_test(each_axis_of_the_wheel_presses_once_a_notch),
        cmocka_unit_test(parts_of_a_notch_reach_an_axis_at_once_and_add_up_for_a_button),
        cmocka_unit_test(text_comes_in_order_for_one_frame_and_only_while_focused),
        cmocka_unit_test(sixteen_pads_each_keep_their_own_masks),
        cmocka_unit_test(a_tap_on_a_pad_is_in_both_masks_of_its_frame_alone),
        cmocka_unit_test(of_several_pads_the_one_pushed_furthest_counts),
        cmocka_unit_test(untouched_triggers_read_zero_through_an_action),
        cmocka_unit_test(losing_focus_or_a_pad_sets_off_no_gesture),
        cmocka_unit_test(a_joystick_ahead_of_the_pad_is_bound_by_number_and_does_not_pose_as_it),
        cmocka_unit_test(a_media_key_is_harmless),
        cmocka_unit_test(window_events_are_bound_like_keys),
        cmocka_unit_test(two_sets_share_one_input_and_heed_only_their_own_devices),
        cmocka_unit_test(a_replugged_pad_works_at_once_for_the_same_player),
        cmocka_unit_test(the_windows_size_and_whether_the_cursor_is_in_it_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
