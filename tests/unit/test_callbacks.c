/* Callbacks: what they are told, and what they may do. */
#include "desk.h"

typedef struct {
    int calls, handle, target, context;
    amb_notice last;
} Listener;

static void note(amb_actions *set, const amb_notice *notice, void *user)
{
    (void)set;
    Listener *listener = user;
    listener->calls++;
    listener->last = *notice;
}

TEST(a_notice_gives_the_time_the_control_and_the_event)
{
    clear_desk();
    plug(3, true);
    int jump = add_button("Space, Pad.A");
    set_button(3, AMB_PAD_A, true);
    const amb_notice *start = &tallies[jump].start, *end = &tallies[jump].end;
    assert_int_equal(start->control, AMB_PAD_A);
    assert_int_equal(start->event.pad, 3);
    assert_near(start->time, now, 0);
    assert_vector(start->value, 1, 0, 0);
    elapse(0.25);
    set_button(3, AMB_PAD_A, false);
    assert_near(end->held, 0.25, 1e-9);
    assert_vector(end->value, 0, 0, 0);
}

TEST(a_start_carries_the_value_that_started_it_however_brief)
{
    clear_desk();
    int tapped = add_button("tap(E)"), next = add_button("Wheel.Up");
    tap(AMB_KEY_E);
    turn_wheel(0, 1);
    assert_near(tallies[tapped].start.value.x, 1, 0);
    assert_near(tallies[next].start.value.x, 1, 0);
}

TEST(a_subscriber_hears_of_changes_to_its_own_action_alone)
{
    clear_desk();
    int move = add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, "Pad.LeftStick");
    add_button("Space");
    Listener listener = {0};
    amb_actions_subscribe(&actions, move, note, &listener);
    tap(AMB_KEY_SPACE);
    move_stick(0, 0.35f);
    move_stick(0, 0.35f);
    assert_int_equal(listener.calls, 1);
    assert_int_equal(listener.last.kind, AMB_CHANGED);
    assert_vector(listener.last.value, 0, 0.25, 1e-6);
}

static void remove_target(amb_actions *set, const amb_notice *notice, void *user)
{
    note(set, notice, user);
    amb_actions_unsubscribe(set, ((Listener *)user)->target);
}

TEST(a_callback_may_remove_itself_or_one_that_is_yet_to_be_called)
{
    clear_desk();
    int jump = add_button("Space");
    Listener once = {0}, remover = {0}, removed = {0};
    once.target = amb_actions_subscribe(&actions, jump, remove_target, &once);
    amb_actions_subscribe(&actions, jump, remove_target, &remover);
    remover.target = amb_actions_subscribe(&actions, jump, note, &removed);
    tap(AMB_KEY_SPACE);
    assert_int_equal(once.calls, 1);
    assert_int_equal(removed.calls, 0);
    assert_int_equal(remover.calls, 4);
}

static void hand_over(amb_actions *set, const amb_notice *notice, void *user)
{
    amb_actions_subscribe(set, notice->action, note, user);
    amb_actions_unsubscribe(set, ((Listener *)user)->handle);
}

TEST(a_callback_added_during_a_notice_gets_only_later_ones)
{
    clear_desk();
    int jump = add_button("Space");
    Listener listener = {0};
    listener.handle = amb_actions_subscribe(&actions, jump, hand_over, &listener);
    press(AMB_KEY_SPACE);
    assert_int_equal(listener.calls, 1);
    assert_int_equal(listener.last.kind, AMB_CHANGED);
}

TEST(a_freed_place_is_used_again_and_its_stale_handle_is_harmless)
{
    clear_desk();
    int jump = add_button("Space");
    Listener crowd = {0}, newcomer = {0};
    int stale = amb_actions_subscribe(&actions, jump, note, &crowd);
    for (int i = 2; i < AMB_MAX_SUBSCRIBERS; i++)
        assert_true(amb_actions_subscribe(&actions, jump, note, &crowd));
    assert_false(amb_actions_subscribe(&actions, jump, note, &crowd));
    amb_actions_unsubscribe(&actions, stale);
    assert_true(amb_actions_subscribe(&actions, jump, note, &newcomer));
    amb_actions_unsubscribe(&actions, stale);
    press(AMB_KEY_SPACE);
    assert_int_equal(newcomer.calls, 2);
}

static void toggle_context(amb_actions *set, const amb_notice *notice, void *user)
{
    const int context = ((Listener *)user)->context;
    if (notice->kind == AMB_STARTED)
        (amb_actions_is_pushed(set, context) ? amb_actions_pop : amb_actions_push)(set, context);
}

TEST(one_key_opens_and_closes_a_menu_from_a_callback_once_a_press)
{
    clear_desk();
    Listener menu = {.context = amb_actions_add_context(&actions, "menu", 1, AMB_SWALLOW_ALL)};
    int pause = add_button("Escape");
    rebind(pause, menu.context, "Escape");
    amb_actions_subscribe(&actions, pause, toggle_context, &menu);
    for (int i = 1; i <= 4; i++) {
        tap(AMB_KEY_ESCAPE);
        assert_int_equal(amb_actions_is_pushed(&actions, menu.context), i % 2);
        assert_tally(pause, i, 0, i);
    }
}

static void move_to_k(amb_actions *set, const amb_notice *notice, void *user)
{
    (void)user;
    amb_actions_rebind(set, notice->action, AMB_BASE_CONTEXT, "K");
}

TEST(a_callback_may_rebind_its_own_action)
{
    clear_desk();
    int jump = add_button("J"), other = add_button("J");
    amb_actions_subscribe(&actions, jump, move_to_k, NULL);
    tap(AMB_KEY_J);
    tap(AMB_KEY_J);
    tap(AMB_KEY_K);
    assert_tally(jump, 2, 1, 1);
    assert_tally(other, 2, 2, 0);
}

static void burst(amb_actions *set, const amb_notice *notice, void *user)
{
    for (int i = 0; i < 1000 && notice->kind == AMB_STARTED; i++)
        amb_actions_set(set, ((Listener *)user)->target, (amb_vec2){i % 2 ? 0 : 1, 0});
}

TEST(no_notice_is_lost_however_many_a_callback_causes)
{
    clear_desk();
    int fire = add_button("Space");
    Listener shots = {.target = add_button("none")};
    amb_actions_subscribe(&actions, fire, burst, &shots);
    press(AMB_KEY_SPACE);
    assert_tally(shots.target, 500, 500, 0);
}

static void take_over(amb_actions *set, const amb_notice *notice, void *user)
{
    const Listener *cinematic = user;
    if (notice->kind != AMB_STARTED)
        return;
    amb_actions_push(set, cinematic->context);
    amb_actions_set(set, cinematic->target, (amb_vec2){1, 0});
}

TEST(a_cancellation_stays_one_when_the_same_callback_starts_the_action_again)
{
    clear_desk();
    Listener cinematic = {.context = amb_actions_add_context(&actions, "film", 1, AMB_SWALLOW_ALL),
                          .target = add_button("W")};
    amb_actions_subscribe(&actions, add_button("E"), take_over, &cinematic);
    press(AMB_KEY_W);
    press(AMB_KEY_E);
    assert_tally(cinematic.target, 2, 0, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_notice_gives_the_time_the_control_and_the_event),
        cmocka_unit_test(a_start_carries_the_value_that_started_it_however_brief),
        cmocka_unit_test(a_subscriber_hears_of_changes_to_its_own_action_alone),
        cmocka_unit_test(a_callback_may_remove_itself_or_one_that_is_yet_to_be_called),
        cmocka_unit_test(a_callback_added_during_a_notice_gets_only_later_ones),
        cmocka_unit_test(a_freed_place_is_used_again_and_its_stale_handle_is_harmless),
        cmocka_unit_test(one_key_opens_and_closes_a_menu_from_a_callback_once_a_press),
        cmocka_unit_test(a_callback_may_rebind_its_own_action),
        cmocka_unit_test(no_notice_is_lost_however_many_a_callback_causes),
        cmocka_unit_test(a_cancellation_stays_one_when_the_same_callback_starts_the_action_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
