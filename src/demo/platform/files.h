/* files.h: what standard C cannot do with a file: see that it has changed, and replace it safely.
 */
#pragma once

#include "demo/base/problem.h"

#include <stdint.h>

typedef enum FileKind {
    FILE_ABSENT,
    FILE_PLAIN,
    FILE_FOLDER,
    FILE_SPECIAL,     /* such as a pipe */
    FILE_UNREACHABLE, /* so there may be one or not */
} FileKind;

/* Differs after any change to the file. */
typedef struct FileStamp {
    FileKind kind;
    uint64_t size, identity, written, touched;
} FileStamp;

FileStamp files_stamp(const char *path);

static inline bool files_same_stamp(FileStamp a, FileStamp b)
{
    return a.kind == b.kind && a.size == b.size && a.identity == b.identity &&
           a.written == b.written && a.touched == b.touched;
}

/* Gives a file this text, creating it and its folders if need be. It follows links and keeps
 * permissions. A failure or a crash at any point leaves the old file whole. */
bool files_replace(const char *path, const char *text, Problem *problem);
