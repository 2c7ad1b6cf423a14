/* Builds the tree of a glTF file's scene. */
#include "demo/assets/import/gltf.h"
#include "demo/assets/import/transform.h"
#include "demo/base/memory.h"

static bool add_node(Gltf *gltf, int index, int parent)
{
    if (index < 0 || index >= gltf->tables[NODES].count)
        return DAMAGED(gltf->import, "it refers to nodes that it lacks");
    if (gltf->node_places[index] >= 0)
        return DAMAGED(gltf->import, "node %d has two parents, or is its own ancestor", index);
    const Value *source = gltf->tables[NODES].values[index];
    gltf->node_places[index] = gltf->import->model->node_count;
    gltf->node_sources[gltf->node_places[index]] = source;

    Transform rest = no_transform;
    value_floats(value_member(source, "translation"), rest.translation.raw, 3);
    value_floats(value_member(source, "rotation"), rest.rotation.raw, 4);
    value_floats(value_member(source, "scale"), rest.scale.raw, 3);
    rest.rotation = glms_quat_normalize(rest.rotation);
    mat4s matrix = transform_to_matrix(rest);
    if (value_member(source, "matrix")) {
        value_floats(value_member(source, "matrix"), (float *)&matrix, 16);
        rest = transform_from_matrix(matrix);
    }
    Node node = {.name = value_text(value_member(source, "name")),
                 .parent = parent,
                 .has_mesh = value_member(source, "mesh"),
                 .rest = rest};
    return import_node(gltf->import, node, matrix);
}

static bool add_each(Gltf *gltf, const Value *indices, int parent)
{
    FOR_EACH (index, indices)
        if (!add_node(gltf, value_index(index, -1), parent))
            return false;
    return true;
}

/* A file need not have a scene, and then everything in it counts. */
static bool add_parentless(Gltf *gltf)
{
    Items nodes = gltf->tables[NODES];
    bool *is_child = allocate(nodes.count, sizeof *is_child), added = true;
    for (int i = 0; i < nodes.count; i++) {
        const Value *children = value_member(nodes.values[i], "children");
        FOR_EACH (child, children)
            if (gltf_find(gltf, NODES, child))
                is_child[value_index(child, 0)] = true;
    }
    for (int i = 0; i < nodes.count && added; i++)
        added = is_child[i] || add_node(gltf, i, 0);
    free(is_child);
    return added;
}

static bool add_roots(Gltf *gltf)
{
    const Value *scene = gltf_find(gltf, SCENES, value_member(gltf->root, "scene"));
    if (!scene && gltf->tables[SCENES].count > 0)
        scene = gltf->tables[SCENES].values[0];
    const Value *roots = value_member(scene, "nodes");
    /* Avatars from before VRM 1.0 face -Z. */
    bool faces_away = gltf_extension(gltf->root, "VRM");
    if (value_count(roots) == 1 && !faces_away)
        return add_each(gltf, roots, -1);

    Node root = {.name = copy_text(""), .parent = -1, .rest = no_transform};
    if (faces_away)
        root.rest.rotation = (versors){{0, 1, 0, 0}};
    return import_node(gltf->import, root, transform_to_matrix(root.rest)) &&
           (scene ? add_each(gltf, roots, 0) : add_parentless(gltf));
}

bool gltf_import_nodes(Gltf *gltf)
{
    int count = gltf->tables[NODES].count;
    if (!import_check(gltf->import, LIMIT_NODES, count))
        return false;
    gltf->node_sources = allocate(count + 1, sizeof(const Value *));
    gltf->node_places = allocate(count, sizeof(int));
    for (int i = 0; i < count; i++)
        gltf->node_places[i] = -1;

    /* Level by level, which puts parents first. */
    bool added = add_roots(gltf);
    for (int i = 0; added && i < gltf->import->model->node_count; i++)
        added = add_each(gltf, value_member(gltf->node_sources[i], "children"), i);
    return added;
}
