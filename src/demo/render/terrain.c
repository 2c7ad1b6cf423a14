/* Draws the ground. */
#include "demo/render/terrain.h"

#include "demo/render/fitted_texture.h"
#include "demo/render/grain.h"

_Static_assert(GRAIN_PERIOD % CLOSE_UP_SIDE == 0, "the wrapped eye places the close-up");

/* After a variant's own come those that hold for a whole scene. */
static const char *const flags[] = {"NEAR",   "PLAIN",   "AT_VERTICES", "CLOSE_UP", "BLENDED",
                                    "FIGURE", "SUNLESS", "DRAPED",      "WET",      "ISLAND",
                                    "BUILT",  "SOFT",    NULL};
enum {
    SUNLESS = GROUND_VARIANTS,
    DRAPED = SUNLESS << 1,
    WET = DRAPED << 1,
    ISLAND = WET << 1,
    BUILT = ISLAND << 1,
    SOFT = BUILT << 1
};

Terrain terrain_bake(const Scene *scene)
{
    Terrain terrain = {.scene = scene};
    if (scene->world.terrain)
        terrain.lod = terrain_lod_create(&scene->field, scene->world.water_level);
    terrain.surface = surface_map_bake(scene, &terrain.lod.pyramid);
    return terrain;
}

/* It is much the cheapest way, but the lawns are laid out only for the usual sun's shadows. */
static bool has_flat_shadows(const Scene *scene, const Tier *tier)
{
    return scene->is_island && scene->has_usual_sun && !tier->soft_shadows;
}

static GLuint create_program(const Scene *scene, const Tier *tier, unsigned variant)
{
    const bool reads_sun_map = scene->is_island ? !has_flat_shadows(scene, tier)
                                                : scene->level_solids && tier->soft_shadows;
    variant |= (scene->colours.pixels ? DRAPED : 0) |
               (isfinite(scene->world.water_level) ? WET : 0) | (scene->is_island ? ISLAND : 0);
    if (variant & GROUND_NEAR)
        variant |= (reads_sun_map ? BUILT : 0) | (tier->soft_shadows ? SOFT : 0);
    GLuint program = gl_variant("terrain.glsl", flags, variant);
    glUniform1f(glGetUniformLocation(program, "climate_scale"), scene->climate_scale);
    glUniform1f(glGetUniformLocation(program, "prop_range"), tier->scenery_range);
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
    terrain->tier = tier;
    terrain->mesh = gl_mesh();
    gl_attribute(0, 3, GL_FLOAT, sizeof(amb_vec3), 0);
    upload_textures(terrain, tier);
    for (unsigned variant = 0; variant < GROUND_VARIANTS; variant++)
        if (shading_is_possible(variant, scene, &terrain->surface, tier))
            terrain->programs[variant] = create_program(scene, tier, variant);
    if (has_flat_shadows(scene, tier))
        terrain->flat_shadow_program =
            create_program(scene, tier, GROUND_NEAR | GROUND_PLAIN | SUNLESS);
}

void terrain_free(Terrain *terrain)
{
    terrain_lod_free(&terrain->lod);
    surface_map_free(&terrain->surface);
    free(terrain->variants);
    *terrain = (Terrain){0};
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
    const TerrainLod *lod = &terrain->lod;
    terrain_lod_select(&terrain->lod, frame, terrain->tier->terrain_detail);
    terrain->variants =
        reserve(terrain->variants, sizeof(unsigned), lod->patch_count, &terrain->variant_capacity);
    for (int i = 0; i < lod->patch_count; i++)
        terrain->variants[i] =
            shading_of(&lod->patches[i], terrain->scene, &terrain->surface, terrain->tier);
    if (terrain->surface.close_up) {
        close_up_follow(terrain->surface.close_up, frame->eye);
        upload_fresh_tiles(terrain->surface.close_up, terrain->tier->ground_filter != 0);
    }
}

/* With a box, only those that reach it are wanted, with the character's shadow. */
static bool is_wanted(const Terrain *terrain, int patch, unsigned variant, const Box *shadow)
{
    if (!shadow)
        return terrain->variants[patch] == variant;
    return shading_with_figure(terrain->variants[patch]) == variant &&
           amb_bounds_overlap(&terrain->lod.patches[patch].box, shadow);
}

/* Patches lie end to end in the index buffer, so each unbroken run is one draw. */
static void draw_patches(const Terrain *terrain, unsigned variant, const Box *shadow)
{
    const TerrainLod *lod = &terrain->lod;
    bool is_in_use = false;
    int first = 0, count = 0;
    for (int i = 0; i <= lod->patch_count; i++) {
        if (i < lod->patch_count && is_wanted(terrain, i, variant, shadow)) {
            first = count ? first : lod->patches[i].first_index;
            count += lod->patches[i].index_count;
        } else if (count > 0) {
            if (!is_in_use)
                glUseProgram(terrain->programs[variant]);
            is_in_use = true;
            glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT,
                           gl_offset(first * sizeof(uint32_t)));
            count = 0;
        }
    }
}

static void draw_with_figure(const Terrain *terrain, const Frame *frame, const Silhouette *figure)
{
    const ScreenArea area = silhouette_on_ground(figure, &terrain->scene->field, frame);
    const float half_width = (float)frame->width / 2, half_height = (float)frame->height / 2;
    if (area.left >= area.right || area.bottom >= area.top)
        return;
    const Box shadow = silhouette_reach(figure);
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)((area.left + 1) * half_width), (GLint)((area.bottom + 1) * half_height),
              (GLsizei)((area.right - area.left) * half_width) + 2,
              (GLsizei)((area.top - area.bottom) * half_height) + 2);
    for (unsigned variant = GROUND_FIGURE; variant < GROUND_VARIANTS; variant++)
        if (terrain->programs[variant])
            draw_patches(terrain, variant, &shadow);
    glDisable(GL_SCISSOR_TEST);
}

/* The few pixels that may be in the character's shadow go first, and the depth test then keeps
 * them. */
void terrain_draw(const Terrain *terrain, const Frame *frame, const Silhouette *figure)
{
    static const unsigned nearest_first[] = {GROUND_NEAR | GROUND_AT_VERTICES, GROUND_NEAR, 0};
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
    glDepthFunc(GL_LESS);
    draw_with_figure(terrain, frame, figure);
    for (int band = 0; band < COUNT_OF(nearest_first); band++)
        for (unsigned variant = GROUND_FIGURE; variant-- > 0;)
            if (terrain->programs[variant] && (variant & nearest_first[0]) == nearest_first[band])
                draw_patches(terrain, variant, NULL);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_POLYGON_OFFSET_FILL);
}
