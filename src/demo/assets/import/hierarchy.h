/* hierarchy.h: the nodes that a file links by name, checked before Assimp unfolds them. */
#pragma once

#include "demo/assets/import/import.h"

typedef struct Member Member;
typedef struct Branch Branch;

/* All zeroes is an empty one. */
typedef struct Hierarchy {
    NameMap indices;
    Member *members;
    Branch *branches;
    int member_count, member_capacity, branch_count, branch_capacity;
} Hierarchy;

/* The index of the node of this name, which it adds if it is new. An empty name is always new. */
int hierarchy_node(Hierarchy *hierarchy, const char *name);

void hierarchy_link(Hierarchy *hierarchy, int parent, int child);

/* Refuses loops, and a tree that unfolds to too many nodes or levels. Call it once. */
bool hierarchy_check(Hierarchy *hierarchy, const Import *import);

void hierarchy_free(Hierarchy *hierarchy);
