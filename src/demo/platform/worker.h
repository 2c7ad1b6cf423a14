/* worker.h: runs work beside the main loop, or spreads it over the cores. */
#pragma once

#include <stdbool.h>

typedef struct Worker Worker;

/* Runs a job on another thread, or at once if there is none to be had. */
Worker *worker_start(void (*job)(void *context), void *context);

bool worker_is_done(const Worker *worker);

/* Waits for the job, and frees the worker. NULL is harmless. */
void worker_finish(Worker *worker);

/* Calls a function once for each index below `count`, in no particular order and several at a
 * time, and returns when all are done. */
void workers_share(int count, void (*function)(void *context, int index), void *context);
