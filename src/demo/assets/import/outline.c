/* Has jsmn find the values of a JSON text, and reads them. */
#include "demo/assets/import/outline.h"

#include "demo/base/memory.h"

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS /* without which it takes quadratic time */
#include <jansson.h>
#include <jsmn.h>
#include <limits.h>
#include <string.h>

enum { USUAL_MOST_VALUES = 1 << 20 };

/* Returns how many there are, or less than 1 at a fault. Only a text that has a great many is
 * counted before room is made for them. */
static int find_tokens(const char *text, size_t size, jsmntok_t **tokens, OutlineFault *fault)
{
    jsmn_parser parser;
    jsmn_init(&parser);
    size_t room = size < USUAL_MOST_VALUES ? size / 2 + 1 : USUAL_MOST_VALUES;
    *tokens = allocated(malloc(room * sizeof **tokens));
    int count = jsmn_parse(&parser, text, size, *tokens, (unsigned)room);
    if (count == JSMN_ERROR_NOMEM) {
        jsmn_parser counter = parser;
        count = jsmn_parse(&counter, text, size, NULL, 0);
        *fault = (OutlineFault){counter.pos, count};
        if (count < 1 || count > OUTLINE_MAX_VALUES)
            return 0;
        *tokens = allocated(realloc(*tokens, count * sizeof **tokens));
        count = jsmn_parse(&parser, text, size, *tokens, count);
    }
    fault->at = parser.pos;
    return count;
}

/* jsmn makes a member's value the child of its key, and lets a key go without one. */
static bool is_well_placed(const jsmntok_t *tokens, int index)
{
    const jsmntok_t *token = &tokens[index];
    if (token->parent >= 0 && tokens[token->parent].type == JSMN_OBJECT)
        return token->type == JSMN_STRING && token->size == 1;
    return (token->parent >= 0) == (index > 0) &&
           (token->type == JSMN_OBJECT || token->type == JSMN_ARRAY || token->size == 0);
}

static Value *values_of(const char *text, const jsmntok_t *tokens, int count, size_t *stop)
{
    Value *values = allocate(count, sizeof *values);
    for (int i = count - 1; i >= 0; i--) {
        const jsmntok_t *token = &tokens[i];
        if (!is_well_placed(tokens, i)) {
            *stop = token->start;
            free(values);
            return NULL;
        }
        const int quote = token->type == JSMN_STRING;
        const bool holds_more = token->type == JSMN_OBJECT || token->type == JSMN_ARRAY;
        const uint32_t span = values[i].span + 1;
        values[i] = (Value){text + token->start - quote,
                            holds_more ? token->size : token->end - token->start + 2 * quote, span};
        if (token->parent >= 0)
            values[token->parent].span += span;
    }
    return values;
}

Value *outline_parse(const char *text, size_t size, OutlineFault *fault)
{
    jsmntok_t *tokens = NULL;
    int count = find_tokens(text, size, &tokens, fault);
    Value *values = count > 0 ? values_of(text, tokens, count, &fault->at) : NULL;
    free(tokens);
    return values;
}

static bool is_a(const Value *value, char first)
{
    return value && *value->text == first;
}

static bool is_string_of(const Value *string, const char *text, size_t length)
{
    return string->length == length + 2 && memcmp(string->text + 1, text, length) == 0;
}

const Value *value_member(const Value *object, const char *key)
{
    if (!is_a(object, '{'))
        return NULL;
    size_t length = strlen(key);
    for (const Value *name = object + 1; name < object + object->span; name += name->span)
        if (is_string_of(name, key, length))
            return name + 1;
    return NULL;
}

int value_count(const Value *array)
{
    return is_a(array, '[') ? (int)array->length : 0;
}

const Value *value_first(const Value *array)
{
    return value_count(array) > 0 ? array + 1 : NULL;
}

const Value *value_next(const Value *array, const Value *item)
{
    return item + item->span < array + array->span ? item + item->span : NULL;
}

double value_number(const Value *value, double otherwise)
{
    if (!value)
        return otherwise;
    /* Most are small and whole, which strtod is slow over. */
    double whole = 0;
    const char *digit = value->text;
    for (; *digit >= '0' && *digit <= '9'; digit++)
        whole = 10 * whole + (*digit - '0');
    if (digit > value->text && digit == value->text + value->length)
        return whole;
    char *end = NULL;
    double number = strtod(value->text, &end);
    return end > value->text ? number : otherwise;
}

int value_index(const Value *value, int otherwise)
{
    double number = value_number(value, -1);
    if (!value)
        return otherwise;
    return number >= 0 && number <= INT_MAX && number == (int)number ? (int)number : -1;
}

void value_floats(const Value *array, float *numbers, int count)
{
    if (value_count(array) == count)
        FOR_EACH (item, array)
            *numbers++ = (float)value_number(item, 0);
}

bool value_is_true(const Value *value)
{
    return is_a(value, 't');
}

bool value_is(const Value *string, const char *text)
{
    return is_a(string, '"') && is_string_of(string, text, strlen(text));
}

bool value_starts_with(const Value *string, const char *text)
{
    return is_a(string, '"') && strncmp(string->text + 1, text, strlen(text)) == 0;
}

char *value_text(const Value *string)
{
    if (!is_a(string, '"'))
        return copy_text("");
    json_t *decoded = memchr(string->text, '\\', string->length)
                          ? json_loadb(string->text, string->length, JSON_DECODE_ANY, NULL)
                          : NULL;
    char *text = decoded
                     ? copy_text(json_string_value(decoded))
                     : memcpy(allocate(string->length, 1), string->text + 1, string->length - 2);
    json_decref(decoded);
    return text;
}
