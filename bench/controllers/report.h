/* Prints results, which come scene by scene with the subjects in the same order in each. */
#ifndef REPORT_H
#define REPORT_H

#include "measure.h"

/* Every figure, and then a summary of how each subject fares against the first. */
void report_table(uint64_t seed, const Result *results, int count, int subject_count);

void report_json(uint64_t seed, const Result *results, int count);

#endif
