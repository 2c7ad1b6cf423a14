/* model.h: a model file as plain data: one tree of nodes, one list of triangles, and clips.
 *
 * Every vertex is skinned. A rigid part simply has one joint of its own. */
#pragma once

#include "demo/base/problem.h"

#include <cglm/struct.h>
#include <stdint.h>

enum { VERTEX_JOINTS = 4, MODEL_MAX_JOINTS = 16384, MODEL_MAX_TRIANGLES = 5000000 };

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
    vec3s position, normal;
    vec2s uv;
    uint8_t colour[4]; /* sRGB, with the material's own multiplied in */
    uint16_t joints[VERTEX_JOINTS];
    float weights[VERTEX_JOINTS]; /* total 1 */
} ModelVertex;

/* Triangles that share a material. */
typedef struct Part {
    int first_index, index_count;
    int texture; /* or -1 */
} Part;

typedef struct Texture {
    char *name;
    uint8_t *pixels; /* sRGB and alpha, from the top row; NULL if it could not be read */
    int width, height;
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
    char **files; /* the paths of the side files that were read or looked for */
    int file_count;
} Model;

typedef enum ModelKind {
    MODEL_CLIPS,     /* has no mesh */
    MODEL_CHARACTER, /* has a skin or animation */
    MODEL_STATIC,
} ModelKind;

/* With a NULL path, loads the character that is built in. Free the model even after a failure. */
bool model_load(Model *model, const char *path, Problem *problem);

void model_free(Model *model);

ModelKind model_kind(const Model *model);

/* The count of nodes that are joints of any skin. */
int model_skin_joint_count(const Model *model);

/* Copies the source's clips onto the model's nodes of like names. The two may differ in format,
 * unit and size. A failure names `source_path`, and leaves the model as it was. */
bool model_add_clips(Model *model, const Model *source, const char *source_path, Problem *problem);
