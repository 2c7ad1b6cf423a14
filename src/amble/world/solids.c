/* Stores a set of solids in trees, and searches them. */
#include "amble/solids.h"

#include "amble/world/piece.h"
#include "amble/world/tree.h"

#include <stdlib.h>

/* Triangles are most of a level and need less room, so they are kept apart. Each list is in the
 * order of its tree, which is NULL if the list is empty. */
struct amb_solids {
    amb_tree_node *triangle_tree, *other_tree;
    amb_triangle *triangles;
    amb_shape *others;
    amb_bounds bounds;
};

/* Ids count the triangles, then the boxes, then the cylinders. */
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

/* Lists the shapes in a range of ids that are fit to be found, and returns how many are. */
static int list_items(amb_solids *solids, const amb_solids_def *def, int first, int end,
                      amb_tree_item *items)
{
    int count = 0;
    for (int id = first; id < end; id++) {
        amb_shape shape = shape_in(def, id);
        amb_piece piece;
        if (!amb_piece_init(&piece, &shape, 0) || !is_finite(&piece.bounds))
            continue;
        items[count++] = (amb_tree_item){piece.bounds, id};
        solids->bounds = amb_bounds_joined(solids->bounds, piece.bounds);
    }
    return count;
}

static bool add_triangles(amb_solids *solids, const amb_solids_def *def, amb_tree_item *items)
{
    int count = list_items(solids, def, 0, def->triangle_count, items);
    if (count == 0)
        return true;
    solids->triangle_tree = amb_tree_build(items, count);
    solids->triangles = calloc(count, sizeof *solids->triangles);
    for (int i = 0; i < count && solids->triangles; i++)
        solids->triangles[i] = shape_in(def, items[i].id).triangle;
    return solids->triangle_tree && solids->triangles;
}

static bool add_others(amb_solids *solids, const amb_solids_def *def, int total,
                       amb_tree_item *items)
{
    int count = list_items(solids, def, def->triangle_count, total, items);
    if (count == 0)
        return true;
    solids->other_tree = amb_tree_build(items, count);
    solids->others = calloc(count, sizeof *solids->others);
    for (int i = 0; i < count && solids->others; i++)
        solids->others[i] = shape_in(def, items[i].id);
    return solids->other_tree && solids->others;
}

amb_solids *amb_solids_create(const amb_solids_def *def)
{
    amb_solids *solids = malloc(sizeof *solids);
    if (!solids)
        return NULL;
    *solids = (amb_solids){.bounds = amb_nowhere()};
    int total = def->triangle_count + def->box_count + def->cylinder_count;
    amb_tree_item *items = calloc((size_t)total + 1, sizeof *items);
    bool made = items && add_triangles(solids, def, items) && add_others(solids, def, total, items);
    free(items);
    if (made)
        return solids;
    amb_solids_destroy(solids);
    return NULL;
}

void amb_solids_destroy(amb_solids *solids)
{
    if (!solids)
        return;
    free(solids->triangle_tree);
    free(solids->other_tree);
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

/* All are fetched before any is reported, so that their cache misses overlap. */
static void report_triangles(const void *context, const int32_t *places, int count,
                             amb_search *search)
{
    const amb_triangle *triangles = context;
    const amb_point origin = search->origin;
    amb_shape shapes[AMB_TREE_MAX_REPORT];
    for (int i = 0; i < count; i++) {
        const amb_vec3 *corners = triangles[places[i]].corners;
        shapes[i].kind = AMB_SHAPE_TRIANGLE;
        shapes[i].see_past = false;
        shapes[i].triangle =
            (amb_triangle){{seen_from(origin, corners[0]), seen_from(origin, corners[1]),
                            seen_from(origin, corners[2])}};
    }
    for (int i = 0; i < count; i++)
        search->found(search, &shapes[i]);
}

static void report_others(const void *context, const int32_t *places, int count, amb_search *search)
{
    const amb_shape *others = context;
    for (int i = 0; i < count; i++) {
        amb_shape shape = others[places[i]];
        amb_vec3 *centre = shape.kind == AMB_SHAPE_BOX ? &shape.box.centre : &shape.cylinder.centre;
        *centre = seen_from(search->origin, *centre);
        search->found(search, &shape);
    }
}

void amb_solids_search(const amb_solids *solids, amb_search *search)
{
    if (solids->triangle_tree)
        amb_tree_search(solids->triangle_tree, search, report_triangles, solids->triangles);
    if (solids->other_tree)
        amb_tree_search(solids->other_tree, search, report_others, solids->others);
}
