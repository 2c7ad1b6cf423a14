/* Finds, measures and decodes the textures that a reader asks for. */
#include "demo/assets/import/import.h"
#include "demo/assets/png_chunks.h"
#include "demo/base/memory.h"

#include <stb_image.h>
#include <string.h>

enum { CHANNELS = 4, ALPHA = 3, NEARLY_CLEAR = 16, NEARLY_SOLID = 240 };

typedef struct {
    char *path; /* NULL if it is embedded or missing */
    Bytes embedded;
    int width, height, channels;
    const char *fault; /* NULL if it can be read */
} ImageFile;

struct TextureSource {
    ImageFile colour, opacity;
    char *opacity_name;
    bool doubts_alpha;
};

static const char missing[] = "is missing; put it beside the model",
                  unreadable[] = "is damaged, or in a format such as WebP, KTX or DDS that Amble "
                                 "does not read; save it as PNG or JPEG";

/* stb_image will not even measure a PNG of over 2^28 pixels, which would pass for damage. */
static void measure_png(ImageFile *file)
{
    PngHeader header;
    if (file->path ? png_read_header(file->path, &header)
                   : png_parse_header(file->embedded.data, file->embedded.size, &header)) {
        file->width = header.columns;
        file->height = header.rows;
    }
}

static bool open_image(Import *import, Image image, ImageFile *file)
{
    *file = (ImageFile){.embedded = image.embedded};
    char path[FILENAME_MAX];
    int known = 0;
    if (image.embedded.data) {
        known = stbi_info_from_memory(image.embedded.data, (int)image.embedded.size, &file->width,
                                      &file->height, &file->channels);
    } else if (side_files_find(&import->side_files, image.name, path)) {
        file->path = copy_text(path);
        known = stbi_info(path, &file->width, &file->height, &file->channels);
    }
    file->height = abs(file->height); /* a BMP's sign is the order of its rows */
    if (!known || file->width <= 0 || file->height <= 0) {
        file->fault = file->path || image.embedded.data ? unreadable : missing;
        file->width = file->height = 0;
        measure_png(file);
    }
    if (!import_check(import, LIMIT_TEXTURE_SIDE, fmax(file->width, file->height)))
        return FAIL_AT(import->problem, "its texture \"%.200s\"", image.name);
    return import_check(import, LIMIT_PIXELS,
                        import->pixel_count += (double)file->width * file->height);
}

static bool add_texture(Import *import, TextureOrder order)
{
    Model *model = import->model;
    int count = model->texture_count;
    TextureSource *source =
        &APPEND(import->texture_sources, count, import->capacity.texture_sources);
    *source = (TextureSource){.doubts_alpha = order.doubts_alpha};
    APPEND(model->textures, model->texture_count, import->capacity.textures) =
        (Texture){.name = copy_text(order.colour.name), .sampling = order.sampling};
    if (!import_check(import, LIMIT_TEXTURES, count) ||
        !open_image(import, order.colour, &source->colour))
        return false;
    if (!order.opacity.name)
        return true;
    source->opacity_name = copy_text(order.opacity.name);
    return open_image(import, order.opacity, &source->opacity);
}

bool import_texture(Import *import, TextureOrder order, int *index)
{
    char key[2200];
    snprintf(key, sizeof key, "%d%d%d%d %p %.1024s\n%.1024s", order.sampling.across,
             order.sampling.down, order.sampling.is_blocky, order.doubts_alpha,
             (const void *)order.colour.embedded.data, order.colour.name,
             order.opacity.name ? order.opacity.name : "");
    *index = name_map_find(&import->texture_indices, key);
    if (*index < 0) {
        *index = import->model->texture_count;
        name_map_set(&import->texture_indices, key, *index);
        if (!add_texture(import, order))
            return false;
    }
    if (import->texture_sources[*index].colour.fault)
        *index = -1;
    return true;
}

bool import_texture_has_alpha(const Import *import, int index)
{
    return index >= 0 && import->texture_sources[index].colour.channels % 2 == 0;
}

static uint8_t *decode(ImageFile *file)
{
    return file->path ? stbi_load(file->path, &file->width, &file->height, NULL, CHANNELS)
                      : stbi_load_from_memory(file->embedded.data, (int)file->embedded.size,
                                              &file->width, &file->height, NULL, CHANNELS);
}

static uint8_t *decode_or_warn(const Import *import, ImageFile *file, const char *name)
{
    uint8_t *pixels = file->fault ? NULL : decode(file);
    if (!pixels)
        tell_user("%s: drawn without its texture \"%s\", which %s", import->path, name,
                  file->fault ? file->fault : unreadable);
    return pixels;
}

/* A cut-out is nearly all clear or solid, unlike gloss, or an alpha that was never painted. A
 * sample of the pixels tells as well as all would. */
static bool has_cut_outs(const uint8_t *pixels, size_t count)
{
    size_t clear = 0, solid = 0, seen = 0, step = count > 1 << 14 ? 61 : 1;
    for (size_t i = 0; i < count; i += step, seen++) {
        clear += pixels[CHANNELS * i + ALPHA] < NEARLY_CLEAR;
        solid += pixels[CHANNELS * i + ALPHA] > NEARLY_SOLID;
    }
    return solid > 0 && 4 * (clear + solid) >= 3 * seen;
}

static void ignore_alpha_unless_cut_outs(Texture *texture)
{
    size_t count = (size_t)texture->width * texture->height;
    if (!has_cut_outs(texture->pixels, count))
        for (size_t i = 0; i < count; i++)
            texture->pixels[CHANNELS * i + ALPHA] = UINT8_MAX;
}

/* An opacity map is grey, unless it has an alpha of its own. */
static void take_opacity(Texture *texture, const ImageFile *map, const uint8_t *pixels)
{
    int channel = 0;
    for (size_t i = 0; i < (size_t)map->width * map->height && channel == 0; i++)
        channel = pixels[CHANNELS * i + ALPHA] < UINT8_MAX ? ALPHA : 0;
    uint8_t *alpha = texture->pixels + ALPHA;
    for (int y = 0; y < texture->height; y++) {
        size_t row = (size_t)(y * map->height / texture->height) * map->width;
        for (int x = 0; x < texture->width; x++, alpha += CHANNELS)
            *alpha = pixels[CHANNELS * (row + x * map->width / texture->width) + channel];
    }
}

static void decode_texture(const Import *import, Texture *texture, TextureSource *source)
{
    static const unsigned char white[] = "P5 1 1 255 \xFF";
    ImageFile *colour = &source->colour;
    texture->pixels = decode_or_warn(import, colour, texture->name);
    if (colour->fault)
        return;
    if (!texture->pixels) { /* Its header was sound, so triangles already use it. */
        free(colour->path);
        *colour = (ImageFile){.embedded = {white, sizeof white}};
        texture->pixels = allocated(decode(colour));
    }
    texture->width = colour->width;
    texture->height = colour->height;

    uint8_t *opacity = source->opacity_name
                           ? decode_or_warn(import, &source->opacity, source->opacity_name)
                           : NULL;
    if (opacity)
        take_opacity(texture, &source->opacity, opacity);
    else if (source->doubts_alpha && colour->channels % 2 == 0)
        ignore_alpha_unless_cut_outs(texture);
    stbi_image_free(opacity);
}

void import_decode_textures(Import *import)
{
    for (int i = 0; i < import->model->texture_count; i++)
        decode_texture(import, &import->model->textures[i], &import->texture_sources[i]);
}

void import_free_texture_sources(Import *import)
{
    for (int i = 0; i < import->model->texture_count; i++) {
        free(import->texture_sources[i].colour.path);
        free(import->texture_sources[i].opacity.path);
        free(import->texture_sources[i].opacity_name);
    }
    free(import->texture_sources);
    name_map_free(&import->texture_indices);
}
