/* Named actions on top of the devices. */
#include "amble/actions.h"
#include "support.h"

enum { FORWARD, BACK, QUIT };

static amb_input input;
static amb_actions actions;

static void send(amb_event event)
{
    amb_actions_handle(&actions, &input, event);
}

static void button(amb_control control, bool down)
{
    send((amb_event){.kind = AMB_EVENT_BUTTON, .control = control, .on = down});
}

static void push_stick(float forward)
{
    send((amb_event){.kind = AMB_EVENT_AXIS, .axis = AMB_AXIS_LEFT_Y, .value = -forward});
}

static amb_button_state end_frame(int action)
{
    amb_button_state seen = amb_actions_read(&actions, action);
    amb_actions_begin_frame(&actions, &input);
    return seen;
}

static void start(void)
{
    static const amb_binding bindings[] = {
        {.action = FORWARD, .control = AMB_KEY_W},
        {.action = FORWARD, .control = AMB_KEY_UP},
        {.action = FORWARD, .control = AMB_PAD_LEFT_STICK_UP},
        {.action = BACK, .control = AMB_KEY_S},
        {.action = QUIT, .control = AMB_KEY_Q, .modifier = AMB_KEY_LEFT_CONTROL},
    };
    amb_input_init(&input, amb_input_defaults());
    actions = (amb_actions){0};
    assert_int_equal(amb_actions_add(&actions, "forward"), FORWARD);
    assert_int_equal(amb_actions_add(&actions, "back"), BACK);
    assert_int_equal(amb_actions_add(&actions, "quit"), QUIT);
    for (size_t i = 0; i < sizeof bindings / sizeof *bindings; i++)
        assert_true(amb_actions_bind(&actions, bindings[i]));
    send((amb_event){.kind = AMB_EVENT_PLUG, .on = true});
}

TEST(two_keys_for_one_action_start_it_once_and_end_it_together)
{
    start();
    button(AMB_KEY_W, true);
    assert_int_equal(end_frame(FORWARD), AMB_PRESSED);
    button(AMB_KEY_UP, true);
    assert_int_equal(end_frame(FORWARD), AMB_HELD);
    assert_near(actions.list[FORWARD].value, 1, 0);
    button(AMB_KEY_W, false);
    assert_int_equal(end_frame(FORWARD), AMB_HELD);
    button(AMB_KEY_UP, false);
    assert_int_equal(end_frame(FORWARD), AMB_RELEASED);
}

TEST(opposite_keys_cancel)
{
    start();
    button(AMB_KEY_W, true);
    button(AMB_KEY_S, true);
    assert_near(amb_actions_axis(&actions, BACK, FORWARD), 0, 0);
    button(AMB_KEY_W, false);
    assert_near(amb_actions_axis(&actions, BACK, FORWARD), -1, 0);
}

TEST(losing_focus_or_the_pad_ends_an_action_without_a_release)
{
    const amb_event_kind losses[] = {AMB_EVENT_FOCUS, AMB_EVENT_PLUG};
    for (int i = 0; i < 2; i++) {
        start();
        push_stick(1);
        assert_int_equal(end_frame(FORWARD), AMB_PRESSED);
        send((amb_event){.kind = losses[i], .on = false});
        button(AMB_KEY_W, false); /* window systems follow up with releases of their own */
        assert_near(actions.list[FORWARD].value, 0, 0);
        assert_int_equal(end_frame(FORWARD), AMB_UP);

        send((amb_event){.kind = losses[i], .on = true});
        push_stick(1);
        assert_int_equal(end_frame(FORWARD), AMB_PRESSED);
        push_stick(0);
        assert_int_equal(end_frame(FORWARD), AMB_RELEASED);
    }
}

TEST(a_stick_trembling_at_half_way_presses_once)
{
    start();
    for (int i = 0; i < 20; i++)
        push_stick(i % 2 ? 0.57f : 0.53f);
    assert_int_equal(amb_button_presses(actions.list[FORWARD].button), 1);
}

TEST(a_chord_needs_both_of_its_keys)
{
    start();
    button(AMB_KEY_Q, true);
    button(AMB_KEY_Q, false);
    button(AMB_KEY_LEFT_CONTROL, true);
    assert_int_equal(end_frame(QUIT), AMB_UP);
    button(AMB_KEY_Q, true);
    assert_int_equal(end_frame(QUIT), AMB_PRESSED);
}

TEST(what_does_not_fit_is_refused)
{
    start();
    assert_int_equal(amb_actions_add(&actions, "a name that is longer than the limit"), -1);
    assert_false(amb_actions_bind(&actions, (amb_binding){.action = 3, .control = AMB_KEY_A}));
    assert_false(amb_actions_bind(&actions, (amb_binding){.action = QUIT}));
    while (amb_actions_add(&actions, "more") >= 0)
        amb_actions_bind(&actions, (amb_binding){.control = AMB_KEY_A});
    while (amb_actions_bind(&actions, (amb_binding){.control = AMB_KEY_B}))
        continue;
    assert_int_equal(actions.count, AMB_MAX_ACTIONS);
    assert_int_equal(actions.binding_count, AMB_MAX_BINDINGS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_keys_for_one_action_start_it_once_and_end_it_together),
        cmocka_unit_test(opposite_keys_cancel),
        cmocka_unit_test(losing_focus_or_the_pad_ends_an_action_without_a_release),
        cmocka_unit_test(a_stick_trembling_at_half_way_presses_once),
        cmocka_unit_test(a_chord_needs_both_of_its_keys),
        cmocka_unit_test(what_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
