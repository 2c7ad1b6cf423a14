/* Threads on Windows. */
#include "demo/base/memory.h"
#include "demo/platform/thread.h"

#include <windows.h>

struct Thread {
    HANDLE handle;
    void (*run)(void *context);
    void *context;
};

static DWORD WINAPI enter(void *argument)
{
    const Thread *thread = argument;
    thread->run(thread->context);
    return 0;
}

Thread *thread_start(void (*run)(void *context), void *context)
{
    Thread *thread = allocate(1, sizeof *thread);
    *thread = (Thread){.run = run, .context = context};
    thread->handle = CreateThread(NULL, THREAD_STACK_BYTES, enter, thread,
                                  STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void thread_join(Thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

int thread_core_count(void)
{
    return (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}
