/* Sorts files by what they hold. */
#include "demo/loading/lineup.h"

#include "demo/assets/heightmap.h"
#include "demo/base/text.h"
#include "demo/platform/files.h"

#include <string.h>

bool shelf_take(Shelf *shelf, const char *path, Model *model, Problem *problem)
{
    for (int i = 0; i < shelf->paths.count; i++) {
        if (path && shelf->paths.list[i] == path) {
            *model = shelf->models[i];
            shelf->models[i] = (Model){0};
            shelf->paths.list[i] = NULL;
            return true;
        }
    }
    return model_load(model, path, problem);
}

void shelf_free(Shelf *shelf)
{
    for (int i = 0; i < shelf->paths.count; i++)
        model_free(&shelf->models[i]);
    shelf->paths.count = 0;
}

static bool belongs_to_a_model(const Shelf *shelf, const char *path)
{
    FileStamp stamp = files_stamp(path);
    for (const Model *model = shelf->models; model < shelf->models + shelf->paths.count; model++)
        for (int i = 0; i < model->file_count && stamp.kind == FILE_PLAIN; i++)
            if (files_same_stamp(stamp, files_stamp(model->files[i])))
                return true;
    return false;
}

static bool may_belong_to_a_model(const char *path)
{
    const char *dot = strrchr(path, '.');
    return heightmap_recognise(path) ||
           (dot && (text_equal(dot, ".bin") || text_equal(dot, ".mtl")));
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

static bool read_and_place(Lineup *lineup, const char *path, Shelf *shelf, FileList *undecided,
                           Problem *problem)
{
    Model *model = &shelf->models[shelf->paths.count];
    shelf->paths.list[shelf->paths.count++] = path;
    return model_load(model, path, problem) && place_model(lineup, path, model, undecided, problem);
}

bool lineup_sort(Lineup *lineup, FileList *loose, Shelf *shelf, Progress *progress, Problem *problem)
{
    const FileList all = *loose;
    FileList later = {0};
    loose->count = 0;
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
