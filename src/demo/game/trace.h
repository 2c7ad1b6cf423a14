/* trace.h: records the game as one line of JSON a frame. */
#pragma once

#include "demo/game/game.h"

/* All zeroes is a trace that records nothing. */
typedef struct Trace {
    const char *path;
    FILE *file;
} Trace;

/* The path "-" is standard output. */
bool trace_open(Trace *trace, const char *path, Problem *problem);

/* `time` is the script's, in seconds. */
bool trace_write(const Trace *trace, const Game *game, double time, Problem *problem);

void trace_close(Trace *trace);
