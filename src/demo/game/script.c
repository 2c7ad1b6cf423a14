/* Parses a script, and hands out its cues as they fall due. */
#include "demo/game/script.h"

#include "demo/assets/file.h"
#include "demo/base/memory.h"
#include "demo/base/text.h"

#include <ctype.h>
#include <string.h>

static const double max_seconds = 1e6, max_counts = 1e6;

enum { PRESS, RELEASE, TAP, MOUSE, SCROLL, PAD, FOCUS, STALL, SCREENSHOT, END };
static const char *const verbs[] = {"press", "release", "tap",        "mouse", "scroll", "pad",
                                    "focus", "stall",   "screenshot", "end",   NULL};

enum { AXIS = TAP + 1, CONNECT, DISCONNECT };
static const char *const pad_verbs[] = {"press",   "release",    "tap", "axis",
                                        "connect", "disconnect", NULL};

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

/* Takes the name of a control from first to last. A pad's are given without their "Pad.". */
static bool read_button(Line *line, int verb, amb_control first, amb_control last)
{
    const char *prefix = first == AMB_PAD_A ? "Pad." : "";
    const char *word = text_next_word(&line->rest);
    char name[64];
    snprintf(name, sizeof name, "%s%s", prefix, word);
    amb_control control = amb_control_find(name);
    if (control >= first && control <= last) {
        line->cue.event.kind = AMB_EVENT_BUTTON;
        line->cue.event.control = control;
        line->cue.event.on = verb != RELEASE;
        line->cue.tap = verb == TAP;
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

static bool read_pad(Line *line)
{
    amb_event *event = &line->cue.event;
    int verb = 0;
    if (!text_to_int(text_next_word(&line->rest), 0, AMB_MAX_PADS - 1, &event->pad, line->problem))
        return FAIL_AT(line->problem, "the pad's number");
    if (!read_choice(line, pad_verbs, &verb))
        return false;
    if (verb <= TAP)
        return read_button(line, verb, AMB_PAD_A, AMB_PAD_DPAD_LEFT);
    if (verb == AXIS)
        return read_axis(line);
    event->kind = AMB_EVENT_PLUG;
    event->on = verb == CONNECT;
    return true;
}

static bool read_focus(Line *line)
{
    int gained = 0;
    bool read = read_choice(line, focus_changes, &gained);
    line->cue.event = (amb_event){.kind = AMB_EVENT_FOCUS, .on = gained};
    return read;
}

/* The file's name is the rest of the line, spaces and all. */
static bool read_screenshot(Line *line)
{
    const char *path = text_unquote(line->rest);
    if (!*path)
        return FAIL(line->problem, "a file is missing; write screenshot hill.png");
    line->cue.kind = CUE_SCREENSHOT;
    line->cue.path = copy_text(path);
    *line->rest = '\0';
    return true;
}

static bool read_event(Line *line, int verb)
{
    amb_event *event = &line->cue.event;
    switch (verb) {
    case MOUSE:
        event->kind = AMB_EVENT_MOTION;
        return (read_float(line, -max_counts, max_counts, &event->delta.x) &&
                read_float(line, -max_counts, max_counts, &event->delta.y)) ||
               FAIL_AT(line->problem, "mouse takes two numbers, right and down");
    case SCROLL:
        event->kind = AMB_EVENT_WHEEL;
        return read_float(line, -max_counts, max_counts, &event->delta.y);
    case PAD:
        return read_pad(line);
    case FOCUS:
        return read_focus(line);
    case STALL:
        line->cue.kind = CUE_STALL;
        return read_double(line, 0, max_seconds, &line->cue.seconds);
    case SCREENSHOT:
        return read_screenshot(line);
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
        free(script->cues[i].path);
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
