/* Imports a level through Assimp, baking each node's transform into its triangles. */
#include "demo/assets/level.h"

#include "demo/assets/model_import.h"
#include "demo/base/geometry.h"
#include "demo/base/memory.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <stb_image.h>
#include <string.h>

static const float farthest = 1e6f; /* m from the origin */

typedef struct {
    const struct aiNode *node;
    mat4s to_world;
} Placing;

static amb_vec3 from_cglm(vec3s v)
{
    return (amb_vec3){v.x, v.y, v.z};
}

static StaticVertex place_vertex(ModelVertex source, mat4s to_world, mat3s to_world_normal)
{
    StaticVertex vertex = {
        .position = from_cglm(glms_mat4_mulv3(to_world, source.position, 1)),
        .normal = from_cglm(glms_mat3_mulv(to_world_normal, source.normal)),
        .uv = {source.uv.x, source.uv.y},
    };
    memcpy(vertex.colour, source.colour, sizeof vertex.colour);
    return vertex;
}

static void add_mesh(Level *level, Import *import, const struct aiMesh *mesh, mat4s to_world)
{
    const struct aiMaterial *material = import->scene->mMaterials[mesh->mMaterialIndex];
    vec4s colour = import_colour(material);
    mat3s linear = glms_mat4_pick3(to_world),
          for_normals = glms_mat3_transpose(glms_mat3_inv(linear));
    /* A mirror turns triangles inside out, unless their corners are taken the other way round. */
    bool mirrored = glms_mat3_det(linear) < 0;

    StaticTriangle triangle = {.texture = import_texture(import, material)};
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        if (face->mNumIndices != 3)
            continue;
        for (int i = 0; i < 3; i++)
            triangle.corners[mirrored ? 2 - i : i] =
                place_vertex(import_vertex(mesh, face->mIndices[i], colour), to_world, for_normals);
        static_mesh_add(&level->mesh, triangle);
    }
}

static bool add_node(Level *level, Import *import, Placing placing, Problem *problem)
{
    for (unsigned i = 0; i < placing.node->mNumMeshes; i++) {
        const struct aiMesh *mesh = import->scene->mMeshes[placing.node->mMeshes[i]];
        if (!import_check_triangles(level->mesh.count, mesh, problem))
            return false;
        add_mesh(level, import, mesh, placing.to_world);
    }
    return true;
}

static int metadata_number(const struct aiMetadata *data, const char *key, int otherwise)
{
    for (unsigned i = 0; data && i < data->mNumProperties; i++)
        if (strcmp(data->mKeys[i].data, key) == 0 && data->mValues[i].mType == AI_INT32)
            return *(const int32_t *)data->mValues[i].mData;
    return otherwise;
}

/* An FBX file may say that Z is up. Only newer versions of Assimp turn its root to suit. */
static mat4s upright_root(const struct aiScene *scene)
{
    mat4s root = import_matrix(&scene->mRootNode->mTransformation);
    if (metadata_number(scene->mMetaData, "UpAxis", 1) != 2 || root.col[2].y != 0)
        return root;
    float sign = metadata_number(scene->mMetaData, "UpAxisSign", 1) < 0 ? -1 : 1;
    mat4s turn = {{{1, 0, 0, 0}, {0, 0, -sign, 0}, {0, sign, 0, 0}, {0, 0, 0, 1}}};
    return glms_mat4_mul(turn, root);
}

static bool add_nodes(Level *level, Import *import, const LevelSettings *settings, Problem *problem)
{
    mat4s adjustment =
        glms_scale_uni(glms_translate_make((vec3s){{0, settings->lift, 0}}), settings->scale);
    Placing *queue = NULL;
    int count = 0, capacity = 0;
    bool added = true;
    APPEND(queue, count, capacity) =
        (Placing){import->scene->mRootNode, glms_mat4_mul(adjustment, upright_root(import->scene))};
    for (int i = 0; i < count && added; i++) {
        Placing parent = queue[i];
        added = add_node(level, import, parent, problem);
        for (unsigned child = 0; child < parent.node->mNumChildren; child++) {
            const struct aiNode *node = parent.node->mChildren[child];
            APPEND(queue, count, capacity) = (Placing){
                node, glms_mat4_mul(parent.to_world, import_matrix(&node->mTransformation))};
        }
    }
    free(queue);
    return added;
}

static bool is_bare(const StaticMesh *mesh)
{
    uint8_t first = mesh->triangles[0].corners[0].colour[0];
    const uint8_t grey[3] = {first, first, first};
    for (int i = 0; i < 3 * mesh->count; i++) {
        const StaticTriangle *triangle = &mesh->triangles[i / 3];
        if (triangle->texture >= 0 ||
            memcmp(triangle->corners[i % 3].colour, grey, sizeof grey) != 0)
            return false;
    }
    /* No exporter's default is darker than this, so such a grey was chosen. */
    return first > UINT8_MAX * 3 / 4;
}

static bool check_reach(amb_bounds bounds, Problem *problem)
{
    amb_vec3 low = bounds.low, high = bounds.high, centre = bounds_centre(bounds);
    if (amb_min(low.x, amb_min(low.y, low.z)) >= -farthest &&
        amb_max(high.x, amb_max(high.y, high.z)) <= farthest)
        return true;
    if (amb_length(bounds_size(bounds)) < farthest / 10)
        return FAIL(problem,
                    "lies at %.0f,%.0f,%.0f, which is over %.0f km out; move it to the origin and "
                    "export it again",
                    centre.x, centre.y, centre.z, farthest / 1000);
    return FAIL(
        problem,
        "reaches over %.0f km from the origin; export the level in metres, or lower level.scale",
        farthest / 1000);
}

static bool finish(Level *level, Problem *problem)
{
    if (level->mesh.count == 0)
        return FAIL(problem,
                    "holds no triangles that have an area; export the level with its faces");
    static_mesh_drop_doubles(&level->mesh);
    level->is_bare = is_bare(&level->mesh);
    level->bounds = static_triangles_bounds(level->mesh.triangles, level->mesh.count);
    return check_reach(level->bounds, problem);
}

bool level_load(Level *level, const char *path, const LevelSettings *settings, Problem *problem)
{
    *level = (Level){.path = path};
    Import import = {.model = &level->materials};
    /* FBX names its unit, which is most often the centimetre. */
    if (!import_open(&import, path, aiProcess_GlobalScale, problem)) {
        if (stbi_info(path, NULL, NULL, NULL))
            problem_set(problem, "%s: is an image, not a mesh; give a heightmap with --terrain",
                        path);
        return false;
    }
    bool added = add_nodes(level, &import, settings, problem);
    /* Before the rest, which needs much memory of its own. */
    aiReleaseImport(import.scene);
    return (added && finish(level, problem)) || FAIL_AT(problem, "%s", path);
}

void level_free(Level *level)
{
    static_mesh_free(&level->mesh);
    model_free(&level->materials);
}
