/* text.h: words and numbers as people type them. */
#pragma once

#include "demo/base/problem.h"

/* Ignores letter case. */
bool text_equal(const char *a, const char *b);

/* These cut `text` in place, and return where it now starts. */
char *text_trim(char *text);
char *text_unquote(char *text);

/* The first such quote with only blanks or a comment after it, or NULL. */
const char *text_closing_quote(const char *text, char quote);

/* Cuts the next word off `*text`, and returns it; "" when there is none left. */
char *text_next_word(char **text);

/* Accepts only a finite number from low to high, with nothing after it. */
bool text_to_number(const char *text, double low, double high, double *number, Problem *problem);
bool text_to_int(const char *text, int low, int high, int *number, Problem *problem);

/* Finds `text` in a list that ends in NULL, or lists the choices. */
bool text_to_choice(const char *text, const char *const *choices, int *index, Problem *problem);

/* Finds the known name nearest to one that was mistyped. Set `typed`, then offer each name. */
typedef struct Guess {
    const char *typed;
    const char *best;
    int distance;
} Guess;

void guess_offer(Guess *guess, const char *name);
