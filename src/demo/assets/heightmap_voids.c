/* Fills each void from the nearest known sample in each of the four directions, weighted by
 * nearness. That carries a slope straight across a hole of any size. */
#include "demo/assets/heightmap_formats.h"

typedef struct {
    float total, weight;
} Estimate;

/* The last known sample that a sweep passed along a row or a column. */
typedef struct {
    float height;
    int distance; /* 0 before the first */
} Trail;

static void follow(Trail *trail, float value, Estimate *estimate)
{
    if (!isnan(value)) {
        *trail = (Trail){value, 1};
    } else if (trail->distance > 0) {
        float weight = 1 / (float)trail->distance++;
        estimate->total += weight * trail->height;
        estimate->weight += weight;
    }
}

/* Forwards brings heights from the left and above, and backwards from the right and below. */
static void sweep(const Samples *samples, bool backwards, Estimate *estimates)
{
    Trail *columns = allocate(samples->columns, sizeof *columns);
    size_t passed = 0, last = samples_count(samples) - 1;
    for (int row = 0; row < samples->rows; row++) {
        Trail along = {0};
        for (int column = 0; column < samples->columns; column++, passed++) {
            size_t index = backwards ? last - passed : passed;
            follow(&along, samples->values[index], &estimates[index]);
            follow(&columns[column], samples->values[index], &estimates[index]);
        }
    }
    free(columns);
}

static bool has_voids(const Samples *samples)
{
    for (size_t i = 0; i < samples_count(samples); i++)
        if (isnan(samples->values[i]))
            return true;
    return false;
}

void heightmap_fill_voids(Samples *samples)
{
    /* A second round reaches those with nothing known in their row or column. */
    while (has_voids(samples)) {
        Estimate *estimates = allocate(samples_count(samples), sizeof *estimates);
        sweep(samples, false, estimates);
        sweep(samples, true, estimates);
        for (size_t i = 0; i < samples_count(samples); i++)
            if (isnan(samples->values[i]) && estimates[i].weight > 0)
                samples->values[i] = estimates[i].total / estimates[i].weight;
        free(estimates);
    }
}
