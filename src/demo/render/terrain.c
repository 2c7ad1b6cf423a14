/* Draws the ground. */
#include "demo/render/terrain.h"

enum { MAX_SURFACE_SIDE = 4097 };

/* m; terrain.glsl has faded its grain out by here. */
static const float grain_range = 70;

/* m; on the island, a patch that rises less than this is far from any rock. */
static const float lawn_relief = 1;

static const char *const variants[TERRAIN_SHADERS] = {
    [TERRAIN_SHADOWED_LAWN] = "#define NEAR\n#define SHADOWED\n#define LAWN\n",
    [TERRAIN_SHADOWED] = "#define NEAR\n#define SHADOWED\n",
    [TERRAIN_LAWN] = "#define NEAR\n#define LAWN\n",
    [TERRAIN_NEAR] = "#define NEAR\n",
    [TERRAIN_FAR] = "",
};

Terrain terrain_bake(const Scene *scene)
{
    Terrain terrain = {.surface = surface_map_bake(scene, MAX_SURFACE_SIDE)};
    if (scene->world.terrain)
        terrain.lod = terrain_lod_create(&scene->field, 1, scene->world.water_level);
    return terrain;
}

void terrain_upload(Terrain *terrain, const Scene *scene, const Tier *tier)
{
    if (!scene->world.terrain)
        return;
    terrain->lod.reach *= tier->terrain_detail;
    terrain->mesh = gl_mesh();
    gl_attribute(0, 3, GL_FLOAT, sizeof(amb_vec3), 0);
    gl_texture((TextureRequest){UNIT_SURFACE, terrain->surface.columns, terrain->surface.rows,
                                .pixels = terrain->surface.texels,
                                .shrink_filter = tier->ground_filter});
    terrain->has_lawns = scene->is_island;
    terrain->has_level = scene->level_solids != NULL;
    for (TerrainShader shader = 0; shader < TERRAIN_SHADERS; shader++)
        terrain->programs[shader] = gl_program("terrain.glsl", variants[shader]);
}

void terrain_free(Terrain *terrain)
{
    terrain_lod_free(&terrain->lod);
    surface_map_free(&terrain->surface);
}

static TerrainShader shader_for(const Terrain *terrain, Box patch, Box shadow)
{
    bool is_lawn = terrain->has_lawns && patch.high.y - patch.low.y < lawn_relief;
    if (patch.low.x < shadow.high.x && patch.high.x > shadow.low.x && patch.low.z < shadow.high.z &&
        patch.high.z > shadow.low.z)
        return is_lawn ? TERRAIN_SHADOWED_LAWN : TERRAIN_SHADOWED;
    if (box_level_distance(patch, (amb_vec3){0, 0, 0}) >= grain_range)
        return TERRAIN_FAR;
    return is_lawn ? TERRAIN_LAWN : TERRAIN_NEAR;
}

/* Patches lie end to end in the index buffer, so each unbroken run is one draw. */
static void draw_patches(const Terrain *terrain, TerrainShader shader, Box shadow)
{
    const TerrainLod *lod = &terrain->lod;
    int first = 0, count = 0;
    for (int i = 0; i <= lod->patch_count; i++) {
        if (i < lod->patch_count && shader_for(terrain, lod->patches[i].box, shadow) == shader) {
            first = count ? first : lod->patches[i].first_index;
            count += lod->patches[i].index_count;
        } else if (count > 0) {
            glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT,
                           gl_offset(first * sizeof(uint32_t)));
            count = 0;
        }
    }
}

void terrain_draw(const Terrain *terrain, Box shadow)
{
    const TerrainLod *lod = &terrain->lod;
    glBindVertexArray(terrain->mesh.array);
    gl_upload(GL_ARRAY_BUFFER, terrain->mesh.vertices, lod->vertices,
              lod->vertex_count * sizeof(amb_vec3), GL_STREAM_DRAW);
    gl_upload(GL_ELEMENT_ARRAY_BUFFER, terrain->mesh.indices, lod->indices,
              lod->index_count * sizeof(uint32_t), GL_STREAM_DRAW);
    /* The ground gives way to a level's floor that lies exactly on it. */
    if (terrain->has_level) {
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1, 16);
    }
    for (TerrainShader shader = 0; shader < TERRAIN_SHADERS; shader++) {
        glUseProgram(terrain->programs[shader]);
        draw_patches(terrain, shader, shadow);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}
