/* file.h: opens files, and reads text files line by line. */
#pragma once

#include "demo/base/problem.h"

#include <stdio.h>

/* Opens a file that can really be read, or says why not. */
bool file_open(const char *path, FILE **file, Problem *problem);

/* The same, for a reader that opens the file itself. */
bool file_check(const char *path, Problem *problem);

/* Leaves the file at its start. */
size_t file_size(FILE *file);

/* Reads `size` bytes from `offset`, and puts a zero after them. Returns NULL if they are not all
 * there. The caller frees them. */
unsigned char *file_read_part(FILE *file, size_t offset, size_t size);

/* The length of the UTF-8 byte order mark that a text starts with, or 0. */
size_t file_mark_length(const char *text);

/* A file of this name in the same folder as another. */
void file_name_beside(char path[FILENAME_MAX], const char *other, const char *name);

/* The part of a path after its last slash or backslash. */
const char *file_base_name(const char *path);

/* The end of a path, from the last dot of its base name; "" if that has none. */
const char *file_extension(const char *path);

/* A path's base name without its extension. The caller frees it. */
char *file_copy_stem(const char *path);

/* Ignores letter case. `extension` has its dot. */
bool file_has_extension(const char *path, const char *extension);

typedef struct TextFile {
    const char *name; /* for messages */
    char *text, *rest;
    int line_number;
} TextFile;

/* Reads UTF-8 text of up to 64 MB. The path "-" is standard input. */
bool text_file_open(TextFile *file, const char *path, Problem *problem);

/* The same for a text in memory, which it copies. */
TextFile text_file_of(const char *text);

/* The next line, trimmed, which the caller may cut up; NULL after the last. */
char *text_file_next_line(TextFile *file);

void text_file_close(TextFile *file);
