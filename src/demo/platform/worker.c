/* Jobs on threads. */
#include "demo/platform/worker.h"

#include "demo/base/memory.h"
#include "demo/platform/thread.h"

#include <stdatomic.h>

enum { MOST_HELPERS = 15 };

struct Worker {
    Thread *thread;
    void (*job)(void *context);
    void *context;
    atomic_bool done;
};

static void work(void *context)
{
    Worker *worker = context;
    worker->job(worker->context);
    worker->done = true;
}

Worker *worker_start(void (*job)(void *context), void *context)
{
    Worker *worker = allocate(1, sizeof *worker);
    worker->job = job;
    worker->context = context;
    worker->thread = thread_start(work, worker);
    if (!worker->thread)
        work(worker);
    return worker;
}

bool worker_is_done(const Worker *worker)
{
    return worker->done;
}

void worker_finish(Worker *worker)
{
    if (worker && worker->thread)
        thread_join(worker->thread);
    free(worker);
}

typedef struct {
    void (*function)(void *context, int index);
    void *context;
    int count;
    atomic_int next;
} Loop;

static void take_turns(void *context)
{
    Loop *loop = context;
    for (int index = loop->next++; index < loop->count; index = loop->next++)
        loop->function(loop->context, index);
}

void workers_share(int count, void (*function)(void *context, int index), void *context)
{
    Loop loop = {function, context, count, 0};
    Worker *helpers[MOST_HELPERS] = {0};
    int cores = thread_core_count();
    for (int i = 0; i < MOST_HELPERS && i + 1 < cores && i + 1 < count; i++)
        helpers[i] = worker_start(take_turns, &loop);
    take_turns(&loop);
    for (int i = 0; i < MOST_HELPERS; i++)
        worker_finish(helpers[i]);
}
