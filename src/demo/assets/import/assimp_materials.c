/* Makes sense of a material from a format that says less than glTF about what it means. */
#include "demo/assets/file.h"
#include "demo/assets/import/assimp.h"

#include <assimp/material.h>
#include <string.h>

static const float assimp_grey = 0.6f; /* what it gives a mesh that has no colour */

/* Some formats call an embedded image "*N", and FBX keeps the name from its author's disk. */
void assimp_index_embedded(Assimp *assimp)
{
    for (unsigned i = 0; i < assimp->scene->mNumTextures; i++) {
        const struct aiTexture *texture = assimp->scene->mTextures[i];
        if (texture->mHeight != 0 || texture->mWidth == 0) /* it is not an image file */
            continue;
        char numbered[16];
        snprintf(numbered, sizeof numbered, "*%u", i);
        name_map_set(&assimp->embedded_indices, numbered, (int)i);
        name_map_set(&assimp->embedded_indices, file_base_name(texture->mFilename.data), (int)i);
        name_map_set(&assimp->embedded_indices, texture->mFilename.data, (int)i);
    }
}

static Image image_named(const Assimp *assimp, const char *name)
{
    int index = name_map_find(&assimp->embedded_indices, name);
    if (index < 0)
        index = name_map_find(&assimp->embedded_indices, file_base_name(name));
    if (index < 0)
        return (Image){.name = name};
    const struct aiTexture *texture = assimp->scene->mTextures[index];
    return (Image){name, {(const unsigned char *)texture->pcData, texture->mWidth}};
}

void assimp_claim_images(const Assimp *assimp)
{
    for (unsigned i = 0; i < assimp->scene->mNumMaterials; i++) {
        const struct aiMaterial *material = assimp->scene->mMaterials[i];
        for (unsigned j = 0; j < material->mNumProperties; j++) {
            const struct aiMaterialProperty *property = material->mProperties[j];
            struct aiString name;
            if (strcmp(property->mKey.data, _AI_MATKEY_TEXTURE_BASE) == 0 &&
                aiGetMaterialString(material,
                                    AI_MATKEY_TEXTURE(property->mSemantic, property->mIndex),
                                    &name) == aiReturn_SUCCESS &&
                !image_named(assimp, name.data).embedded.data)
                side_files_claim(&assimp->import->side_files, name.data);
        }
    }
}

static bool find_texture(const struct aiMaterial *material, enum aiTextureType type,
                         struct aiString *name)
{
    return aiGetMaterialString(material, AI_MATKEY_TEXTURE(type, 0), name) == aiReturn_SUCCESS &&
           name->length > 0;
}

static Wrap wrap_of(const struct aiMaterial *material, const char *key, enum aiTextureType type)
{
    int mode = aiTextureMapMode_Wrap;
    aiGetMaterialIntegerArray(material, key, type, 0, &mode, NULL);
    if (mode == aiTextureMapMode_Mirror)
        return WRAP_MIRROR;
    return mode == aiTextureMapMode_Wrap ? WRAP_REPEAT : WRAP_CLAMP;
}

/* These formats count V from the bottom. */
static void read_mapping(const struct aiMaterial *material, enum aiTextureType type, Paint *paint)
{
    aiGetMaterialIntegerArray(material, AI_MATKEY_UVWSRC(type, 0), &paint->uv_set, NULL);
    struct aiUVTransform change = {.mScaling = {1, 1}};
    aiGetMaterialUVTransform(material, AI_MATKEY_UVTRANSFORM(type, 0), &change);
    paint->to_texture = (mat3s){{{change.mScaling.x, 0, 0},
                                 {0, -change.mScaling.y, 0},
                                 {change.mTranslation.x, 1 - change.mTranslation.y, 1}}};
}

static bool read_texture(const Assimp *assimp, const struct aiMaterial *material, Paint *paint)
{
    struct aiString name, opacity;
    enum aiTextureType type = aiTextureType_DIFFUSE;
    if (!find_texture(material, type, &name) &&
        !find_texture(material, type = aiTextureType_BASE_COLOR, &name))
        return true;
    read_mapping(material, type, paint);
    bool has_opacity =
        !assimp->import->baking && find_texture(material, aiTextureType_OPACITY, &opacity);
    TextureOrder order = {
        .colour = image_named(assimp, name.data),
        .sampling = {wrap_of(material, _AI_MATKEY_MAPPINGMODE_U_BASE, type),
                     wrap_of(material, _AI_MATKEY_MAPPINGMODE_V_BASE, type), false},
        .doubts_alpha = !has_opacity,
    };
    if (has_opacity && strcmp(name.data, opacity.data) != 0)
        order.opacity = image_named(assimp, opacity.data);
    if (!import_texture(assimp->import, order, &paint->texture))
        return false;
    paint->transparency.is_blended = has_opacity;
    if (!has_opacity && import_texture_has_alpha(assimp->import, paint->texture))
        paint->transparency.cutoff = 0.5f;
    return true;
}

static vec3s read_colour(const Assimp *assimp, const struct aiMesh *mesh, const Paint *paint)
{
    const struct aiMaterial *material = assimp->scene->mMaterials[mesh->mMaterialIndex];
    struct aiColor4D given = {1, 1, 1, 1};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &given);
    vec3s colour = {{given.r, given.g, given.b}};
    bool is_grey = glms_vec3_max(colour) - glms_vec3_min(colour) < 0.01f;
    /* A texture takes the place of the colour, except that OBJ may tint one. */
    if (paint->texture >= 0 && (is_grey || assimp->survey.format != FORMAT_OBJ))
        return glms_vec3_one();
    if (glms_vec3_eq(colour, assimp_grey))
        return mesh->mColors[0] ? glms_vec3_one() : colour;
    if (is_grey && aiGetMaterialTextureCount(material, aiTextureType_DIFFUSE) > 0)
        return glms_vec3_broadcast(assimp_grey); /* the texture is lost, and this may be black */
    return assimp->survey.has_linear_colours ? colour
                                             : glms_vec3(colour_from_srgb(glms_vec4(colour, 1)));
}

bool assimp_paint(Assimp *assimp, const struct aiMesh *mesh, Paint *paint)
{
    const struct aiMaterial *material = assimp->scene->mMaterials[mesh->mMaterialIndex];
    *paint = (Paint){.texture = -1};
    if (!read_texture(assimp, material, paint))
        return false;
    float opacity = 1;
    aiGetMaterialFloatArray(material, AI_MATKEY_OPACITY, &opacity, NULL);
    /* Exporters disagree on whether 0 or 1 is opaque, and nobody means a mesh to be invisible. */
    if (opacity > 0.02f && opacity < 0.98f)
        paint->transparency = (Transparency){.is_blended = true};
    else
        opacity = 1;
    paint->colour = glms_vec4(read_colour(assimp, mesh, paint), opacity);
    return true;
}
