/* Looks for a model's side files, from where it says they are to where they usually end up. */
#include "demo/assets/import/side_files.h"

#include "demo/assets/file.h"
#include "demo/base/memory.h"
#include "demo/platform/files.h"
#include "demo/platform/folders.h"

#include <ctype.h>
#include <string.h>

enum { NAME_SIZE = 1024 };

/* Sketchfab's downloads keep the model in source/, beside textures/. */
static const char *const usual_folders[] = {"",        "textures/", "texture/",   "tex/",
                                            "images/", "maps/",     "materials/", "../textures/"};

/* Those that stb_image reads come first. */
static const char *const image_endings[] = {".png", ".jpg",  ".jpeg", ".tga",  ".bmp", ".psd",
                                            ".tif", ".tiff", ".dds",  ".webp", ".ktx2"};
enum { READABLE_ENDINGS = 5 };

static bool is_file(const char *path)
{
    return files_stamp(path).kind == FILE_PLAIN;
}

static void note(SideFiles *files, const char *path)
{
    if (name_map_find(&files->noted, path) >= 0)
        return;
    Model *model = files->model;
    name_map_set(&files->noted, path, model->file_count);
    APPEND(model->files, model->file_count, files->capacity) = copy_text(path);
}

static void to_lower_case(char lower[NAME_SIZE], const char *name, size_t length)
{
    size_t i = 0;
    for (; i < length && i < NAME_SIZE - 1; i++)
        lower[i] = (char)tolower((unsigned char)name[i]);
    lower[i] = '\0';
}

static void add_entry(void *entries, const char *name)
{
    char lower[NAME_SIZE];
    to_lower_case(lower, name, strlen(name));
    json_object_set_new_nocheck(entries, lower, json_string_nocheck(name));
}

/* The real name of what a folder holds under this name in any case, or NULL. */
static const char *find_entry(SideFiles *files, const char *folder, const char *name, size_t length)
{
    if (!files->folders)
        files->folders = json_object();
    json_t *entries = json_object_get(files->folders, folder);
    if (!entries) {
        entries = json_object();
        folders_list(folder, add_entry, entries);
        json_object_set_new_nocheck(files->folders, folder, entries);
    }
    char lower[NAME_SIZE];
    to_lower_case(lower, name, length);
    return json_string_value(json_object_get(entries, lower));
}

/* Follows a relative path from the model's folder, in any letter case. */
static bool find_beside(SideFiles *files, const char *name, char path[FILENAME_MAX])
{
    file_name_beside(path, files->model_path, name);
    if (is_file(path))
        return true;
    file_name_beside(path, files->model_path, "");
    while (*name) {
        size_t length = strcspn(name, "/"), end = strlen(path);
        const char *entry = find_entry(files, path, name, length);
        if (!entry)
            return false;
        name += length + strspn(name + length, "/");
        snprintf(path + end, FILENAME_MAX - end, "%s%s", entry, *name ? "/" : "");
    }
    return is_file(path);
}

static int stem_length(const char *name)
{
    return (int)(file_extension(name) - name);
}

static bool find_in_usual_folders(SideFiles *files, const char *base, char path[FILENAME_MAX])
{
    char name[2 * NAME_SIZE];
    for (int i = 0; i < COUNT_OF(usual_folders); i++) {
        snprintf(name, sizeof name, "%s%s", usual_folders[i], base);
        if (find_beside(files, name, path))
            return true;
    }
    /* Where the FBX SDK unpacks textures. */
    const char *model = file_base_name(files->model_path);
    snprintf(name, sizeof name, "%.*s.fbm/%s", stem_length(model), model, base);
    return find_beside(files, name, path);
}

static bool find_as_other_image(SideFiles *files, const char *base, char path[FILENAME_MAX])
{
    bool is_image = false;
    for (int i = 0; i < COUNT_OF(image_endings); i++)
        is_image |= file_has_extension(base, image_endings[i]);
    for (int i = 0; i < READABLE_ENDINGS && is_image; i++) {
        char other[NAME_SIZE];
        snprintf(other, sizeof other, "%.*s%s", stem_length(base), base, image_endings[i]);
        if (find_in_usual_folders(files, other, path))
            return true;
    }
    return false;
}

static bool find_named(SideFiles *files, const char *name, char path[FILENAME_MAX])
{
    /* Its first folders may be those of its author's disk. */
    for (const char *rest = name; strchr(rest, '/'); rest = strchr(rest, '/') + 1)
        if (find_beside(files, rest, path))
            return true;
    if (find_in_usual_folders(files, file_base_name(name), path))
        return true;
    /* One with two slashes would be on another machine, which is not ours to ask. */
    bool is_local = name[0] == '/' ? name[1] != '/' : name[0] && name[1] == ':';
    snprintf(path, FILENAME_MAX, "%s", name);
    return is_local && is_file(path);
}

static void tidy_name(char tidy[NAME_SIZE], const char *name, bool decodes)
{
    static const char scheme[] = "file://";
    if (strncmp(name, scheme, strlen(scheme)) == 0)
        name += strlen(scheme);
    int length = 0;
    for (; *name && length < NAME_SIZE - 1; name++) {
        char c = *name;
        if (decodes && c == '%' && strspn(name + 1, "0123456789abcdefABCDEF") >= 2) {
            c = (char)strtol((char[]){name[1], name[2], '\0'}, NULL, 16);
            name += 2;
        }
        if (c != '"')
            tidy[length++] = (char)(c == '\\' ? '/' : c);
    }
    /* Assimp keeps the blanks at the end of a line of an OBJ or MTL. */
    while (length > 0 && isspace((unsigned char)tidy[length - 1]))
        length--;
    tidy[length] = '\0';
}

bool side_files_find(SideFiles *files, const char *name, char path[FILENAME_MAX])
{
    char decoded[NAME_SIZE], literal[NAME_SIZE];
    name_map_set(&files->asked, name, 0);
    tidy_name(decoded, name, true);
    tidy_name(literal, name, false);
    if (find_named(files, decoded, path) ||
        (strcmp(decoded, literal) != 0 && find_named(files, literal, path)) ||
        find_as_other_image(files, file_base_name(decoded), path)) {
        note(files, path);
        return true;
    }
    /* The likeliest places for it to turn up. */
    file_name_beside(path, files->model_path, decoded);
    note(files, path);
    file_name_beside(path, files->model_path, file_base_name(decoded));
    note(files, path);
    return false;
}

void side_files_claim(SideFiles *files, const char *name)
{
    char path[FILENAME_MAX];
    if (name_map_find(&files->asked, name) < 0)
        side_files_find(files, name, path);
}

void side_files_free(SideFiles *files)
{
    name_map_free(&files->noted);
    name_map_free(&files->asked);
    json_decref(files->folders);
}
