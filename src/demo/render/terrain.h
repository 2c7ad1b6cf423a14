/* terrain.h: draws the ground. */
#pragma once

#include "demo/render/gl.h"
#include "demo/render/surface_map.h"
#include "demo/render/terrain_lod.h"
#include "demo/render/tier.h"

/* A software renderer pays for every branch, so each patch gets only the shader that it needs. A
 * plain patch is one on the island's lawns, or one that is wholly within the close-up. */
typedef enum TerrainShader {
    TERRAIN_SHADOWED_PLAIN,
    TERRAIN_SHADOWED,
    TERRAIN_NEAR_PLAIN,
    TERRAIN_NEAR,
    TERRAIN_MIDDLE, /* only with a close-up */
    TERRAIN_FAR,
    TERRAIN_SHADERS
} TerrainShader;

typedef struct Terrain {
    const Scene *scene;
    TerrainLod lod;
    SurfaceMap surface;
    float detail; /* see terrain_lod_select */
    bool has_mipmaps;
    Mesh mesh;
    GLuint programs[TERRAIN_SHADERS]; /* 0 for any that this scene has no use for */
} Terrain;

/* Does the slow part of the work, with no GL call, so on any thread. Borrows the scene. If that has
 * no terrain, there is a blank surface and nothing to draw. */
Terrain terrain_bake(const Scene *scene);

/* Does the rest. */
void terrain_upload(Terrain *terrain, const Scene *scene, const Tier *tier);

void terrain_free(Terrain *terrain);

/* A variant of terrain.glsl that has this scene's colours. */
GLuint terrain_program(const Scene *scene, const char *defines);

/* Selects a frame's triangles, and brings the close-up along. */
void terrain_prepare(Terrain *terrain, const Frame *frame);

/* Draws the last selection. `shadow` bounds where the character's shadow may fall. */
void terrain_draw(const Terrain *terrain, Box shadow);
