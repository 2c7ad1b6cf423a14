/* Opens files, and splits text files into lines. */
#include "demo/assets/file.h"

#include "demo/base/memory.h"
#include "demo/base/text.h"

#include <errno.h>
#include <string.h>

enum { MAX_TEXT_MEGABYTES = 64, BLOCK = 1 << 16 };

bool file_open(const char *path, FILE **file, Problem *problem)
{
    *file = fopen(path, "rb");
    /* A folder opens, and fails only when read. */
    if (*file && (ungetc(fgetc(*file), *file) != EOF || !ferror(*file)))
        return true;
    problem_set(problem, "%s: cannot be read: %s; check the path", path, strerror(errno));
    if (*file)
        fclose(*file);
    return false;
}

bool file_check(const char *path, Problem *problem)
{
    FILE *file = NULL;
    if (!file_open(path, &file, problem))
        return false;
    fclose(file);
    return true;
}

size_t file_size(FILE *file)
{
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    rewind(file);
    return (size_t)size; /* a failure, as when it is too long to tell, is the largest size */
}

unsigned char *file_read_part(FILE *file, size_t offset, size_t size)
{
    unsigned char *bytes = allocated(malloc(size + 1));
    bytes[size] = 0;
    if (fseek(file, (long)offset, SEEK_SET) == 0 && fread(bytes, 1, size, file) == size)
        return bytes;
    free(bytes);
    return NULL;
}

static bool read_text(TextFile *file, FILE *stream, Problem *problem)
{
    int size = 0, capacity = 0;
    do {
        file->text = reserve(file->text, 1, size + BLOCK + 1, &capacity);
        size_t count = fread(file->text + size, 1, BLOCK, stream);
        if (ferror(stream))
            return FAIL(problem, "cannot be read: %s", strerror(errno));
        if (memchr(file->text + size, 0, count))
            return FAIL(problem, "is UTF-16 or not text at all; save it as UTF-8 text");
        size += (int)count;
        if (size > MAX_TEXT_MEGABYTES << 20)
            return FAIL(problem, "is over the limit of %d MB; shorten it", MAX_TEXT_MEGABYTES);
    } while (!feof(stream));
    file->text[size] = '\0';
    return true;
}

size_t file_mark_length(const char *text)
{
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

TextFile text_file_of(const char *text)
{
    char *copy = copy_text(text);
    return (TextFile){.name = "", .text = copy, .rest = copy + file_mark_length(copy)};
}

bool text_file_open(TextFile *file, const char *path, Problem *problem)
{
    bool piped = strcmp(path, "-") == 0;
    *file = (TextFile){.name = piped ? "standard input" : path};
    FILE *stream = stdin;
    if (!piped && !file_open(path, &stream, problem))
        return false;
    bool read = read_text(file, stream, problem);
    if (!piped)
        fclose(stream);
    if (!read) {
        text_file_close(file);
        return FAIL_AT(problem, "%s", file->name);
    }
    file->rest = file->text + file_mark_length(file->text);
    return true;
}

/* Text pasted from a web page has no-break spaces, which look like any other. */
static void plain_spaces(char *text)
{
    char *end = text;
    for (const char *c = text; *c; c++) {
        if (c[0] == '\xC2' && c[1] == '\xA0') {
            *end++ = ' ';
            c++;
        } else {
            *end++ = *c;
        }
    }
    *end = '\0';
}

char *text_file_next_line(TextFile *file)
{
    char *line = file->rest;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    file->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    file->line_number++;
    plain_spaces(line);
    return text_trim(line);
}

void text_file_close(TextFile *file)
{
    free(file->text);
    file->text = file->rest = NULL;
}

const char *file_base_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\", name[-1]))
        name--;
    return name;
}

const char *file_extension(const char *path)
{
    const char *dot = strrchr(file_base_name(path), '.');
    return dot ? dot : path + strlen(path);
}

char *file_copy_stem(const char *path)
{
    char *stem = copy_text(file_base_name(path));
    stem[file_extension(stem) - stem] = '\0';
    return stem;
}

bool file_has_extension(const char *path, const char *extension)
{
    return text_equal(file_extension(path), extension);
}

void file_name_beside(char path[FILENAME_MAX], const char *other, const char *name)
{
    snprintf(path, FILENAME_MAX, "%.*s%s", (int)(file_base_name(other) - other), other, name);
}
