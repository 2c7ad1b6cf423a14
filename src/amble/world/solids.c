/* Stores a set of solids in a tree, and searches it. */
#include "amble/solids.h"

#include "amble/world/piece.h"
#include "amble/world/tree.h"

#include <stdlib.h>

/* An id counts the triangles first, which are most of a level and need little room. */
struct amb_solids {
    amb_tree_node *nodes;
    amb_triangle *triangles;
    amb_shape *others;
    int triangle_count;
    amb_bounds bounds;
};

static amb_shape shape_in(const amb_solids_def *def, int id)
{
    if (id < def->triangle_count) {
        const uint32_t *index = def->indices + 3 * (size_t)id;
        const amb_vec3 *at = def->vertices;
        return (amb_shape){.triangle = {{at[index[0]], at[index[1]], at[index[2]]}}};
    }
    id -= def->triangle_count;
    if (id < def->box_count)
        return (amb_shape){.kind = AMB_SHAPE_BOX, .box = def->boxes[id]};
    return (amb_shape){.kind = AMB_SHAPE_CYLINDER, .cylinder = def->cylinders[id - def->box_count]};
}

static bool is_finite(const amb_bounds *bounds)
{
    return isfinite(amb_length(amb_sub(bounds->high, bounds->low)));
}

/* Returns how many of the shapes are fit to be found. */
static int copy_shapes(amb_solids *solids, const amb_solids_def *def, amb_tree_item *items,
                       int total)
{
    int count = 0;
    for (int id = 0; id < total; id++) {
        amb_shape shape = shape_in(def, id);
        amb_piece piece;
        if (!amb_piece_init(&piece, &shape, 0) || !is_finite(&piece.bounds))
            continue;
        if (id < def->triangle_count)
            solids->triangles[id] = shape.triangle;
        else
            solids->others[id - def->triangle_count] = shape;
        items[count++] = (amb_tree_item){piece.bounds, id};
        solids->bounds.low = amb_lower(solids->bounds.low, piece.bounds.low);
        solids->bounds.high = amb_upper(solids->bounds.high, piece.bounds.high);
    }
    return count;
}

amb_solids *amb_solids_create(const amb_solids_def *def)
{
    amb_solids *solids = malloc(sizeof *solids);
    if (!solids)
        return NULL;
    int others = def->box_count + def->cylinder_count, total = def->triangle_count + others;
    *solids = (amb_solids){
        .triangles = calloc((size_t)def->triangle_count + 1, sizeof *solids->triangles),
        .others = calloc((size_t)others + 1, sizeof *solids->others),
        .triangle_count = def->triangle_count,
        .bounds = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}},
    };
    amb_tree_item *items = calloc((size_t)total + 1, sizeof *items);
    if (items && solids->triangles && solids->others)
        solids->nodes = amb_tree_build(items, copy_shapes(solids, def, items, total));
    free(items);
    if (solids->nodes)
        return solids;
    amb_solids_destroy(solids);
    return NULL;
}

void amb_solids_destroy(amb_solids *solids)
{
    if (!solids)
        return;
    free(solids->nodes);
    free(solids->triangles);
    free(solids->others);
    free(solids);
}

amb_bounds amb_solids_bounds(const amb_solids *solids)
{
    return solids->bounds;
}

static amb_vec3 seen_from(amb_point origin, amb_vec3 place)
{
    return amb_between(origin, (amb_point){place.x, place.y, place.z});
}

static void report(const amb_solids *solids, int id, amb_search *search)
{
    amb_shape shape;
    if (id < solids->triangle_count) {
        shape.kind = AMB_SHAPE_TRIANGLE;
        shape.see_past = false;
        for (int i = 0; i < 3; i++)
            shape.triangle.corners[i] = seen_from(search->origin, solids->triangles[id].corners[i]);
    } else {
        shape = solids->others[id - solids->triangle_count];
        amb_vec3 *centre = shape.kind == AMB_SHAPE_BOX ? &shape.box.centre : &shape.cylinder.centre;
        *centre = seen_from(search->origin, *centre);
    }
    search->found(search, &shape);
}

/* A search along one axis. A box that is still gets a pace so great that it is over a node either
 * always or never, so one test serves both kinds. */
typedef struct {
    float low, high;
    float pace; /* shares a metre */
} Track;

static Track track_of(double origin, float low, float high, float sweep)
{
    double rounding = 2e-7 * fabs(origin) + 1e-5;
    return (Track){(float)(origin + low - rounding), (float)(origin + high + rounding),
                   fabsf(sweep) > 1e-20f ? 1 / sweep : 1e20f};
}

static void find_entries(const amb_tree_node *node, const Track tracks[3],
                         float entries[restrict AMB_TREE_WIDTH])
{
    for (int slot = 0; slot < AMB_TREE_WIDTH; slot++) {
        float entry = 0, exit = 1;
        for (int axis = 0; axis < 3; axis++) {
            float a = (node->low[axis][slot] - tracks[axis].high) * tracks[axis].pace;
            float b = (node->high[axis][slot] - tracks[axis].low) * tracks[axis].pace;
            entry = amb_max(entry, amb_min(a, b));
            exit = amb_min(exit, amb_max(a, b));
        }
        entries[slot] = entry <= exit ? entry : INFINITY;
    }
}

void amb_solids_search(const amb_solids *solids, amb_search *search)
{
    const amb_bounds box = search->box;
    const Track tracks[] = {track_of(search->origin.x, box.low.x, box.high.x, search->sweep.x),
                            track_of(search->origin.y, box.low.y, box.high.y, search->sweep.y),
                            track_of(search->origin.z, box.low.z, box.high.z, search->sweep.z)};
    int32_t pending[AMB_TREE_WIDTH * AMB_TREE_MAX_DEPTH];
    pending[0] = 0;
    for (int waiting = 1; waiting > 0;) {
        int32_t next = pending[--waiting];
        if (next < 0) {
            report(solids, ~next, search);
            continue;
        }
        const amb_tree_node *node = &solids->nodes[next];
        float entries[AMB_TREE_WIDTH];
        find_entries(node, tracks, entries);
        for (int slot = 0; slot < AMB_TREE_WIDTH; slot++) {
            pending[waiting] = node->children[slot];
            waiting += (entries[slot] <= search->share) & (node->children[slot] != 0);
        }
    }
}
