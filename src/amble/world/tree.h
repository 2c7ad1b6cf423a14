/* A tree of bounding boxes, eight to a node, that finds the items in a place. Private to the
 * library. */
#pragma once

#include "amble/shapes.h"

#include <stdint.h>

enum { AMB_TREE_WIDTH = 8, AMB_TREE_MAX_DEPTH = 28, AMB_TREE_MAX_REPORT = 64 };

/* Laid out so that vector instructions test a side of several boxes at once. */
typedef struct amb_tree_node {
    float sides[6][AMB_TREE_WIDTH]; /* low x, high x, low y, and so on; inside out for no child */
    int32_t first;                  /* its children are consecutive from here */
    int32_t is_leaf;                /* whether they are items, and not nodes */
} amb_tree_node;

typedef struct amb_tree_item {
    amb_bounds bounds;
    int32_t id; /* the caller's */
} amb_tree_item;

/* Puts the items in the tree's order. Returns the nodes, root first, for the caller to free; or
 * NULL if memory runs out. */
amb_tree_node *amb_tree_build(amb_tree_item *items, int count);

typedef void amb_tree_report(const void *context, const int32_t *places, int count,
                             amb_search *search);

/* Reports the items whose bounds the search meets, some at a time, by their places in that order.
 */
void amb_tree_search(const amb_tree_node *nodes, amb_search *search, amb_tree_report *report,
                     const void *context);
