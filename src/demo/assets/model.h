/* model.h: a model file as plain data: one tree of nodes, one list of triangles, and clips.
 *
 * Every vertex is skinned. A rigid part simply has one joint of its own. The posed model is in
 * metres with Y up, as far as its file says; the root node holds that conversion. */
#pragma once

#include "demo/base/problem.h"

#include <cglm/struct.h>
#include <stdint.h>

enum { VERTEX_JOINTS = 4 };

/* Each placing of a mesh counts. */
enum {
    MODEL_MAX_MEGABYTES = 1024, /* of a file, or of what it unpacks to */
    MODEL_MAX_TRIANGLES = 5000000,
    MODEL_MAX_VERTICES = 3 * MODEL_MAX_TRIANGLES,
    MODEL_MAX_CORNERS = 10000, /* of a face, which takes quadratic time to cut if concave */
    MODEL_MAX_JOINTS = 16384,
    MODEL_MAX_NODES = 250000,
    MODEL_MAX_CLIPS = 10000,
    MODEL_MAX_KEYS = 20000000,
    MODEL_MAX_TEXTURES = 4096,
    MODEL_MAX_TEXTURE_SIDE = 16384,
    MODEL_MAX_PIXELS = MODEL_MAX_TEXTURE_SIDE * MODEL_MAX_TEXTURE_SIDE, /* of all textures */
};

typedef struct Transform {
    vec3s translation;
    versors rotation;
    vec3s scale;
} Transform;

typedef struct Node {
    char *name;
    int parent; /* earlier in the list, or -1 */
    bool has_mesh;
    bool is_skin_joint; /* a skin lists it, whether or not any vertex follows it */
    Transform rest;
} Node;

typedef struct Joint {
    int node;
    mat4s from_mesh; /* into that node's space */
} Joint;

typedef struct ModelVertex {
    vec3s position, normal; /* the normal is zero where the surface is to be shaded flat */
    vec2s uv;
    uint8_t colour[4]; /* sRGB and alpha, with the material's own multiplied in */
    uint16_t joints[VERTEX_JOINTS];
    float weights[VERTEX_JOINTS]; /* total 1 */
} ModelVertex;

/* What a surface makes of its alpha. All zeroes is opaque. */
typedef struct Transparency {
    float cutoff;    /* anything with less alpha is left out */
    bool is_blended; /* what remains is only as opaque as its alpha */
} Transparency;

/* Triangles that share a material. */
typedef struct Part {
    int first_index, index_count;
    int texture; /* or -1 */
    Transparency transparency;
} Part;

typedef enum Wrap { WRAP_REPEAT, WRAP_MIRROR, WRAP_CLAMP } Wrap;

typedef struct Sampling {
    Wrap across, down;
    bool is_blocky; /* pixels are enlarged as squares */
} Sampling;

typedef struct Texture {
    char *name;
    uint8_t *pixels; /* sRGB and alpha, from the top row; NULL if it could not be read */
    int width, height;
    Sampling sampling;
} Texture;

typedef struct Key {
    float time; /* s */
    vec4s value;
} Key;

typedef enum TrackKind { TRACK_TRANSLATION, TRACK_ROTATION, TRACK_SCALE } TrackKind;

typedef struct Track {
    int node;
    TrackKind kind;
    Key *keys; /* one or more, in order of time */
    int key_count;
} Track;

typedef struct Clip {
    char *name;
    Track *tracks;
    int track_count;
    float seconds;
    char *file; /* the name of the file it came from, without folder or extension; NULL if none */
} Clip;

typedef struct Model {
    Node *nodes;
    Joint *joints;
    ModelVertex *vertices;
    uint32_t *indices;
    Part *parts;
    Texture *textures;
    Clip *clips;
    int node_count, joint_count, vertex_count, index_count, part_count, texture_count, clip_count;
    char **files; /* the paths of the side files that it names, whether or not they are there */
    int file_count;
} Model;

typedef enum ModelKind {
    MODEL_CLIPS,     /* has no mesh */
    MODEL_CHARACTER, /* has a skin or animation */
    MODEL_STATIC,
} ModelKind;

/* With a NULL path, loads the character that is built in. It succeeds for clips with no mesh. It
 * needs no GL, and any one thread at a time may call it. Free the model even after a failure. */
bool model_load(Model *model, const char *path, Problem *problem);

void model_free(Model *model);

ModelKind model_kind(const Model *model);

/* The count of nodes that are joints of any skin. */
int model_skin_joint_count(const Model *model);

/* Copies the source's clips onto the model's nodes of like names. The two may differ in format,
 * unit and size. A failure names `source_path`, and leaves the model as it was. */
bool model_add_clips(Model *model, const Model *source, const char *source_path, Problem *problem);
