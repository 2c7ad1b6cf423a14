/* A tree of bounding boxes, eight to a node, that finds the items in a place. Private to the
 * library. */
#pragma once

#include "amble/shapes.h"

#include <stddef.h>
#include <stdint.h>

enum { AMB_TREE_WIDTH = 8, AMB_TREE_MAX_DEPTH = 28 };

/* Laid out so that vector instructions test a side of several boxes at once. */
typedef struct amb_tree_node {
    float sides[6][AMB_TREE_WIDTH]; /* low x, high x, low y, and so on; inside out for no child */
    int32_t first;                  /* its children are consecutive from here */
    int32_t is_leaf;                /* whether they are records, and not nodes */
} amb_tree_node;

/* Each node has room for a record in each of its slots, in a list of their own. So a search can
 * fetch a leaf's records together with the leaf, and not after it. */
typedef struct amb_tree {
    amb_tree_node *nodes; /* root first; NULL for an empty tree */
    void *records;
    size_t record_size;
} amb_tree;

typedef struct amb_tree_item {
    amb_bounds bounds;
    int32_t id;    /* the caller's */
    int32_t place; /* of its record; set by the build */
} amb_tree_item;

/* Reorders the items, and leaves their records for the caller to fill in. Returns false if memory
 * runs out. Free the tree even then. */
bool amb_tree_build(amb_tree *tree, amb_tree_item *items, int count, size_t record_size);

void amb_tree_free(amb_tree *tree);

typedef void amb_tree_report(const void *records, const int32_t *places, int count,
                             amb_search *search);

/* Reports the items whose bounds the search meets, several at a time. */
void amb_tree_search(const amb_tree *tree, amb_search *search, amb_tree_report *report);
