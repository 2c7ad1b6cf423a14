/* Reads settings from an INI file. */
#include "demo/assets/file.h"
#include "demo/assets/settings.h"
#include "demo/base/text.h"

#include <ctype.h>
#include <ini.h>
#include <string.h>

typedef struct {
    Settings *settings;
    Problem *problem;
    TextFile file;
    char *line;
    bool in_bindings;
    int refused_line, zone_line;
} Reader;

/* So that padding cannot push a line's = past what inih has room for. */
static void copy_squeezed(char *buffer, int size, const char *text)
{
    char *end = buffer;
    for (const char *c = text; *c && end < buffer + size - 1; c++)
        if (!isblank((unsigned char)c[0]) || !isblank((unsigned char)c[1]))
            *end++ = *c;
    *end = '\0';
}

/* In `jump = ;` or `jump = J, #` the mark is meant as a key, and to take it for a comment would
 * unbind the action without a word. Left in, it is refused with advice. */
static bool is_meant_as_key(const char *line, const char *mark)
{
    const char *before = mark, *after = mark + 1;
    while (before > line && isblank((unsigned char)before[-1]))
        before--;
    if (before == line)
        return false;
    bool in_quotes = strchr("\"'", before[-1]) && *after == before[-1];
    after += strspn(after, (const char[]){*mark, '\0'});
    after += strspn(after, " \t");
    bool stands_alone = !*after || strchr(",+>#;", *after);
    return in_quotes || (strchr("=:,", before[-1]) && stands_alone);
}

/* Where a comment could begin: past a value in quotes, which may hold any text. */
static char *past_quoted_value(char *line)
{
    char *value = line + strcspn(line, "=:#;");
    if (*value != '=' && *value != ':')
        return line;
    value += 1 + strspn(value + 1, " \t");
    if (*value != '"' && *value != '\'')
        return line;
    const char *quote = text_closing_quote(value + 1, *value);
    return quote ? line + (quote - line) : line;
}

static void cut_comment(Reader *reader)
{
    char *line = reader->line;
    if (*line == '[')
        reader->in_bindings = bindings_own_name(line + 1 + strspn(line + 1, " \t"));
    bool binds = reader->in_bindings || bindings_own_name(line);
    char *rest = binds ? line : past_quoted_value(line), *mark = rest + strcspn(rest, "#;");
    if (*mark && binds && is_meant_as_key(line, mark))
        mark++;
    *mark = '\0';
}

/* Lines reach inih trimmed, or it would take an indented one to continue the line before. */
static char *feed_line(char *buffer, int size, void *context)
{
    Reader *reader = context;
    reader->line = reader->refused_line ? NULL : text_file_next_line(&reader->file);
    if (!reader->line)
        return NULL;
    cut_comment(reader);
    copy_squeezed(buffer, size, reader->line);
    return buffer;
}

static int take_setting(void *context, const char *section, const char *key, const char *cut_value)
{
    /* inih cuts long lines short, so the value comes from the whole one. */
    (void)cut_value;
    Reader *reader = context;
    char *value = text_unquote(strpbrk(reader->line, "=:") + 1);

    char padded[64], name[256];
    snprintf(padded, sizeof padded, "%s", section);
    snprintf(name, sizeof name, "%s%s%s", text_trim(padded), *section ? "." : "", key);
    if (!settings_set(reader->settings, name, value, reader->problem))
        reader->refused_line = reader->file.line_number;
    if (text_equal(name, "input.dead_zone") || text_equal(name, "input.full_zone"))
        reader->zone_line = reader->file.line_number;
    return !reader->refused_line;
}

bool settings_load(Settings *settings, const char *path, Problem *problem)
{
    Reader reader = {.settings = settings, .problem = problem};
    if (!text_file_open(&reader.file, path, problem))
        return false;
    int bad_line = ini_parse_stream(feed_line, &reader, take_setting, &reader);
    text_file_close(&reader.file);
    if (bad_line == 0)
        return settings_check(settings, problem) ||
               FAIL_AT(problem, "%s:%d", reader.file.name, reader.zone_line);
    if (bad_line != reader.refused_line)
        problem_set(problem, "this line is neither a [section] nor a setting; write key = value");
    return FAIL_AT(problem, "%s:%d", reader.file.name, bad_line);
}
