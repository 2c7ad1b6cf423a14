/* assimp.h: reads FBX, OBJ, COLLADA and the rest through Assimp. */
#pragma once

#include "demo/assets/import/import.h"
#include "demo/assets/import/survey.h"

#include <assimp/scene.h>

bool assimp_import(Import *import, FILE *file, size_t size);

/* ---- The rest is for the reader's own files. ---- */

typedef struct Assimp {
    Import *import;
    Survey survey;
    const struct aiScene *scene;
    const struct aiNode **node_sources; /* for each of the model's nodes */
    bool *has_rival; /* for each of them, whether a bone elsewhere has its name */
    NameMap node_indices, embedded_indices;
    char missing_file[256]; /* a material library that it named, or "" */
} Assimp;

/* Sets assimp->scene, which the caller releases even after a failure. */
bool assimp_read_file(Assimp *assimp);

bool assimp_import_nodes(Assimp *assimp);
bool assimp_import_meshes(Assimp *assimp);
bool assimp_import_clips(Assimp *assimp);

void assimp_index_embedded(Assimp *assimp);
void assimp_claim_images(const Assimp *assimp);
bool assimp_paint(Assimp *assimp, const struct aiMesh *mesh, Paint *paint);

/* Assimp spreads an FBX node that has pivots over a chain of helper nodes, which the model does
 * without. Returns where a helper's name stops being its node's, or NULL for any other name. */
const char *assimp_helper_suffix(const char *name);

/* The helper that is a node's parent, or NULL. */
const struct aiNode *assimp_helper_above(const struct aiNode *node);

mat4s assimp_matrix(const struct aiMatrix4x4 *rows);

static inline vec3s assimp_vector(struct aiVector3D v)
{
    return (vec3s){{v.x, v.y, v.z}};
}
