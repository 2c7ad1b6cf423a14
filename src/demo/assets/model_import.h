/* The stages that turn Assimp's scene into a Model or a Level. Private to assets/. */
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

/* Reads a file, or with a NULL path the built-in character, with more of Assimp's steps than the
 * usual ones. After a success, the caller releases import->scene. */
bool import_open(Import *import, const char *path, unsigned more_steps, Problem *problem);

/* aiImportFile, but blind to a byte order mark. */
const struct aiScene *import_file(const char *path, unsigned steps);

/* Returns -1 if there is none. */
int import_find_node(const Model *model, const char *name);

/* Adds one placing of a mesh, at a node. */
bool import_mesh(Import *import, const struct aiMesh *mesh, int node, Problem *problem);

/* Fails if a mesh would take the count of triangles past the limit. */
bool import_check_triangles(int so_far, const struct aiMesh *mesh, Problem *problem);

/* Without its skin, and tinted by a linear colour. Its normal is zero if the file gives none. */
ModelVertex import_vertex(const struct aiMesh *mesh, unsigned index, vec4s colour);

mat4s import_matrix(const struct aiMatrix4x4 *rows);

/* A material's linear colour. */
vec4s import_colour(const struct aiMaterial *material);

/* The index of a material's colour texture, or -1. One that cannot be read gets a warning. */
int import_texture(Import *import, const struct aiMaterial *material);

void import_clips(Import *import);

static inline vec3s import_vector(struct aiVector3D v)
{
    return (vec3s){{v.x, v.y, v.z}};
}
