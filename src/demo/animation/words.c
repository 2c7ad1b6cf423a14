/* Splits names into words, and looks for stems among them. */
#include "demo/animation/words.h"

#include <string.h>

static bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

/* "RHand" and "rightHand" are two words each, and "RUN" is one. */
static bool ends_word(const char *last)
{
    return is_upper(last[1]) ? is_lower(last[0]) || is_lower(last[2]) : !is_lower(last[1]);
}

Words words_split(const char *name, const char *ignored)
{
    Words words = {0};
    int start = 0, length = 0;
    for (const char *c = name; *c && length < (int)sizeof words.text - 3; c++) {
        if (!is_lower(*c) && !is_upper(*c))
            continue;
        if (length == start)
            words.text[length++] = ' ';
        words.text[length++] = (char)(*c | ('a' - 'A'));
        if (!ends_word(c))
            continue;
        words.text[length] = ' ';
        words.text[length + 1] = '\0';
        bool kept = !*ignored || !strstr(ignored, words.text + start);
        words.count += kept;
        start = length = kept ? length : start;
    }
    words.text[length] = '\0';
    return words;
}

static bool starts_with(const char *word, const char *stem)
{
    while (is_lower(*stem) && *stem == *word)
        stem++, word++;
    return *stem == '.' ? !is_lower(*word) : !is_lower(*stem);
}

static bool has_stem(const Words *words, const char *stem)
{
    for (const char *c = words->text; *c; c++)
        if (c[1] == *stem && *c == ' ' && starts_with(c + 1, stem))
            return true;
    return false;
}

static const char *next_stem(const char *stem)
{
    while (*stem && *stem++ != ' ')
        continue;
    return stem;
}

bool words_have_all(const Words *words, const char *stems)
{
    while (*stems && has_stem(words, stems))
        stems = next_stem(stems);
    return !*stems;
}

bool words_have_any(const Words *words, const char *stems)
{
    while (*stems && !has_stem(words, stems))
        stems = next_stem(stems);
    return *stems;
}
