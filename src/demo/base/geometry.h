/* geometry.h: small sums on boxes, lines and angles that the library's math.h lacks. */
#pragma once

#include "amble/shapes.h"

/* rad; turning by it again and again spreads any number of things evenly round a circle. */
static const float golden_angle = 2.39996f;

static inline amb_vec3 bounds_centre(amb_bounds bounds)
{
    return amb_scale(amb_add(bounds.low, bounds.high), 0.5f);
}

static inline amb_vec3 bounds_size(amb_bounds bounds)
{
    return amb_sub(bounds.high, bounds.low);
}

/* How far a point is from the segment between the origin and `end`, which may have no length. */
static inline float segment_distance(amb_vec3 point, amb_vec3 end)
{
    float squared = amb_dot(end, end);
    float share = squared > 0 ? amb_clamp(amb_dot(point, end) / squared, 0, 1) : 0;
    return amb_length(amb_sub(point, amb_scale(end, share)));
}

/* Twice a triangle's area in length, towards the side from which its corners run anticlockwise. */
static inline amb_vec3 triangle_cross(amb_vec3 a, amb_vec3 b, amb_vec3 c)
{
    return amb_cross(amb_sub(b, a), amb_sub(c, a));
}
