/* terrain.h: draws the ground. */
#pragma once

#include "demo/render/gl.h"
#include "demo/render/surface_map.h"
#include "demo/render/terrain_lod.h"
#include "demo/render/tier.h"

/* A software renderer pays for every branch, so each patch gets only the shader that it needs. */
typedef enum TerrainShader {
    TERRAIN_SHADOWED_LAWN,
    TERRAIN_SHADOWED,
    TERRAIN_LAWN,
    TERRAIN_NEAR,
    TERRAIN_FAR,
    TERRAIN_SHADERS
} TerrainShader;

typedef struct Terrain {
    TerrainLod lod;
    SurfaceMap surface;
    Mesh mesh;
    GLuint programs[TERRAIN_SHADERS];
    bool has_lawns, has_level;
} Terrain;

/* Does the slow part of the work, with no GL call, so on any thread. Borrows the scene. If that has
 * no terrain, there is a blank surface and nothing to draw. */
Terrain terrain_bake(const Scene *scene);

/* Does the rest. */
void terrain_upload(Terrain *terrain, const Scene *scene, const Tier *tier);

void terrain_free(Terrain *terrain);

/* Draws the last selection. `shadow` bounds where the character's shadow may fall. */
void terrain_draw(const Terrain *terrain, Box shadow);
