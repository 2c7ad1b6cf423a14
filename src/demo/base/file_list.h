/* file_list.h: a short list of borrowed paths, which copies by assignment. */
#pragma once

#include "demo/base/problem.h"

enum { MAX_FILES = 256 };

typedef struct FileList {
    const char *list[MAX_FILES];
    int count;
} FileList;

/* A path that is there already moves to the end. Fails if there is no room. */
bool file_list_add(FileList *files, const char *path, Problem *problem);

void file_list_remove(FileList *files, const char *path);
