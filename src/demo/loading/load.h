/* load.h: one attempt to bring files in. It touches nothing that is being played, so it can run on
 * any thread, and fail with no harm done. */
#pragma once

#include "demo/animation/character.h"
#include "demo/loading/lineup.h"
#include "demo/loading/watch.h"
#include "demo/options.h"
#include "demo/render/renderer.h"

typedef enum LoadCause { LOAD_AT_START, LOAD_DROPPED, LOAD_AGAIN } LoadCause;

typedef struct Request {
    LoadCause cause;
    Lineup lineup;  /* the files whose parts are known */
    FileList loose; /* and the rest */
    bool wants_scene, wants_character;
} Request;

/* A scene, and all that goes with it. */
typedef struct Place {
    Scene scene;
    amb_pose start;
    Groundwork *groundwork; /* for the renderer to take; NULL if headless */
    Watch watch;
} Place;

/* The same for a character. */
typedef struct Actor {
    Character character;
    Watch watch;
} Actor;

typedef struct Load {
    Request request; /* which it completes; any file left loose needs the user's word */
    Lineup playing;
    Settings settings;
    const Options *options;
    Progress progress;

    bool succeeded, needs_answer;
    Problem problem, warning;
    Place *place; /* each is NULL unless it was wanted */
    Actor *actor;
} Load;

/* Copies all but the options and the paths, which it borrows. */
Load *load_create(const Request *request, const Lineup *playing, const Settings *settings,
                  const Options *options);

void load_run(Load *load);

/* NULL is harmless to these. */
void load_free(Load *load);
void place_free(Place *place);
void actor_free(Actor *actor);
