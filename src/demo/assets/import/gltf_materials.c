/* Reads a glTF material: its colour, its colour texture and its transparency. */
#include "demo/assets/import/gltf.h"
#include "demo/base/memory.h"

enum { NEAREST = 9728, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

static Wrap wrap_of(const Value *mode)
{
    int number = value_index(mode, 0);
    if (number == CLAMP_TO_EDGE)
        return WRAP_CLAMP;
    return number == MIRRORED_REPEAT ? WRAP_MIRROR : WRAP_REPEAT;
}

static Sampling sampling_of(const Value *sampler)
{
    return (Sampling){wrap_of(value_member(sampler, "wrapS")),
                      wrap_of(value_member(sampler, "wrapT")),
                      value_index(value_member(sampler, "magFilter"), 0) == NEAREST};
}

/* One that has only an image in another format still gets a warning that names it. */
static const Value *image_index(const Value *texture)
{
    static const char *const formats[] = {"EXT_texture_webp", "KHR_texture_basisu",
                                          "EXT_texture_avif", "MSFT_texture_dds"};
    const Value *index = value_member(texture, "source");
    for (int i = 0; i < COUNT_OF(formats) && !index; i++)
        index = value_member(gltf_extension(texture, formats[i]), "source");
    return index;
}

static bool find_embedded(Gltf *gltf, const Value *image, int index, Bytes *bytes)
{
    const Value *uri = value_member(image, "uri");
    if (!uri)
        return gltf_view(gltf, gltf_need(gltf, BUFFER_VIEWS, value_member(image, "bufferView")),
                         bytes);
    if (value_starts_with(uri, "data:") && !gltf->images[index].data)
        gltf->images[index] = gltf_decode_uri(uri);
    *bytes = gltf->images[index];
    return true;
}

static bool read_texture(Gltf *gltf, const Value *texture, int *result)
{
    const Value *image = gltf_find(gltf, IMAGES, image_index(texture));
    if (!image)
        return true;
    int index = value_index(image_index(texture), 0);
    TextureOrder order = {
        .sampling = sampling_of(gltf_find(gltf, SAMPLERS, value_member(texture, "sampler")))};
    if (!find_embedded(gltf, image, index, &order.colour.embedded))
        return false;
    char *name = value_text(value_member(image, order.colour.embedded.data ? "name" : "uri"));
    char numbered[32];
    snprintf(numbered, sizeof numbered, "image %d", index);
    order.colour.name = *name ? name : numbered;
    bool read = import_texture(gltf->import, order, result);
    free(name);
    return read;
}

static void read_mapping(const Value *use, Paint *paint)
{
    const Value *transform = gltf_extension(use, "KHR_texture_transform");
    paint->uv_set = value_index(value_member(transform, "texCoord"),
                                value_index(value_member(use, "texCoord"), 0));
    vec2s offset = {{0, 0}}, scale = {{1, 1}};
    value_floats(value_member(transform, "offset"), offset.raw, 2);
    value_floats(value_member(transform, "scale"), scale.raw, 2);
    float angle = (float)value_number(value_member(transform, "rotation"), 0);
    float sine = sinf(angle), cosine = cosf(angle);
    paint->to_texture = (mat3s){{{scale.x * cosine, -scale.x * sine, 0},
                                 {scale.y * sine, scale.y * cosine, 0},
                                 {offset.x, offset.y, 1}}};
}

/* Sets the colour, and returns the use of a texture that goes with it, if any. */
static const Value *read_colour(const Value *material, vec4s *colour)
{
    const Value *glossy = gltf_extension(material, "KHR_materials_pbrSpecularGlossiness");
    const Value *base = glossy ? glossy : value_member(material, "pbrMetallicRoughness");
    value_floats(value_member(base, glossy ? "diffuseFactor" : "baseColorFactor"), colour->raw, 4);
    /* Models that were meant to be unlit are often black, with all their colour in their glow. */
    vec3s glow = glms_vec3_zero();
    value_floats(value_member(material, "emissiveFactor"), glow.raw, 3);
    if (glms_vec3_max(glms_vec3(*colour)) > 0 || glms_vec3_max(glow) <= 0)
        return value_member(base, glossy ? "diffuseTexture" : "baseColorTexture");
    *colour = glms_vec4(glow, colour->w);
    return value_member(material, "emissiveTexture");
}

void gltf_claim_images(const Gltf *gltf)
{
    for (int i = 0; i < gltf->tables[IMAGES].count; i++) {
        const Value *uri = value_member(gltf->tables[IMAGES].values[i], "uri");
        if (!uri || value_starts_with(uri, "data:"))
            continue;
        char *name = value_text(uri);
        side_files_claim(&gltf->import->side_files, name);
        free(name);
    }
}

bool gltf_paint(Gltf *gltf, const Value *material, Paint *paint)
{
    *paint = (Paint){.colour = glms_vec4_one(), .texture = -1};
    const Value *use = read_colour(material, &paint->colour);
    read_mapping(use, paint);

    const Value *mode = value_member(material, "alphaMode");
    paint->transparency.is_blended = value_is(mode, "BLEND");
    if (value_is(mode, "MASK"))
        paint->transparency.cutoff =
            (float)value_number(value_member(material, "alphaCutoff"), 0.5);
    return read_texture(gltf, gltf_find(gltf, TEXTURES, value_member(use, "index")),
                        &paint->texture);
}
