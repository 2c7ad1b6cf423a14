/* Words the refusal of a file that is too large or damaged. */
#include "demo/assets/import/import.h"
#include "demo/assets/import/outline.h"

#include <stdarg.h>

/* Assimp recurses through a tree. */
enum { MAX_DEPTH = 400 };

static const struct {
    int most;
    const char *things, *way_out;
} limits[] = {
    [LIMIT_MEGABYTES] = {MODEL_MAX_MEGABYTES, "MB of data", "export less of it"},
    [LIMIT_VALUES] = {OUTLINE_MAX_VALUES, "JSON values", "export fewer clips or nodes"},
    [LIMIT_TRIANGLES] = {MODEL_MAX_TRIANGLES, "triangles", "export a simpler mesh"},
    [LIMIT_VERTICES] = {MODEL_MAX_VERTICES, "vertices", "export a simpler mesh"},
    [LIMIT_JOINTS] = {MODEL_MAX_JOINTS, "joints and rigid parts", "join its meshes"},
    [LIMIT_NODES] = {MODEL_MAX_NODES, "nodes", "join its meshes"},
    [LIMIT_DEPTH] = {MAX_DEPTH, "levels of nesting", "export it as glTF"},
    [LIMIT_CORNERS] = {MODEL_MAX_CORNERS, "corners on one face", "export it as triangles"},
    [LIMIT_CLIPS] = {MODEL_MAX_CLIPS, "clips", "export only those that you need"},
    [LIMIT_KEYS] = {MODEL_MAX_KEYS, "animation keys", "export only the clips that you need"},
    [LIMIT_TEXTURES] = {MODEL_MAX_TEXTURES, "textures", "bake them into fewer"},
    [LIMIT_TEXTURE_SIDE] = {MODEL_MAX_TEXTURE_SIDE, "pixels a side", "scale it down"},
    [LIMIT_PIXELS] = {MODEL_MAX_PIXELS, "pixels in all its textures", "scale them down"},
};

bool import_check(const Import *import, Limit limit, double count)
{
    return count <= limits[limit].most ||
           FAIL(import->problem, "is over the limit of %d %s; %s", limits[limit].most,
                limits[limit].things, limits[limit].way_out);
}

bool import_check_bytes(const Import *import, double bytes)
{
    return import_check(import, LIMIT_MEGABYTES, bytes / (1 << 20));
}

void import_report_damage(const Import *import, const char *format, ...)
{
    char cause[320];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    /* It may quote the file, whose bytes must not break the line or steer a terminal. */
    for (char *c = cause; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
    problem_set(import->problem, "cannot be read as a model (%s); export it again as glTF", cause);
}
