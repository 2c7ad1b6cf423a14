/* Gives a file to the reader for its format, and collects the nodes and joints that it finds. */
#include "demo/assets/import/import.h"

#include "demo/assets/file.h"
#include "demo/assets/import/assimp.h"
#include "demo/assets/import/gltf.h"
#include "demo/base/memory.h"

#include <string.h>

static const char built_in_name[] = "hiker.glb";

static bool are_finite(mat4s matrix)
{
    for (int i = 0; i < 4; i++)
        if (!glms_vec4_isvalid(matrix.col[i]))
            return false;
    return true;
}

bool import_node(Import *import, Node node, mat4s matrix)
{
    Model *model = import->model;
    int count = model->node_count;
    if (node.parent >= 0)
        matrix = glms_mat4_mul(import->placings[node.parent].to_world, matrix);
    APPEND(import->placings, count, import->capacity.placings) = (Placing){matrix, -1};
    APPEND(model->nodes, model->node_count, import->capacity.nodes) = node;
    if (!import->baking && !are_finite(matrix))
        return DAMAGED(import, "the transform of \"%.100s\" is not a number", node.name);
    return import_check(import, LIMIT_NODES, count);
}

static bool are_equal(mat4s a, mat4s b)
{
    for (int i = 0; i < 4; i++)
        if (!glms_vec4_eqv(a.col[i], b.col[i]))
            return false;
    return true;
}

bool import_joint(Import *import, Joint joint, uint16_t *index)
{
    Model *model = import->model;
    int *latest = &import->placings[joint.node].latest_joint;
    if (*latest < 0 || !are_equal(model->joints[*latest].from_mesh, joint.from_mesh)) {
        if (!are_finite(joint.from_mesh))
            return DAMAGED(import, "a joint's matrix is not a number");
        *latest = model->joint_count;
        APPEND(model->joints, model->joint_count, import->capacity.joints) = joint;
    }
    *index = (uint16_t)*latest;
    return import_check(import, LIMIT_JOINTS, model->joint_count);
}

static bool is_utf16(const char *start)
{
    return memcmp(start, "\xFF\xFE", 2) == 0 || memcmp(start, "\xFE\xFF", 2) == 0;
}

static bool read_file(Import *import, FILE *file)
{
    size_t size = file_size(file);
    if (!import_check_bytes(import, (double)size))
        return false;
    char start[64] = "";
    if (fread(start, 1, sizeof start - 1, file) == 0)
        return DAMAGED(import, "it is empty");
    if (is_utf16(start))
        return FAIL(import->problem, "is UTF-16; save it as UTF-8 text");
    return gltf_is_its_start(start) ? gltf_import(import, (GltfSource){file, {NULL, size}})
                                    : assimp_import(import, file, size);
}

bool import_finish(Import *import)
{
    const Model *model = import->model;
    if (import->baking && import->baking->mesh->count == 0)
        return FAIL(import->problem,
                    "holds no triangles that have an area; export the level with its faces");
    if (!import->baking && model->index_count == 0 && model->clip_count == 0)
        return FAIL(import->problem, "holds no triangles and no clips; export it with its mesh");
    import_decode_textures(import);
    return true;
}

bool import_file(Model *model, const char *path, const Baking *baking, Problem *problem)
{
    FILE *file = NULL;
    if (path && !file_open(path, &file, problem))
        return false;
    Import import = {model, path ? path : built_in_name, baking, problem, .placings = NULL};
    import.side_files = (SideFiles){.model = model, .model_path = import.path};
    bool read = file ? read_file(&import, file)
                     : gltf_import(&import, (GltfSource){NULL, embedded_file(built_in_name)});
    if (file)
        fclose(file);
    if (baking) { /* they were only ever a surface's room */
        free(model->vertices);
        free(model->indices);
        model->vertices = NULL;
        model->indices = NULL;
    }
    free(import.placings);
    import_free_texture_sources(&import);
    side_files_free(&import.side_files);
    return read || FAIL_AT(problem, "%s", import.path);
}
