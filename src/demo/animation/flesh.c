/* Boxes the skinned vertices of each node. */
#include "demo/animation/flesh.h"

#include "demo/animation/words.h"
#include "demo/base/memory.h"

static const Lump nothing = {
    {{INFINITY, INFINITY, INFINITY}}, {{-INFINITY, -INFINITY, -INFINITY}}, 0};

static inline void grow(Lump *lump, Lump more)
{
    lump->low = (vec3s){{amb_min(lump->low.x, more.low.x), amb_min(lump->low.y, more.low.y),
                         amb_min(lump->low.z, more.low.z)}};
    lump->high = (vec3s){{amb_max(lump->high.x, more.high.x), amb_max(lump->high.y, more.high.y),
                          amb_max(lump->high.z, more.high.z)}};
    lump->vertices += more.vertices;
}

static void gather_branches(Flesh *flesh, const Model *model)
{
    for (int i = 0; i < model->node_count; i++)
        flesh[i].branch = flesh[i].held ? nothing : flesh[i].own;
    for (int i = model->node_count - 1; i >= 0; i--)
        if (model->nodes[i].parent >= 0)
            grow(&flesh[model->nodes[i].parent].branch, flesh[i].branch);
}

static bool is_hand(const Node *node)
{
    Words words = words_split(node->name, "");
    return words_have_any(&words, "hand. handslot wrist weapon");
}

/* A hand hangs from an arm, which a model that is simply called "Hand" does not. */
static void mark_held(Flesh *flesh, const Model *model)
{
    int held = 0;
    for (int i = 0; i < model->node_count; i++) {
        int parent = model->nodes[i].parent;
        flesh[i].held = parent > 0 && (flesh[parent].held || is_hand(&model->nodes[i]));
        held += flesh[i].held ? flesh[i].own.vertices : 0;
    }
    for (int i = 0; i < model->node_count && held == model->vertex_count; i++)
        flesh[i].held = false;
}

Flesh *flesh_measure(const Pose *pose)
{
    const Model *model = pose->model;
    Flesh *flesh = allocate(model->node_count, sizeof *flesh);
    for (int i = 0; i < model->node_count; i++)
        flesh[i].own = nothing;
    float not_numbers = 0;
    for (int i = 0; i < model->vertex_count; i++) {
        vec3s at = pose_skin(pose, &model->vertices[i]);
        not_numbers += 0 * (at.x + at.y + at.z);
        grow(&flesh[flesh_owner(model, &model->vertices[i])].own, (Lump){at, at, 1});
    }
    if (isnan(not_numbers)) {
        free(flesh);
        return NULL;
    }
    mark_held(flesh, model);
    gather_branches(flesh, model);
    return flesh;
}

Lump lump_moved(Lump lump, mat4s by)
{
    if (lump.vertices == 0)
        return lump;
    vec3 box[2], moved[2];
    glm_vec3_copy(lump.low.raw, box[0]);
    glm_vec3_copy(lump.high.raw, box[1]);
    glm_aabb_transform(box, by.raw, moved);
    glm_vec3_copy(moved[0], lump.low.raw);
    glm_vec3_copy(moved[1], lump.high.raw);
    return lump;
}

void flesh_turn(Flesh *flesh, int count, mat4s turn)
{
    for (int i = 0; i < count; i++) {
        flesh[i].own = lump_moved(flesh[i].own, turn);
        flesh[i].branch = lump_moved(flesh[i].branch, turn);
    }
}

Lump flesh_whole(const Flesh *flesh, int count)
{
    Lump whole = nothing;
    for (int i = 0; i < count; i++)
        if (!flesh[i].held)
            grow(&whole, flesh[i].own);
    return whole;
}
