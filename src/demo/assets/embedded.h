/* embedded.h: the files built into the program, so that it runs from any folder. */
#pragma once

#include <stddef.h>

/* A file's contents. A zero byte follows them. */
typedef struct Bytes {
    const unsigned char *data;
    size_t size;
} Bytes;

typedef struct EmbeddedFile {
    const char *name;
    Bytes bytes;
} EmbeddedFile;

/* Written by cmake/embed.cmake. The last has no name. */
extern const EmbeddedFile embedded_files[];

/* By its name without the folder. It is a programmer's mistake if there is none. */
Bytes embedded_file(const char *name);
