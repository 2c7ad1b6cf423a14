/* Builds a tree of bounding boxes, cutting each run of items where that leaves the least area. */
#include "amble/world/tree.h"

#include "amble/world/piece.h"

#include <stdlib.h>

enum { BINS = 12 };

/* Below this depth, runs are simply halved. That fits any number of items within the limit. */
enum { MAX_UNEVEN_DEPTH = AMB_TREE_MAX_DEPTH - 12 };

typedef struct {
    amb_tree_item *items;
    int count, depth;
} Run;

typedef struct {
    Run run;
    int node;
} Pending;

typedef struct {
    amb_bounds bounds;
    int count;
} Bin;

/* Sorts items into bins by their middles, along one axis. */
typedef struct {
    amb_vec3 axis; /* scaled to bins a metre */
    float start;
} Ruler;

typedef struct {
    Ruler ruler;
    int bin; /* the first of the upper part */
    float cost;
} Cut;

static amb_vec3 middle_of(const amb_tree_item *item)
{
    return amb_scale(amb_add(item->bounds.low, item->bounds.high), 0.5f);
}

static amb_bounds span_of_middles(Run run)
{
    amb_bounds span = amb_nowhere();
    for (int i = 0; i < run.count; i++) {
        amb_vec3 middle = middle_of(&run.items[i]);
        span = amb_bounds_joined(span, (amb_bounds){middle, middle});
    }
    return span;
}

static Ruler ruler_across(amb_bounds span, amb_vec3 axis)
{
    axis = amb_scale(axis, BINS / amb_max(amb_dot(amb_sub(span.high, span.low), axis), 1e-6f));
    return (Ruler){axis, amb_dot(axis, span.low)};
}

static int bin_of(const amb_tree_item *item, Ruler ruler)
{
    return (int)amb_clamp(amb_dot(middle_of(item), ruler.axis) - ruler.start, 0, BINS - 1);
}

static Bin merged(Bin a, Bin b)
{
    return (Bin){amb_bounds_joined(a.bounds, b.bounds), a.count + b.count};
}

static float cost_of(Bin bin)
{
    amb_vec3 size = amb_sub(bin.bounds.high, bin.bounds.low);
    int leaves = (bin.count + AMB_TREE_WIDTH - 1) / AMB_TREE_WIDTH;
    return (float)leaves * (size.x * size.y + size.y * size.z + size.z * size.x);
}

static void try_cuts(Run run, Ruler ruler, Cut *best)
{
    Bin bins[BINS], above[BINS + 1], below = {amb_nowhere(), 0};
    for (int i = 0; i < BINS; i++)
        bins[i] = below;
    for (int i = 0; i < run.count; i++) {
        Bin *bin = &bins[bin_of(&run.items[i], ruler)];
        *bin = merged(*bin, (Bin){run.items[i].bounds, 1});
    }
    above[BINS] = below;
    for (int i = BINS - 1; i > 0; i--)
        above[i] = merged(above[i + 1], bins[i]);

    for (int bin = 1; bin < BINS; bin++) {
        below = merged(below, bins[bin - 1]);
        if (below.count > 0 && above[bin].count > 0 &&
            cost_of(below) + cost_of(above[bin]) < best->cost)
            *best = (Cut){ruler, bin, cost_of(below) + cost_of(above[bin])};
    }
}

static Cut cheapest_cut(Run run)
{
    static const amb_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const amb_bounds span = span_of_middles(run);
    Cut best = {.cost = INFINITY};
    for (int i = 0; i < 3; i++)
        try_cuts(run, ruler_across(span, axes[i]), &best);
    return best;
}

/* Moves the lower part to the front, and returns its length. */
static int divide(Run run)
{
    if (run.depth >= MAX_UNEVEN_DEPTH)
        return run.count / 2;
    const Cut cut = cheapest_cut(run);
    int lower = 0;
    for (int i = 0; i < run.count; i++) {
        if (bin_of(&run.items[i], cut.ruler) < cut.bin) {
            amb_tree_item item = run.items[i];
            run.items[i] = run.items[lower];
            run.items[lower++] = item;
        }
    }
    return lower > 0 ? lower : run.count / 2;
}

/* Cuts the longest part until there are enough, or each fits in a leaf. Returns how many. */
static int divide_into_parts(Run run, Run parts[AMB_TREE_WIDTH])
{
    run.depth++;
    parts[0] = run;
    for (int count = 1; count < AMB_TREE_WIDTH; count++) {
        Run *longest = parts;
        for (int i = 1; i < count; i++)
            longest = parts[i].count > longest->count ? &parts[i] : longest;
        if (longest->count <= AMB_TREE_WIDTH)
            return count;
        int lower = divide(*longest);
        parts[count] = (Run){longest->items + lower, longest->count - lower, run.depth};
        longest->count = lower;
    }
    return AMB_TREE_WIDTH;
}

static int divide_into_items(Run run, Run parts[AMB_TREE_WIDTH])
{
    for (int i = 0; i < run.count; i++)
        parts[i] = (Run){.items = run.items + i, .count = 1};
    return run.count;
}

static void set_bounds(amb_tree_node *node, int slot, Run part)
{
    amb_bounds all = amb_nowhere();
    for (int i = 0; i < part.count; i++)
        all = amb_bounds_joined(all, part.items[i].bounds);
    const float sides[] = {all.low.x, all.high.x, all.low.y, all.high.y, all.low.z, all.high.z};
    for (int side = 0; side < 6; side++)
        node->sides[side][slot] = sides[side];
}

/* Returns how many nodes it used. */
static int fill_nodes(amb_tree_node *nodes, Run all)
{
    Pending pending[AMB_TREE_WIDTH * AMB_TREE_MAX_DEPTH] = {{all, 0}};
    int used = 1;
    for (int waiting = 1; waiting > 0;) {
        Pending next = pending[--waiting];
        amb_tree_node *node = &nodes[next.node];
        Run parts[AMB_TREE_WIDTH] = {0};
        node->is_leaf = next.run.count <= AMB_TREE_WIDTH;
        node->first = node->is_leaf ? next.node * AMB_TREE_WIDTH : used;
        int children = (node->is_leaf ? divide_into_items : divide_into_parts)(next.run, parts);
        for (int slot = 0; slot < AMB_TREE_WIDTH; slot++)
            set_bounds(node, slot, parts[slot]);
        for (int slot = 0; slot < children; slot++) {
            if (node->is_leaf)
                parts[slot].items->place = node->first + slot;
            else
                pending[waiting++] = (Pending){parts[slot], used++};
        }
    }
    return used;
}

bool amb_tree_build(amb_tree *tree, amb_tree_item *items, int count, size_t record_size)
{
    *tree = (amb_tree){.record_size = record_size};
    if (count == 0)
        return true;
    /* There is room for the worst case, but only the part that is used is ever touched. */
    tree->nodes = calloc(2 * (size_t)count, sizeof *tree->nodes);
    if (!tree->nodes)
        return false;
    size_t used = fill_nodes(tree->nodes, (Run){items, count, 0});
    amb_tree_node *trimmed = realloc(tree->nodes, used * sizeof *tree->nodes);
    tree->nodes = trimmed ? trimmed : tree->nodes;
    tree->records = calloc(used * AMB_TREE_WIDTH, record_size);
    return tree->records;
}

void amb_tree_free(amb_tree *tree)
{
    free(tree->nodes);
    free(tree->records);
    *tree = (amb_tree){0};
}
