/* prop_solids.h: the solid parts of trees and rocks, which are drawn from the same description. */
#pragma once

#include "demo/base/facets.h"
#include "demo/game/props.h"

/* In metres, at a scale of 1. */
typedef struct Trunk {
    float radius;
    float bare_height; /* to where the leaves hide it */
    float height;      /* too great to jump on to */
} Trunk;

/* All zeroes for anything but a tree. */
Trunk prop_trunk(PropKind kind);

/* Adds a rock's triangles, around its foot and at a scale of 1. */
void prop_add_rock(Facets *facets, PropKind kind, Paint paint);

/* For amb_world.search, with a Scene as the geometry. */
void prop_solids_search(const void *geometry, amb_search *search);
