/* Words and numbers as people type them. */
#include "demo/base/text.h"

#include "demo/base/order.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n\f\v"

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

bool text_equal(const char *a, const char *b)
{
    for (; *a && same_letter(*a, *b); a++)
        b++;
    return *a == *b;
}

char *text_trim(char *text)
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    return text;
}

char *text_unquote(char *text)
{
    text = text_trim(text);
    size_t length = strlen(text);
    if (length < 2 || (*text != '"' && *text != '\'') || text[length - 1] != *text)
        return text;
    text[length - 1] = '\0';
    return text_trim(text + 1);
}

const char *text_closing_quote(const char *text, char quote)
{
    const char *found = strchr(text, quote);
    while (found && !strchr("#;", found[1 + strspn(found + 1, BLANKS)]))
        found = strchr(found + 1, quote);
    return found;
}

char *text_next_word(char **text)
{
    char *word = *text + strspn(*text, BLANKS);
    *text = word + strcspn(word, BLANKS);
    if (**text)
        *(*text)++ = '\0';
    return word;
}

static bool explain_bad_number(const char *text, const char *stop, Problem *problem)
{
    if (!*text)
        return FAIL(problem, "a number is missing");
    if (stop != text && *stop == ',' && isdigit((unsigned char)stop[1]))
        return FAIL(problem, "\"%.60s\" has a comma; write decimals with a point, as in %.*s.%.20s",
                    text, (int)(stop - text), text, stop + 1);
    return FAIL(problem, "\"%.60s\" is not a number", text);
}

bool text_to_number(const char *text, double low, double high, double *number, Problem *problem)
{
    char *stop = NULL;
    double value = strtod(text, &stop);
    if (stop == text || *stop || isnan(value))
        return explain_bad_number(text, stop, problem);
    if (value < low || value > high)
        return FAIL(problem, "%.60s is out of range; the nearest allowed is %.10g (%.10g to %.10g)",
                    text, value < low ? low : high, low, high);
    *number = value;
    return true;
}

bool text_to_int(const char *text, int low, int high, int *number, Problem *problem)
{
    double value = 0;
    if (!text_to_number(text, low, high, &value, problem))
        return false;
    if (value != round(value))
        return FAIL(problem, "%.60s is not a whole number; try %.0f", text, round(value));
    *number = (int)value;
    return true;
}

bool text_to_choice(const char *text, const char *const *choices, int *index, Problem *problem)
{
    char list[256] = "";
    for (int i = 0; choices[i]; i++) {
        if (text_equal(text, choices[i])) {
            *index = i;
            return true;
        }
        const char *joint = choices[i + 1] ? ", " : " or ";
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i ? joint : "", choices[i]);
    }
    if (!*text)
        return FAIL(problem, "a word is missing; give %s", list);
    return FAIL(problem, "\"%.60s\" is not known here; give %s", text, list);
}

/* The edits that turn one into the other. Only their starts count, as no real name is long. */
static int edit_distance(const char *a, const char *b)
{
    enum { LONGEST = 64 };
    int row[LONGEST + 1];
    int columns = least((int)strlen(b), LONGEST);
    for (int j = 0; j <= LONGEST; j++)
        row[j] = j;
    for (int i = 0; a[i] && i < LONGEST; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= columns; j++) {
            int replaced = diagonal + !same_letter(a[i], b[j - 1]);
            diagonal = row[j];
            row[j] = least(replaced, least(row[j], row[j - 1]) + 1);
        }
    }
    return row[columns];
}

void guess_offer(Guess *guess, const char *name)
{
    int distance = edit_distance(guess->typed, name);
    /* People often leave off the part before the dot. */
    const char *dot = strchr(name, '.');
    if (dot)
        distance = least(distance, edit_distance(guess->typed, dot + 1) + 1);
    if (!guess->best || distance < guess->distance) {
        guess->best = name;
        guess->distance = distance;
    }
}
