/* Shows Assimp a file without its UTF-8 byte order mark, which would cost an OBJ its first line. */
#include "demo/assets/model_import.h"
#include "demo/base/memory.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    struct aiFile calls; /* first, so that Assimp's pointer to it is a pointer to this */
    FILE *file;
    long start, end;
} Stream;

static long mark_length(FILE *file)
{
    char first[3] = {0};
    size_t count = fread(first, 1, sizeof first, file);
    return count == sizeof first && memcmp(first, "\xEF\xBB\xBF", count) == 0 ? (long)count : 0;
}

static size_t stream_read(struct aiFile *calls, char *buffer, size_t size, size_t count)
{
    return fread(buffer, size, count, ((Stream *)calls)->file);
}

static size_t stream_tell(struct aiFile *calls)
{
    const Stream *stream = (Stream *)calls;
    return ftell(stream->file) - stream->start;
}

static size_t stream_size(struct aiFile *calls)
{
    const Stream *stream = (Stream *)calls;
    return stream->end - stream->start;
}

static enum aiReturn stream_seek(struct aiFile *calls, size_t offset, enum aiOrigin origin)
{
    const Stream *stream = (Stream *)calls;
    const long from[] = {[aiOrigin_SET] = stream->start,
                         [aiOrigin_CUR] = ftell(stream->file),
                         [aiOrigin_END] = stream->end};
    return fseek(stream->file, from[origin] + (long)offset, SEEK_SET) == 0 ? aiReturn_SUCCESS
                                                                           : aiReturn_FAILURE;
}

static struct aiFile *stream_open(struct aiFileIO *system, const char *path, const char *mode)
{
    (void)system;
    (void)mode;
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    Stream *stream = allocate(1, sizeof *stream);
    *stream = (Stream){
        .calls = {.ReadProc = stream_read,
                  .TellProc = stream_tell,
                  .FileSizeProc = stream_size,
                  .SeekProc = stream_seek},
        .file = file,
        .start = mark_length(file),
    };
    fseek(file, 0, SEEK_END);
    stream->end = ftell(file);
    fseek(file, stream->start, SEEK_SET);
    return &stream->calls;
}

static void stream_close(struct aiFileIO *system, struct aiFile *calls)
{
    (void)system;
    fclose(((Stream *)calls)->file);
    free(calls);
}

const struct aiScene *import_file(const char *path, unsigned steps)
{
    FILE *file = fopen(path, "rb");
    bool is_marked = file && mark_length(file) > 0;
    if (file)
        fclose(file);
    static struct aiFileIO unmarked = {.OpenProc = stream_open, .CloseProc = stream_close};
    return aiImportFileEx(path, steps, is_marked ? &unmarked : NULL);
}
