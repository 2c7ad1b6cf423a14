/* Reads gestures from text.
 *
 *     gesture  = controls | name "(" controls {"," number} ")"
 *     controls = control {"+" control} | control {">" control} | control {"," control}
 *     control  = name | "held" "(" name ")"
 */
#include "amble/input/gesture.h"

#include <string.h>

typedef struct {
    const char *text;
    size_t at;
    amb_gesture *gesture;
    amb_text_error *error;
} Parser;

typedef struct {
    size_t start, length;
} Word;

static bool fail(const Parser *parser, amb_text_fault fault, Word where)
{
    *parser->error = (amb_text_error){fault, where.start, where.length};
    return false;
}

static char peek(Parser *parser)
{
    parser->at += strspn(parser->text + parser->at, " \t");
    return parser->text[parser->at];
}

static bool accept(Parser *parser, char mark)
{
    bool found = peek(parser) == mark;
    parser->at += found;
    return found;
}

static Word next_word(Parser *parser)
{
    peek(parser);
    const char *start = parser->text + parser->at;
    Word word = {parser->at, strcspn(start, " \t,+>()")};
    /* The plus of a half axis, such as Joy.Axis1+, is part of its name. */
    word.length += start[word.length] == '+' && amb_control_in(start, word.length + 1);
    parser->at += word.length;
    return word;
}

static Word rest_of(Parser *parser)
{
    peek(parser);
    return (Word){parser->at, strlen(parser->text + parser->at)};
}

static bool is_word(const Parser *parser, Word word, const char *name)
{
    return amb_is_name(parser->text + word.start, word.length, name);
}

static amb_control_group group_named(const Parser *parser, Word word)
{
    for (const amb_control_group *group = amb_control_groups; group->name; group++)
        if (is_word(parser, word, group->name))
            return *group;
    amb_control control = amb_control_in(parser->text + word.start, word.length);
    return (amb_control_group){.count = control != AMB_NO_CONTROL, .controls = {control}};
}

static bool parse_name(Parser *parser, bool takes_groups)
{
    amb_gesture *gesture = parser->gesture;
    Word word = next_word(parser);
    amb_control_group group = group_named(parser, word);
    if (group.count == 0)
        return fail(parser, word.length ? AMB_TEXT_UNKNOWN_CONTROL : AMB_TEXT_MISSING_CONTROL,
                    word);
    if (group.count > 1 && !takes_groups)
        return fail(parser, AMB_TEXT_MISPLACED_CONTROL, word);
    if (gesture->count + group.count > AMB_MAX_GESTURE_CONTROLS)
        return fail(parser, AMB_TEXT_WRONG_CONTROL_COUNT, word);
    for (int i = 0; i < group.count; i++)
        gesture->controls[gesture->count++] = group.controls[i];
    return true;
}

static bool close_bracket(Parser *parser)
{
    return accept(parser, ')') || fail(parser, AMB_TEXT_MISSING_BRACKET, rest_of(parser));
}

static bool parse_control(Parser *parser)
{
    Parser ahead = *parser;
    if (!is_word(parser, next_word(&ahead), "held") || !accept(&ahead, '('))
        return parse_name(parser, false);
    parser->at = ahead.at;
    parser->gesture->held |= 1u << parser->gesture->count;
    return parse_name(parser, false) && close_bracket(parser);
}

static bool parse_more(Parser *parser, char mark)
{
    while (accept(parser, mark))
        if (!parse_control(parser))
            return false;
    return true;
}

static bool parse_controls(Parser *parser)
{
    const amb_gesture *gesture = parser->gesture;
    if (gesture->kind <= AMB_GESTURE_SEQUENCE)
        return parse_control(parser) && parse_more(parser, has_trigger(gesture) ? '+' : '>');
    bool parsed = parse_name(parser, true);
    while (parsed && gesture->count < amb_form_of(gesture->kind)->most && accept(parser, ','))
        parsed = parse_name(parser, true);
    return parsed;
}

/* By hand, since strtod would follow the host's locale. */
static bool parse_number(Parser *parser, float *number)
{
    accept(parser, '+');
    Word word = next_word(parser);
    const char *text = parser->text + word.start;
    size_t sign = *text == '-', whole = strspn(text + sign, "0123456789");
    size_t point = text[sign + whole] == '.';
    size_t decimals = strspn(text + sign + whole + point, "0123456789");
    if (whole + decimals == 0 || whole > 9 || sign + whole + point + decimals != word.length)
        return fail(parser, AMB_TEXT_BAD_NUMBER, word);
    double value = 0, scale = 1;
    for (size_t i = 0; i < whole; i++)
        value = 10 * value + (text[sign + i] - '0');
    for (size_t i = 0; i < decimals; i++)
        value += (scale /= 10) * (text[sign + whole + point + i] - '0');
    *number = (float)(sign ? -value : value);
    return true;
}

static bool parse_numbers(Parser *parser)
{
    amb_gesture *gesture = parser->gesture;
    float *numbers[] = {&gesture->amount, &gesture->seconds};
    for (int i = 0; i < 2; i++)
        if (*numbers[i] != 0 && accept(parser, ',') && !parse_number(parser, numbers[i]))
            return false;
    if (!accept(parser, ','))
        return true;
    return fail(parser,
                is_directional(gesture) ? AMB_TEXT_WRONG_CONTROL_COUNT : AMB_TEXT_TOO_MANY_NUMBERS,
                next_word(parser));
}

static bool parse_call(Parser *parser, Word name)
{
    for (amb_gesture_kind kind = 0; kind < AMB_GESTURE_KIND_COUNT; kind++) {
        if (is_word(parser, name, amb_form_of(kind)->name)) {
            *parser->gesture = amb_gesture_defaults(kind);
            return parse_controls(parser) && parse_numbers(parser) && close_bracket(parser);
        }
    }
    return fail(parser, AMB_TEXT_UNKNOWN_GESTURE, name);
}

static bool parse_gesture(Parser *parser)
{
    Parser ahead = *parser;
    Word first = next_word(&ahead);
    if (first.length > 0 && !is_word(parser, first, "held") && accept(&ahead, '(')) {
        parser->at = ahead.at;
        return parse_call(parser, first);
    }
    const int dimensions = group_named(parser, first).count / 2;
    amb_gesture_kind kind = peek(&ahead) == '>' ? AMB_GESTURE_SEQUENCE : AMB_GESTURE_PRESS;
    if (dimensions > 0 && peek(&ahead) != '>' && peek(&ahead) != '+')
        kind = dimensions == 1 ? AMB_GESTURE_AXIS : AMB_GESTURE_VECTOR;
    *parser->gesture = amb_gesture_defaults(kind);
    return parse_controls(parser);
}

static bool is_at_end(Parser *parser)
{
    Parser ahead = *parser;
    bool is_none = parser->at == 0 && is_word(parser, next_word(&ahead), "none") && !peek(&ahead);
    return is_none || !peek(parser);
}

bool amb_gesture_parse(const char *text, size_t *position, amb_gesture *gesture,
                       amb_text_error *error)
{
    Parser parser = {text, *position, gesture, error};
    *error = (amb_text_error){.fault = AMB_TEXT_OK};
    if (is_at_end(&parser))
        return false;
    const size_t start = parser.at;
    if (!parse_gesture(&parser))
        return false;
    const Word whole = {start, parser.at - start};
    const amb_text_fault fault = amb_gesture_check(gesture);
    if (fault != AMB_TEXT_OK)
        return fail(&parser, fault, whole);
    if (peek(&parser) && !accept(&parser, ','))
        return fail(&parser, AMB_TEXT_MISSING_COMMA, rest_of(&parser));
    *error = (amb_text_error){AMB_TEXT_OK, whole.start, whole.length};
    *position = parser.at;
    return true;
}
