/* Searches a tree of bounding boxes. The loops over a node's children have no branches, so
 * compilers turn them into vector instructions. */
#include "amble/world/tree.h"

#include "amble/world/wide.h"

/* Nodes are taken several at a time, so that the processor waits for their memory only once. */
enum { BATCH = 8 };

static const size_t records_fetched = 320; /* bytes; those of a typical leaf */

static const unsigned bits[AMB_TREE_WIDTH] = {1, 2, 4, 8, 16, 32, 64, 128};

/* A search along one axis: the sides of its box, and which side of a node each one meets first. */
typedef struct {
    float leading, trailing;
    float pace; /* shares a metre */
    int near, far;
} Track;

static inline Track track_of(int axis, double origin, float low, float high, float sweep)
{
    double rounding = 2e-7 * fabs(origin) + 1e-5;
    float sides[] = {(float)(origin + low - rounding), (float)(origin + high + rounding)};
    float pace = fabsf(sweep) > 1e-20f ? 1 / sweep : 1e20f;
    int backwards = pace < 0;
    return (Track){sides[!backwards], sides[backwards], pace, 2 * axis + backwards,
                   2 * axis + !backwards};
}

/* A bit for each child that a still box touches. */
static unsigned children_touched(const amb_tree_node *node, const Track tracks[3])
{
    unsigned touched = 0;
    for (int i = 0; i < AMB_TREE_WIDTH; i++) {
        unsigned x = -(unsigned)(node->sides[0][i] <= tracks[0].leading) &
                     -(unsigned)(node->sides[1][i] >= tracks[0].trailing);
        unsigned y = -(unsigned)(node->sides[2][i] <= tracks[1].leading) &
                     -(unsigned)(node->sides[3][i] >= tracks[1].trailing);
        unsigned z = -(unsigned)(node->sides[4][i] <= tracks[2].leading) &
                     -(unsigned)(node->sides[5][i] >= tracks[2].trailing);
        touched |= bits[i] & x & y & z;
    }
    return touched;
}

static inline float entry_along(const amb_tree_node *node, const Track *track, int slot)
{
    return (node->sides[track->near][slot] - track->leading) * track->pace;
}

static inline float exit_along(const amb_tree_node *node, const Track *track, int slot)
{
    return (node->sides[track->far][slot] - track->trailing) * track->pace;
}

/* A bit for each child that a sweep meets within this share of it. */
static unsigned children_met(const amb_tree_node *node, const Track tracks[3], float share)
{
    const Track *x = &tracks[0], *y = &tracks[1], *z = &tracks[2];
    unsigned met = 0;
    for (int i = 0; i < AMB_TREE_WIDTH; i++) {
        float entry = amb_max(amb_max(entry_along(node, x, i), entry_along(node, y, i)),
                              entry_along(node, z, i));
        float exit = amb_min(amb_min(exit_along(node, x, i), exit_along(node, y, i)),
                             exit_along(node, z, i));
        met |= bits[i] & -(unsigned)(entry <= exit) & -(unsigned)(entry <= share) &
               -(unsigned)(exit >= 0);
    }
    return met;
}

/* Writes four places whatever the mask, and returns how many of them count. */
static inline int append_four(int32_t *restrict list, int32_t first, unsigned mask)
{
    static const int32_t slots[16][4] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const unsigned char counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    for (int i = 0; i < 4; i++)
        list[i] = first + slots[mask][i];
    return counts[mask];
}

static inline const amb_tree_node *fetch(const amb_tree *tree, int32_t index)
{
    amb_prefetch(&tree->nodes[index], sizeof *tree->nodes);
    amb_prefetch((const char *)tree->records + (size_t)index * AMB_TREE_WIDTH * tree->record_size,
                 records_fetched);
    return &tree->nodes[index];
}

AMB_WIDE void amb_tree_search(const amb_tree *tree, amb_search *search, amb_tree_report *report)
{
    if (!tree->nodes)
        return;
    const amb_bounds box = search->box;
    const amb_vec3 sweep = search->sweep;
    const Track tracks[] = {track_of(0, search->origin.x, box.low.x, box.high.x, sweep.x),
                            track_of(1, search->origin.y, box.low.y, box.high.y, sweep.y),
                            track_of(2, search->origin.z, box.low.z, box.high.z, sweep.z)};
    const bool still = sweep.x == 0 && sweep.y == 0 && sweep.z == 0;

    int32_t pending[BATCH * AMB_TREE_WIDTH * AMB_TREE_MAX_DEPTH], items[BATCH * AMB_TREE_WIDTH];
    int32_t *ends[] = {pending, items};
    *ends[0]++ = 0;
    while (ends[0] > pending) {
        const amb_tree_node *batch[BATCH];
        int count = ends[0] - pending < BATCH ? (int)(ends[0] - pending) : BATCH;
        ends[0] -= count;

        for (int i = 0; i < count; i++)
            batch[i] = fetch(tree, ends[0][i]);
        for (int i = 0; i < count; i++) {
            const amb_tree_node *node = batch[i];
            unsigned mask =
                still ? children_touched(node, tracks) : children_met(node, tracks, search->share);
            int32_t *end = ends[node->is_leaf];
            end += append_four(end, node->first, mask & 15);
            ends[node->is_leaf] = end + append_four(end, node->first + 4, mask >> 4);
        }
        if (ends[1] > items)
            report(tree->records, items, (int)(ends[1] - items), search);
        ends[1] = items;
    }
}
