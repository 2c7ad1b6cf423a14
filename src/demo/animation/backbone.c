/* Follows a body up from its hips. */
#include "demo/animation/backbone.h"

static bool is_upper_child(const Model *model, const Body *body, int node, int parent)
{
    if (model->nodes[node].parent != parent || body->segments[node] != SEGMENT_TRUNK)
        return false;
    return common_ancestor(model, node, body->legs.all[0].foot) != node &&
           common_ancestor(model, node, body->legs.all[1].foot) != node;
}

/* -1 if no child carries as many vertices as that. */
static int heaviest_child(const Model *model, const Flesh *flesh, const Body *body, int parent,
                          int fewest)
{
    int heaviest = -1;
    for (int i = parent + 1; i < model->node_count; i++) {
        if (is_upper_child(model, body, i, parent) && flesh[i].branch.vertices > fewest) {
            heaviest = i;
            fewest = flesh[i].branch.vertices;
        }
    }
    return heaviest;
}

static void add_link(Backbone *backbone, int node, int pivot, float share)
{
    backbone->links[backbone->count].node = node;
    backbone->links[backbone->count].pivot = pivot;
    backbone->links[backbone->count++].share = share;
}

/* Where a rigid torso hangs beside the spine, they have to turn as one. */
static Backbone find_rigid(const Model *model, const Flesh *flesh, const Body *body)
{
    const int trunk = body->trunk;
    Backbone backbone = {0};
    bool rigid = false;
    for (int i = trunk + 1; i < model->node_count && backbone.count < BACKBONE_LINKS; i++) {
        if (is_upper_child(model, body, i, trunk) &&
            8 * flesh[i].branch.vertices > flesh[trunk].branch.vertices) {
            add_link(&backbone, i, trunk, 1);
            rigid |= model->nodes[i].has_mesh;
        }
    }
    return rigid && backbone.count > 1 ? backbone : (Backbone){0};
}

Backbone backbone_find(const Model *model, const Flesh *flesh, const Body *body)
{
    Backbone backbone = find_rigid(model, flesh, body);
    int lower = heaviest_child(model, flesh, body, body->trunk, 0);
    if (backbone.count > 0 || lower < 0)
        return backbone;
    int most = flesh[lower].branch.vertices - flesh[lower].own.vertices;
    int upper = heaviest_child(model, flesh, body, lower, most * 9 / 10);
    bool bends = upper >= 0 && !model->nodes[lower].has_mesh;
    add_link(&backbone, lower, lower, bends ? 0.5f : 1);
    if (bends)
        add_link(&backbone, upper, upper, 0.5f);
    return backbone;
}
