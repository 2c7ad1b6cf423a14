/* Sweeps a sphere against one triangle. Private to the library. */
#pragma once

#include "amble/math.h"

/* The sphere starts at the origin, so the corners are given relative to it; either side counts.
 * Returns the share of `offset` at first contact, or 1 for a miss. */
float amb_triangle_cast_sphere(const amb_vec3 corners[3], amb_vec3 offset, float radius);
