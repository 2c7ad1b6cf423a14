/* Finds a setting's place in the text of a file, and rewrites that alone. */
#include "demo/assets/settings_edit.h"

#include "demo/assets/file.h"
#include "demo/base/memory.h"
#include "demo/base/text.h"

#include <ctype.h>
#include <string.h>

enum { MAX_NAME = 256 };

/* Offsets into the text. */
typedef struct {
    size_t start, end;
} Span;

typedef struct {
    Span line;          /* the last that sets it, with its ending; empty if there is none */
    size_t section_end; /* past the section's last setting; 0 if there is no such section */
} Place;

static Place find_place(const char *text, const char *section, const char *key)
{
    char wanted[MAX_NAME], heading[MAX_NAME] = "", name[2 * MAX_NAME];
    snprintf(wanted, sizeof wanted, "%s.%s", section, key);
    Place place = {0};
    TextFile file = text_file_of(text);
    size_t start = (size_t)(file.rest - file.text);
    for (char *line = NULL; (line = text_file_next_line(&file));) {
        Span span = {start, (size_t)(file.rest - file.text)};
        start = span.end;
        line[strcspn(line, "#;")] = '\0';
        if (!*line)
            continue;
        line[strcspn(line, *line == '[' ? "]" : "=:")] = '\0';
        if (*line == '[')
            snprintf(heading, sizeof heading, "%s", text_trim(line + 1));
        snprintf(name, sizeof name, "%s%s%s", heading, *heading ? "." : "", text_trim(line));
        if (text_equal(name, wanted))
            place.line = span;
        if (text_equal(heading, section))
            place.section_end = span.end;
    }
    text_file_close(&file);
    return place;
}

/* Puts a list of texts, which ends in NULL, in place of a span. */
static char *splice(const char *text, Span span, const char *const *parts)
{
    size_t size = strlen(text) + 1;
    for (int i = 0; parts[i]; i++)
        size += strlen(parts[i]);
    char *result = allocate(size, 1);
    size_t length = (size_t)snprintf(result, size, "%.*s", (int)span.start, text);
    for (int i = 0; parts[i]; i++)
        length += (size_t)snprintf(result + length, size - length, "%s", parts[i]);
    snprintf(result + length, size - length, "%s", text + span.end);
    return result;
}

static size_t skip_to(const char *text, size_t start, const char *marks)
{
    return start + strcspn(text + start, marks);
}

static char *replace_value(const char *text, Span line, const char *value)
{
    size_t sign = skip_to(text, line.start, "=:#;\r\n");
    bool has_sign = text[sign] == '=' || text[sign] == ':';
    Span old = {sign + has_sign, skip_to(text, sign, "#;\r\n")};
    while (old.end > old.start && isblank((unsigned char)text[old.end - 1]))
        old.end--;
    while (old.start < old.end && isblank((unsigned char)text[old.start]))
        old.start++;
    const char *gap = old.start == old.end ? " " : "";
    return splice(text, old, (const char *[]){has_sign ? "" : " =", gap, value, NULL});
}

static char *remove_line(const char *text, Span line)
{
    size_t comment = skip_to(text, line.start, "#;\r\n");
    if (text[comment] == '#' || text[comment] == ';')
        line.end = comment;
    return splice(text, line, (const char *[]){NULL});
}

static const char *line_ending_of(const char *text)
{
    const char *first = text + strcspn(text, "\r\n");
    if (*first != '\r')
        return "\n";
    return first[1] == '\n' ? "\r\n" : "\r";
}

static char *add_line(const char *text, size_t section_end, const char *section, const char *key,
                      const char *value)
{
    const char *ending = line_ending_of(text);
    size_t at = section_end > 0 ? section_end : strlen(text);
    const char *finish = at == 0 || strchr("\r\n", text[at - 1]) ? "" : ending;
    if (section_end > 0)
        return splice(text, (Span){at, at},
                      (const char *[]){finish, key, " = ", value, ending, NULL});
    return splice(text, (Span){at, at},
                  (const char *[]){finish, at > 0 ? ending : "", "[", section, "]", ending, key,
                                   " = ", value, ending, NULL});
}

/* An earlier line for the same setting would otherwise take over. */
static char *remove_every_line(const char *text, const char *section, const char *key)
{
    char *result = copy_text(text);
    for (;;) {
        Span line = find_place(result, section, key).line;
        if (line.end == 0)
            return result;
        char *shorter = remove_line(result, line);
        free(result);
        result = shorter;
    }
}

char *settings_edit(const char *text, const char *section, const char *key, const char *value)
{
    if (!value)
        return remove_every_line(text, section, key);
    Place place = find_place(text, section, key);
    return place.line.end > 0 ? replace_value(text, place.line, value)
                              : add_line(text, place.section_end, section, key, value);
}
