/* Builds the tree of Assimp's scene, in metres with Y up. */
#include "demo/assets/import/assimp.h"
#include "demo/assets/import/node_names.h"
#include "demo/assets/import/transform.h"
#include "demo/base/memory.h"

#include <string.h>

mat4s assimp_matrix(const struct aiMatrix4x4 *rows)
{
    mat4s matrix;
    memcpy(matrix.raw, rows, sizeof matrix.raw);
    return glms_mat4_transpose(matrix);
}

const char *assimp_helper_suffix(const char *name)
{
    return strstr(name, "_$AssimpFbx$_");
}

const struct aiNode *assimp_helper_above(const struct aiNode *node)
{
    return node->mParent && assimp_helper_suffix(node->mParent->mName.data) ? node->mParent : NULL;
}

static double setting(const struct aiMetadata *data, const char *key, double otherwise)
{
    for (unsigned i = 0; data && i < data->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &data->mValues[i];
        if (strcmp(data->mKeys[i].data, key) != 0)
            continue;
        if (entry->mType == AI_INT32)
            return *(const int32_t *)entry->mData;
        if (entry->mType == AI_FLOAT || entry->mType == AI_DOUBLE)
            return entry->mType == AI_FLOAT ? *(const float *)entry->mData
                                            : *(const double *)entry->mData;
    }
    return otherwise;
}

static vec3s axis_of(double index, double sign)
{
    vec3s axis = glms_vec3_zero();
    axis.raw[index == 0 || index == 2 ? (int)index : 1] = sign < 0 ? -1 : 1;
    return axis;
}

/* Assimp puts COLLADA's unit and up axis in its root, but FBX's only in some of its versions. */
static mat4s fbx_root(const struct aiMetadata *data)
{
    vec3s up = axis_of(setting(data, "UpAxis", 1), setting(data, "UpAxisSign", 1));
    vec3s front = axis_of(setting(data, "FrontAxis", 2), setting(data, "FrontAxisSign", 1));
    if (glms_vec3_dot(up, front) != 0)
        front = (vec3s){{0, -up.z, fabsf(up.x) + up.y}};
    mat4s to_file = glms_mat4_identity();
    to_file.col[0] = glms_vec4(glms_vec3_cross(up, front), 0);
    to_file.col[1] = glms_vec4(up, 0);
    to_file.col[2] = glms_vec4(front, 0);
    double centimetres = setting(data, "UnitScaleFactor", 1);
    return glms_scale_uni(glms_mat4_transpose(to_file),
                          centimetres > 0 ? (float)(centimetres / 100) : 0.01f);
}

static mat4s local_matrix(const Assimp *assimp, const struct aiNode *source)
{
    if (source == assimp->scene->mRootNode && assimp->survey.format == FORMAT_FBX)
        return fbx_root(assimp->scene->mMetaData);
    mat4s matrix = assimp_matrix(&source->mTransformation);
    while ((source = assimp_helper_above(source)))
        matrix = glms_mat4_mul(assimp_matrix(&source->mTransformation), matrix);
    return matrix;
}

typedef struct {
    const struct aiNode *source;
    int parent;
} Visit;

static bool add_node(Assimp *assimp, Visit visit, int *capacity)
{
    int count = assimp->import->model->node_count;
    assimp->node_sources =
        reserve(assimp->node_sources, sizeof(const struct aiNode *), count + 1, capacity);
    assimp->node_sources[count] = visit.source;
    mat4s matrix = local_matrix(assimp, visit.source);
    Node node = {.name = copy_text(visit.source->mName.data),
                 .parent = visit.parent,
                 .has_mesh = visit.source->mNumMeshes > 0,
                 .rest = transform_from_matrix(matrix)};
    return import_node(assimp->import, node, matrix);
}

static bool are_alike(mat4s a, mat4s b)
{
    for (int i = 0; i < 4; i++)
        if (glms_vec4_distance(a.col[i], b.col[i]) > 1e-3f * glms_vec4_norm(a.col[i]))
            return false;
    return true;
}

/* Assimp says which bone it means only by name. Mixamo doubles bones in place, which is harmless.
 */
static void index_names(Assimp *assimp)
{
    const Model *model = assimp->import->model;
    const Placing *placings = assimp->import->placings;
    assimp->node_indices = node_names_index(model);
    assimp->has_rival = allocate(model->node_count, sizeof(bool));
    for (int i = 0; i < model->node_count; i++) {
        int chosen = name_map_find(&assimp->node_indices, model->nodes[i].name);
        if (chosen >= 0 && chosen != i && !model->nodes[i].has_mesh &&
            !are_alike(placings[chosen].to_world, placings[i].to_world))
            assimp->has_rival[chosen] = true;
    }
}

/* Goes level by level, which puts parents first. */
bool assimp_import_nodes(Assimp *assimp)
{
    const Model *model = assimp->import->model;
    Visit *visits = NULL;
    int count = 0, capacity = 0, source_capacity = 0;
    bool added = true;
    APPEND(visits, count, capacity) = (Visit){assimp->scene->mRootNode, -1};
    for (int i = 0; i < count && added; i++) {
        Visit visit = visits[i];
        if (i == 0 || !assimp_helper_suffix(visit.source->mName.data)) {
            added = add_node(assimp, visit, &source_capacity);
            visit.parent = model->node_count - 1;
        }
        for (unsigned child = 0; child < visit.source->mNumChildren; child++)
            APPEND(visits, count, capacity) = (Visit){visit.source->mChildren[child], visit.parent};
    }
    free(visits);
    if (!assimp->import->baking)
        index_names(assimp);
    return added;
}
