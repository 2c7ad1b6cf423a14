/* Tells a file's format, and has it looked over as that. */
#include "demo/assets/import/survey.h"

#include "demo/assets/file.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 2048 };

static bool header_has(Bytes bytes, const char *word)
{
    size_t length = strlen(word);
    for (size_t i = 0; i + length <= bytes.size; i++)
        if (bytes.data[i] == (unsigned char)*word && memcmp(bytes.data + i, word, length) == 0)
            return true;
    return false;
}

/* As Assimp does, it goes by the name first. */
static Format format_of(const char *path, Bytes bytes)
{
    if (file_has_extension(path, ".obj"))
        return FORMAT_OBJ;
    if (file_has_extension(path, ".dae"))
        return FORMAT_COLLADA;
    if (file_has_extension(path, ".fbx") || header_has(bytes, "FBXHeaderExtension"))
        return FORMAT_FBX;
    return header_has(bytes, "<COLLADA") ? FORMAT_COLLADA : FORMAT_OTHER;
}

char *survey_read(const Import *import, FILE *file, size_t offset, size_t size)
{
    char *bytes = (char *)file_read_part(file, offset, size);
    if (!bytes)
        import_report_damage(import, "it changed while it was read");
    return bytes;
}

static bool survey_whole(const Import *import, FILE *file, size_t size,
                         bool (*look)(const Import *, Bytes))
{
    char *bytes = survey_read(import, file, 0, size);
    bool sound = bytes && look(import, (Bytes){(unsigned char *)bytes, size});
    free(bytes);
    return sound;
}

bool survey(const Import *import, FILE *file, size_t size, Survey *found)
{
    const char *path = import->path;
    if (file_has_extension(path, ".gltf") || file_has_extension(path, ".glb") ||
        file_has_extension(path, ".vrm"))
        return DAMAGED(import, "it does not start as glTF does");
    unsigned char start[HEADER_SIZE];
    rewind(file);
    Bytes header = {start, fread(start, 1, sizeof start, file)};
    /* None of these formats says what its colours mean. Blender writes them as it holds them. */
    *found = (Survey){format_of(path, header), header_has(header, "Blender")};
    switch (found->format) {
    case FORMAT_FBX:
        return survey_whole(import, file, size, survey_fbx);
    case FORMAT_COLLADA:
        return survey_whole(import, file, size, survey_collada);
    case FORMAT_OBJ:
        return survey_obj(import, file, size);
    default:
        return true;
    }
}
