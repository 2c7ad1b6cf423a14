/* solids.h: a fixed set of boxes, cylinders and triangles, arranged to be searched quickly. */
#pragma once

#include "amble/shapes.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct amb_solids amb_solids;

/* Leave out any part. Shapes may overlap. Those with no area, or with a number that is not finite,
 * are dropped. */
typedef struct amb_solids_def {
    const amb_box *boxes;
    const amb_cylinder *cylinders;
    const amb_vec3 *vertices; /* m */
    const uint32_t *indices;  /* three to a triangle */
    int box_count, cylinder_count, triangle_count;
} amb_solids_def;

/* Copies what it needs. Returns NULL if memory runs out. */
amb_solids *amb_solids_create(const amb_solids_def *def);

/* NULL is harmless. */
void amb_solids_destroy(amb_solids *solids);

/* For an empty set, `low` is above `high`. */
amb_bounds amb_solids_bounds(const amb_solids *solids);

void amb_solids_search(const amb_solids *solids, amb_search *search);

#ifdef __cplusplus
}
#endif
