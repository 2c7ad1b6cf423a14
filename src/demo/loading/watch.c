/* Polls files for changes. */
#include "demo/loading/watch.h"

#include "demo/base/memory.h"

#include <string.h>

static const double look_period = 0.1;    /* s */
static const double settling_time = 0.19; /* s without a change, after which a write is over */

void watch_add(Watch *watch, const char *path)
{
    if (!path)
        return;
    FileStamp now = files_stamp(path);
    APPEND(watch->files, watch->count, watch->capacity) = (WatchedFile){copy_text(path), now, now};
}

static bool has_file(const Watch *watch, const char *path)
{
    for (int i = 0; i < watch->count; i++)
        if (strcmp(watch->files[i].path, path) == 0)
            return true;
    return false;
}

void watch_join(Watch *watch, const Watch *other)
{
    for (int i = 0; i < other->count; i++) {
        WatchedFile file = other->files[i];
        if (has_file(watch, file.path))
            continue;
        file.path = copy_text(file.path);
        APPEND(watch->files, watch->count, watch->capacity) = file;
    }
}

/* An editor takes a file away, or empties it, on the way to saving it. */
static bool is_ready_to_read(const WatchedFile *file)
{
    return file->seen.kind == FILE_PLAIN && file->seen.size > 0 &&
           !files_same_stamp(file->seen, file->read);
}

bool watch_changed(Watch *watch, double time)
{
    if (time < watch->next_look)
        return false;
    watch->next_look = time + look_period;
    bool changed = false;
    for (int i = 0; i < watch->count; i++) {
        WatchedFile *file = &watch->files[i];
        FileStamp now = files_stamp(file->path);
        if (!files_same_stamp(now, file->seen))
            watch->last_change = time;
        file->seen = now;
        changed |= is_ready_to_read(file);
    }
    if (!changed || time - watch->last_change < settling_time)
        return false;
    watch_catch_up(watch);
    return true;
}

void watch_catch_up(Watch *watch)
{
    for (int i = 0; i < watch->count; i++)
        watch->files[i].read = files_stamp(watch->files[i].path);
}

bool watch_is_current(const Watch *watch)
{
    for (int i = 0; i < watch->count; i++)
        if (!files_same_stamp(watch->files[i].read, files_stamp(watch->files[i].path)))
            return false;
    return true;
}

void watch_free(Watch *watch)
{
    for (int i = 0; i < watch->count; i++)
        free(watch->files[i].path);
    free(watch->files);
    *watch = (Watch){0};
}
