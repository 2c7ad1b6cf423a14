/* Imports a material: its colour and its texture. */
#include "demo/assets/file.h"
#include "demo/assets/model_import.h"
#include "demo/base/memory.h"

#include <assimp/material.h>
#include <stb_image.h>
#include <stdio.h>
#include <string.h>

enum { MAX_TEXTURE_SIDE = 8192 };

vec4s import_colour(const struct aiMaterial *material)
{
    struct aiColor4D colour = {1, 1, 1, 1};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &colour);
    return (vec4s){{colour.r, colour.g, colour.b, colour.a}};
}

/* glTF calls an embedded image "*N", and FBX keeps the name that it had on its author's disk. */
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name)
{
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        char numbered[16];
        snprintf(numbered, sizeof numbered, "*%u", i);
        const struct aiTexture *texture = scene->mTextures[i];
        if (strcmp(name, numbered) == 0 || strcmp(name, texture->mFilename.data) == 0)
            return texture->mHeight == 0 ? texture : NULL; /* others are not image files */
    }
    return NULL;
}

static bool is_small_enough(const Texture *texture)
{
    return texture->width <= MAX_TEXTURE_SIDE && texture->height <= MAX_TEXTURE_SIDE;
}

static void decode_embedded(Texture *texture, const struct aiTexture *embedded)
{
    const stbi_uc *bytes = (const stbi_uc *)embedded->pcData;
    int size = (int)embedded->mWidth, channels = 0;
    if (stbi_info_from_memory(bytes, size, &texture->width, &texture->height, &channels) &&
        is_small_enough(texture))
        texture->pixels =
            stbi_load_from_memory(bytes, size, &texture->width, &texture->height, &channels, 4);
}

static void decode_beside(Texture *texture, const char *model_path)
{
    char path[FILENAME_MAX];
    file_name_beside(path, model_path, texture->name);
    int channels = 0;
    if (stbi_info(path, &texture->width, &texture->height, &channels) && is_small_enough(texture))
        texture->pixels = stbi_load(path, &texture->width, &texture->height, &channels, 4);
}

static Texture load_texture(const Import *import, const char *name)
{
    Texture texture = {.name = copy_text(name)};
    const struct aiTexture *embedded = find_embedded(import->scene, name);
    if (embedded)
        decode_embedded(&texture, embedded);
    else
        decode_beside(&texture, import->path);
    if (!texture.pixels)
        tell_user("%s: drawn without its texture \"%s\", which is missing, damaged or over %d "
                  "pixels a side; export the model as .glb, with its textures inside",
                  import->path, name, MAX_TEXTURE_SIDE);
    return texture;
}

int import_texture(Import *import, const struct aiMaterial *material)
{
    struct aiString name;
    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE_DIFFUSE(0), &name) != aiReturn_SUCCESS)
        return -1;

    Model *model = import->model;
    int index = 0;
    while (index < model->texture_count && strcmp(model->textures[index].name, name.data) != 0)
        index++;
    if (index == model->texture_count)
        APPEND(model->textures, model->texture_count, import->texture_capacity) =
            load_texture(import, name.data);
    return model->textures[index].pixels ? index : -1;
}
