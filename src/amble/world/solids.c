/* Stores a set of solids in trees, and searches them. */
#include "amble/solids.h"

#include "amble/world/piece.h"
#include "amble/world/tree.h"

#include <stdlib.h>

/* Two triangles, 0 1 2 and 0 2 3, which most meshes are made of and which halve the tree. One with
 * no partner has its first corner again as the last. */
typedef struct {
    amb_vec3 corners[4];
} Quad;

struct amb_solids {
    amb_tree quads, others;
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

static bool is_same(amb_vec3 a, amb_vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* Gives the bounds of a shape, and whether it is fit to be found. */
static bool measure(const amb_solids_def *def, int id, amb_bounds *bounds)
{
    amb_shape shape = shape_in(def, id);
    amb_piece piece;
    bool has_area = amb_piece_init(&piece, &shape, 0);
    *bounds = piece.bounds;
    return has_area && isfinite(amb_length(amb_sub(bounds->high, bounds->low)));
}

/* Joins a triangle to the next, if they share an edge and face the same way. */
static Quad quad_from(const amb_solids_def *def, int id)
{
    amb_bounds unused;
    const amb_triangle first = shape_in(def, id).triangle;
    const amb_vec3 *a = first.corners;
    if (id + 1 < def->triangle_count && measure(def, id + 1, &unused)) {
        const amb_triangle second = shape_in(def, id + 1).triangle;
        const amb_vec3 *b = second.corners;
        for (int turns = 0; turns < 9; turns++) {
            int i = turns / 3, j = turns % 3;
            if (is_same(a[i], b[j]) && is_same(a[(i + 2) % 3], b[(j + 1) % 3]))
                return (Quad){{a[i], a[(i + 1) % 3], a[(i + 2) % 3], b[(j + 2) % 3]}};
        }
    }
    return (Quad){{a[0], a[1], a[2], a[0]}};
}

static bool has_partner(const Quad *quad)
{
    return !is_same(quad->corners[3], quad->corners[0]);
}

static bool add_quads(amb_solids *solids, const amb_solids_def *def, amb_tree_item *items)
{
    int count = 0;
    for (int id = 0; id < def->triangle_count; id++) {
        amb_bounds bounds;
        if (!measure(def, id, &bounds))
            continue;
        Quad quad = quad_from(def, id);
        bounds = amb_bounds_joined(bounds, (amb_bounds){quad.corners[3], quad.corners[3]});
        solids->bounds = amb_bounds_joined(solids->bounds, bounds);
        items[count++] = (amb_tree_item){.bounds = bounds, .id = id};
        id += has_partner(&quad);
    }
    if (!amb_tree_build(&solids->quads, items, count, sizeof(Quad)))
        return false;
    Quad *quads = solids->quads.records;
    for (int i = 0; i < count; i++)
        quads[items[i].place] = quad_from(def, items[i].id);
    return true;
}

static bool add_others(amb_solids *solids, const amb_solids_def *def, int total,
                       amb_tree_item *items)
{
    int count = 0;
    for (int id = def->triangle_count; id < total; id++) {
        amb_bounds bounds;
        if (!measure(def, id, &bounds))
            continue;
        solids->bounds = amb_bounds_joined(solids->bounds, bounds);
        items[count++] = (amb_tree_item){.bounds = bounds, .id = id};
    }
    if (!amb_tree_build(&solids->others, items, count, sizeof(amb_shape)))
        return false;
    amb_shape *others = solids->others.records;
    for (int i = 0; i < count; i++)
        others[items[i].place] = shape_in(def, items[i].id);
    return true;
}

amb_solids *amb_solids_create(const amb_solids_def *def)
{
    amb_solids *solids = malloc(sizeof *solids);
    if (!solids)
        return NULL;
    *solids = (amb_solids){.bounds = amb_nowhere()};
    int total = def->triangle_count + def->box_count + def->cylinder_count;
    amb_tree_item *items = calloc((size_t)total + 1, sizeof *items);
    bool made = items && add_quads(solids, def, items) && add_others(solids, def, total, items);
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
    amb_tree_free(&solids->quads);
    amb_tree_free(&solids->others);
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

static void report_quads(const void *records, const int32_t *places, int count, amb_search *search)
{
    const amb_point origin = search->origin;
    amb_shape shape = {.kind = AMB_SHAPE_TRIANGLE};
    for (int i = 0; i < count; i++) {
        const Quad *quad = (const Quad *)records + places[i];
        amb_vec3 first = seen_from(origin, quad->corners[0]),
                 third = seen_from(origin, quad->corners[2]);
        shape.triangle = (amb_triangle){{first, seen_from(origin, quad->corners[1]), third}};
        search->found(search, &shape);
        if (has_partner(quad)) {
            shape.triangle = (amb_triangle){{first, third, seen_from(origin, quad->corners[3])}};
            search->found(search, &shape);
        }
    }
}

static void report_others(const void *records, const int32_t *places, int count, amb_search *search)
{
    const amb_shape *others = records;
    for (int i = 0; i < count; i++) {
        amb_shape shape = others[places[i]];
        amb_vec3 *centre = shape.kind == AMB_SHAPE_BOX ? &shape.box.centre : &shape.cylinder.centre;
        *centre = seen_from(search->origin, *centre);
        search->found(search, &shape);
    }
}

void amb_solids_search(const amb_solids *solids, amb_search *search)
{
    amb_tree_search(&solids->quads, search, report_quads);
    amb_tree_search(&solids->others, search, report_others);
}
