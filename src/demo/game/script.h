/* script.h: input and stage directions from a text file, one `SECONDS EVENT` a line. */
#pragma once

#include "amble/input.h"
#include "demo/base/problem.h"

typedef enum CueKind { CUE_INPUT, CUE_TEXT, CUE_STALL, CUE_SCREENSHOT, CUE_DROP, CUE_END } CueKind;

typedef struct Cue {
    double time; /* s */
    int line;
    CueKind kind;
    amb_event event; /* CUE_INPUT */
    bool tap;        /* CUE_INPUT: the button is let go again at once */
    double seconds;  /* CUE_STALL */
    char *text;      /* CUE_TEXT: what is typed; CUE_SCREENSHOT, CUE_DROP: the path */
} Cue;

/* All zeroes is an empty script. */
typedef struct Script {
    const char *name; /* for messages */
    Cue *cues;        /* in order of time */
    int count, capacity, next;
} Script;

/* The path "-" is standard input. Free the script even after a failure. */
bool script_load(Script *script, const char *path, Problem *problem);

void script_free(Script *script);

/* Takes the next cue for a frame that begins at `time`; NULL when no more are due. */
const Cue *script_next(Script *script, double time);

/* The first cue of a kind, or NULL. */
const Cue *script_find(const Script *script, CueKind kind);
