/* Imports a model file through Assimp, and builds its tree of nodes. */
#include "demo/assets/embedded.h"
#include "demo/assets/file.h"
#include "demo/assets/model_import.h"
#include "demo/base/memory.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <stb_image.h>
#include <string.h>

static const char built_in_name[] = "hiker.glb";

static const struct aiScene *read_scene(const char *path, unsigned steps)
{
    steps |= aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_FlipUVs;
    if (path)
        return import_file(path, steps);
    Bytes bytes = embedded_file(built_in_name);
    return aiImportFileFromMemory((const char *)bytes.data, (unsigned)bytes.size, steps, "glb");
}

bool import_open(Import *import, const char *path, unsigned more_steps, Problem *problem)
{
    if (path) {
        FILE *file = NULL;
        if (!file_open(path, &file, problem))
            return false;
        fclose(file);
    }
    import->path = path ? path : built_in_name;
    import->scene = read_scene(path, more_steps);
    if (import->scene && import->scene->mRootNode)
        return true;
    aiReleaseImport(import->scene);
    return FAIL(problem, "%s: cannot be read as a model (%.300s); export it again as glTF",
                import->path, aiGetErrorString());
}

static Node to_node(const struct aiNode *source, int parent)
{
    struct aiVector3D scale, translation;
    struct aiQuaternion turn;
    aiDecomposeMatrix(&source->mTransformation, &scale, &turn, &translation);
    versors rotation = glms_quat_normalize((versors){{turn.x, turn.y, turn.z, turn.w}});
    return (Node){
        .name = copy_text(source->mName.data),
        .parent = parent,
        .has_mesh = source->mNumMeshes > 0,
        .rest = {import_vector(translation), rotation, import_vector(scale)},
    };
}

/* Exporters often give a bone and a mesh the same name. Skins and clips mean the bone. */
int import_find_node(const Model *model, const char *name)
{
    int found = -1;
    for (int i = 0; i < model->node_count; i++) {
        if (strcmp(model->nodes[i].name, name) != 0)
            continue;
        if (!model->nodes[i].has_mesh)
            return i;
        if (found < 0)
            found = i;
    }
    return found;
}

typedef struct {
    const struct aiNode *source;
    int parent;
} Visit;

/* Goes level by level, which puts parents first. Returns each node's source. */
static Visit *import_nodes(Import *import)
{
    Model *model = import->model;
    Visit *visits = NULL;
    int count = 0, capacity = 0;
    APPEND(visits, count, capacity) = (Visit){import->scene->mRootNode, -1};
    for (int i = 0; i < count; i++) {
        const struct aiNode *source = visits[i].source;
        APPEND(model->nodes, model->node_count, import->node_capacity) =
            to_node(source, visits[i].parent);
        for (unsigned child = 0; child < source->mNumChildren; child++)
            APPEND(visits, count, capacity) = (Visit){source->mChildren[child], i};
    }
    return visits;
}

static bool import_meshes(Import *import, const Visit *visits, Problem *problem)
{
    for (int node = 0; node < import->model->node_count; node++) {
        const struct aiNode *source = visits[node].source;
        for (unsigned i = 0; i < source->mNumMeshes; i++)
            if (!import_mesh(import, import->scene->mMeshes[source->mMeshes[i]], node, problem))
                return false;
    }
    if (import->model->index_count == 0 && import->scene->mNumAnimations == 0)
        return FAIL(problem, "holds no triangles; export the character with its mesh");
    return true;
}

static bool import_scene(Import *import, Problem *problem)
{
    Visit *visits = import_nodes(import);
    bool imported = import_meshes(import, visits, problem);
    free(visits);
    if (imported)
        import_clips(import);
    return imported;
}

bool model_load(Model *model, const char *path, Problem *problem)
{
    *model = (Model){0};
    Import import = {.model = model};
    if (!import_open(&import, path, aiProcess_GenNormals, problem))
        return false;
    bool imported = import_scene(&import, problem);
    aiReleaseImport(import.scene);
    return imported || FAIL_AT(problem, "%s", import.path);
}

void model_free(Model *model)
{
    for (int i = 0; i < model->node_count; i++)
        free(model->nodes[i].name);
    for (int i = 0; i < model->texture_count; i++) {
        free(model->textures[i].name);
        stbi_image_free(model->textures[i].pixels);
    }
    for (int i = 0; i < model->clip_count; i++) {
        for (int track = 0; track < model->clips[i].track_count; track++)
            free(model->clips[i].tracks[track].keys);
        free(model->clips[i].tracks);
        free(model->clips[i].name);
        free(model->clips[i].file);
    }
    for (int i = 0; i < model->file_count; i++)
        free(model->files[i]);
    free(model->files);
    free(model->nodes);
    free(model->joints);
    free(model->vertices);
    free(model->indices);
    free(model->parts);
    free(model->textures);
    free(model->clips);
    *model = (Model){0};
}

int model_skin_joint_count(const Model *model)
{
    int count = 0;
    for (int i = 0; i < model->node_count; i++)
        count += model->nodes[i].is_skin_joint;
    return count;
}

ModelKind model_kind(const Model *model)
{
    if (model->index_count == 0)
        return MODEL_CLIPS;
    bool moves = model->clip_count > 0 || model_skin_joint_count(model) > 0;
    return moves ? MODEL_CHARACTER : MODEL_STATIC;
}
