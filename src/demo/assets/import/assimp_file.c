/* Stands between Assimp and the disk. It finds side files wherever they are, and hides a UTF-8 byte
 * order mark, which would cost an OBJ its first line. */
#include "demo/assets/file.h"
#include "demo/assets/import/assimp.h"
#include "demo/assets/raster_kind.h"
#include "demo/base/memory.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <string.h>

typedef struct {
    struct aiFileIO calls; /* first, so that Assimp's pointer to it is a pointer to this */
    Assimp *assimp;
    const char *name; /* that Assimp knows the model by */
} Disk;

typedef struct {
    struct aiFile calls; /* likewise */
    FILE *file;
    long start, end;
} Stream;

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

static FILE *open_side_file(Assimp *assimp, const char *name)
{
    char path[FILENAME_MAX];
    if (side_files_find(&assimp->import->side_files, name, path)) {
        assimp->missing_file[0] = '\0'; /* Assimp tries a few names for each */
        return fopen(path, "rb");
    }
    if (!*assimp->missing_file)
        snprintf(assimp->missing_file, sizeof assimp->missing_file, "%s", file_base_name(name));
    return NULL;
}

static struct aiFile *stream_open(struct aiFileIO *calls, const char *name, const char *mode)
{
    (void)mode;
    const Disk *disk = (Disk *)calls;
    FILE *file = strcmp(name, disk->name) == 0 ? fopen(disk->assimp->import->path, "rb")
                                               : open_side_file(disk->assimp, name);
    if (!file)
        return NULL;
    size_t size = file_size(file);
    char first[4] = "";
    size_t mark = fread(first, 3, 1, file) ? file_mark_length(first) : 0;
    if (size > (size_t)MODEL_MAX_MEGABYTES << 20 || fseek(file, (long)mark, SEEK_SET) != 0) {
        fclose(file);
        return NULL;
    }
    Stream *stream = allocate(1, sizeof *stream);
    *stream = (Stream){
        .calls = {.ReadProc = stream_read,
                  .TellProc = stream_tell,
                  .FileSizeProc = stream_size,
                  .SeekProc = stream_seek},
        .file = file,
        .start = (long)mark,
        .end = (long)size,
    };
    return &stream->calls;
}

static void stream_close(struct aiFileIO *system, struct aiFile *calls)
{
    (void)system;
    fclose(((Stream *)calls)->file);
    free(calls);
}

/* What Assimp says of a file that is no model at all is no help. */
static bool refuse(const Assimp *assimp)
{
    const char *path = assimp->import->path;
    Problem *problem = assimp->import->problem;
    const RasterKind *kind = raster_kind_of(path);
    if (kind)
        return FAIL(problem,
                    "is %s, not a model; give a heightmap with --terrain, or a model as glTF, FBX, "
                    "OBJ or COLLADA",
                    kind->name);
    if (file_has_extension(path, ".bin") || file_has_extension(path, ".mtl"))
        return FAIL(problem, "is only part of a model; give the .gltf or .obj that names it");
    if (assimp->survey.format == FORMAT_OTHER && !aiIsExtensionSupported(file_extension(path)))
        return FAIL(problem,
                    "is no kind of model that Amble reads; export it as glTF, FBX, OBJ or COLLADA");
    return DAMAGED(assimp->import, "%s", assimp->scene ? "it has no scene" : aiGetErrorString());
}

bool assimp_read_file(Assimp *assimp)
{
    /* With no folder in the model's name, those of its side files come as they were written. */
    Disk disk = {{.OpenProc = stream_open, .CloseProc = stream_close},
                 assimp,
                 file_base_name(assimp->import->path)};
    struct aiPropertyStore *options = aiCreatePropertyStore();
    /* Or a file of clips would be given a mesh of sticks. */
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS,
                               !assimp->import->baking);
    /* Or the count of joints would leave out those that move no vertex. */
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, 0);
    assimp->scene = aiImportFileExWithProperties(disk.name, 0, &disk.calls, options);
    aiReleasePropertyStore(options);
    return (assimp->scene && assimp->scene->mRootNode) || refuse(assimp);
}
