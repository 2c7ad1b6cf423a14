/* prop_shapes.h: models the trees, rocks and plants. It makes no GL calls. */
#pragma once

#include "demo/base/facets.h"
#include "demo/game/props.h"

/* A ball of this radius, as far above a prop's foot, holds any of them at a scale of 1. */
static inline float prop_shapes_radius(PropLayer layer)
{
    return layer == LAYER_SCENERY ? 4.6f : 0.6f;
}

/* Adds one kind's triangles: all of them, or only enough for the distance. */
void prop_shapes_add(Facets *shapes, PropKind kind, bool fine, bool thick_cover);
