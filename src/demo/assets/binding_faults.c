/* Words the faults in a line of bindings. */
#include "demo/assets/binding_faults.h"

#include "demo/base/text.h"

#include <stdio.h>
#include <string.h>

enum { MAX_QUOTED = 60 };

/* NULL if none is near enough to be what was meant. */
static const char *nearest_control(const char *typed)
{
    static const char *const short_forms[] = {"Ctrl", "Shift", "Alt", "Super", "Plus", NULL};
    /* A key that types a mark has that mark's number. */
    if (strlen(typed) == 1 && amb_control_name((amb_control)*typed))
        return amb_control_name((amb_control)*typed);

    Guess guess = {.typed = typed};
    for (int control = 0; control < AMB_CONTROL_COUNT; control++)
        if (amb_control_name((amb_control)control))
            guess_offer(&guess, amb_control_name((amb_control)control));
    for (const char *const *name = short_forms; *name; name++)
        guess_offer(&guess, *name);
    return guess.distance <= 1 + (int)strlen(typed) / 4 ? guess.best : NULL;
}

static bool explain_unknown_control(const char *typed, Problem *problem)
{
    const char *mark = strpbrk(typed, "#;");
    if (mark && *mark == ';')
        return FAIL(problem, "\";\" starts a comment; write Semicolon for that key, or none");
    if (mark)
        return FAIL(problem, "\"#\" starts a comment; name the key by its place on a US keyboard, "
                             "such as Backslash or Shift+3, or write none");
    const char *nearest = nearest_control(typed);
    if (nearest)
        return FAIL(problem, "there is no key or button \"%s\"; the nearest is %s", typed, nearest);
    return FAIL(problem,
                "there is no key or button \"%s\"; use a name such as LeftShift, Mouse.Left, "
                "Wheel.Up or Pad.A",
                typed);
}

bool binding_fault_explain(const char *text, amb_text_error error, Problem *problem)
{
    char culprit[MAX_QUOTED + 1];
    snprintf(culprit, sizeof culprit, "%.*s", (int)error.length, text + error.start);
    if (error.fault == AMB_TEXT_UNKNOWN_CONTROL)
        return explain_unknown_control(culprit, problem);

    /* What is missing has no text of its own, so it is shown by what leads up to it. */
    size_t start = error.start < MAX_QUOTED ? 0 : error.start + 1 - MAX_QUOTED;
    if (error.length == 0)
        snprintf(culprit, sizeof culprit, "%.*s", (int)(error.start + 1 - start), text + start);
    return FAIL(problem, "\"%s\": %s", culprit, amb_text_fault_message(error.fault));
}
