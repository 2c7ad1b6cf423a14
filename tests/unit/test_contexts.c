/* The stack of contexts: who hears what, and controls that are held while it changes. */
#include "desk.h"

static int pushed(int priority, amb_context_rule rule)
{
    int context = amb_actions_add_context(&actions, "context", priority, rule);
    amb_actions_push(&actions, context);
    return context;
}

TEST(each_rule_leaves_what_it_says_for_those_below)
{
    for (amb_context_rule rule = 0; rule <= AMB_SWALLOW_ALL; rule++) {
        clear_desk();
        int shared = add_button("E, RightShift"), other = add_button("W");
        int look = add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, "Motion");
        int above = add_action(AMB_ACTION_BUTTON, pushed(1, rule), "E, Shift");
        tap(AMB_KEY_E);
        tap(AMB_KEY_RIGHT_SHIFT);
        tap(AMB_KEY_W);
        move_mouse(1, 0);
        assert_int_equal(tallies[above].starts, 2);
        assert_int_equal(tallies[shared].starts, rule == AMB_LET_THROUGH ? 2 : 0);
        assert_int_equal(tallies[other].starts, rule != AMB_SWALLOW_ALL);
        assert_near(value_of(look), rule == AMB_SWALLOW_ALL ? 0 : 1, 0);
    }
}

TEST(the_highest_priority_hears_first_and_the_latest_among_equals)
{
    clear_desk();
    const int priorities[] = {5, 9, 1, 5}, order[] = {2, 4, 1, 3, AMB_BASE_CONTEXT};
    add_button("E");
    for (int i = 0; i < 4; i++)
        add_action(AMB_ACTION_BUTTON, pushed(priorities[i], AMB_SWALLOW_BOUND), "E");
    for (int i = 0; i < 5; i++) {
        press(AMB_KEY_E);
        for (int action = 0; action < actions.count; action++)
            assert_int_equal(is_down(action), action == order[i]);
        release(AMB_KEY_E);
        amb_actions_pop(&actions, order[i]); /* each has the number of its action */
    }
    assert_true(amb_actions_is_pushed(&actions, AMB_BASE_CONTEXT));
}

TEST(input_stays_off_until_every_context_that_switched_it_off_has_gone)
{
    clear_desk();
    int jump = add_button("Space");
    int menu = pushed(1, AMB_SWALLOW_ALL), film = pushed(2, AMB_SWALLOW_ALL);
    amb_actions_push(&actions, film);
    amb_actions_pop(&actions, menu);
    amb_actions_pop(&actions, menu);
    tap(AMB_KEY_SPACE);
    assert_tally(jump, 0, 0, 0);
    amb_actions_pop(&actions, film);
    tap(AMB_KEY_SPACE);
    assert_tally(jump, 1, 1, 0);
}

TEST(a_key_held_while_a_menu_opens_or_closes_does_nothing_until_pressed_again)
{
    clear_desk();
    int forward = add_button("W, tap(W), hold(W)");
    int menu = amb_actions_add_context(&actions, "menu", 1, AMB_SWALLOW_ALL);
    int up = add_action(AMB_ACTION_BUTTON, menu, "W, tap(W), hold(W)");
    press(AMB_KEY_W);
    next_frame();
    amb_actions_push(&actions, menu);
    assert_int_equal(end_frame(forward), AMB_UP);
    press(AMB_KEY_W); /* a repeat */
    release(AMB_KEY_W);
    assert_tally(up, 0, 0, 0);
    press(AMB_KEY_W);
    amb_actions_pop(&actions, menu);
    elapse(1);
    release(AMB_KEY_W);
    assert_tally(up, 1, 0, 1);
    assert_tally(forward, 1, 0, 1);
    press(AMB_KEY_W);
    assert_true(is_down(forward));
}

TEST(a_held_key_carries_on_under_a_context_that_leaves_it_alone)
{
    clear_desk();
    int forward = add_button("W");
    press(AMB_KEY_W);
    amb_actions_pop(&actions, pushed(1, AMB_SWALLOW_BOUND));
    assert_tally(forward, 1, 0, 0);
}

TEST(a_held_stick_works_at_once_when_uncovered_but_not_in_a_new_context)
{
    clear_desk();
    int move = add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, "Pad.LeftStick");
    int fire = add_button("Pad.RT");
    move_stick(0, 1);
    move_axis(AMB_AXIS_RIGHT_TRIGGER, 1);
    int menu = pushed(1, AMB_SWALLOW_ALL);
    int up = add_action(AMB_ACTION_BUTTON, menu, "Pad.LeftStickUp");
    move_stick(0, 0.9f);
    assert_vector(vector_of(move), 0, 0, 0);
    assert_false(is_down(up));
    move_stick(0, 0);
    move_stick(0, 1);
    assert_true(is_down(up));
    amb_actions_pop(&actions, menu);
    assert_vector(vector_of(move), 0, 1, 0);
    assert_false(is_down(fire));
}

TEST(a_gesture_is_not_carried_across_a_menu)
{
    clear_desk();
    int any = add_button("double(W), J > K, X");
    add_button("X+Y");
    tap(AMB_KEY_W);
    tap(AMB_KEY_J);
    press(AMB_KEY_X);
    amb_actions_pop(&actions, pushed(1, AMB_SWALLOW_ALL));
    tap(AMB_KEY_W);
    tap(AMB_KEY_K);
    elapse(1);
    assert_tally(any, 0, 0, 0);
}

TEST(an_unrelated_context_does_not_set_off_a_key_that_was_bound_while_held)
{
    clear_desk();
    press(AMB_KEY_ENTER);
    int jump = add_button("Enter");
    const int before = tallies[jump].starts;
    pushed(1, AMB_LET_THROUGH);
    assert_int_equal(tallies[jump].starts, before);
}

TEST(the_last_context_that_fits_works_and_one_more_is_refused)
{
    clear_desk();
    assert_int_equal(amb_actions_add_context(&actions, "a name that is longer than the limit", 0,
                                             AMB_LET_THROUGH),
                     -1);
    for (int i = 1; i < AMB_MAX_CONTEXTS; i++)
        add_action(AMB_ACTION_BUTTON, pushed(-i, AMB_LET_THROUGH), "E");
    assert_int_equal(amb_actions_add_context(&actions, "more", 0, AMB_LET_THROUGH), -1);
    press(AMB_KEY_E);
    assert_true(is_down(actions.count - 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_leaves_what_it_says_for_those_below),
        cmocka_unit_test(the_highest_priority_hears_first_and_the_latest_among_equals),
        cmocka_unit_test(input_stays_off_until_every_context_that_switched_it_off_has_gone),
        cmocka_unit_test(a_key_held_while_a_menu_opens_or_closes_does_nothing_until_pressed_again),
        cmocka_unit_test(a_held_key_carries_on_under_a_context_that_leaves_it_alone),
        cmocka_unit_test(a_held_stick_works_at_once_when_uncovered_but_not_in_a_new_context),
        cmocka_unit_test(a_gesture_is_not_carried_across_a_menu),
        cmocka_unit_test(an_unrelated_context_does_not_set_off_a_key_that_was_bound_while_held),
        cmocka_unit_test(the_last_context_that_fits_works_and_one_more_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
