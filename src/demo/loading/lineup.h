/* lineup.h: which file plays which part, and how files that come with no option are given one. */
#pragma once

#include "demo/base/file_list.h"
#include "demo/game/scene.h"
#include "demo/loading/progress.h"

/* Its paths are borrowed, and NULL for what is built in. */
typedef struct Lineup {
    SceneFiles scene;
    const char *model;
    FileList clips;
} Lineup;

/* The models that had to be read to be sorted, kept so as not to read them twice. All zeroes is an
 * empty shelf. */
typedef struct Shelf {
    const char *paths[MAX_FILES + 1];
    Model models[MAX_FILES + 1];
    int count;
} Shelf;

/* Takes a model off the shelf, or else reads it. Free it even after a failure. */
bool shelf_take(Shelf *shelf, const char *path, Model *model, Problem *problem);

void shelf_free(Shelf *shelf);

/* Gives each loose file its part by what it holds, and passes over folders, documents and what
 * belongs to a model among them. Models that could be either a character or a level stay in
 * `loose`. */
bool lineup_sort(Lineup *lineup, FileList *loose, Shelf *shelf, Progress *progress,
                 Problem *problem);
