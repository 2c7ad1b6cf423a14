/* The clock that the benchmarks read. */
#ifndef CLOCK_H
#define CLOCK_H

/* This thread's CPU time, which stands still while other programs have the core. */
double thread_microseconds(void);

#endif
