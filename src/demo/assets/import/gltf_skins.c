/* Reads a glTF file's skins, and the weights that tie vertices to them. */
#include "demo/assets/import/gltf.h"
#include "demo/base/memory.h"

#include <string.h>

static bool add_joints(Gltf *gltf, const Value *nodes, const float *matrices, Skin *skin)
{
    FOR_EACH (index, nodes) {
        int node = gltf_find(gltf, NODES, index) ? gltf->node_places[value_index(index, 0)] : -1;
        if (node < 0)
            return DAMAGED(gltf->import, "a skin has a joint that is not in the scene");
        Joint joint = {node, glms_mat4_identity()};
        if (matrices)
            memcpy(&joint.from_mesh, matrices + (size_t)16 * skin->count, sizeof joint.from_mesh);
        gltf->import->model->nodes[node].is_skin_joint = true;
        if (!import_joint(gltf->import, joint, &skin->joints[skin->count++]))
            return false;
    }
    return true;
}

bool gltf_read_skin(Gltf *gltf, const Value *source, Skin *skin)
{
    const Value *nodes = value_member(source, "joints");
    const Value *accessor = value_member(source, "inverseBindMatrices");
    int count = value_count(nodes);
    *skin = (Skin){allocate(count, sizeof(uint16_t)), 0};
    Numbers matrices = {0};
    bool read = import_check(gltf->import, LIMIT_JOINTS, count) &&
                (!accessor || gltf_read(gltf, accessor, count, 16, &matrices)) &&
                add_joints(gltf, nodes, matrices.values, skin);
    free(matrices.values);
    return read;
}

static bool add_weights(const Gltf *gltf, const float *joints, const float *weights, Skin skin,
                        const Surface *surface)
{
    for (int i = 0; i < 4 * surface->vertex_count; i++) {
        if (!(weights[i] > 0))
            continue;
        if (!(joints[i] >= 0 && joints[i] < (float)skin.count))
            return DAMAGED(gltf->import, "a vertex follows a joint that its skin lacks");
        ModelVertex *vertex = &surface->vertices[i / 4];
        surface_add_weight(vertex->joints, vertex->weights, skin.joints[(int)joints[i]],
                           weights[i]);
    }
    return true;
}

static const Value *numbered(const Value *attributes, const char *name, int set)
{
    char key[32];
    snprintf(key, sizeof key, "%s_%d", name, set);
    return value_member(attributes, key);
}

bool gltf_read_weights(Gltf *gltf, const Value *attributes, Skin skin, const Surface *surface)
{
    int count = surface->vertex_count, set = 0;
    bool read = true;
    for (; read && numbered(attributes, "JOINTS", set); set++) {
        Numbers joints = {0}, weights = {0};
        read = gltf_read(gltf, numbered(attributes, "JOINTS", set), count, 4, &joints) &&
               gltf_read(gltf, numbered(attributes, "WEIGHTS", set), count, 4, &weights) &&
               add_weights(gltf, joints.values, weights.values, skin, surface);
        free(joints.values);
        free(weights.values);
    }
    /* A skinned mesh ignores its own node, so a vertex with no weights cannot be left to that. */
    for (int i = 0; i < count && set > 0; i++)
        if (surface->vertices[i].weights[0] == 0)
            surface_add_weight(surface->vertices[i].joints, surface->vertices[i].weights,
                               skin.joints[0], 1);
    return read;
}
