/* Imports a mesh: its vertices, their skin, and its triangles. */
#include "demo/assets/model_import.h"
#include "demo/base/memory.h"

#include <string.h>

static uint8_t to_srgb(float linear)
{
    linear = linear > 0 ? fminf(linear, 1) : 0;
    float curved = linear < 0.0031308f ? 12.92f * linear : 1.055f * powf(linear, 1 / 2.4f) - 0.055f;
    return (uint8_t)lroundf(255 * curved);
}

ModelVertex import_vertex(const struct aiMesh *mesh, unsigned index, vec4s colour)
{
    ModelVertex vertex = {.position = import_vector(mesh->mVertices[index])};
    if (mesh->mNormals)
        vertex.normal = import_vector(mesh->mNormals[index]);
    if (mesh->mTextureCoords[0])
        vertex.uv = (vec2s){{mesh->mTextureCoords[0][index].x, mesh->mTextureCoords[0][index].y}};
    if (mesh->mColors[0]) {
        struct aiColor4D own = mesh->mColors[0][index];
        colour = glms_vec4_mul(colour, (vec4s){{own.r, own.g, own.b, own.a}});
    }
    for (int channel = 0; channel < 3; channel++)
        vertex.colour[channel] = to_srgb(colour.raw[channel]);
    vertex.colour[3] = UINT8_MAX;
    return vertex;
}

static uint16_t add_joint(Import *import, int node, mat4s from_mesh)
{
    Model *model = import->model;
    APPEND(model->joints, model->joint_count, import->joint_capacity) = (Joint){node, from_mesh};
    return (uint16_t)(model->joint_count - 1);
}

mat4s import_matrix(const struct aiMatrix4x4 *rows)
{
    mat4s matrix;
    memcpy(matrix.raw, rows, sizeof matrix.raw);
    return glms_mat4_transpose(matrix);
}

/* Keeps the strongest weights. */
static void add_weight(ModelVertex *vertex, uint16_t joint, float weight)
{
    int weakest = 0;
    for (int i = 1; i < VERTEX_JOINTS; i++)
        if (vertex->weights[i] < vertex->weights[weakest])
            weakest = i;
    if (weight > vertex->weights[weakest]) {
        vertex->joints[weakest] = joint;
        vertex->weights[weakest] = weight;
    }
}

static void balance_weights(ModelVertex *vertex, uint16_t rigid_joint)
{
    float total = 0;
    for (int i = 0; i < VERTEX_JOINTS; i++)
        total += vertex->weights[i];
    if (total == 0)
        add_weight(vertex, rigid_joint, total = 1);
    for (int i = 0; i < VERTEX_JOINTS; i++)
        vertex->weights[i] /= total;
}

static void import_skin(Import *import, const struct aiMesh *mesh, int node, ModelVertex *vertices)
{
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        int bone_node = import_find_node(import->model, bone->mName.data);
        if (bone_node < 0)
            continue;
        import->model->nodes[bone_node].is_skin_joint = true;
        uint16_t joint = add_joint(import, bone_node, import_matrix(&bone->mOffsetMatrix));
        for (unsigned w = 0; w < bone->mNumWeights; w++)
            add_weight(&vertices[bone->mWeights[w].mVertexId], joint, bone->mWeights[w].mWeight);
    }
    uint16_t rigid_joint = add_joint(import, node, glms_mat4_identity());
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        balance_weights(&vertices[i], rigid_joint);
}

static void import_triangles(Import *import, const struct aiMesh *mesh, int texture)
{
    Model *model = import->model;
    /* Colours are in the vertices, so meshes with one texture can be drawn as one part. */
    if (model->part_count == 0 || model->parts[model->part_count - 1].texture != texture)
        APPEND(model->parts, model->part_count, import->part_capacity) =
            (Part){.first_index = model->index_count, .texture = texture};

    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++)
        for (unsigned corner = 0; corner < 3 && face->mNumIndices == 3; corner++)
            APPEND(model->indices, model->index_count, import->index_capacity) =
                model->vertex_count + face->mIndices[corner];
    Part *part = &model->parts[model->part_count - 1];
    part->index_count = model->index_count - part->first_index;
}

bool import_check_triangles(int so_far, const struct aiMesh *mesh, Problem *problem)
{
    return so_far + (size_t)mesh->mNumFaces <= MODEL_MAX_TRIANGLES ||
           FAIL(problem, "has over %d triangles; export a simpler mesh", MODEL_MAX_TRIANGLES);
}

static bool check_limits(const Model *model, const struct aiMesh *mesh, Problem *problem)
{
    if (!import_check_triangles(model->index_count / 3, mesh, problem))
        return false;
    if (model->vertex_count + (size_t)mesh->mNumVertices > (size_t)3 * MODEL_MAX_TRIANGLES)
        return FAIL(problem, "has over %d vertices; export a simpler mesh",
                    3 * MODEL_MAX_TRIANGLES);
    if (model->joint_count + (size_t)mesh->mNumBones >= MODEL_MAX_JOINTS)
        return FAIL(problem, "has over %d joints and parts; join its meshes", MODEL_MAX_JOINTS);
    return true;
}

bool import_mesh(Import *import, const struct aiMesh *mesh, int node, Problem *problem)
{
    Model *model = import->model;
    if (!(mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE))
        return true;
    if (!check_limits(model, mesh, problem))
        return false;

    int total = model->vertex_count + (int)mesh->mNumVertices;
    model->vertices =
        reserve(model->vertices, sizeof(ModelVertex), total, &import->vertex_capacity);
    ModelVertex *vertices = model->vertices + model->vertex_count;
    const struct aiMaterial *material = import->scene->mMaterials[mesh->mMaterialIndex];
    vec4s colour = import_colour(material);
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        vertices[i] = import_vertex(mesh, i, colour);

    import_skin(import, mesh, node, vertices);
    import_triangles(import, mesh, import_texture(import, material));
    model->vertex_count = total;
    return true;
}
