/* options.h: the command line. */
#pragma once

#include "demo/assets/settings.h"
#include "demo/base/file_list.h"

typedef enum Task { TASK_PLAY, TASK_HELP, TASK_VERSION, TASK_PRINT_CONFIG, TASK_INSPECT } Task;

/* Strings point into argv, and are NULL where an option was not given. */
typedef struct Options {
    Task task;
    const char *terrain, *level, *texture, *model, *inspect, *config, *script, *trace, *screenshot;
    FileList clips, files;  /* each --clips, and each bare argument */
    const char **overrides; /* each --set, in order */
    int override_count;
    double spawn[3];   /* m */
    int spawn_count;   /* 0, 2 for X,Z or 3 for X,Y,Z */
    float heading;     /* rad */
    double fps;        /* simulated frames a second; 0 for real time */
    int width, height; /* pixels; 0 to suit the display */
    bool headless;
} Options;

/* Free the options even after a failure. */
bool options_parse(Options *options, int argc, char **argv, Problem *problem);

void options_free(Options *options);

void options_print_help(FILE *out);
