/* Sorts files by what they hold. */
#include "demo/loading/lineup.h"

#include "demo/assets/file.h"
#include "demo/assets/heightmap.h"
#include "demo/base/memory.h"
#include "demo/base/text.h"
#include "demo/platform/files.h"

#include <string.h>

bool shelf_take(Shelf *shelf, const char *path, Model *model, Problem *problem)
{
    for (int i = 0; i < shelf->count; i++) {
        if (path && shelf->paths[i] == path) {
            *model = shelf->models[i];
            shelf->models[i] = (Model){0};
            shelf->paths[i] = NULL;
            return true;
        }
    }
    return model_load(model, path, problem);
}

void shelf_free(Shelf *shelf)
{
    for (int i = 0; i < shelf->count; i++)
        model_free(&shelf->models[i]);
    shelf->count = 0;
}

static bool belongs_to_a_model(const Shelf *shelf, const char *path)
{
    FileStamp stamp = files_stamp(path);
    for (const Model *model = shelf->models; model < shelf->models + shelf->count; model++)
        for (int i = 0; i < model->file_count && stamp.kind == FILE_PLAIN; i++)
            if (files_same_stamp(stamp, files_stamp(model->files[i])))
                return true;
    return false;
}

static bool may_belong_to_a_model(const char *path)
{
    return heightmap_recognise(path) || file_has_extension(path, ".bin") ||
           file_has_extension(path, ".mtl");
}

/* What comes with a download, and is selected with the rest of it. */
static bool is_packaging(const char *path)
{
    static const char *const extensions[] = {".txt", ".md",     ".pdf", ".html",
                                             ".url", ".import", ".meta"};
    const char *name = file_base_name(path);
    bool is_known = text_equal(name, "readme") || text_equal(name, "license");
    for (int i = 0; i < COUNT_OF(extensions); i++)
        is_known |= file_has_extension(path, extensions[i]);
    FileKind kind = files_stamp(path).kind;
    return kind == FILE_FOLDER || (kind == FILE_PLAIN && is_known);
}

/* Unless that would leave nothing, which is better explained. */
static FileList without_packaging(const FileList *files)
{
    FileList kept = {0};
    for (int i = 0; i < files->count; i++)
        if (!is_packaging(files->list[i]))
            kept.list[kept.count++] = files->list[i];
    return kept.count > 0 ? kept : *files;
}

static bool place_heightmap(Lineup *lineup, const char *path, Problem *problem)
{
    if (lineup->scene.terrain)
        return FAIL(problem,
                    "%s: is a second heightmap, after %s; give only one, and any colour map with "
                    "--texture",
                    path, lineup->scene.terrain);
    lineup->scene.terrain = path;
    return true;
}

/* Animations are often downloaded with the character in each, so later characters lend clips. */
static bool place_model(Lineup *lineup, const char *path, const Model *model, FileList *undecided,
                        Problem *problem)
{
    ModelKind kind = model_kind(model);
    if (kind == MODEL_STATIC)
        return file_list_add(undecided, path, problem);
    if (kind == MODEL_CLIPS || (lineup->model && model->clip_count > 0))
        return file_list_add(&lineup->clips, path, problem);
    const char *other = lineup->model;
    lineup->model = path;
    return !other || file_list_add(&lineup->clips, other, problem);
}

static bool shelve(Shelf *shelf, const char *path, Problem *problem)
{
    shelf->paths[shelf->count] = path;
    return model_load(&shelf->models[shelf->count++], path, problem);
}

static bool read_and_place(Lineup *lineup, const char *path, Shelf *shelf, FileList *undecided,
                           Problem *problem)
{
    return shelve(shelf, path, problem) &&
           place_model(lineup, path, &shelf->models[shelf->count - 1], undecided, problem);
}

bool lineup_sort(Lineup *lineup, FileList *loose, Shelf *shelf, Progress *progress,
                 Problem *problem)
{
    const FileList all = without_packaging(loose);
    FileList later = {0};
    loose->count = 0;
    if (all.count > 0 && lineup->model && !shelve(shelf, lineup->model, problem))
        return false;
    for (int i = 0; i < all.count; i++) {
        if (may_belong_to_a_model(all.list[i])) {
            later.list[later.count++] = all.list[i];
            continue;
        }
        progress_step(progress, "Reading", all.list[i]);
        if (!read_and_place(lineup, all.list[i], shelf, loose, problem))
            return false;
    }
    for (int i = 0; i < later.count; i++) {
        const char *path = later.list[i];
        if (!belongs_to_a_model(shelf, path) &&
            !(heightmap_recognise(path) ? place_heightmap(lineup, path, problem)
                                        : read_and_place(lineup, path, shelf, loose, problem)))
            return false;
    }
    return true;
}
