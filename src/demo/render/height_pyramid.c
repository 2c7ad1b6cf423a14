/* Smooths a heightfield into coarser levels, and measures their patches. */
#include "demo/render/height_pyramid.h"

#include <stdbool.h>

static float smoothed_across(const HeightLevel *level, int column, int row)
{
    return level_sample(level, column - 1, row) + 2 * level_sample(level, column, row) +
           level_sample(level, column + 1, row);
}

static HeightLevel halve(const HeightLevel *fine)
{
    int columns = fine->columns / 2 + 1, rows = fine->rows / 2 + 1;
    float *heights = allocate((size_t)columns * rows, sizeof *heights), *next = heights;
    for (int row = 0; row < 2 * rows; row += 2)
        for (int column = 0; column < 2 * columns; column += 2)
            *next++ =
                (smoothed_across(fine, column, row - 1) + 2 * smoothed_across(fine, column, row) +
                 smoothed_across(fine, column, row + 1)) /
                16;
    return (HeightLevel){.heights = heights, .columns = columns, .rows = rows};
}

static HeightRange with_block(HeightRange range, const HeightLevel *level, Square square, int cells)
{
    for (int j = 0; j <= cells; j++)
        for (int i = 0; i <= cells; i++)
            range = range_with(
                range, level_sample(level, square.column * cells + i, square.row * cells + j));
    return range;
}

/* A patch's own heights, those of the next level that it slides onto, and its quarters'. */
static HeightRange measure(const HeightPyramid *pyramid, Square square)
{
    const HeightLevel *level = &pyramid->levels[square.level];
    HeightRange range = with_block((HeightRange){INFINITY, -INFINITY}, level, square, PATCH_CELLS);
    if (square.level + 1 < pyramid->level_count)
        range = with_block(range, level + 1, square, PATCH_CELLS / 2);
    for (int quarter = 0; quarter < 4 && square.level > 0; quarter++) {
        const HeightRange *inner = pyramid_range(pyramid, square_quarter(square, quarter));
        if (inner)
            range = range_with(range_with(range, inner->low), inner->high);
    }
    return range;
}

static void measure_level(HeightPyramid *pyramid, int index)
{
    HeightLevel *level = &pyramid->levels[index];
    level->patch_columns = (level->columns - 2) / PATCH_CELLS + 1;
    level->patch_rows = (level->rows - 2) / PATCH_CELLS + 1;
    level->ranges = allocate((size_t)level->patch_columns * level->patch_rows, sizeof(HeightRange));
    for (int row = 0; row < level->patch_rows; row++)
        for (int column = 0; column < level->patch_columns; column++)
            level->ranges[row * level->patch_columns + column] =
                measure(pyramid, (Square){index, column, row});
}

HeightPyramid pyramid_create(const amb_heightfield *field)
{
    HeightPyramid pyramid = {.field = field, .level_count = 1};
    HeightLevel *top = pyramid.levels;
    *top = (HeightLevel){.heights = field->heights, .columns = field->columns, .rows = field->rows};
    for (; top->columns > PATCH_CELLS + 1 || top->rows > PATCH_CELLS + 1; top++)
        pyramid.levels[pyramid.level_count++] = halve(top);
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
