/* Checks an FBX file's sizes, and the links between its nodes, skins and meshes. */
#include "demo/assets/import/fbx_tally.h"

#include "demo/base/memory.h"

/* Assimp adds a key for every half turn between two angles. */
static const double greatest_key = 1e7;

typedef enum { NODE, GEOMETRY, DEFORMER } Kind;

struct FbxObject {
    Kind kind;
    Span label;
    int node;        /* a node's place in the hierarchy */
    int bone;        /* a cluster's, among the objects, or -1 */
    double vertices; /* that a geometry has, or that a deformer needs */
};

enum { ID_SIZE = 16 };

static const char *id_name(uint64_t id, char name[ID_SIZE])
{
    char *digit = name;
    for (; id > 0; id >>= 5)
        *digit++ = (char)('A' + (id & 31));
    *digit = '\0';
    return name;
}

static void add_object(FbxTally *tally, const FbxRecord *record, Kind kind)
{
    char name[ID_SIZE];
    name_map_set(&tally->indices, id_name(record->ids[0], name), tally->object_count);
    APPEND(tally->objects, tally->object_count, tally->object_capacity) = (FbxObject){
        kind, record->label, kind == NODE ? hierarchy_node(&tally->hierarchy, "") : -1, .bone = -1};
}

static void add_connection(FbxTally *tally, const FbxRecord *record)
{
    char name[ID_SIZE];
    int child = name_map_find(&tally->indices, id_name(record->ids[0], name));
    int parent = child < 0 ? -1 : name_map_find(&tally->indices, id_name(record->ids[1], name));
    if (parent < 0)
        return;
    FbxObject *from = &tally->objects[child], *to = &tally->objects[parent];
    if (from->kind == NODE && to->kind == NODE) {
        hierarchy_link(&tally->hierarchy, to->node, from->node);
    } else if (from->kind == NODE && to->bone < 0) {
        to->bone = child;
    } else if (from->kind == DEFORMER) {
        APPEND(tally->ties, tally->tie_count, tally->tie_capacity).child = child;
        tally->ties[tally->tie_count - 1].parent = parent;
    }
}

static void add_array(FbxTally *tally, const FbxRecord *record)
{
    FbxObject *latest = tally->object_count > 0 ? &tally->objects[tally->object_count - 1] : NULL;
    if (fbx_is_named(record, "PolygonVertexIndex"))
        tally->corners += record->array_length;
    else if (fbx_is_named(record, "KeyTime"))
        tally->keys += record->array_length / 3; /* each axis has a curve of its own */
    else if (fbx_is_named(record, "KeyValueFloat"))
        tally->greatest_key = fmax(tally->greatest_key, record->greatest);
    else if (latest && latest->kind == GEOMETRY && fbx_is_named(record, "Vertices"))
        latest->vertices = floor(record->array_length / 3);
    else if (latest && latest->kind == DEFORMER && fbx_is_named(record, "Indexes"))
        latest->vertices = record->greatest + 1;
}

void fbx_tally_add(FbxTally *tally, const FbxRecord *record)
{
    static const char *const kinds[] = {
        [NODE] = "Model", [GEOMETRY] = "Geometry", [DEFORMER] = "Deformer"};
    if (record->array_length > 0)
        add_array(tally, record);
    if (record->id_count == 2 && fbx_is_named(record, "C"))
        add_connection(tally, record);
    for (Kind kind = 0; kind <= DEFORMER && record->id_count > 0; kind++)
        if (fbx_is_named(record, kinds[kind]))
            add_object(tally, record, kind);
}

/* Assimp frees a bone twice if a skin has two of its name. */
static bool check_clusters(FbxTally *tally)
{
    NameMap seen = {0};
    bool sound = true;
    for (int i = 0; i < tally->tie_count && sound; i++) {
        const FbxObject *cluster = &tally->objects[tally->ties[i].child];
        FbxObject *skin = &tally->objects[tally->ties[i].parent];
        if (cluster->bone < 0 || skin->kind != DEFORMER)
            continue;
        skin->vertices = fmax(skin->vertices, cluster->vertices);
        Span bone = tally->objects[cluster->bone].label;
        char key[256];
        int start = snprintf(key, sizeof key, "%d ", tally->ties[i].parent);
        snprintf(key + start, sizeof key - start, "%.*s", (int)bone.length,
                 bone.start ? bone.start : "");
        sound = name_map_find(&seen, key) < 0 ||
                DAMAGED(tally->import, "a skin has two bones called \"%s\"", key + start);
        name_map_set(&seen, key, i);
    }
    name_map_free(&seen);
    return sound;
}

static bool check_skins(const FbxTally *tally)
{
    for (int i = 0; i < tally->tie_count; i++) {
        const FbxObject *mesh = &tally->objects[tally->ties[i].parent];
        if (mesh->kind == GEOMETRY && mesh->vertices > 0 &&
            tally->objects[tally->ties[i].child].vertices > mesh->vertices)
            return DAMAGED(tally->import, "a bone moves a vertex that its mesh lacks");
    }
    return true;
}

bool fbx_tally_check(FbxTally *tally)
{
    const Import *import = tally->import;
    if (tally->greatest_key > greatest_key)
        return DAMAGED(import, "a key has the wild value %g", tally->greatest_key);
    return import_check(import, LIMIT_TRIANGLES, tally->corners / 3) &&
           import_check(import, LIMIT_KEYS, tally->keys) &&
           import_check_bytes(import, tally->array_bytes) &&
           hierarchy_check(&tally->hierarchy, import) && check_clusters(tally) &&
           check_skins(tally);
}

void fbx_tally_free(FbxTally *tally)
{
    hierarchy_free(&tally->hierarchy);
    name_map_free(&tally->indices);
    free(tally->objects);
    free(tally->ties);
}
