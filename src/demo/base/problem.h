/* problem.h: carries one message for the user from where it happened up to main. */
#pragma once

#include <stdbool.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

typedef struct Problem {
    char text[2048];
    bool machine_at_fault; /* rather than what the user gave */
} Problem;

PRINTF_LIKE(2) void problem_set(Problem *problem, const char *format, ...);

/* Puts the place, such as a file and line, in front of the message. */
PRINTF_LIKE(2) void problem_locate(Problem *problem, const char *format, ...);

/* These are false, so that a failure is one statement: `return FAIL(problem, "...");` */
#define FAIL(...) (problem_set(__VA_ARGS__), false)
#define FAIL_AT(...) (problem_locate(__VA_ARGS__), false)

/* Prints a line on standard error, after the program's name. */
PRINTF_LIKE(1) void tell_user(const char *format, ...);

/* Until it is called with NULL, keeps a copy of the first thing that this thread tells the user. */
void overhear_user(Problem *first);
