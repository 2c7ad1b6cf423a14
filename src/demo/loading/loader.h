/* loader.h: owns the scene and the character, and decides when to load others: at the start, when
 * files are dropped, and when they change. One load runs at a time, beside the game. */
#pragma once

#include "demo/game/menu.h"
#include "demo/loading/load.h"
#include "demo/platform/worker.h"
#include "demo/ui/notices.h"

/* Set the first two, which it borrows, and leave the rest zero. */
typedef struct Loader {
    const Options *options;
    const Settings *settings;
    Lineup lineup; /* what is playing */
    Place *place;
    Actor *actor;

    Load *load; /* NULL unless one is under way */
    Worker *worker;
    double load_began, step_began; /* s */
    int step;
    Request dropped;                     /* files that wait their turn */
    bool scene_is_stale, actor_is_stale; /* a file or a setting has changed */

} Loader;

/* Starts on the files of the command line. */
void loader_start(Loader *loader);

/* Borrows the path. Files that are dropped before the next update are sorted together. */
bool loader_drop(Loader *loader, const char *path, Problem *problem);

/* Takes up a request that was waiting to hear what its first loose file is. No other load may
 * have begun since. */
void loader_answer(Loader *loader, Request request, Answer answer, double time);

/* Call when the settings have changed from these. */
void loader_follow_settings(Loader *loader, const Settings *before);

/* Call each frame. Starts whatever load is due. */
void loader_update(Loader *loader, double time);

bool loader_is_busy(const Loader *loader);

/* Waits for the load, if there is one, and hands it over. */
Load *loader_collect(Loader *loader);

/* Makes what a load has brought the scene and the character, and leaves the old ones in it. */
void loader_swap(Loader *loader, Load *load);

/* What to show of a load. It is blank until that has taken long enough to be noticed. */
Meter loader_meter(Loader *loader, double time);

/* It must not be busy. */
void loader_free(Loader *loader);
