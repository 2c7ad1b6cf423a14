/* Outlines a JSON text in one pass. */
#include "demo/assets/import/outline.h"

#include "demo/base/memory.h"

#include <jansson.h>
#include <limits.h>
#include <string.h>

enum { MAX_NESTING = 128, MAX_VALUES = 1 << 24 };

typedef struct {
    const char *at, *end;
    Value *values;
    int count, capacity;
    int open[MAX_NESTING], depth; /* the arrays and objects that are yet to be closed */
} Parser;

/* Skips spaces, and returns the next character, or 0 at the end. */
static int peek(Parser *parser)
{
    while (parser->at < parser->end && (unsigned char)*parser->at <= ' ')
        parser->at++;
    return parser->at < parser->end ? *parser->at : 0;
}

static bool take(Parser *parser, int c)
{
    bool is_next = peek(parser) == c;
    parser->at += is_next;
    return is_next;
}

static const char *string_end(const char *quote, const char *end)
{
    while ((quote = memchr(quote + 1, '"', end - quote - 1))) {
        const char *escapes = quote;
        while (escapes[-1] == '\\')
            escapes--;
        if ((quote - escapes) % 2 == 0)
            return quote + 1;
    }
    return NULL;
}

static const char *word_end(const char *start, const char *end)
{
    const char *at = start;
    while (at<end && * at> ' ' && *at != ',' && *at != ']' && *at != '}')
        at++;
    bool is_word = (*start >= '0' && *start <= '9') || strchr("-tfn", *start);
    return is_word && at < end ? at : NULL;
}

/* Takes a whole string or word, or the opening of an array or object. */
static bool take_value(Parser *parser)
{
    int first = peek(parser);
    if (!first || parser->count == MAX_VALUES || parser->depth == MAX_NESTING)
        return false;
    const char *start = parser->at, *end = start + 1;
    bool opens = first == '[' || first == '{';
    if (opens)
        parser->open[parser->depth++] = parser->count;
    else if (!(end = first == '"' ? string_end(start, parser->end) : word_end(start, parser->end)))
        return false;
    if (parser->count == parser->capacity)
        parser->values =
            reserve(parser->values, sizeof(Value), parser->count + 1, &parser->capacity);
    parser->values[parser->count++] = (Value){start, opens ? 0 : (uint32_t)(end - start), 1};
    parser->at = end;
    return true;
}

/* Takes the next item of the innermost array or object, or its end. */
static bool take_item(Parser *parser)
{
    int index = parser->open[parser->depth - 1];
    Value *holder = &parser->values[index];
    bool is_object = *holder->text == '{';
    if (take(parser, is_object ? '}' : ']')) {
        holder->span = parser->count - index;
        parser->depth--;
        return true;
    }
    if (holder->length++ > 0 && !take(parser, ','))
        return false;
    if (is_object && !(peek(parser) == '"' && take_value(parser) && take(parser, ':')))
        return false;
    return take_value(parser);
}

Value *outline_parse(const char *text, size_t size, size_t *stop)
{
    Parser parser = {.at = text, .end = text + size};
    bool sound = take_value(&parser);
    while (sound && parser.depth > 0)
        sound = take_item(&parser);
    *stop = parser.at - text;
    if (sound)
        return parser.values;
    free(parser.values);
    return NULL;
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
    for (const Value *name = object + 1; name < object + object->span; name += 1 + name[1].span)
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
