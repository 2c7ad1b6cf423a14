/* Words the messages that users see. */
#include "demo/base/problem.h"

#include <stdarg.h>
#include <stdio.h>

void problem_set(Problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
}

void problem_locate(Problem *problem, const char *format, ...)
{
    char place[sizeof problem->text / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);

    Problem cause = *problem;
    problem_set(problem, "%s: %s", place, cause.text);
}

static _Thread_local Problem *overheard;

void overhear_user(Problem *first)
{
    overheard = first;
}

void tell_user(const char *format, ...)
{
    char text[2 * sizeof(Problem)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(stderr, "amble: %s\n", text);
    if (overheard && !*overheard->text)
        problem_set(overheard, "%s", text);
}
