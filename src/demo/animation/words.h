/* words.h: splits the name of a clip, a bone or a file into words. */
#pragma once

#include <stdbool.h>

/* In lower case, each after a space: "WalkJump_2" is " walk jump". */
typedef struct Words {
    char text[128];
    int count;
} Words;

/* Leaves out the words in `ignored`, which has a space before and after each. */
Words words_split(const char *name, const char *ignored);

/* These take stems with spaces between. A stem matches the start of a word, so that "run" finds
 * "Running", unless it ends in a full stop. */
bool words_have_all(const Words *words, const char *stems);
bool words_have_any(const Words *words, const char *stems);
