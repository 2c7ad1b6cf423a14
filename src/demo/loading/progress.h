/* progress.h: how far a load has got. One thread writes it while another reads. */
#pragma once

#include <stdatomic.h>

typedef struct Progress {
    _Atomic(const char *) verb, path; /* borrowed; the path may be NULL */
    atomic_int begun, total;          /* steps */
} Progress;

static inline void progress_step(Progress *progress, const char *verb, const char *path)
{
    progress->verb = verb;
    progress->path = path;
    progress->begun++;
}
