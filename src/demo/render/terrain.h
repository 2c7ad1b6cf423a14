/* terrain.h: draws the ground. */
#pragma once

#include "demo/render/gl.h"
#include "demo/render/silhouette.h"
#include "demo/render/terrain_shading.h"

typedef struct Terrain {
    const Scene *scene;
    const Tier *tier;
    TerrainLod lod;
    SurfaceMap surface;
    Mesh mesh;
    GLuint programs[GROUND_VARIANTS]; /* 0 for any that this scene has no use for */
    GLuint flat_shadow_program;       /* 0 unless the playground's shadow is drawn that way */
    unsigned *variants;               /* for each patch */
    int variant_capacity;
} Terrain;

/* Does the slow part of the work, with no GL call, so on any thread. Borrows the scene. If that has
 * no terrain, there is a blank surface and nothing to draw. */
Terrain terrain_bake(const Scene *scene);

/* Does the rest. */
void terrain_upload(Terrain *terrain, const Scene *scene, const Tier *tier);

void terrain_free(Terrain *terrain);

/* Selects a frame's triangles, and brings the close-up along. */
void terrain_prepare(Terrain *terrain, const Frame *frame);

/* Draws the last selection, with a character's shadow. */
void terrain_draw(const Terrain *terrain, const Frame *frame, const Silhouette *figure);
