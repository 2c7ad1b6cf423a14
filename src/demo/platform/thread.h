/* thread.h: the system's threads. Private to platform/; others use worker.h. */
#pragma once

/* Importers recurse as deep as a file's tree goes, and some systems give a thread very little. */
enum { THREAD_STACK_BYTES = 64 << 20 };

typedef struct Thread Thread;

/* Returns NULL if the system will not start one. */
Thread *thread_start(void (*run)(void *context), void *context);

/* Waits for it to end, and frees it. */
void thread_join(Thread *thread);

int thread_core_count(void);
