/* heightfield.h: ground given as a grid of heights. */
#pragma once

#include "amble/shapes.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct amb_ground {
    double height;   /* m */
    amb_vec3 normal; /* of unit length, pointing up */
} amb_ground;

/* Centred on the origin. Columns run towards +X and rows towards +Z. Each cell is two triangles,
 * split from (column, row) to (column + 1, row + 1). */
typedef struct amb_heightfield {
    const float *heights; /* m, row after row; borrowed */
    int columns, rows;    /* 2 or more each */
    double cell;          /* m between samples */
} amb_heightfield;

/* The triangle at (x, z). Beyond the edge, that of the nearest point on the edge. */
amb_ground amb_heightfield_ground(const amb_heightfield *field, double x, double z);

void amb_heightfield_search(const amb_heightfield *field, amb_search *search);

/* Whether the field lies under all of a box, and nowhere there rises faster than `grade`. */
bool amb_heightfield_is_gentle(const amb_heightfield *field, amb_point origin,
                               const amb_bounds *box, float grade);

/* Where a sample is in the world. */
static inline amb_point amb_heightfield_point(const amb_heightfield *field, int column, int row)
{
    amb_point point = {(column - (field->columns - 1) / 2.0) * field->cell,
                       field->heights[(long long)row * field->columns + column],
                       (row - (field->rows - 1) / 2.0) * field->cell};
    return point;
}

/* The fractional column at x, and the row at z, held within the field. */
double amb_heightfield_column(const amb_heightfield *field, double x);
double amb_heightfield_row(const amb_heightfield *field, double z);

#ifdef __cplusplus
}
#endif
