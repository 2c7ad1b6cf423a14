/* Takes over each placing of Assimp's meshes. */
#include "demo/assets/import/assimp.h"
#include "demo/assets/import/polygon.h"
#include "demo/base/memory.h"

#include <string.h>

/* Assimp's own validation also refuses files that draw well, and takes longer. */
static bool count_triangles(const Assimp *assimp, const struct aiMesh *mesh, double *triangles)
{
    uint64_t count = 0;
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
        count += face->mNumIndices > 2 ? face->mNumIndices - 2 : 0;
    }
    *triangles = (double)count;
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

typedef struct {
    uint16_t joints[VERTEX_JOINTS];
    float weights[VERTEX_JOINTS];
} Influences;

/* What a mesh's vertices are made from. */
typedef struct {
    const struct aiMesh *mesh;
    const Paint *paint;
    const struct aiVector3D *uvs;    /* or NULL */
    const struct aiColor4D *colours; /* or NULL */
    Influences *influences;          /* or NULL */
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

/* In place, as copying one that has just been put together stalls the processor. */
static void make_vertex(const Maker *maker, unsigned index, ModelVertex *vertex)
{
    *vertex = (ModelVertex){0};
    vertex->position = assimp_vector(maker->mesh->mVertices[index]);
    memcpy(vertex->colour, maker->colour, sizeof vertex->colour);
    if (maker->influences) {
        memcpy(vertex->joints, maker->influences[index].joints, sizeof vertex->joints);
        memcpy(vertex->weights, maker->influences[index].weights, sizeof vertex->weights);
    }
    if (maker->mesh->mNormals)
        vertex->normal = assimp_vector(maker->mesh->mNormals[index]);
    if (maker->uvs)
        vertex->uv = paint_uv(maker->paint, maker->uvs[index].x, maker->uvs[index].y);
    if (maker->colours) {
        /* They are sRGB, which is near enough to a power of linear light to multiply as it is. */
        struct aiColor4D own = maker->colours[index];
        const float shares[] = {own.r, own.g, own.b};
        for (int i = 0; i < 3; i++)
            vertex->colour[i] = (uint8_t)lrintf((float)maker->colour[i] * glm_clamp_zo(shares[i]));
    }
}

static bool add_bone(const Assimp *assimp, const struct aiBone *bone, Influences *influences,
                     unsigned count)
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
        if (weight.mVertexId >= count)
            return DAMAGED(import, "a bone moves a vertex that its mesh lacks");
        Influences *own = &influences[weight.mVertexId];
        surface_add_weight(own->joints, own->weights, index, weight.mWeight);
    }
    return true;
}

static bool are_same(const void *items, size_t size, unsigned a, unsigned b)
{
    return !items ||
           memcmp((const char *)items + a * size, (const char *)items + b * size, size) == 0;
}

static bool are_twins(const Maker *maker, unsigned a, unsigned b)
{
    return are_same(maker->mesh->mVertices, sizeof(struct aiVector3D), a, b) &&
           are_same(maker->mesh->mNormals, sizeof(struct aiVector3D), a, b) &&
           are_same(maker->uvs, sizeof *maker->uvs, a, b) &&
           are_same(maker->colours, sizeof *maker->colours, a, b) &&
           are_same(maker->influences, sizeof *maker->influences, a, b);
}

static uint32_t hash_of(const struct aiVector3D *position)
{
    uint32_t bits[3];
    memcpy(bits, position, sizeof bits);
    uint32_t hash = bits[0] * 0x9E3779B1u ^ bits[1] * 0x85EBCA77u ^ bits[2] * 0xC2B2AE3Du;
    return (hash ^ hash >> 15) * 0x9E3779B1u;
}

/* Assimp gives each corner a vertex of its own. Its twins are mostly in faces nearby, so a small
 * table of recent ones finds them, and that costs less than the memory it saves. */
typedef struct {
    uint32_t hash;         /* which saves fetching a vertex that is long out of the cache */
    uint32_t source, made; /* the second counts from 1 */
} Recent;

static void make_faces(const Maker *maker, Surface *surface)
{
    enum { MOST_BITS = 14 };
    const struct aiMesh *mesh = maker->mesh;
    int bits = 4;
    while (bits < MOST_BITS && 1 << bits < surface->index_count)
        bits++;
    Recent *table = allocate((size_t)1 << bits, sizeof *table);
    uint32_t corners[MODEL_MAX_CORNERS], *out = surface->indices, made = 0;
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        const unsigned count = face->mNumIndices;
        if (count < 3)
            continue;
        for (unsigned i = 0; i < count; i++) {
            uint32_t source = face->mIndices[i], hash = hash_of(&mesh->mVertices[source]);
            Recent *recent = &table[hash >> (32 - bits)];
            if (recent->hash != hash || !recent->made ||
                !are_twins(maker, recent->source, source)) {
                make_vertex(maker, source, &surface->vertices[made++]);
                *recent = (Recent){hash, source, made};
            }
            corners[i] = recent->made - 1;
        }
        out = polygon_cut(surface->vertices, corners, count, out);
    }
    surface->vertex_count = (int)made;
    free(table);
}

static bool add_surface(const Assimp *assimp, const Maker *maker, Surface surface)
{
    surface_begin(assimp->import, &surface);
    make_faces(maker, &surface);
    return surface_finish(assimp->import, &surface);
}

static bool import_mesh(Assimp *assimp, const struct aiMesh *mesh, int node, int triangles)
{
    Paint paint;
    if (!assimp_paint(assimp, mesh, &paint))
        return false;
    Maker maker = maker_for(mesh, &paint);
    unsigned bones = assimp->import->baking ? 0 : mesh->mNumBones;
    maker.influences = bones > 0 ? allocate(mesh->mNumVertices, sizeof(Influences)) : NULL;
    bool added = true;
    for (unsigned i = 0; i < bones && added; i++)
        added = add_bone(assimp, mesh->mBones[i], maker.influences, mesh->mNumVertices);
    added =
        added && add_surface(assimp, &maker,
                             (Surface){node, &paint, 3 * triangles, .index_count = 3 * triangles});
    free(maker.influences);
    return added;
}

static bool import_placings(Assimp *assimp, const double *triangles_of_mesh)
{
    for (int node = 0; node < assimp->import->model->node_count; node++) {
        const struct aiNode *source = assimp->node_sources[node];
        for (unsigned i = 0; i < source->mNumMeshes; i++) {
            int triangles = (int)triangles_of_mesh[source->mMeshes[i]];
            if (triangles > 0 &&
                !import_mesh(assimp, assimp->scene->mMeshes[source->mMeshes[i]], node, triangles))
                return false;
        }
    }
    return true;
}

bool assimp_import_meshes(Assimp *assimp)
{
    const struct aiScene *scene = assimp->scene;
    assimp_index_embedded(assimp);
    double *triangles = allocate(scene->mNumMeshes, sizeof *triangles);
    bool sound = true;
    for (unsigned i = 0; i < scene->mNumMeshes && sound; i++)
        sound = count_triangles(assimp, scene->mMeshes[i], &triangles[i]);
    sound = sound && check_placings(assimp, triangles) && import_placings(assimp, triangles);
    free(triangles);
    return sound;
}
