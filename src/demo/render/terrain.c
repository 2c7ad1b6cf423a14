/* Draws the ground. */
#include "demo/render/terrain.h"

#include "demo/render/fitted_texture.h"
#include "demo/render/grain.h"

_Static_assert(GRAIN_PERIOD % CLOSE_UP_SIDE == 0, "the wrapped eye places the close-up");

/* m; terrain.glsl has faded its grain out by here. */
static const float grain_range = 70;

/* m; on the island, a patch that rises less than this is far from any rock. */
static const float lawn_relief = 1;

static const char *const whole_variants[TERRAIN_SHADERS] = {
    [TERRAIN_SHADOWED_PLAIN] = "#define NEAR\n#define SHADOWED\n#define LAWN\n",
    [TERRAIN_SHADOWED] = "#define NEAR\n#define SHADOWED\n",
    [TERRAIN_NEAR_PLAIN] = "#define NEAR\n#define LAWN\n",
    [TERRAIN_NEAR] = "#define NEAR\n",
    [TERRAIN_FAR] = "",
};

static const char *const close_up_variants[TERRAIN_SHADERS] = {
    [TERRAIN_SHADOWED_PLAIN] = "#define NEAR\n#define SHADOWED\n#define CLOSE_UP\n",
    [TERRAIN_SHADOWED] = "#define NEAR\n#define SHADOWED\n#define BLENDED\n",
    [TERRAIN_NEAR_PLAIN] = "#define NEAR\n#define CLOSE_UP\n",
    [TERRAIN_NEAR] = "#define NEAR\n#define BLENDED\n",
    [TERRAIN_MIDDLE] = "#define BLENDED\n",
    [TERRAIN_FAR] = "",
};

Terrain terrain_bake(const Scene *scene)
{
    Terrain terrain = {.scene = scene};
    if (scene->world.terrain)
        terrain.lod = terrain_lod_create(&scene->field, scene->world.water_level);
    terrain.surface = surface_map_bake(scene, &terrain.lod.pyramid);
    return terrain;
}

GLuint terrain_program(const Scene *scene, const char *defines)
{
    char all[128];
    snprintf(all, sizeof all, "%s%s", defines, scene->colours.pixels ? "#define DRAPED\n" : "");
    GLuint program = gl_program("terrain.glsl", all);
    glUniform1f(glGetUniformLocation(program, "climate_scale"), scene->climate_scale);
    glUniform2f(glGetUniformLocation(program, "terrain_size"), 2 * (float)scene->half_width,
                2 * (float)scene->half_length);
    return program;
}

static void upload_textures(const Terrain *terrain, const Tier *tier)
{
    const SurfaceSheet *whole = &terrain->surface.whole;
    const Raster *colours = &terrain->scene->colours;
    fitted_texture((TextureRequest){UNIT_SURFACE, whole->columns, whole->rows, whole->texels,
                                    .shrink_filter = tier->ground_filter});
    if (terrain->surface.close_up) {
        gl_texture((TextureRequest){UNIT_CLOSE_UP, CLOSE_UP_SIDE, CLOSE_UP_SIDE, .repeats = true,
                                    .shrink_filter = tier->ground_filter});
        gl_texture((TextureRequest){UNIT_CLOSE_UP_DEPTH, CLOSE_UP_SIDE, CLOSE_UP_SIDE,
                                    .one_channel = true, .repeats = true});
    }
    if (colours->pixels)
        fitted_texture((TextureRequest){UNIT_DRAPE, colours->columns, colours->rows,
                                        colours->pixels, .shrink_filter = tier->skin_filter});
}

void terrain_upload(Terrain *terrain, const Scene *scene, const Tier *tier)
{
    if (!scene->world.terrain)
        return;
    terrain->detail = tier->terrain_detail;
    terrain->has_mipmaps = tier->ground_filter != 0;
    terrain->mesh = gl_mesh();
    gl_attribute(0, 3, GL_FLOAT, sizeof(amb_vec3), 0);
    upload_textures(terrain, tier);
    const char *const *variants = terrain->surface.close_up ? close_up_variants : whole_variants;
    for (TerrainShader shader = 0; shader < TERRAIN_SHADERS; shader++)
        if (variants[shader])
            terrain->programs[shader] = terrain_program(scene, variants[shader]);
}

void terrain_free(Terrain *terrain)
{
    terrain_lod_free(&terrain->lod);
    surface_map_free(&terrain->surface);
}

static void upload_tile(TextureUnit unit, int slot, GLenum format, const void *pixels)
{
    enum { SIDE = CLOSE_UP_TILE_SIDE, ACROSS = CLOSE_UP_TILES_ACROSS };
    glActiveTexture(GL_TEXTURE0 + unit);
    glTexSubImage2D(GL_TEXTURE_2D, 0, slot % ACROSS * SIDE, slot / ACROSS * SIDE, SIDE, SIDE,
                    format, GL_UNSIGNED_BYTE, pixels);
}

static void upload_fresh_tiles(const CloseUp *close_up, bool has_mipmaps)
{
    for (int i = 0; i < close_up->fresh_count; i++) {
        int slot = close_up->fresh[i];
        upload_tile(UNIT_CLOSE_UP, slot, GL_RGBA, close_up->tiles[slot].texels);
        upload_tile(UNIT_CLOSE_UP_DEPTH, slot, GL_RED, close_up->tiles[slot].water_depths);
    }
    if (has_mipmaps && close_up->fresh_count > 0) {
        glActiveTexture(GL_TEXTURE0 + UNIT_CLOSE_UP);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

void terrain_prepare(Terrain *terrain, const Frame *frame)
{
    terrain_lod_select(&terrain->lod, frame, terrain->detail);
    if (terrain->surface.close_up) {
        close_up_follow(terrain->surface.close_up, frame->eye);
        upload_fresh_tiles(terrain->surface.close_up, terrain->has_mipmaps);
    }
}

static bool is_plain(const Terrain *terrain, Box patch)
{
    if (!terrain->surface.close_up)
        return terrain->scene->is_island && patch.high.y - patch.low.y < lawn_relief;
    amb_vec2 farthest = {amb_max(-patch.low.x, patch.high.x), amb_max(-patch.low.z, patch.high.z)};
    return amb_length2(farthest) <= CLOSE_UP_FADE;
}

static TerrainShader shader_for(const Terrain *terrain, Box patch, Box shadow)
{
    if (patch.low.x < shadow.high.x && patch.high.x > shadow.low.x && patch.low.z < shadow.high.z &&
        patch.high.z > shadow.low.z)
        return is_plain(terrain, patch) ? TERRAIN_SHADOWED_PLAIN : TERRAIN_SHADOWED;
    float distance = box_level_distance(patch, (amb_vec3){0, 0, 0});
    if (distance < grain_range)
        return is_plain(terrain, patch) ? TERRAIN_NEAR_PLAIN : TERRAIN_NEAR;
    return terrain->surface.close_up && distance < CLOSE_UP_END ? TERRAIN_MIDDLE : TERRAIN_FAR;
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
    if (terrain->scene->level_solids) {
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1, 16);
    }
    for (TerrainShader shader = 0; shader < TERRAIN_SHADERS; shader++) {
        if (!terrain->programs[shader])
            continue;
        glUseProgram(terrain->programs[shader]);
        draw_patches(terrain, shader, shadow);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}
