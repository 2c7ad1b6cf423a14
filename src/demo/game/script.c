/* Parses a script, and hands out its cues as they fall due. */
#include "demo/game/script.h"

#include "demo/assets/file.h"
#include "demo/base/memory.h"
#include "demo/base/text.h"

#include <ctype.h>
#include <string.h>

static const double max_seconds = 1e6, max_counts = 1e6;

enum {
    PRESS,
    RELEASE,
    TAP,
    MOUSE,
    SCROLL,
    CURSOR,
    TEXT,
    PAD,
    JOY,
    FOCUS,
    WINDOW,
    STALL,
    SCREENSHOT,
    DROP,
    END
};
static const char *const verbs[] = {"press",      "release", "tap", "mouse", "scroll", "cursor",
                                    "text",       "pad",     "joy", "focus", "window", "stall",
                                    "screenshot", "drop",    "end", NULL};

enum { AXIS = TAP + 1, CONNECT, DISCONNECT, STICK };
static const char *const pad_verbs[] = {"press",   "release",    "tap",   "axis",
                                        "connect", "disconnect", "stick", NULL};
static const char *const joy_verbs[] = {"press",   "release",    "tap", "axis",
                                        "connect", "disconnect", NULL};

static const char *const sticks[] = {"Left", "Right", NULL};
static const char *const window_changes[] = {"close", "resize", "enter", "leave", NULL};
static const char *const axes[] = {"LeftX",       "LeftY",        "RightX", "RightY",
                                   "LeftTrigger", "RightTrigger", NULL};
static const char *const focus_changes[] = {"lost", "gained", NULL};

/* A line as it is being read, and the cue that it is becoming. */
typedef struct {
    char *rest;
    Cue cue;
    Problem *problem;
} Line;

static bool read_choice(Line *line, const char *const *choices, int *index)
{
    return text_to_choice(text_next_word(&line->rest), choices, index, line->problem);
}

static bool read_double(Line *line, double low, double high, double *number)
{
    return text_to_number(text_next_word(&line->rest), low, high, number, line->problem);
}

static bool read_float(Line *line, double low, double high, float *number)
{
    double wide = 0;
    bool read = read_double(line, low, high, &wide);
    *number = (float)wide;
    return read;
}

static bool read_pair(Line *line, double low, double high)
{
    amb_vec2 *pair = &line->cue.event.delta;
    return read_float(line, low, high, &pair->x) && read_float(line, low, high, &pair->y);
}

static bool read_index(Line *line, int count, int *index)
{
    return text_to_int(text_next_word(&line->rest), 0, count - 1, index, line->problem);
}

static void set_button(Cue *cue, int verb, amb_control control)
{
    cue->event.kind = AMB_EVENT_BUTTON;
    cue->event.control = control;
    cue->event.on = verb != RELEASE;
    cue->tap = verb == TAP;
}

/* Takes the name of a control from first to last. A pad's are given without their "Pad.". */
static bool read_button(Line *line, int verb, amb_control first, amb_control last)
{
    const char *prefix = first == AMB_PAD_A ? "Pad." : "";
    const char *word = text_next_word(&line->rest);
    char name[64];
    snprintf(name, sizeof name, "%s%s", prefix, word);
    amb_control control = amb_control_find(name);
    if (control >= first && control <= last) {
        set_button(&line->cue, verb, control);
        return true;
    }
    if (!*word)
        return FAIL(line->problem, "a key or button is missing; name one, such as A");

    Guess guess = {.typed = word};
    for (amb_control known = first; known <= last; known++)
        if (amb_control_name(known))
            guess_offer(&guess, amb_control_name(known) + strlen(prefix));
    return FAIL(line->problem, "there is no %s \"%.60s\"; the nearest is %s",
                *prefix ? "pad button" : "key", word, guess.best);
}

static bool read_axis(Line *line)
{
    amb_event *event = &line->cue.event;
    int axis = 0;
    if (!read_choice(line, axes, &axis))
        return false;
    event->kind = AMB_EVENT_AXIS;
    event->axis = (amb_pad_axis)axis;
    return read_float(line, axis >= AMB_AXIS_LEFT_TRIGGER ? 0 : -1, 1, &event->value);
}

static bool read_stick(Line *line)
{
    int is_right = 0;
    bool read = read_choice(line, sticks, &is_right) && read_pair(line, -1, 1);
    line->cue.event.kind = AMB_EVENT_STICK;
    line->cue.event.axis = is_right ? AMB_AXIS_RIGHT_X : AMB_AXIS_LEFT_X;
    return read;
}

static bool read_raw_control(Line *line, int verb)
{
    amb_event *event = &line->cue.event;
    int number = 0;
    if (!read_index(line, verb == AXIS ? AMB_JOY_AXIS_COUNT : AMB_JOY_BUTTON_COUNT, &number))
        return FAIL_AT(line->problem, "the %s's number", verb == AXIS ? "axis" : "button");
    if (verb != AXIS) {
        set_button(&line->cue, verb, AMB_JOY_BUTTON_0 + number);
        return true;
    }
    event->kind = AMB_EVENT_RAW_AXIS;
    event->number = (uint32_t)number;
    return read_float(line, -1, 1, &event->value);
}

/* `raw` is for a joystick with no mapping. */
static bool read_pad(Line *line, bool raw)
{
    amb_event *event = &line->cue.event;
    int verb = 0;
    if (!read_index(line, AMB_MAX_PADS, &event->pad))
        return FAIL_AT(line->problem, "the %s's number", raw ? "joystick" : "pad");
    if (!read_choice(line, raw ? joy_verbs : pad_verbs, &verb))
        return false;
    if (raw && verb <= AXIS)
        return read_raw_control(line, verb);
    if (verb <= TAP)
        return read_button(line, verb, AMB_PAD_A, AMB_PAD_DPAD_LEFT);
    if (verb == AXIS || verb == STICK)
        return verb == AXIS ? read_axis(line) : read_stick(line);
    event->kind = AMB_EVENT_PLUG;
    event->on = verb == CONNECT;
    event->raw = raw;
    return true;
}

static bool read_window(Line *line)
{
    static const amb_control controls[] = {AMB_WINDOW_CLOSE, AMB_WINDOW_RESIZE,
                                           AMB_WINDOW_CURSOR_ENTER, AMB_WINDOW_CURSOR_LEAVE};
    int change = 0;
    if (!read_choice(line, window_changes, &change))
        return false;
    line->cue.event = (amb_event){.kind = AMB_EVENT_WINDOW, .control = controls[change]};
    return controls[change] != AMB_WINDOW_RESIZE || read_pair(line, 0, max_counts) ||
           FAIL_AT(line->problem, "resize takes two numbers, width and height");
}

static bool read_scroll(Line *line)
{
    amb_event *event = &line->cue.event;
    event->kind = AMB_EVENT_WHEEL;
    return read_float(line, -max_counts, max_counts, &event->delta.y) &&
           (!*text_trim(line->rest) || read_float(line, -max_counts, max_counts, &event->delta.x));
}

static bool read_focus(Line *line)
{
    int gained = 0;
    bool read = read_choice(line, focus_changes, &gained);
    line->cue.event = (amb_event){.kind = AMB_EVENT_FOCUS, .on = gained};
    return read;
}

/* Takes the rest of the line, spaces and all. */
static bool read_text(Line *line, CueKind kind, const char *if_missing)
{
    const char *text = text_unquote(line->rest);
    if (!*text)
        return FAIL(line->problem, "%s", if_missing);
    line->cue.kind = kind;
    line->cue.text = copy_text(text);
    *line->rest = '\0';
    return true;
}

static bool read_event(Line *line, int verb)
{
    amb_event *event = &line->cue.event;
    switch (verb) {
    case MOUSE:
    case CURSOR:
        event->kind = verb == MOUSE ? AMB_EVENT_MOTION : AMB_EVENT_CURSOR;
        return read_pair(line, -max_counts, max_counts) ||
               FAIL_AT(line->problem, "%s takes two numbers, right and down", verbs[verb]);
    case SCROLL:
        return read_scroll(line);
    case TEXT:
        return read_text(line, CUE_TEXT, "the text is missing; write text hello");
    case PAD:
    case JOY:
        return read_pad(line, verb == JOY);
    case WINDOW:
        return read_window(line);
    case FOCUS:
        return read_focus(line);
    case STALL:
        line->cue.kind = CUE_STALL;
        return read_double(line, 0, max_seconds, &line->cue.seconds);
    case SCREENSHOT:
        return read_text(line, CUE_SCREENSHOT, "a file is missing; write screenshot hill.png");
    case DROP:
        return read_text(line, CUE_DROP, "a file is missing; write drop hero.glb");
    case END:
        line->cue.kind = CUE_END;
        return true;
    default:
        return read_button(line, verb, AMB_KEY_SPACE, AMB_MOUSE_BUTTON_8);
    }
}

static bool read_line(Line *line)
{
    int verb = 0;
    if (!read_double(line, 0, max_seconds, &line->cue.time))
        return FAIL_AT(line->problem, "a line starts with its time in seconds");
    if (!read_choice(line, verbs, &verb) || !read_event(line, verb))
        return false;
    const char *extra = text_trim(line->rest);
    if (*extra)
        return FAIL(line->problem, "\"%.60s\" is left over; give one event a line", extra);
    return true;
}

/* A # within a word, as in shot#1.png, is not a comment. */
static void cut_comment(char *text)
{
    for (char *mark = strchr(text, '#'); mark; mark = strchr(mark + 1, '#')) {
        if (mark == text || isspace((unsigned char)mark[-1])) {
            *mark = '\0';
            return;
        }
    }
}

static bool read_lines(Script *script, TextFile *file, Problem *problem)
{
    for (char *text = text_file_next_line(file); text; text = text_file_next_line(file)) {
        cut_comment(text);
        if (!*text)
            continue;
        Line line = {text, {.line = file->line_number}, problem};
        bool read = read_line(&line);
        APPEND(script->cues, script->count, script->capacity) = line.cue;
        if (!read)
            return FAIL_AT(problem, "%s:%d", file->name, file->line_number);
    }
    return true;
}

static int by_time_then_line(const void *first, const void *second)
{
    const Cue *a = first, *b = second;
    if (a->time != b->time)
        return a->time < b->time ? -1 : 1;
    return a->line - b->line;
}

bool script_load(Script *script, const char *path, Problem *problem)
{
    *script = (Script){0};
    TextFile file;
    if (!text_file_open(&file, path, problem))
        return false;
    script->name = file.name;
    bool read = read_lines(script, &file, problem);
    text_file_close(&file);
    if (read && script->count > 0)
        qsort(script->cues, script->count, sizeof(Cue), by_time_then_line);
    return read;
}

void script_free(Script *script)
{
    for (int i = 0; i < script->count; i++)
        free(script->cues[i].text);
    free(script->cues);
    *script = (Script){0};
}

const Cue *script_next(Script *script, double time)
{
    const double rounding = 1e-9;
    bool due = script->next < script->count && script->cues[script->next].time <= time + rounding;
    return due ? &script->cues[script->next++] : NULL;
}

const Cue *script_find(const Script *script, CueKind kind)
{
    for (int i = 0; i < script->count; i++)
        if (script->cues[i].kind == kind)
            return &script->cues[i];
    return NULL;
}
