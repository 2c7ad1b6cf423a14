/* outline.h: where each value of a JSON text is, so that it can be read in place.
 *
 * jansson builds a tree, and that alone takes as long as all of Assimp's import of a glTF file.
 * Every call takes NULL for a value that is absent, so lookups chain without checks. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Value {
    const char *text; /* from its first character, which tells its type */
    uint32_t length;  /* of a string or a number in bytes; of an array or object in items */
    uint32_t span; /* itself and the values within it, which follow it; a key's holds its value */
} Value;

enum { OUTLINE_MAX_VALUES = 20000000 };

typedef struct OutlineFault {
    size_t at;
    int value_count; /* set if there are too many */
} OutlineFault;

/* Returns the outermost value, which the caller frees, or NULL at a fault. The text is borrowed. */
Value *outline_parse(const char *text, size_t size, OutlineFault *fault);

const Value *value_member(const Value *object, const char *key);

/* 0 for anything but an array. */
int value_count(const Value *array);

/* The first item of an array, and the one after an item. NULL at the end. */
const Value *value_first(const Value *array);
const Value *value_next(const Value *array, const Value *item);

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares `item`. */
#define FOR_EACH(item, array) \
    for (const Value *item = value_first(array); item; (item) = value_next(array, item))
/* NOLINTEND(bugprone-macro-parentheses) */

double value_number(const Value *value, double otherwise);

/* A whole number from 0 to INT_MAX. `otherwise` if it is absent, and -1 if it is anything else. */
int value_index(const Value *value, int otherwise);

/* Leaves the numbers as they are, unless the array has just so many. */
void value_floats(const Value *array, float *numbers, int count);

bool value_is_true(const Value *value);
bool value_is(const Value *string, const char *text);
bool value_starts_with(const Value *string, const char *text);

/* A string without its escapes, or "" for anything else. The caller frees it. */
char *value_text(const Value *string);
