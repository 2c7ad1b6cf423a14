/* Takes over each placing of Assimp's meshes. */
#include "demo/assets/import/assimp.h"
#include "demo/base/memory.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>

/* Assimp's own validation also refuses files that draw well, and takes longer. */
static bool count_triangles(const Assimp *assimp, const struct aiMesh *mesh, double *triangles,
                            bool *has_polygons)
{
    if (mesh->mMaterialIndex >= assimp->scene->mNumMaterials ||
        (mesh->mNumFaces > 0 && (!mesh->mFaces || !mesh->mVertices)))
        return DAMAGED(assimp->import, "a mesh lacks its material or its vertices");
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        bool is_sound = face->mNumIndices > 0;
        for (unsigned corner = 0; corner < face->mNumIndices; corner++)
            is_sound &= face->mIndices[corner] < mesh->mNumVertices;
        if (!is_sound)
            return DAMAGED(assimp->import, "a face has a corner that its mesh lacks");
        if (face->mNumIndices > 4 &&
            !import_check(assimp->import, LIMIT_CORNERS, face->mNumIndices))
            return false;
        *triangles += face->mNumIndices > 2 ? face->mNumIndices - 2 : 0;
        *has_polygons |= face->mNumIndices > 3;
    }
    return true;
}

static bool check_placings(const Assimp *assimp, const double *triangles_of_mesh)
{
    double triangles = 0, vertices = 0;
    for (int node = 0; node < assimp->import->model->node_count; node++) {
        const struct aiNode *source = assimp->node_sources[node];
        for (unsigned i = 0; i < source->mNumMeshes; i++) {
            if (source->mMeshes[i] >= assimp->scene->mNumMeshes)
                return DAMAGED(assimp->import, "it refers to meshes that it lacks");
            triangles += triangles_of_mesh[source->mMeshes[i]];
            vertices += assimp->scene->mMeshes[source->mMeshes[i]]->mNumVertices;
        }
    }
    return import_check(assimp->import, LIMIT_TRIANGLES, triangles) &&
           import_check(assimp->import, LIMIT_VERTICES, vertices);
}

bool assimp_prepare_meshes(Assimp *assimp)
{
    const struct aiScene *scene = assimp->scene;
    double *triangles = allocate(scene->mNumMeshes, sizeof *triangles);
    bool sound = true, has_polygons = false;
    for (unsigned i = 0; i < scene->mNumMeshes && sound; i++)
        sound = count_triangles(assimp, scene->mMeshes[i], &triangles[i], &has_polygons);
    sound = sound && check_placings(assimp, triangles);
    free(triangles);
    if (!sound || !has_polygons)
        return sound;
    assimp->scene = aiApplyPostProcessing(scene, aiProcess_Triangulate);
    return assimp->scene || DAMAGED(assimp->import, "its faces cannot be cut into triangles");
}

/* What a mesh's vertices are made from. */
typedef struct {
    const struct aiMesh *mesh;
    const Paint *paint;
    const struct aiVector3D *uvs;    /* or NULL */
    const struct aiColor4D *colours; /* or NULL */
    uint8_t colour[4];               /* the material's */
} Maker;

/* A layer that is all black is a mask for some shader, or was never painted. */
static bool has_colours(const struct aiMesh *mesh)
{
    for (unsigned i = 0; i < mesh->mNumVertices && mesh->mColors[0]; i++)
        if (mesh->mColors[0][i].r + mesh->mColors[0][i].g + mesh->mColors[0][i].b > 0)
            return true;
    return false;
}

static Maker maker_for(const struct aiMesh *mesh, const Paint *paint)
{
    Maker maker = {mesh, paint, mesh->mTextureCoords[0],
                   .colours = has_colours(mesh) ? mesh->mColors[0] : NULL};
    if (paint->uv_set > 0 && paint->uv_set < AI_MAX_NUMBER_OF_TEXTURECOORDS &&
        mesh->mTextureCoords[paint->uv_set])
        maker.uvs = mesh->mTextureCoords[paint->uv_set];
    colour_to_bytes(paint->colour, maker.colour);
    return maker;
}

static ModelVertex make_vertex(const Maker *maker, unsigned index)
{
    const uint8_t *colour = maker->colour;
    ModelVertex vertex = {.position = assimp_vector(maker->mesh->mVertices[index]),
                          .colour = {colour[0], colour[1], colour[2], colour[3]}};
    if (maker->mesh->mNormals)
        vertex.normal = assimp_vector(maker->mesh->mNormals[index]);
    if (maker->uvs)
        vertex.uv = paint_uv(maker->paint, maker->uvs[index].x, maker->uvs[index].y);
    if (maker->colours) {
        /* They are sRGB, which is near enough to a power of linear light to multiply as it is. */
        struct aiColor4D own = maker->colours[index];
        const float shares[] = {own.r, own.g, own.b};
        for (int i = 0; i < 3; i++)
            vertex.colour[i] = (uint8_t)lrintf((float)colour[i] * glm_clamp_zo(shares[i]));
    }
    return vertex;
}

static bool add_bone(const Assimp *assimp, const struct aiBone *bone, const Surface *surface)
{
    Import *import = assimp->import;
    Joint joint = {name_map_find(&assimp->node_indices, bone->mName.data),
                   assimp_matrix(&bone->mOffsetMatrix)};
    if (joint.node < 0)
        return DAMAGED(import, "its skin needs the bone \"%.100s\", which it lacks",
                       bone->mName.data);
    if (assimp->has_rival[joint.node])
        return FAIL(import->problem,
                    "has two bones called \"%.100s\"; rename one, or export it as glTF",
                    bone->mName.data);
    if (joint.from_mesh.m33 == 0) /* as when COLLADA has no bind_shape_matrix */
        return DAMAGED(import, "its skin has no bind matrix");
    import->model->nodes[joint.node].is_skin_joint = true;
    uint16_t index = 0;
    if (!import_joint(import, joint, &index))
        return false;
    for (unsigned i = 0; i < bone->mNumWeights; i++) {
        struct aiVertexWeight weight = bone->mWeights[i];
        if (weight.mVertexId >= (unsigned)surface->vertex_count)
            return DAMAGED(import, "a bone moves a vertex that its mesh lacks");
        surface_add_weight(&surface->vertices[weight.mVertexId], index, weight.mWeight);
    }
    return true;
}

/* Assimp's meshes share few vertices, so a copy of a whole one would be a level's largest cost. */
static void bake_mesh(const Import *import, const Maker *maker, const Surface *surface)
{
    const Baker baker = surface_baker(import, surface);
    for (unsigned i = 0; i < maker->mesh->mNumFaces; i++) {
        const unsigned *at = maker->mesh->mFaces[i].mIndices;
        if (maker->mesh->mFaces[i].mNumIndices == 3)
            surface_bake(&baker,
                         (ModelVertex[]){make_vertex(maker, at[0]), make_vertex(maker, at[1]),
                                         make_vertex(maker, at[2])});
    }
}

static bool add_mesh(const Assimp *assimp, const Maker *maker, Surface *surface)
{
    const struct aiMesh *mesh = maker->mesh;
    surface_begin(assimp->import, surface);
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        surface->vertices[i] = make_vertex(maker, i);
    surface->index_count = 0;
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++)
        for (unsigned corner = 0; corner < 3 && face->mNumIndices == 3; corner++)
            surface->indices[surface->index_count++] = face->mIndices[corner];
    for (unsigned i = 0; i < mesh->mNumBones; i++)
        if (!add_bone(assimp, mesh->mBones[i], surface))
            return false;
    return surface_finish(assimp->import, surface);
}

static bool import_mesh(Assimp *assimp, const struct aiMesh *mesh, int node)
{
    if (!(mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) || mesh->mNumFaces == 0)
        return true;
    Paint paint;
    if (!assimp_paint(assimp, mesh, &paint))
        return false;
    Maker maker = maker_for(mesh, &paint);
    Surface surface = {node, &paint, (int)mesh->mNumVertices,
                       .index_count = 3 * (int)mesh->mNumFaces};
    if (!assimp->import->baking)
        return add_mesh(assimp, &maker, &surface);
    bake_mesh(assimp->import, &maker, &surface);
    return true;
}

bool assimp_import_meshes(Assimp *assimp)
{
    assimp_index_embedded(assimp);
    for (int node = 0; node < assimp->import->model->node_count; node++) {
        const struct aiNode *source = assimp->node_sources[node];
        for (unsigned i = 0; i < source->mNumMeshes; i++)
            if (!import_mesh(assimp, assimp->scene->mMeshes[source->mMeshes[i]], node))
                return false;
    }
    return true;
}
