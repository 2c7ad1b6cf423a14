/* structure.h: a static mesh that GL holds, and the chunks of it that a frame can see. */
#pragma once

#include "amble/world.h"
#include "demo/render/chunks.h"
#include "demo/render/frame.h"
#include "demo/render/gl.h"

typedef struct SeenChunk {
    const Chunk *chunk;
    Box box;
    float distance; /* m */
} SeenChunk;

typedef struct Structure {
    Mesh mesh;
    const StaticTriangle **sorted; /* until it is uploaded */
    Chunk *chunks;
    SeenChunk *seen; /* the last selection, from near to far */
    int chunk_count, seen_count, triangle_count;
} Structure;

/* Borrows the mesh until it is uploaded. This part is slow, and makes no GL call. */
Structure structure_sort(const StaticMesh *mesh);

void structure_upload(Structure *structure);

void structure_free(Structure *structure);

/* Binds it for a shader that calls `placed`, in common.glsl. */
void structure_bind(const Structure *structure, amb_point eye, amb_pose pose);

/* Lists the chunks that may be in view anywhere between where they are and `smear` from there. */
void structure_select(Structure *structure, const Frame *frame, amb_pose pose, amb_vec3 smear);

void structure_draw_chunk(const Chunk *chunk);
