/* Measures the tree that linked nodes would unfold to, without unfolding it. */
#include "demo/assets/import/hierarchy.h"

#include "demo/base/memory.h"

struct Member {
    int first_branch; /* or -1 */
    int parents_left;
    double copies, depth;
};

struct Branch {
    int child, next;
};

int hierarchy_node(Hierarchy *hierarchy, const char *name)
{
    int index = *name ? name_map_find(&hierarchy->indices, name) : -1;
    if (index >= 0)
        return index;
    name_map_set(&hierarchy->indices, name, hierarchy->member_count);
    APPEND(hierarchy->members, hierarchy->member_count, hierarchy->member_capacity) =
        (Member){.first_branch = -1};
    return hierarchy->member_count - 1;
}

void hierarchy_link(Hierarchy *hierarchy, int parent, int child)
{
    APPEND(hierarchy->branches, hierarchy->branch_count, hierarchy->branch_capacity) =
        (Branch){child, hierarchy->members[parent].first_branch};
    hierarchy->members[parent].first_branch = hierarchy->branch_count - 1;
    hierarchy->members[child].parents_left++;
}

/* Visits each node after all its parents, and so never reaches one that is in a loop. */
bool hierarchy_check(Hierarchy *hierarchy, const Import *import)
{
    Member *members = hierarchy->members;
    int *ready = allocate(hierarchy->member_count, sizeof *ready), count = 0;
    for (int i = 0; i < hierarchy->member_count; i++) {
        if (members[i].parents_left == 0) {
            members[i].copies = 1;
            ready[count++] = i;
        }
    }
    double copies = 0, depth = 0;
    for (int i = 0; i < count; i++) {
        const Member *parent = &members[ready[i]];
        copies += parent->copies;
        depth = fmax(depth, parent->depth);
        for (int branch = parent->first_branch; branch >= 0;
             branch = hierarchy->branches[branch].next) {
            Member *child = &members[hierarchy->branches[branch].child];
            child->copies += parent->copies;
            child->depth = fmax(child->depth, parent->depth + 1);
            if (--child->parents_left == 0)
                ready[count++] = hierarchy->branches[branch].child;
        }
    }
    free(ready);
    if (count < hierarchy->member_count)
        return DAMAGED(import, "a node is its own ancestor");
    return import_check(import, LIMIT_NODES, copies) && import_check(import, LIMIT_DEPTH, depth);
}

void hierarchy_free(Hierarchy *hierarchy)
{
    name_map_free(&hierarchy->indices);
    free(hierarchy->members);
    free(hierarchy->branches);
}
