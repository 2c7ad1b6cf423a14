/* chunks.h: sorts a mesh into small lumps, so that a frame can skip most of it. It makes no GL
 * calls. */
#pragma once

#include "demo/assets/static_mesh.h"

enum { CHUNK_TRIANGLES = 192 }; /* at most */

/* Triangles that are close together, and share a texture. */
typedef struct Chunk {
    amb_bounds bounds;
    int first, count;
    int texture; /* or -1 */
} Chunk;

/* Reorders the list, and leaves the triangles where they are. Returns the chunks, which the caller
 * frees. */
Chunk *chunks_create(const StaticTriangle **triangles, int triangle_count, int *chunk_count);
