/* gltf.h: reads glTF 2.0, as text or as GLB.
 *
 * Assimp is not used for it, because it drops without a word what characters depend on: every skin
 * of a mesh but one, the tangents and modes of keys, and which of two nodes of one name is meant.
 */
#pragma once

#include "demo/assets/import/import.h"
#include "demo/assets/import/outline.h"

/* An open file and its size, or no file and bytes in memory. */
typedef struct GltfSource {
    FILE *file;
    Bytes bytes;
} GltfSource;

/* Judges by the first few dozen bytes, with a zero after them. */
bool gltf_is_its_start(const char *start);

bool gltf_import(Import *import, GltfSource source);

/* ---- The rest is for the reader's own files. ---- */

/* The arrays that other values refer to by index. */
typedef enum Table {
    ACCESSORS,
    BUFFERS,
    BUFFER_VIEWS,
    IMAGES,
    MATERIALS,
    MESHES,
    NODES,
    SAMPLERS,
    SCENES,
    SKINS,
    TEXTURES,
    TABLE_COUNT,
} Table;

typedef struct Items {
    const Value **values;
    int count;
} Items;

typedef struct Gltf {
    Import *import;
    GltfSource source;
    const Value *root;
    Items tables[TABLE_COUNT];
    size_t binary_start;     /* of the data in a GLB's second chunk */
    Bytes *buffers, *images; /* each read when it is first needed */
    double bytes_read;
    int *node_places;           /* for each of the file's nodes, the model's or -1 */
    const Value **node_sources; /* for each of the model's nodes, the file's or NULL */
} Gltf;

/* The caller frees the list. */
Items gltf_items(const Value *array);

/* The item that an index refers to. Returns NULL if there is none. */
const Value *gltf_find(const Gltf *gltf, Table table, const Value *index);

/* The same, but it is damage if there is none. */
const Value *gltf_need(const Gltf *gltf, Table table, const Value *index);

const Value *gltf_extension(const Value *object, const char *name);

/* Reads a part of the file itself, as file_read_part does. */
unsigned char *gltf_read_part(const Gltf *gltf, size_t offset, size_t size);

/* Decodes a URI that starts with "data:". The caller frees the bytes. */
Bytes gltf_decode_uri(const Value *uri);

/* The bytes of a buffer view, which last as long as the Gltf. */
bool gltf_view(Gltf *gltf, const Value *view, Bytes *bytes);

/* An accessor's contents. Indices too are exact as floats, within the limit on vertices. */
typedef struct Numbers {
    float *values; /* for the caller to free, even after a failure */
    int count, width;
} Numbers;

/* What an accessor declares, or 0. */
double gltf_count(const Gltf *gltf, const Value *index);

/* Reads the first `count` elements of an accessor, each of at least `width` numbers. */
bool gltf_read(Gltf *gltf, const Value *index, int count, int width, Numbers *numbers);

bool gltf_import_nodes(Gltf *gltf);
bool gltf_check_meshes(const Gltf *gltf);
bool gltf_import_meshes(Gltf *gltf);
bool gltf_check_clips(const Gltf *gltf);
bool gltf_import_clips(Gltf *gltf);

/* `material` may be NULL. */
void gltf_claim_images(const Gltf *gltf);
bool gltf_paint(Gltf *gltf, const Value *material, Paint *paint);

/* The model's joint for each of a skin's. */
typedef struct Skin {
    uint16_t *joints; /* for the caller to free, even after a failure */
    int count;
} Skin;

bool gltf_read_skin(Gltf *gltf, const Value *source, Skin *skin);
bool gltf_read_weights(Gltf *gltf, const Value *attributes, Skin skin, const Surface *surface);
