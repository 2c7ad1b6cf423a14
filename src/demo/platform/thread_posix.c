/* Threads on Linux and macOS. */
#include "demo/base/memory.h"
#include "demo/platform/thread.h"

#include <pthread.h>
#include <unistd.h>

struct Thread {
    pthread_t handle;
    void (*run)(void *context);
    void *context;
};

static void *enter(void *argument)
{
    const Thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

Thread *thread_start(void (*run)(void *context), void *context)
{
    Thread *thread = allocate(1, sizeof *thread);
    *thread = (Thread){.run = run, .context = context};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    int error = pthread_create(&thread->handle, &attributes, enter, thread);
    pthread_attr_destroy(&attributes);
    if (error == 0)
        return thread;
    free(thread);
    return NULL;
}

void thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

int thread_core_count(void)
{
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}
