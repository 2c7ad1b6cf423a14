/* Opens a glTF file, and reads it stage by stage. */
#include "demo/assets/import/gltf.h"

#include "demo/assets/file.h"
#include "demo/base/memory.h"

#include <string.h>

static const char *const table_names[TABLE_COUNT] = {
    "accessors", "buffers",  "bufferViews", "images", "materials", "meshes",
    "nodes",     "samplers", "scenes",      "skins",  "textures",
};

/* By how their names start. We meet these, or lose only a look or a texture by them. */
static const char *const harmless_extensions[] = {
    "KHR_mesh_quantization", "KHR_texture_", "EXT_texture_", "MSFT_texture_", "KHR_materials_",
    "KHR_lights_",           "EXT_lights_",  "KHR_xmp",      "VRM",
};

bool gltf_is_its_start(const char *start)
{
    start += file_mark_length(start);
    return strncmp(start, "glTF", 4) == 0 || start[strspn(start, " \t\r\n")] == '{';
}

Items gltf_items(const Value *array)
{
    Items items = {allocate(value_count(array), sizeof(const Value *)), 0};
    FOR_EACH (item, array)
        items.values[items.count++] = item;
    return items;
}

const Value *gltf_find(const Gltf *gltf, Table table, const Value *index)
{
    int at = value_index(index, -1);
    return at >= 0 && at < gltf->tables[table].count ? gltf->tables[table].values[at] : NULL;
}

const Value *gltf_need(const Gltf *gltf, Table table, const Value *index)
{
    const Value *item = gltf_find(gltf, table, index);
    if (!item)
        import_report_damage(gltf->import, "it refers to %s that it lacks", table_names[table]);
    return item;
}

const Value *gltf_extension(const Value *object, const char *name)
{
    return value_member(value_member(object, "extensions"), name);
}

unsigned char *gltf_read_part(const Gltf *gltf, size_t offset, size_t size)
{
    Bytes whole = gltf->source.bytes;
    if (offset > whole.size || size > whole.size - offset)
        return NULL;
    return gltf->source.file ? file_read_part(gltf->source.file, offset, size)
                             : memcpy(allocate(size + 1, 1), whole.data + offset, size);
}

/* Finds the JSON, which is the whole file unless that is a GLB. */
static bool find_text(Gltf *gltf, size_t *start, size_t *size)
{
    enum { CHUNK_HEADER = 8 };
    struct {
        char magic[4];
        uint32_t version, size, text_size;
        char text_type[4];
    } *header = (void *)gltf_read_part(gltf, 0, sizeof *header);
    bool is_binary = header && memcmp(header->magic, "glTF", 4) == 0;
    size_t whole = gltf->source.bytes.size, declared = is_binary ? header->size : whole;
    *start = is_binary ? sizeof *header : 0;
    *size = is_binary ? header->text_size : whole;
    free(header);
    if (declared > whole || *start + *size > whole)
        return DAMAGED(gltf->import, "it is cut short, at %zu bytes", whole);
    gltf->binary_start = *start + (*size + 3) / 4 * 4 + CHUNK_HEADER;
    return true;
}

static bool check_extension(const Gltf *gltf, const Value *name)
{
    for (int i = 0; i < COUNT_OF(harmless_extensions); i++)
        if (value_starts_with(name, harmless_extensions[i]))
            return true;
    char *text = value_text(name);
    Problem *problem = gltf->import->problem;
    if (strstr(text, "draco") || strstr(text, "meshopt"))
        problem_set(problem, "is compressed with %s (%.100s); export it without compression",
                    strstr(text, "draco") ? "Draco" : "meshopt", text);
    else
        problem_set(problem,
                    "needs the extension %.100s, which Amble lacks; export it without that", text);
    free(text);
    return false;
}

static bool check_demands(const Gltf *gltf)
{
    const Value *version = value_member(value_member(gltf->root, "asset"), "version");
    if (!value_starts_with(version, "2"))
        return FAIL(gltf->import->problem, "is not glTF 2.0; export it again in that version");
    const Value *required = value_member(gltf->root, "extensionsRequired");
    FOR_EACH (name, required)
        if (!check_extension(gltf, name))
            return false;
    return true;
}

static void free_all(Bytes *list, int count)
{
    for (int i = 0; i < count; i++)
        free((void *)list[i].data);
    free(list);
}

static bool import_outline(Gltf *gltf)
{
    for (Table table = 0; table < TABLE_COUNT; table++)
        gltf->tables[table] = gltf_items(value_member(gltf->root, table_names[table]));
    gltf->buffers = allocate(gltf->tables[BUFFERS].count, sizeof(Bytes));
    gltf->images = allocate(gltf->tables[IMAGES].count, sizeof(Bytes));

    /* The checks come before any buffer is read. */
    bool is_level = gltf->import->baking;
    bool imported = check_demands(gltf) && gltf_import_nodes(gltf) && gltf_check_meshes(gltf) &&
                    (is_level || gltf_check_clips(gltf)) && gltf_import_meshes(gltf) &&
                    (is_level || gltf_import_clips(gltf)) && import_finish(gltf->import);
    if (imported)
        gltf_claim_images(gltf);

    free_all(gltf->buffers, gltf->tables[BUFFERS].count);
    free_all(gltf->images, gltf->tables[IMAGES].count);
    for (Table table = 0; table < TABLE_COUNT; table++)
        free(gltf->tables[table].values);
    free(gltf->node_places);
    free(gltf->node_sources);
    return imported;
}

bool gltf_import(Import *import, GltfSource source)
{
    Gltf gltf = {.import = import, .source = source};
    size_t start = 0, size = 0;
    if (!find_text(&gltf, &start, &size))
        return false;
    char *text = (char *)gltf_read_part(&gltf, start, size);
    size_t mark = text ? file_mark_length(text) : 0;
    OutlineFault fault = {0};
    Value *root = text ? outline_parse(text + mark, size - mark, &fault) : NULL;
    gltf.root = root;
    bool imported = root ? import_outline(&gltf)
                         : import_check(import, LIMIT_VALUES, fault.value_count) &&
                               DAMAGED(import, "its JSON breaks off or goes wrong at byte %zu",
                                       start + mark + fault.at);
    free(root);
    free(text);
    return imported;
}
