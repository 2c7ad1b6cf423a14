/* Smooths a heightfield into coarser levels, and measures their patches. */
#include "demo/render/height_pyramid.h"

#include "demo/base/order.h"
#include "demo/platform/worker.h"

/* One level of a pyramid, whose rows are shared among the cores. */
typedef struct {
    const HeightPyramid *pyramid;
    int level;
    float *heights;
} Job;

static float smoothed_down(const float *const rows[3], int column)
{
    return rows[0][column] + 2 * rows[1][column] + rows[2][column];
}

static void halve_row(void *context, int row)
{
    const Job *job = context;
    const HeightLevel *level = &job->pyramid->levels[job->level], *fine = level - 1;
    const float *const rows[3] = {level_row(fine, 2 * row - 1), level_row(fine, 2 * row),
                                  level_row(fine, 2 * row + 1)};
    float *heights = job->heights + (size_t)row * level->columns;
    float left = smoothed_down(rows, 0);
    for (int column = 0, last = fine->columns - 1; column < level->columns; column++) {
        float right = smoothed_down(rows, least(2 * column + 1, last));
        heights[column] = (left + 2 * smoothed_down(rows, least(2 * column, last)) + right) / 16;
        left = right;
    }
}

static void add_level(HeightPyramid *pyramid)
{
    Job job = {.pyramid = pyramid, .level = pyramid->level_count++};
    HeightLevel *level = &pyramid->levels[job.level];
    level->columns = level[-1].columns / 2 + 1;
    level->rows = level[-1].rows / 2 + 1;
    level->heights = job.heights = allocate((size_t)level->columns * level->rows, sizeof(float));
    workers_share(level->rows, halve_row, &job);
}

static HeightRange measure_block(const HeightLevel *level, Square square, int cells)
{
    int first = square.column * cells, last = least(first + cells, level->columns - 1);
    HeightRange range = no_heights;
    for (int row = 0; row <= cells; row++) {
        const float *heights = level_row(level, square.row * cells + row);
        HeightRange along = no_heights;
        for (int column = first; column <= last; column++)
            along = range_with(along, heights[column]);
        range = range_joined(range, along);
    }
    return range;
}

/* A patch's own heights, those of the next level that it slides onto, and its quarters'. */
static HeightRange measure(const HeightPyramid *pyramid, Square square)
{
    const HeightLevel *level = &pyramid->levels[square.level];
    HeightRange range = measure_block(level, square, PATCH_CELLS);
    if (square.level + 1 < pyramid->level_count)
        range = range_joined(range, measure_block(level + 1, square, PATCH_CELLS / 2));
    for (int quarter = 0; quarter < 4 && square.level > 0; quarter++) {
        const HeightRange *inner = pyramid_range(pyramid, square_quarter(square, quarter));
        if (inner)
            range = range_joined(range, *inner);
    }
    return range;
}

static void measure_row(void *context, int row)
{
    const Job *job = context;
    const HeightLevel *level = &job->pyramid->levels[job->level];
    for (int column = 0; column < level->patch_columns; column++)
        level->ranges[row * level->patch_columns + column] =
            measure(job->pyramid, (Square){job->level, column, row});
}

static void measure_level(HeightPyramid *pyramid, int index)
{
    HeightLevel *level = &pyramid->levels[index];
    level->patch_columns = (level->columns - 2) / PATCH_CELLS + 1;
    level->patch_rows = (level->rows - 2) / PATCH_CELLS + 1;
    level->ranges = allocate((size_t)level->patch_columns * level->patch_rows, sizeof(HeightRange));
    workers_share(level->patch_rows, measure_row, &(Job){.pyramid = pyramid, .level = index});
}

HeightPyramid pyramid_create(const amb_heightfield *field)
{
    HeightPyramid pyramid = {.field = field, .level_count = 1};
    HeightLevel *top = pyramid.levels;
    *top = (HeightLevel){.heights = field->heights, .columns = field->columns, .rows = field->rows};
    for (; top->columns > PATCH_CELLS + 1 || top->rows > PATCH_CELLS + 1; top++)
        add_level(&pyramid);
    for (int index = 0; index < pyramid.level_count; index++)
        measure_level(&pyramid, index);
    return pyramid;
}

void pyramid_free(HeightPyramid *pyramid)
{
    for (int index = 0; index < pyramid->level_count; index++) {
        if (index > 0)
            free((void *)pyramid->levels[index].heights);
        free(pyramid->levels[index].ranges);
    }
    *pyramid = (HeightPyramid){0};
}

const HeightRange *pyramid_range(const HeightPyramid *pyramid, Square square)
{
    const HeightLevel *level = &pyramid->levels[square.level];
    bool exists = square.column < level->patch_columns && square.row < level->patch_rows;
    return exists ? &level->ranges[square.row * level->patch_columns + square.column] : NULL;
}

/* Finds a level's cell along one axis, and returns how far across it the coordinate is. */
static float find_cell(double coordinate, int samples, int level, int *cell)
{
    *cell = clamp_index((int)coordinate, samples - 1) >> level;
    int start = *cell << level, end = clamp_index((*cell + 1) << level, samples);
    return (float)(coordinate - start) / (float)(end - start);
}

float pyramid_height(const HeightPyramid *pyramid, int level, double column, double row)
{
    const HeightLevel *grid = &pyramid->levels[level];
    int i = 0, j = 0;
    float u = find_cell(column, pyramid->field->columns, level, &i);
    float v = find_cell(row, pyramid->field->rows, level, &j);
    float side = u > v ? level_sample(grid, i + 1, j) : level_sample(grid, i, j + 1);
    /* In this form it gives a sample's height exactly, which patches need in order to meet. */
    return level_sample(grid, i, j) * (1 - amb_max(u, v)) + side * fabsf(u - v) +
           level_sample(grid, i + 1, j + 1) * amb_min(u, v);
}
