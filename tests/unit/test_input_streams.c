/* Random bindings under random events: every press has one end, and nothing sticks. */
#include "desk.h"

#include <string.h>

enum { ACTION_COUNT = 9, CONTEXT_COUNT = 4, PAD_COUNT = 3, RUNS = 300, STEPS = 600 };

/* Few enough that bindings overlap and gestures come off. The buttons come first. */
static const amb_control controls[] = {AMB_KEY_J,
                                       AMB_KEY_K,
                                       AMB_KEY_L,
                                       AMB_KEY_LEFT_CONTROL,
                                       AMB_KEY_RIGHT_CONTROL,
                                       AMB_PAD_A,
                                       AMB_JOY_BUTTON_0,
                                       AMB_KEY_EITHER_CONTROL,
                                       AMB_PAD_LEFT_STICK_UP,
                                       AMB_PAD_LEFT_STICK_LEFT,
                                       AMB_PAD_RIGHT_TRIGGER,
                                       AMB_JOY_AXIS_0,
                                       AMB_WHEEL_UP,
                                       AMB_MOTION_LEFT,
                                       AMB_WINDOW_BLUR};
enum { BUTTON_COUNT = 7, CONTROL_COUNT = sizeof controls / sizeof *controls };

static uint32_t seed;
static int meddles_left;

/* What polling has seen of each action. */
static struct {
    int presses, ends;
    bool down;
} polled[ACTION_COUNT];

static int pick(int count)
{
    return random_below(&seed, count);
}

static float any_push(void)
{
    return pick(3) ? random_between(&seed, -1, 1) : 0;
}

static void bind_at_random(int action)
{
    const amb_gesture gesture = random_gesture(&seed, controls, pick(2) ? 4 : CONTROL_COUNT, 0.4f);
    amb_actions_bind_gesture(&actions, action, pick(2) ? 0 : pick(CONTEXT_COUNT), &gesture);
}

/* Something that a game might do at any time. */
static void meddle(void)
{
    const int action = pick(ACTION_COUNT), context = pick(CONTEXT_COUNT), choice = pick(10);
    if (choice < 2)
        amb_actions_push(&actions, context);
    else if (choice < 6)
        amb_actions_pop(&actions, context);
    else if (choice == 6)
        amb_actions_listen(&actions, 0.1 * pick(3));
    else if (choice == 7)
        amb_actions_set(&actions, action, (amb_vec2){pick(2) ? any_push() : 0, 0});
    else if (choice == 8)
        rebind(action, context, pick(2) ? "none" : "J+K, hold(L, 0.1)");
    else
        bind_at_random(action);
}

static void send_any_event(void)
{
    const int pad = pick(PAD_COUNT), choice = pick(40);
    const amb_control button = controls[pick(BUTTON_COUNT)];
    const float x = any_push(), y = any_push();
    if (choice < 26)
        set_button(pad, button, pick(2));
    else if (choice < 30)
        deliver((amb_event){.kind = AMB_EVENT_STICK, .pad = pad, .delta = {x, y}});
    else if (choice < 33)
        deliver((amb_event){
            .kind = AMB_EVENT_AXIS, .pad = pad, .axis = pick(AMB_AXIS_COUNT), .value = x});
    else if (choice < 35)
        move_raw_axis(pad, 0, x);
    else if (choice < 37)
        (pick(2) ? turn_wheel : move_mouse)(x, 3 * y);
    else if (choice < 38)
        deliver((amb_event){.kind = AMB_EVENT_PLUG, .pad = pad, .on = x >= 0, .raw = pad == 2});
    else
        focus(pick(6));
}

static void check_notice(amb_actions *set, const amb_notice *notice, void *user)
{
    (void)set, (void)user;
    const Tally *tally = &tallies[notice->action];
    if (notice->kind != AMB_CHANGED)
        assert_int_equal(tally->starts - tally->ends - tally->cancels, notice->kind == AMB_STARTED);
    if (meddles_left > 0 && pick(10) == 0) {
        meddles_left--;
        meddle();
    }
}

static void poll_frame(void)
{
    for (int i = 0; i < ACTION_COUNT; i++) {
        const int presses = amb_actions_presses(&actions, i);
        const int ends = polled[i].down + presses - is_down(i);
        assert_true(ends >= 0); /* or it went down with no press */
        polled[i].presses += presses;
        polled[i].ends += ends;
        polled[i].down = is_down(i);
        if (amb_actions_read(&actions, i) == AMB_RELEASED)
            assert_true(polled[i].presses > 0 && presses == 0 && !is_down(i));
    }
    next_frame();
}

/* By hand, since losing the focus would clear up after a control that had stuck. */
static void let_everything_go(void)
{
    meddles_left = 0;
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        for (int i = 0; i < BUTTON_COUNT; i++)
            set_button(pad, controls[i], false);
        for (amb_pad_axis axis = 0; axis < AMB_AXIS_COUNT; axis++)
            deliver((amb_event){.kind = AMB_EVENT_AXIS, .pad = pad, .axis = axis});
        move_raw_axis(pad, 0, 0);
    }
    for (int i = 0; i < ACTION_COUNT; i++)
        amb_actions_set(&actions, i, (amb_vec2){0, 0});
    elapse(3000); /* the slowest mashing takes this long to lapse */
    poll_frame();
    poll_frame();
}

static void set_up(bool with_callbacks)
{
    clear_desk();
    memset(polled, 0, sizeof polled);
    if (with_callbacks)
        amb_actions_subscribe(&actions, AMB_EVERY_ACTION, check_notice, NULL);
    else
        memset(&actions, 0, sizeof actions);
    plug(1, true);
    plug_joystick(2);
    for (int i = 1; i < CONTEXT_COUNT; i++)
        amb_actions_add_context(&actions, "context", pick(4) - 1, (amb_context_rule)(i - 1));
    for (int i = 0; i < ACTION_COUNT; i++)
        amb_actions_add_kind(&actions, "action", (amb_action_kind)(i % 3));
    for (int i = 0; i < 3 * ACTION_COUNT; i++)
        bind_at_random(pick(ACTION_COUNT));
}

/* Returns how many presses there were. */
static int play(uint32_t run, bool with_callbacks)
{
    seed = run * 2654435761u;
    set_up(with_callbacks);
    for (int step = 0; step < STEPS; step++) {
        meddles_left = 3;
        now += pick(2) ? random_between(&seed, 0, 0.04f) : 0;
        pick(15) ? send_any_event() : meddle();
        if (pick(5) == 0) {
            elapse(pick(8) ? 0.01 : 0.4);
            poll_frame();
        }
    }
    let_everything_go();
    int presses = 0;
    for (int i = 0; i < ACTION_COUNT; i++) {
        if (amb_actions_read(&actions, i) != AMB_UP || amb_length2(vector_of(i)) != 0)
            fail_msg("action %d has stuck in run %u", i, run);
        assert_int_equal(polled[i].ends, polled[i].presses);
        presses += polled[i].presses;
    }
    return presses;
}

TEST(each_polled_press_has_one_end_and_nothing_sticks)
{
    int presses = 0;
    for (uint32_t run = 1; run <= RUNS; run++)
        presses += play(run, false);
    assert_true(presses > 20 * RUNS);
}

TEST(each_start_has_one_end_and_agrees_with_polling_whatever_callbacks_do)
{
    for (uint32_t run = 1; run <= RUNS; run++) {
        play(run, true);
        for (int i = 0; i < ACTION_COUNT; i++) {
            assert_int_equal(tallies[i].starts, polled[i].presses);
            assert_int_equal(tallies[i].ends + tallies[i].cancels, polled[i].ends);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_polled_press_has_one_end_and_nothing_sticks),
        cmocka_unit_test(each_start_has_one_end_and_agrees_with_polling_whatever_callbacks_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
