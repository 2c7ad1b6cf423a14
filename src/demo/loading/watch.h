/* watch.h: notices that files have changed on disk, once the writing seems to be over. */
#pragma once

#include "demo/platform/files.h"

typedef struct WatchedFile {
    char *path;
    FileStamp read, seen; /* as it was when last read, and last looked at */
} WatchedFile;

/* All zeroes watches nothing. */
typedef struct Watch {
    WatchedFile *files;
    int count, capacity;
    double last_change, next_look; /* s */
} Watch;

/* Call before reading the file, which need not exist. A NULL path is harmless. */
void watch_add(Watch *watch, const char *path);

/* Adds those of another's files that it lacks, as they were when that one read them. */
void watch_join(Watch *watch, const Watch *other);

/* Call each frame. True once for each change, or for several that come together. */
bool watch_changed(Watch *watch, double time);

/* Takes the files as they now are to have been read. */
void watch_catch_up(Watch *watch);

/* Whether none has changed since then. */
bool watch_is_current(const Watch *watch);

void watch_free(Watch *watch);
