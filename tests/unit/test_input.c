/* Devices: the four states of a button, dead zones, focus and plugging. */
#include "amble/input.h"
#include "support.h"

static amb_input with_pad(void)
{
    amb_input input;
    amb_input_init(&input, amb_input_defaults());
    amb_input_handle(&input, (amb_event){.kind = AMB_EVENT_PLUG, .on = true});
    return input;
}

static void button(amb_input *input, amb_control control, bool down)
{
    amb_input_handle(input, (amb_event){.kind = AMB_EVENT_BUTTON, .control = control, .on = down});
}

static void axis(amb_input *input, amb_pad_axis which, float value)
{
    amb_input_handle(input, (amb_event){.kind = AMB_EVENT_AXIS, .axis = which, .value = value});
}

static amb_vec2 left_stick(const amb_input *input)
{
    return (amb_vec2){amb_input_value(input, 0, AMB_PAD_LEFT_STICK_RIGHT) -
                          amb_input_value(input, 0, AMB_PAD_LEFT_STICK_LEFT),
                      amb_input_value(input, 0, AMB_PAD_LEFT_STICK_DOWN) -
                          amb_input_value(input, 0, AMB_PAD_LEFT_STICK_UP)};
}

static amb_button_state end_frame(amb_input *input, amb_control key)
{
    amb_button_state seen = amb_button_read(input->keys[key]);
    amb_input_begin_frame(input);
    return seen;
}

TEST(a_key_goes_through_its_four_states)
{
    amb_input input = with_pad();
    assert_int_equal(end_frame(&input, AMB_KEY_W), AMB_UP);
    button(&input, AMB_KEY_W, true);
    assert_int_equal(end_frame(&input, AMB_KEY_W), AMB_PRESSED);
    button(&input, AMB_KEY_W, true); /* a repeat */
    assert_int_equal(end_frame(&input, AMB_KEY_W), AMB_HELD);
    button(&input, AMB_KEY_W, false);
    assert_int_equal(end_frame(&input, AMB_KEY_W), AMB_RELEASED);
    assert_int_equal(end_frame(&input, AMB_KEY_W), AMB_UP);
}

TEST(a_tap_within_a_frame_is_pressed_and_then_released)
{
    amb_input input = with_pad();
    button(&input, AMB_MOUSE_LEFT, true);
    button(&input, AMB_MOUSE_LEFT, false);
    assert_int_equal(end_frame(&input, AMB_MOUSE_LEFT), AMB_PRESSED);
    assert_int_equal(end_frame(&input, AMB_MOUSE_LEFT), AMB_RELEASED);
    assert_int_equal(end_frame(&input, AMB_MOUSE_LEFT), AMB_UP);
}

TEST(frames_and_ticks_each_see_every_press_once)
{
    amb_input input = with_pad();
    const amb_button *space = &input.keys[AMB_KEY_SPACE];
    uint32_t seed = 1, cursor = 0;
    int made = 0, by_frames = 0, by_ticks = 0;
    bool down = false;
    for (int frame = 0; frame < 5000; frame++) {
        amb_input_begin_frame(&input);
        for (int edges = (int)random_between(&seed, 0, 4); edges > 0; edges--) {
            down = !down;
            made += down;
            button(&input, AMB_KEY_SPACE, down);
        }
        by_frames += amb_button_presses(*space);
        for (int ticks = (int)random_between(&seed, 0, 3); ticks > 0; ticks--)
            by_ticks += amb_button_take(*space, &cursor);
    }
    while (amb_button_take(*space, &cursor))
        by_ticks++;
    assert_int_equal(by_frames, made);
    assert_int_equal(by_ticks, made);
}

TEST(a_stick_rises_smoothly_from_its_dead_zone_and_keeps_its_angle)
{
    amb_input input = with_pad();
    for (int degrees = 0; degrees < 360; degrees += 5) {
        float x = cosf(amb_radians((float)degrees)), y = sinf(amb_radians((float)degrees));
        for (int percent = 0; percent <= 100; percent++) {
            float push = (float)percent / 100, expected = amb_clamp((push - 0.15f) / 0.8f, 0, 1);
            axis(&input, AMB_AXIS_LEFT_X, x * push);
            axis(&input, AMB_AXIS_LEFT_Y, y * push);
            assert_near(left_stick(&input).x, x * expected, 1e-5);
            assert_near(left_stick(&input).y, y * expected, 1e-5);
        }
    }
}

TEST(a_stick_in_its_corner_is_no_stronger_than_one_pushed_straight)
{
    amb_input input = with_pad();
    axis(&input, AMB_AXIS_LEFT_X, 1);
    axis(&input, AMB_AXIS_LEFT_Y, -1);
    assert_near(hypotf(left_stick(&input).x, left_stick(&input).y), 1, 1e-6);
}

TEST(a_trigger_reads_zero_until_it_is_pulled)
{
    amb_input input = with_pad();
    assert_near(amb_input_value(&input, 0, AMB_PAD_RIGHT_TRIGGER), 0, 0);
    axis(&input, AMB_AXIS_RIGHT_TRIGGER, 0.55f);
    assert_near(amb_input_value(&input, 0, AMB_PAD_RIGHT_TRIGGER), 0.5, 1e-6);
    assert_near(amb_input_value(&input, 0, AMB_PAD_LEFT_TRIGGER), 0, 0);
}

TEST(pads_are_ignored_while_unfocused_and_a_held_stick_works_on_return)
{
    amb_input input = with_pad();
    amb_input_handle(&input, (amb_event){.kind = AMB_EVENT_FOCUS, .on = false});
    button(&input, AMB_PAD_A, true);
    axis(&input, AMB_AXIS_LEFT_X, 1);
    assert_near(left_stick(&input).x, 0, 0);
    amb_input_handle(&input, (amb_event){.kind = AMB_EVENT_FOCUS, .on = true});
    assert_near(left_stick(&input).x, 1, 0);
    assert_int_equal(amb_button_read(input.pads[0].buttons[0]), AMB_UP);
}

TEST(motion_and_wheel_add_up_and_reset_each_frame)
{
    amb_input input = with_pad();
    for (int i = 0; i < 3; i++) {
        amb_input_handle(&input, (amb_event){.kind = AMB_EVENT_MOTION, .delta = {2, -1}});
        amb_input_handle(&input, (amb_event){.kind = AMB_EVENT_WHEEL, .delta = {0, 0.5f}});
    }
    assert_true(input.motion.x == 6 && input.motion.y == -3 && input.wheel.y == 1.5f);
    amb_input_begin_frame(&input);
    assert_true(input.motion.x == 0 && input.motion.y == 0 && input.wheel.y == 0);
}

TEST(the_last_device_is_the_last_one_really_used)
{
    amb_input input = with_pad();
    axis(&input, AMB_AXIS_LEFT_X, 0.05f); /* drift */
    assert_false(input.pad_used_last);
    button(&input, AMB_PAD_B, true);
    assert_true(input.pad_used_last);
    button(&input, AMB_KEY_W, true);
    assert_false(input.pad_used_last);
    axis(&input, AMB_AXIS_LEFT_X, 1);
    assert_true(input.pad_used_last);
    amb_input_handle(&input, (amb_event){.kind = AMB_EVENT_PLUG, .on = false});
    assert_false(input.pad_used_last);
}

TEST(nonsense_events_change_nothing)
{
    const amb_event nonsense[] = {
        {.kind = AMB_EVENT_BUTTON, .control = (amb_control)-1, .on = true},
        {.kind = AMB_EVENT_BUTTON, .control = (amb_control)9999, .on = true},
        {.kind = AMB_EVENT_BUTTON, .control = AMB_PAD_LEFT_TRIGGER, .on = true},
        {.kind = AMB_EVENT_BUTTON, .control = AMB_PAD_A, .pad = 3, .on = true},
        {.kind = AMB_EVENT_PLUG, .pad = AMB_MAX_PADS, .on = true},
        {.kind = AMB_EVENT_AXIS, .axis = AMB_AXIS_COUNT, .value = 1},
        {.kind = AMB_EVENT_AXIS, .value = NAN},
        {.kind = AMB_EVENT_MOTION, .delta = {INFINITY, 0}},
    };
    amb_input input = with_pad();
    for (size_t i = 0; i < sizeof nonsense / sizeof *nonsense; i++)
        amb_input_handle(&input, nonsense[i]);
    for (int pad = 0; pad < AMB_MAX_PADS; pad++)
        for (amb_control control = 0; control <= AMB_PAD_RIGHT_TRIGGER; control++)
            assert_near(amb_input_value(&input, pad, control), 0, 0);
    assert_near(input.motion.x, 0, 0);
}

TEST(every_name_finds_its_control)
{
    for (amb_control control = 0; control <= AMB_PAD_RIGHT_TRIGGER; control++)
        if (amb_control_name(control))
            assert_int_equal(amb_control_find(amb_control_name(control)), control);
    assert_int_equal(amb_control_find("leftSHIFT"), AMB_KEY_LEFT_SHIFT);
    assert_int_equal(amb_control_find("Ctrl"), AMB_KEY_LEFT_CONTROL);
    assert_int_equal(amb_control_find("Spac"), AMB_NO_CONTROL);
    assert_int_equal(amb_control_find("Spaces"), AMB_NO_CONTROL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_goes_through_its_four_states),
        cmocka_unit_test(a_tap_within_a_frame_is_pressed_and_then_released),
        cmocka_unit_test(frames_and_ticks_each_see_every_press_once),
        cmocka_unit_test(a_stick_rises_smoothly_from_its_dead_zone_and_keeps_its_angle),
        cmocka_unit_test(a_stick_in_its_corner_is_no_stronger_than_one_pushed_straight),
        cmocka_unit_test(a_trigger_reads_zero_until_it_is_pulled),
        cmocka_unit_test(pads_are_ignored_while_unfocused_and_a_held_stick_works_on_return),
        cmocka_unit_test(motion_and_wheel_add_up_and_reset_each_frame),
        cmocka_unit_test(the_last_device_is_the_last_one_really_used),
        cmocka_unit_test(nonsense_events_change_nothing),
        cmocka_unit_test(every_name_finds_its_control),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
