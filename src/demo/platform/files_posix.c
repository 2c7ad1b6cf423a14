/* Files on Linux, macOS and their kin. */
#include "demo/platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum { MAX_LINKS = 40 };

static uint64_t nanoseconds(struct timespec time)
{
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

FileStamp files_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileStamp){.kind = errno == ENOENT ? FILE_ABSENT : FILE_UNREACHABLE};
    if (!S_ISREG(status.st_mode))
        return (FileStamp){.kind = S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_SPECIAL};
    return (FileStamp){FILE_PLAIN, (uint64_t)status.st_size, status.st_ino,
                       nanoseconds(status.st_mtim), nanoseconds(status.st_ctim)};
}

/* Counting the last slash. */
static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

static bool put_at(char path[FILENAME_MAX], size_t start, const char *text)
{
    errno = ENAMETOOLONG;
    return start + (size_t)snprintf(path + start, FILENAME_MAX - start, "%s", text) < FILENAME_MAX;
}

/* By hand, as realpath would refuse a link to a file that is yet to be made. */
static bool follow_links(char path[FILENAME_MAX])
{
    for (int links = 0; links < MAX_LINKS; links++) {
        char target[FILENAME_MAX] = "";
        if (readlink(path, target, sizeof target - 1) < 0)
            return true;
        if (!put_at(path, *target == '/' ? 0 : folder_length(path), target))
            return false;
    }
    errno = ELOOP;
    return false;
}

static bool make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool exists = access(path, F_OK) == 0 || mkdir(path, 0777) == 0;
        *slash = '/';
        if (!exists)
            return false;
    }
    return true;
}

static bool copy_permissions(const char *path, int file)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT;
    /* Only root may give a file away, and only then is there a need to. */
    bool owned = fchown(file, old.st_uid, old.st_gid) == 0 || geteuid() != 0;
    return owned && fchmod(file, old.st_mode & 07777) == 0;
}

static bool write_all(int file, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(file, text, left);
        if (written < 0)
            return false;
        text += written;
        left -= (size_t)written;
    }
    return true;
}

static bool write_and_rename(const char *path, const char *text)
{
    char draft[FILENAME_MAX + 32];
    snprintf(draft, sizeof draft, "%s.%ld.tmp", path, (long)getpid());
    unlink(draft); /* from a crash in an earlier process with this number */
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return false;
    bool done = copy_permissions(path, file) && write_all(file, text) && fsync(file) == 0 &&
                rename(draft, path) == 0;
    int cause = errno;
    close(file);
    if (!done)
        unlink(draft);
    errno = cause;
    return done;
}

/* This makes the new name last through a power cut. Without it, the old file is still whole. */
static void sync_folder_of(char *path)
{
    path[folder_length(path)] = '\0';
    int folder = open(*path ? path : ".", O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

/* Renaming would get round a file's being read-only, which its owner meant. */
static bool may_write(const char *path)
{
    return access(path, W_OK) == 0 || errno == ENOENT;
}

bool files_replace(const char *path, const char *text, Problem *problem)
{
    char real[FILENAME_MAX];
    if (!put_at(real, 0, path) || !follow_links(real) || !make_folders(real) || !may_write(real) ||
        !write_and_rename(real, text))
        return FAIL(problem, "%s: cannot be written: %s; check its permissions and the disk", path,
                    strerror(errno));
    sync_folder_of(real);
    return true;
}
