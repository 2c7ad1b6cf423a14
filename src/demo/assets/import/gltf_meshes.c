/* Reads each placing of a glTF file's meshes. */
#include "demo/assets/import/gltf.h"
#include "demo/base/memory.h"

#include <string.h>

enum { TRIANGLES = 4, STRIP, FAN };

typedef struct {
    const Value *source, *attributes, *indices;
    int mode;
    double vertices, corners, triangles; /* as declared */
} Primitive;

static Primitive primitive_of(const Gltf *gltf, const Value *source)
{
    Primitive primitive = {source, value_member(source, "attributes"),
                           value_member(source, "indices"),
                           .mode = value_index(value_member(source, "mode"), TRIANGLES)};
    primitive.vertices = gltf_count(gltf, value_member(primitive.attributes, "POSITION"));
    primitive.corners =
        primitive.indices ? gltf_count(gltf, primitive.indices) : primitive.vertices;
    if (primitive.mode == TRIANGLES)
        primitive.triangles = floor(primitive.corners / 3);
    else if (primitive.mode == STRIP || primitive.mode == FAN)
        primitive.triangles = fmax(primitive.corners - 2, 0);
    return primitive;
}

static const Value *mesh_at(const Gltf *gltf, int node)
{
    return gltf_find(gltf, MESHES, value_member(gltf->node_sources[node], "mesh"));
}

/* A damaged count must not get as far as the room that is made for it. */
static bool check_length(const Gltf *gltf, const Value *index)
{
    const Value *accessor = gltf_need(gltf, ACCESSORS, index);
    const Value *view = gltf_find(gltf, BUFFER_VIEWS, value_member(accessor, "bufferView"));
    double bytes = value_number(value_member(view, "byteLength"), INFINITY);
    return accessor && (gltf_count(gltf, index) <= bytes ||
                        DAMAGED(gltf->import, "an accessor does not fit its buffer view"));
}

static bool check_primitive(const Gltf *gltf, Primitive primitive)
{
    const Value *positions = value_member(primitive.attributes, "POSITION");
    if ((positions && !check_length(gltf, positions)) ||
        (primitive.indices && !check_length(gltf, primitive.indices)))
        return false;
    /* A file ought to list this as required, but nothing makes it. */
    if (gltf_extension(primitive.source, "KHR_draco_mesh_compression") &&
        !value_member(gltf_find(gltf, ACCESSORS, positions), "bufferView"))
        return FAIL(gltf->import->problem,
                    "is compressed with Draco; export it without compression");
    return true;
}

static bool check_node(const Gltf *gltf, const Value *node)
{
    const Value *mesh = value_member(node, "mesh"), *skin = value_member(node, "skin");
    if (gltf_extension(node, "EXT_mesh_gpu_instancing"))
        return FAIL(gltf->import->problem,
                    "uses EXT_mesh_gpu_instancing, which Amble lacks; export "
                    "it without GPU instances");
    return (!mesh || gltf_need(gltf, MESHES, mesh)) && (!skin || gltf_need(gltf, SKINS, skin));
}

typedef struct {
    double surfaces, triangles, vertices_kept, vertices_read;
} Totals;

static bool check_totals(const Import *import, Totals *totals, Primitive primitive)
{
    enum { MOST_READS_A_VERTEX = 16 }; /* as primitives that share a list each read all of it */
    totals->surfaces++;
    totals->triangles += primitive.triangles;
    if (primitive.triangles > 0) {
        totals->vertices_kept += fmin(primitive.vertices, primitive.corners);
        totals->vertices_read += primitive.vertices;
    }
    return import_check(import, LIMIT_TRIANGLES, fmax(totals->triangles, totals->surfaces)) &&
           import_check(import, LIMIT_VERTICES, fmax(totals->vertices_kept, primitive.vertices)) &&
           import_check(import, LIMIT_VERTICES, totals->vertices_read / MOST_READS_A_VERTEX);
}

static bool check_placings(const Gltf *gltf)
{
    Totals totals = {0};
    for (int node = 0; node < gltf->import->model->node_count; node++) {
        const Value *primitives = value_member(mesh_at(gltf, node), "primitives");
        FOR_EACH (primitive, primitives)
            if (!check_totals(gltf->import, &totals, primitive_of(gltf, primitive)))
                return false;
    }
    return true;
}

bool gltf_check_meshes(const Gltf *gltf)
{
    bool sound = check_placings(gltf);
    for (int node = 0; sound && node < gltf->import->model->node_count; node++) {
        sound = check_node(gltf, gltf->node_sources[node]);
        const Value *primitives = value_member(mesh_at(gltf, node), "primitives");
        FOR_EACH (primitive, primitives)
            sound = sound && check_primitive(gltf, primitive_of(gltf, primitive));
    }
    return sound;
}

/* Which of a primitive's list of corners is this corner of its triangles. */
static int corner_in_list(int mode, int corner)
{
    if (mode == TRIANGLES)
        return corner;
    int triangle = corner / 3, side = corner % 3;
    if (mode == FAN)
        return side == 0 ? 0 : triangle + side;
    return triangle + (triangle % 2 == 1 && side > 0 ? 3 - side : side);
}

static bool read_indices(Gltf *gltf, const Primitive *primitive, const Surface *surface)
{
    Numbers list = {0};
    bool read = !primitive->indices ||
                gltf_read(gltf, primitive->indices, (int)primitive->corners, 1, &list);
    for (int i = 0; read && i < surface->index_count; i++) {
        int at = corner_in_list(primitive->mode, i);
        float index = list.values ? list.values[(size_t)at * list.width] : (float)at;
        read = (index >= 0 && index < (float)surface->vertex_count) ||
               DAMAGED(gltf->import, "a triangle has a corner that its mesh lacks");
        surface->indices[i] = read ? (uint32_t)index : 0;
    }
    free(list.values);
    return read;
}

static bool read_if_given(Gltf *gltf, const Value *attributes, const char *name, int count,
                          int width, Numbers *numbers)
{
    const Value *index = value_member(attributes, name);
    return !index || gltf_read(gltf, index, count, width, numbers);
}

static vec3s vector_at(Numbers numbers, int index)
{
    const float *at = numbers.values + (size_t)index * numbers.width;
    return (vec3s){{at[0], at[1], at[2]}};
}

/* Adds a share of the positions and normals of a primitive or of a morph target. */
static bool add_shape(Gltf *gltf, const Value *attributes, float share, const Surface *surface)
{
    int count = surface->vertex_count;
    Numbers positions = {0}, normals = {0};
    bool read = read_if_given(gltf, attributes, "POSITION", count, 3, &positions) &&
                read_if_given(gltf, attributes, "NORMAL", count, 3, &normals);
    for (int i = 0; read && i < count; i++) {
        ModelVertex *vertex = &surface->vertices[i];
        if (positions.values)
            vertex->position = glms_vec3_muladds(vector_at(positions, i), share, vertex->position);
        if (normals.values)
            vertex->normal = glms_vec3_muladds(vector_at(normals, i), share, vertex->normal);
    }
    free(positions.values);
    free(normals.values);
    return read;
}

/* Morph targets stay as they are stored. */
static bool add_morphs(Gltf *gltf, const Primitive *primitive, const Surface *surface)
{
    const Value *weights = value_member(gltf->node_sources[surface->node], "weights");
    if (!weights)
        weights = value_member(mesh_at(gltf, surface->node), "weights");
    const Value *targets = value_member(primitive->source, "targets"),
                *target = value_first(targets);
    for (const Value *weight = value_first(weights); weight && target;
         weight = value_next(weights, weight), target = value_next(targets, target)) {
        float share = (float)value_number(weight, 0);
        if (share != 0 && !add_shape(gltf, target, share, surface))
            return false;
    }
    return true;
}

static void paint_vertices(Numbers uvs, Numbers colours, const Surface *surface)
{
    const Paint *paint = surface->paint;
    ModelVertex vertex = {0};
    vec4s own = glms_vec4_one(), painted = own;
    colour_to_bytes(paint->colour, vertex.colour);
    for (size_t i = 0; i < (size_t)surface->vertex_count; i++) {
        if (uvs.values)
            vertex.uv = paint_uv(paint, uvs.values[i * uvs.width], uvs.values[i * uvs.width + 1]);
        if (colours.values)
            memcpy(own.raw, colours.values + i * colours.width, colours.width * sizeof(float));
        if (colours.values && !glms_vec4_eqv(own, painted)) {
            colour_to_bytes(glms_vec4_mul(own, paint->colour), vertex.colour);
            painted = own;
        }
        surface->vertices[i] = vertex;
    }
}

/* Starts each vertex afresh. */
static bool read_looks(Gltf *gltf, const Value *attributes, const Surface *surface)
{
    char uv_name[32];
    snprintf(uv_name, sizeof uv_name, "TEXCOORD_%d", surface->paint->uv_set);
    const char *uv_set = value_member(attributes, uv_name) ? uv_name : "TEXCOORD_0";
    Numbers uvs = {0}, colours = {0};
    bool read = (surface->paint->texture < 0 ||
                 read_if_given(gltf, attributes, uv_set, surface->vertex_count, 2, &uvs)) &&
                read_if_given(gltf, attributes, "COLOR_0", surface->vertex_count, 3, &colours);
    if (read)
        paint_vertices(uvs, colours, surface);
    free(uvs.values);
    free(colours.values);
    return read;
}

/* Primitives often share one list of vertices, of which each uses a few. */
static void drop_unused_vertices(Surface *surface)
{
    uint32_t *places = allocate(surface->vertex_count, sizeof *places);
    for (int i = 0; i < surface->index_count; i++)
        places[surface->indices[i]] = 1;
    int kept = 0;
    for (int i = 0; i < surface->vertex_count; i++) {
        if (!places[i])
            continue;
        if (kept < i)
            surface->vertices[kept] = surface->vertices[i];
        places[i] = kept++;
    }
    for (int i = 0; i < surface->index_count && kept < surface->vertex_count; i++)
        surface->indices[i] = places[surface->indices[i]];
    surface->vertex_count = kept;
    free(places);
}

static bool import_primitive(Gltf *gltf, int node, Primitive primitive, Skin skin)
{
    if (primitive.triangles == 0 || primitive.vertices == 0)
        return true;
    Paint paint;
    const Value *material = gltf_find(gltf, MATERIALS, value_member(primitive.source, "material"));
    if (!gltf_paint(gltf, material, &paint))
        return false;
    Surface surface = {node, &paint, (int)primitive.vertices,
                       .index_count = 3 * (int)primitive.triangles};
    surface_begin(gltf->import, &surface);
    if (!read_indices(gltf, &primitive, &surface) ||
        !read_looks(gltf, primitive.attributes, &surface) ||
        !add_shape(gltf, primitive.attributes, 1, &surface) ||
        !add_morphs(gltf, &primitive, &surface) ||
        (skin.count > 0 && !gltf_read_weights(gltf, primitive.attributes, skin, &surface)))
        return false;
    drop_unused_vertices(&surface);
    return surface_finish(gltf->import, &surface);
}

static bool import_mesh_at(Gltf *gltf, int node, Skin *skins)
{
    const Value *index = value_member(gltf->node_sources[node], "skin");
    const Value *source = gltf->import->baking ? NULL : gltf_find(gltf, SKINS, index);
    Skin *skin = source ? &skins[value_index(index, 0)] : &(Skin){0};
    if (source && !skin->joints && !gltf_read_skin(gltf, source, skin))
        return false;
    const Value *primitives = value_member(mesh_at(gltf, node), "primitives");
    FOR_EACH (primitive, primitives)
        if (!import_primitive(gltf, node, primitive_of(gltf, primitive), *skin))
            return false;
    return true;
}

bool gltf_import_meshes(Gltf *gltf)
{
    Skin *skins = allocate(gltf->tables[SKINS].count, sizeof *skins);
    bool imported = true;
    for (int node = 0; imported && node < gltf->import->model->node_count; node++)
        imported = import_mesh_at(gltf, node, skins);
    for (int i = 0; i < gltf->tables[SKINS].count; i++)
        free(skins[i].joints);
    free(skins);
    return imported;
}
