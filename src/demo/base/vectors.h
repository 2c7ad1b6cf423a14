/* vectors.h: between the library's vectors and cglm's. */
#pragma once

#include "amble/math.h"

#include <cglm/struct.h>

static inline vec3s to_cglm(amb_vec3 v)
{
    return (vec3s){{v.x, v.y, v.z}};
}

static inline amb_vec3 from_cglm(vec3s v)
{
    return (amb_vec3){v.x, v.y, v.z};
}
