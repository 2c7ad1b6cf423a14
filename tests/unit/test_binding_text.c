/* Bindings as text: reading, printing, faults, and random lists. */
#include "desk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *printed(int action)
{
    static char text[2000];
    assert_true(amb_actions_print(&actions, action, AMB_BASE_CONTEXT, text, sizeof text) <
                sizeof text);
    return text;
}

static const char *reprinted(const char *text)
{
    clear_desk();
    return printed(add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, text));
}

TEST(usual_lines_print_as_they_were_written)
{
    static const char *const lines[] = {"Space, Pad.A",
                                        "Ctrl+Q, Pad.Back+Pad.Start",
                                        "LeftShift, double(W)",
                                        "hold(E, 0.5)",
                                        "J > K > L",
                                        "Comma, Semicolon, Wheel.Up, Joy.Axis1++Joy.Axis2-",
                                        "none",
                                        "vector(A, D, W, S), Pad.LeftStick, Motion, Wheel",
                                        "held(Pad.X)+Pad.A, chord(J+K, 0.125)",
                                        "rotate(Pad.RightStick, -180, 2), mash(1, 7.5)"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        assert_string_equal(reprinted(lines[i]), lines[i]);
}

TEST(a_line_gives_the_kind_the_controls_and_the_numbers)
{
    const amb_gesture hold = gesture_from("hold(Ctrl+E, 1.25)");
    assert_int_equal(hold.kind, AMB_GESTURE_HOLD);
    assert_int_equal(hold.count, 2);
    assert_int_equal(hold.controls[0], AMB_KEY_EITHER_CONTROL);
    assert_int_equal(hold.controls[1], AMB_KEY_E);
    assert_near(hold.seconds, 1.25, 0);
}

TEST(letter_case_blanks_and_short_forms_make_no_difference)
{
    assert_string_equal(reprinted("\t HOLD ( ctrl + e , .50 ) ,j>k, pad.lb "),
                        "hold(Ctrl+E, 0.5), J > K, Pad.LeftBumper");
    assert_string_equal(reprinted("esc,Plus,pad.leftx+"), "Escape, Equal, Pad.LeftStickRight");
    assert_string_equal(reprinted(" NONE "), "none");
    assert_string_equal(reprinted(""), "none");
}

TEST(each_fault_is_named_with_its_place_and_changes_nothing)
{
    static const struct {
        const char *text;
        amb_text_fault fault;
        size_t start, length;
    } cases[] = {
        {"A, Ctrl+", AMB_TEXT_MISSING_CONTROL, 8, 0},
        {"A,,B", AMB_TEXT_MISSING_CONTROL, 2, 0},
        {"A, Spcae", AMB_TEXT_UNKNOWN_CONTROL, 3, 5},
        {"A, none", AMB_TEXT_UNKNOWN_CONTROL, 3, 4},
        {"A, triple(W)", AMB_TEXT_UNKNOWN_GESTURE, 3, 6},
        {"A+Pad.Dpad", AMB_TEXT_MISPLACED_CONTROL, 2, 8},
        {"A, held(B)", AMB_TEXT_MISPLACED_CONTROL, 3, 7},
        {"Motion.Up", AMB_TEXT_MISPLACED_CONTROL, 0, 9},
        {"B, A+A", AMB_TEXT_REPEATED_CONTROL, 3, 3},
        {"axis(A)", AMB_TEXT_WRONG_CONTROL_COUNT, 0, 7},
        {"A+B+C+D+E+F+G+H+I", AMB_TEXT_WRONG_CONTROL_COUNT, 16, 1},
        {"hold(E, soon)", AMB_TEXT_BAD_NUMBER, 8, 4},
        {"hold(E, 61)", AMB_TEXT_BAD_NUMBER, 0, 11},
        {"hold(E, -1)", AMB_TEXT_BAD_NUMBER, 0, 11},
        {"hold(E, 0,5)", AMB_TEXT_TOO_MANY_NUMBERS, 10, 1},
        {"hold(E", AMB_TEXT_MISSING_BRACKET, 6, 0},
        {"Space Enter", AMB_TEXT_MISSING_COMMA, 6, 5},
        {"A, Pad.LeftStick", AMB_TEXT_WRONG_KIND_OF_ACTION, 3, 13},
    };
    clear_desk();
    int jump = add_button("Space");
    press(AMB_KEY_SPACE);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        amb_text_error got = amb_actions_rebind(&actions, jump, AMB_BASE_CONTEXT, cases[i].text);
        if (got.fault != cases[i].fault || got.start != cases[i].start ||
            got.length != cases[i].length)
            fail_msg("\"%s\" at %zu for %zu: %s", cases[i].text, got.start, got.length,
                     amb_text_fault_message(got.fault));
        assert_string_equal(printed(jump), "Space");
        assert_tally(jump, 1, 0, 0);
    }
    assert_non_null(strstr(amb_text_fault_message(AMB_TEXT_TOO_MANY_NUMBERS), "0.5"));
}

TEST(a_full_set_takes_as_many_bindings_as_it_gives_up_and_no_more)
{
    clear_desk();
    int jump = add_button("A, B"), other = add_button("none");
    while (amb_actions_bind(&actions, (amb_binding){.action = other, .control = AMB_KEY_Z}))
        continue;
    rebind(jump, AMB_BASE_CONTEXT, "C, D");
    amb_text_error error = amb_actions_rebind(&actions, jump, AMB_BASE_CONTEXT, "E, F, G");
    assert_int_equal(error.fault, AMB_TEXT_TOO_MANY_BINDINGS);
    assert_int_equal(error.start, 6);
    assert_string_equal(printed(jump), "C, D");
}

TEST(a_held_action_outlasts_the_same_bindings_and_is_cancelled_by_others)
{
    clear_desk();
    int forward = add_button("W, J+K"), jump = add_button("Space");
    press(AMB_KEY_W);
    press(AMB_KEY_SPACE);
    rebind(forward, AMB_BASE_CONTEXT, "w,k+j");
    assert_tally(forward, 1, 0, 0);
    rebind(forward, AMB_BASE_CONTEXT, "Up");
    assert_tally(forward, 1, 0, 1);
    assert_tally(jump, 1, 0, 0);
    amb_actions_unbind(&actions, jump, AMB_BASE_CONTEXT);
    assert_tally(jump, 1, 0, 1);
}

TEST(printing_is_cut_to_fit_as_snprintf_would_cut_it)
{
    const char *line = "hold(E, 0.5), Pad.A";
    clear_desk();
    int use = add_button(line);
    assert_int_equal(amb_actions_print(&actions, use, AMB_BASE_CONTEXT, NULL, 0), strlen(line));
    for (size_t size = 0; size < 24; size++) {
        char text[24], expected[24];
        memset(text, '#', sizeof text);
        memset(expected, '#', sizeof expected);
        assert_int_equal(amb_actions_print(&actions, use, AMB_BASE_CONTEXT, text, size),
                         snprintf(expected, size, "%s", line));
        assert_memory_equal(text, expected, sizeof text);
    }
}

TEST(printing_then_parsing_any_list_changes_nothing)
{
    amb_control controls[AMB_CONTROL_COUNT];
    for (int i = 0; i < AMB_CONTROL_COUNT; i++)
        controls[i] = (amb_control)i;
    uint32_t seed = 1;
    for (int run = 0; run < 1000; run++) {
        clear_desk();
        int original = add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, "none");
        /* A few neighbours now and then make up a whole stick, which has a name of its own. */
        const int first = run % 2 ? 0 : AMB_PAD_DPAD_UP + random_below(&seed, 24);
        const int count = random_below(&seed, 6);
        for (int i = 0; i < count; i++) {
            amb_gesture gesture =
                random_gesture(&seed, controls + first, first ? 4 : AMB_CONTROL_COUNT, 60);
            amb_actions_bind_gesture(&actions, original, AMB_BASE_CONTEXT, &gesture);
        }
        char text[2000];
        snprintf(text, sizeof text, "%s", printed(original));
        int copy = add_action(AMB_ACTION_VECTOR, AMB_BASE_CONTEXT, text);
        assert_string_equal(printed(copy), text);
        assert_int_equal(actions.binding_count, 2 * count);
        for (int i = 0; i < count; i++)
            if (!amb_gesture_equal(&actions.bindings[i].gesture,
                                   &actions.bindings[count + i].gesture))
                fail_msg("number %d of \"%s\" has changed", i, text);
    }
}

/* On the heap and no longer than it need be, so that a sanitiser sees any read past its end. */
static char *random_text(uint32_t *seed)
{
    static const char *const pieces[] = {
        "A",     "1",     "Ctrl",  "Pad.LeftX", "Pad.Dpad", "Joy.Axis1",  "Wheel",
        "none",  "hold(", "held(", "rotate(",   "vector(",  "axis(",      "sequence(",
        "mash(", "(",     ")",     ")",         ",",        ", 0.5",      "+",
        "+B",    ">",     "-",     ".",         " ",        "99999999999"};
    char text[200] = "";
    int length = 0;
    for (int i = random_below(seed, 12); i > 0; i--) {
        const char byte[] = {(char)(1 + random_below(seed, 255)), '\0'};
        const char *piece = pieces[random_below(seed, sizeof pieces / sizeof *pieces)];
        length += snprintf(text + length, sizeof text - length, "%s",
                           random_below(seed, 20) ? piece : byte);
    }
    char *copy = malloc(length + 1);
    return copy ? memcpy(copy, text, length + 1) : NULL;
}

TEST(any_text_gives_valid_gestures_or_a_fault_that_lies_within_it)
{
    uint32_t seed = 1;
    int parsed = 0;
    for (int run = 0; run < 20000; run++) {
        char *text = random_text(&seed);
        if (!text)
            abort();
        amb_gesture gesture;
        amb_text_error error;
        for (size_t at = 0, before = 0; amb_gesture_parse(text, &at, &gesture, &error); parsed++) {
            assert_in_range(at, before + 1, strlen(text));
            assert_int_equal(amb_gesture_check(&gesture), AMB_TEXT_OK);
            before = at;
        }
        assert_true(error.start + error.length <= strlen(text));
        free(text);
    }
    assert_true(parsed > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(usual_lines_print_as_they_were_written),
        cmocka_unit_test(a_line_gives_the_kind_the_controls_and_the_numbers),
        cmocka_unit_test(letter_case_blanks_and_short_forms_make_no_difference),
        cmocka_unit_test(each_fault_is_named_with_its_place_and_changes_nothing),
        cmocka_unit_test(a_full_set_takes_as_many_bindings_as_it_gives_up_and_no_more),
        cmocka_unit_test(a_held_action_outlasts_the_same_bindings_and_is_cancelled_by_others),
        cmocka_unit_test(printing_is_cut_to_fit_as_snprintf_would_cut_it),
        cmocka_unit_test(printing_then_parsing_any_list_changes_nothing),
        cmocka_unit_test(any_text_gives_valid_gestures_or_a_fault_that_lies_within_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
