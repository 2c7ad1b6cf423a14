/* import.h: turns a model file into a Model or a level's triangles. Private to assets/.
 *
 * There are two readers: gltf.h, and assimp.h for every other format. Both build the result through
 * the calls here, so limits, skins, keys and textures are treated alike. A call that returns false
 * has set import->problem. */
#pragma once

#include "demo/assets/embedded.h"
#include "demo/assets/import/side_files.h"
#include "demo/assets/static_mesh.h"

/* Where a level's triangles go, with their nodes' transforms applied. */
typedef struct Baking {
    StaticMesh *mesh;
    mat4s to_world;
} Baking;

/* Fills an empty model from a file, or with a NULL path from the built-in character. With `baking`,
 * skins and clips are ignored. */
bool import_file(Model *model, const char *path, const Baking *baking, Problem *problem);

typedef struct Placing {
    mat4s to_world;   /* in the stored pose */
    int latest_joint; /* or -1 */
} Placing;

typedef struct TextureSource TextureSource;

typedef struct Import {
    Model *model;
    const char *path;
    const Baking *baking; /* or NULL */
    Problem *problem;
    SideFiles side_files;
    Placing *placings; /* for each node */
    TextureSource *texture_sources;
    NameMap texture_indices;
    double key_count, pixel_count;
    struct {
        int nodes, placings, joints, vertices, indices, parts, textures, texture_sources;
    } capacity;
} Import;

/* A reader calls this last, while the images that it has lent are still there. */
bool import_finish(Import *import);

/* ---- Limits ---- */

typedef enum Limit {
    LIMIT_MEGABYTES,
    LIMIT_VALUES,
    LIMIT_TRIANGLES,
    LIMIT_VERTICES,
    LIMIT_JOINTS,
    LIMIT_NODES,
    LIMIT_DEPTH,
    LIMIT_CORNERS,
    LIMIT_CLIPS,
    LIMIT_KEYS,
    LIMIT_TEXTURES,
    LIMIT_TEXTURE_SIDE,
    LIMIT_PIXELS,
} Limit;

/* Counts are doubles, which no sum of what a file declares can overflow. */
bool import_check(const Import *import, Limit limit, double count);
bool import_check_bytes(const Import *import, double bytes);

/* Reports a damaged file, and is false. */
#define DAMAGED(...) (import_report_damage(__VA_ARGS__), false)
PRINTF_LIKE(2) void import_report_damage(const Import *import, const char *format, ...);

/* ---- Nodes and joints ---- */

/* Adds a node after its parent, and takes over its name. `matrix` is its transform with any shear.
 */
bool import_node(Import *import, Node node, mat4s matrix);

/* Gives the index of a joint, which it adds unless the node's latest is the same. */
bool import_joint(Import *import, Joint joint, uint16_t *index);

/* ---- Textures ---- */

typedef struct Image {
    const char *name;
    Bytes embedded; /* borrowed until import_finish; none if `name` is a file's */
} Image;

typedef struct TextureOrder {
    Image colour, opacity; /* the second need not have a name */
    Sampling sampling;
    bool doubts_alpha; /* the format does not say whether alpha means transparency */
} TextureOrder;

/* Gives the index of a texture, or -1 if it cannot be read, which is not a failure. */
bool import_texture(Import *import, TextureOrder order, int *index);

bool import_texture_has_alpha(const Import *import, int index);

/* Decodes the textures, now that all are known to be within the limits, and warns of bad ones. */
void import_decode_textures(Import *import);

void import_free_texture_sources(Import *import);

/* ---- Surfaces ---- */

/* A material. */
typedef struct Paint {
    vec4s colour; /* linear, and alpha */
    int texture;  /* or -1 */
    int uv_set;
    mat3s to_texture; /* from that set, to coordinates that start at the top left */
    Transparency transparency;
} Paint;

/* One placing of a mesh that has one material. */
typedef struct Surface {
    int node;
    const Paint *paint;
    int vertex_count, index_count;
    ModelVertex *vertices;
    uint32_t *indices; /* into those vertices */
} Surface;

/* Makes room for a surface's vertices and indices, whose counts the reader has checked. */
void surface_begin(Import *import, Surface *surface);

/* Adds it once it is filled in. Vertices that have no weights move with its node. */
bool surface_finish(Import *import, const Surface *surface);

/* Keeps a vertex's strongest weights. */
void surface_add_weight(uint16_t joints[VERTEX_JOINTS], float weights[VERTEX_JOINTS],
                        uint16_t joint, float weight);

void colour_to_bytes(vec4s linear, uint8_t srgb[4]);
vec4s colour_from_srgb(vec4s srgb);

static inline vec2s paint_uv(const Paint *paint, float u, float v)
{
    const mat3s *to = &paint->to_texture;
    return (vec2s){{to->m00 * u + to->m10 * v + to->m20, to->m01 * u + to->m11 * v + to->m21}};
}

/* ---- Clips ---- */

/* Makes room for the model's clips. */
bool import_begin_clips(Import *import, size_t count);

/* Adds an empty clip with room for so many tracks, and takes over its name. */
Clip *import_clip(Import *import, char *name, size_t track_count);

/* Takes over a track's keys, even if it fails, and tidies them into what model.h promises. */
bool import_track(Import *import, Clip *clip, Track track);
