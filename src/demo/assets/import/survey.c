/* Tells a file's format, and looks over an OBJ, which is too simple to need a file of its own. */
#include "demo/assets/import/survey.h"

#include "demo/assets/file.h"

#include <string.h>

enum { HEADER_SIZE = 2048 };

static bool header_has(Bytes bytes, const char *word)
{
    size_t length = strlen(word);
    for (size_t i = 0; i < HEADER_SIZE && i + length <= bytes.size; i++)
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

static int count_words(const char *at, const char *end)
{
    int count = 0;
    for (; at + 1 < end; at++)
        count += at[0] <= ' ' && at[1] > ' ';
    return count;
}

static bool survey_obj(const Import *import, Bytes bytes)
{
    double triangles = 0, vertices = 0, groups = 0;
    const char *line = (const char *)bytes.data, *stop = line + bytes.size;
    while (line < stop) {
        const char *end = memchr(line, '\n', stop - line);
        end = end ? end : stop;
        while (*line == ' ' || *line == '\t')
            line++;
        if (*line == 'f')
            triangles += fmax(count_words(line, end) - 2, 0);
        vertices += *line == 'v' && line[1] <= ' ';
        groups += *line == 'o' || *line == 'g';
        line = end + 1;
    }
    return import_check(import, LIMIT_TRIANGLES, triangles) &&
           import_check(import, LIMIT_VERTICES, vertices) &&
           import_check(import, LIMIT_NODES, groups);
}

bool survey(const Import *import, Bytes bytes, Survey *found)
{
    const char *path = import->path;
    if (file_has_extension(path, ".gltf") || file_has_extension(path, ".glb") ||
        file_has_extension(path, ".vrm"))
        return DAMAGED(import, "it does not start as glTF does");
    /* None of these formats says what its colours mean. Blender writes them as it holds them. */
    *found = (Survey){format_of(path, bytes), header_has(bytes, "Blender")};
    switch (found->format) {
    case FORMAT_FBX:
        return survey_fbx(import, bytes);
    case FORMAT_COLLADA:
        return survey_collada(import, bytes);
    case FORMAT_OBJ:
        return survey_obj(import, bytes);
    default:
        return true;
    }
}
