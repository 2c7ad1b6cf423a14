/* world.h: what the player and camera ask of the world, and a heightfield that answers.
 *
 * A host with geometry of its own fills in an amb_world itself. */
#pragma once

#include "amble/math.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct amb_ground {
    double height;   /* m */
    amb_vec3 normal; /* of unit length, pointing up */
} amb_ground;

typedef struct amb_world {
    const void *geometry; /* borrowed, and passed to each query */

    /* The ground that someone at `point` stands on, or would fall to. */
    amb_ground (*ground)(const void *geometry, amb_point point);

    /* Sweeps a sphere from `origin` to `origin + offset`. Returns the share of `offset` at first
     * contact, or 1 for a miss. A sphere that starts in contact is free to move away. */
    float (*cast_sphere)(const void *geometry, amb_point origin, amb_vec3 offset, float radius);

    double min_x, max_x, min_z, max_z; /* m; players stop at these edges */
    double water_level;                /* m; -INFINITY for none */
} amb_world;

/* A grid of heights centred on the origin. Columns run towards +X and rows towards +Z. Each cell is
 * two triangles, split from (column, row) to (column + 1, row + 1). */
typedef struct amb_heightfield {
    const float *heights; /* m, row after row; borrowed */
    int columns, rows;    /* 2 or more each */
    double cell;          /* m between samples */
} amb_heightfield;

/* A dry world of this ground alone. It borrows `field`, which must outlive it. */
amb_world amb_heightfield_world(const amb_heightfield *field);

/* The triangle at (x, z). Beyond the edge, that of the nearest point on the edge. */
amb_ground amb_heightfield_ground(const amb_heightfield *field, double x, double z);

/* As amb_world's cast_sphere. There is nothing to hit beyond the edge. */
float amb_heightfield_cast_sphere(const amb_heightfield *field, amb_point origin, amb_vec3 offset,
                                  float radius);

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
