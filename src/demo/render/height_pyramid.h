/* height_pyramid.h: a heightfield at every level of detail, with the bounds of each patch of it.
 *
 * Each level has half the samples of the last. They are smoothed, since merely skipping samples
 * turns a distant cliff into a saw. It makes no GL calls. */
#pragma once

#include "amble/world.h"
#include "demo/base/height_range.h"
#include "demo/base/memory.h"

enum { PATCH_CELLS = 8, MAX_LEVELS = 16 };

/* A level's last column and row lie on the field's edge, so its last cells may be narrow. */
typedef struct HeightLevel {
    const float *heights;
    int columns, rows;
    HeightRange *ranges; /* for each patch: all that it, or a finer level, may draw */
    int patch_columns, patch_rows;
} HeightLevel;

typedef struct HeightPyramid {
    const amb_heightfield *field;
    HeightLevel levels[MAX_LEVELS]; /* from the field itself up to a single patch */
    int level_count;
} HeightPyramid;

/* A patch: PATCH_CELLS by PATCH_CELLS of one level's cells. */
typedef struct Square {
    int level, column, row; /* counted in that level's patches */
} Square;

/* Borrows the field. */
HeightPyramid pyramid_create(const amb_heightfield *field);

void pyramid_free(HeightPyramid *pyramid);

/* NULL for a square beyond the field's edge. */
const HeightRange *pyramid_range(const HeightPyramid *pyramid, Square square);

/* The height of a level's triangles, at a fractional column and row of the field itself. */
float pyramid_height(const HeightPyramid *pyramid, int level, double column, double row);

/* Past the edge, these give what is on the edge. */
static inline const float *level_row(const HeightLevel *level, int row)
{
    return level->heights + (size_t)clamp_index(row, level->rows) * level->columns;
}

static inline float level_sample(const HeightLevel *level, int column, int row)
{
    return level_row(level, row)[clamp_index(column, level->columns)];
}

static inline Square square_quarter(Square square, int quarter)
{
    return (Square){square.level - 1, 2 * square.column + quarter % 2,
                    2 * square.row + quarter / 2};
}
