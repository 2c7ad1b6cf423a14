/* A tree of bounding boxes, four to a node, that finds the items in a place. Private to the
 * library. */
#pragma once

#include "amble/shapes.h"

#include <stdint.h>

enum { AMB_TREE_WIDTH = 4, AMB_TREE_MAX_DEPTH = 40 };

/* Laid out so that one vector instruction tests a side of all four boxes. */
typedef struct amb_tree_node {
    float low[3][AMB_TREE_WIDTH], high[3][AMB_TREE_WIDTH];
    int32_t children[AMB_TREE_WIDTH]; /* a node's index, or an item's id complemented; 0 for none */
} amb_tree_node;

typedef struct amb_tree_item {
    amb_bounds bounds;
    int32_t id;
} amb_tree_item;

/* Reorders the items. Returns the nodes, root first, for the caller to free; or NULL if memory runs
 * out. */
amb_tree_node *amb_tree_build(amb_tree_item *items, int count);
