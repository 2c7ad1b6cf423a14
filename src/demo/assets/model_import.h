/* The stages that turn Assimp's scene into a Model. Private to assets/. */
#pragma once

#include "demo/assets/model.h"

#include <assimp/scene.h>

typedef struct Import {
    Model *model;
    const struct aiScene *scene;
    const char *path;
    int node_capacity, joint_capacity, vertex_capacity, index_capacity, part_capacity,
        texture_capacity;
} Import;

/* Returns -1 if there is none. */
int import_find_node(const Model *model, const char *name);

/* Adds one placing of a mesh, at a node. */
bool import_mesh(Import *import, const struct aiMesh *mesh, int node, Problem *problem);

/* A material's linear colour. */
vec4s import_colour(const struct aiMaterial *material);

/* The index of a material's colour texture, or -1. One that cannot be read gets a warning. */
int import_texture(Import *import, const struct aiMaterial *material);

void import_clips(Import *import);

static inline vec3s import_vector(struct aiVector3D v)
{
    return (vec3s){{v.x, v.y, v.z}};
}
