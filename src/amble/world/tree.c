/* Builds a tree of bounding boxes, cutting each run of items where that leaves the least area. */
#include "amble/world/tree.h"

#include "amble/world/piece.h"

#include <stdlib.h>

enum { BINS = 12 };

/* Below this depth, runs are simply halved. That fits any number of items within the limit. */
enum { MAX_UNEVEN_DEPTH = AMB_TREE_MAX_DEPTH - 17 };

static const amb_bounds nowhere = {{INFINITY, INFINITY, INFINITY},
                                   {-INFINITY, -INFINITY, -INFINITY}};

typedef struct {
    amb_tree_item *items;
    int count, depth;
} Run;

typedef struct {
    amb_bounds bounds;
    int count;
} Bin;

/* Sorts items into bins by their middles, along one axis. */
typedef struct {
    amb_vec3 axis; /* scaled to bins a metre */
    float start;
} Ruler;

static amb_bounds joined(amb_bounds a, amb_bounds b)
{
    return (amb_bounds){amb_lower(a.low, b.low), amb_upper(a.high, b.high)};
}

static amb_vec3 middle_of(const amb_tree_item *item)
{
    return amb_scale(amb_add(item->bounds.low, item->bounds.high), 0.5f);
}

static Ruler ruler_across(Run run)
{
    amb_bounds span = nowhere;
    for (int i = 0; i < run.count; i++)
        span = joined(span, (amb_bounds){middle_of(&run.items[i]), middle_of(&run.items[i])});
    amb_vec3 size = amb_sub(span.high, span.low);
    float longest = amb_max(size.x, amb_max(size.y, size.z));
    amb_vec3 axis = {0, 0, 0};
    float *along = size.x == longest ? &axis.x : &axis.z;
    *(size.y == longest ? &axis.y : along) = BINS / amb_max(longest, 1e-6f);
    return (Ruler){axis, amb_dot(axis, span.low)};
}

static int bin_of(const amb_tree_item *item, Ruler ruler)
{
    return (int)amb_clamp(amb_dot(middle_of(item), ruler.axis) - ruler.start, 0, BINS - 1);
}

static Bin merged(Bin a, Bin b)
{
    return (Bin){joined(a.bounds, b.bounds), a.count + b.count};
}

static float cost_of(Bin bin)
{
    amb_vec3 size = amb_sub(bin.bounds.high, bin.bounds.low);
    return (float)bin.count * (size.x * size.y + size.y * size.z + size.z * size.x);
}

/* The first bin of the upper part, or 0 if every item is in one bin. */
static int cheapest_cut(Run run, Ruler ruler)
{
    Bin bins[BINS], above[BINS + 1], below = {nowhere, 0};
    for (int i = 0; i < BINS; i++)
        bins[i] = below;
    for (int i = 0; i < run.count; i++) {
        Bin *bin = &bins[bin_of(&run.items[i], ruler)];
        *bin = merged(*bin, (Bin){run.items[i].bounds, 1});
    }
    above[BINS] = below;
    for (int i = BINS - 1; i > 0; i--)
        above[i] = merged(above[i + 1], bins[i]);

    int best = 0;
    float least = INFINITY;
    for (int cut = 1; cut < BINS; cut++) {
        below = merged(below, bins[cut - 1]);
        if (below.count > 0 && above[cut].count > 0 &&
            cost_of(below) + cost_of(above[cut]) < least) {
            least = cost_of(below) + cost_of(above[cut]);
            best = cut;
        }
    }
    return best;
}

/* Moves the lower part to the front, and returns its length. */
static int divide(Run run)
{
    if (run.depth >= MAX_UNEVEN_DEPTH)
        return run.count / 2;
    Ruler ruler = ruler_across(run);
    int cut = cheapest_cut(run, ruler), lower = 0;
    for (int i = 0; i < run.count; i++) {
        if (bin_of(&run.items[i], ruler) < cut) {
            amb_tree_item item = run.items[i];
            run.items[i] = run.items[lower];
            run.items[lower++] = item;
        }
    }
    return lower > 0 ? lower : run.count / 2;
}

/* Some parts of a short run are empty. */
static void divide_into_parts(Run run, Run parts[AMB_TREE_WIDTH])
{
    run.depth++;
    parts[0] = run;
    for (int count = 1; count < AMB_TREE_WIDTH; count++) {
        Run *longest = parts;
        for (int i = 1; i < count; i++)
            longest = parts[i].count > longest->count ? &parts[i] : longest;
        int lower = run.count > AMB_TREE_WIDTH ? divide(*longest) : (longest->count + 1) / 2;
        parts[count] = (Run){longest->items + lower, longest->count - lower, run.depth};
        longest->count = lower;
    }
}

static void set_bounds(amb_tree_node *node, int slot, Run part)
{
    amb_bounds all = nowhere;
    for (int i = 0; i < part.count; i++)
        all = joined(all, part.items[i].bounds);
    const float low[] = {all.low.x, all.low.y, all.low.z};
    const float high[] = {all.high.x, all.high.y, all.high.z};
    for (int axis = 0; axis < 3; axis++) {
        node->low[axis][slot] = low[axis];
        node->high[axis][slot] = high[axis];
    }
}

amb_tree_node *amb_tree_build(amb_tree_item *items, int count)
{
    /* No node but the root has fewer than two children, so there is room for them all. */
    amb_tree_node *nodes = calloc((size_t)count + 1, sizeof *nodes);
    if (!nodes)
        return NULL;
    struct {
        Run run;
        int node;
    } pending[AMB_TREE_WIDTH * AMB_TREE_MAX_DEPTH] = {{{items, count, 0}, 0}};
    int used = 1;
    for (int waiting = 1; waiting > 0;) {
        Run parts[AMB_TREE_WIDTH];
        amb_tree_node *node = &nodes[pending[--waiting].node];
        divide_into_parts(pending[waiting].run, parts);
        for (int slot = 0; slot < AMB_TREE_WIDTH; slot++) {
            set_bounds(node, slot, parts[slot]);
            if (parts[slot].count == 1) {
                node->children[slot] = ~parts[slot].items->id;
            } else if (parts[slot].count > 1) {
                pending[waiting].run = parts[slot];
                pending[waiting++].node = node->children[slot] = used++;
            }
        }
    }
    amb_tree_node *trimmed = realloc(nodes, used * sizeof *nodes);
    return trimmed ? trimmed : nodes;
}
