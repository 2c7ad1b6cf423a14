/* Bakes the ground's light, shadow and growth. */
#include "demo/render/surface_map.h"

#include "demo/base/memory.h"
#include "demo/base/noise.h"
#include "demo/game/props.h"
#include "demo/render/frame.h"
#include "demo/render/shade.h"

/* Texels larger than this, in metres, are too coarse to hold a tree's shadow. */
static const double coarsest_for_props = 2.5;

/* Each kind's shadow is that of a row of balls up its trunk, in metres at a scale of 1. */
static const struct {
    float height, radius;
} crowns[PROP_KIND_COUNT][3] = {
    [PROP_PINE] = {{2.4f, 1.9f}, {4.6f, 1.4f}, {6.6f, 0.8f}},
    [PROP_OAK] = {{1, 0.55f}, {2.2f, 0.55f}, {4.4f, 2.6f}},
    [PROP_ASPEN] = {{1, 0.5f}, {3.4f, 1.5f}, {5.2f, 1.4f}},
    [PROP_BUSH] = {{0.5f, 0.9f}},
    [PROP_ROCK] = {{0.5f, 0.9f}},
};

typedef struct {
    const Scene *scene;
    SurfaceMap map;
    const float *heights; /* for each texel */
    amb_vec3 sun;
} Bake;

static uint8_t to_byte(float share)
{
    return (uint8_t)(amb_clamp(share, 0, 1) * UINT8_MAX + 0.5f);
}

static size_t index_of(const SurfaceMap *map, int column, int row)
{
    return (size_t)clamp_index(row, map->rows) * map->columns + clamp_index(column, map->columns);
}

static amb_point place_of(const SurfaceMap *map, int column, int row, float height)
{
    return (amb_point){map->left + column * map->step_x, height, map->top + row * map->step_z};
}

static float *resample_heights(const Scene *scene, const SurfaceMap *map)
{
    float *heights = allocate((size_t)map->columns * map->rows, sizeof *heights);
    for (int row = 0; row < map->rows; row++) {
        for (int column = 0; column < map->columns; column++) {
            amb_point at = place_of(map, column, row, 0);
            heights[index_of(map, column, row)] =
                (float)amb_heightfield_ground(&scene->field, at.x, at.z).height;
        }
    }
    return heights;
}

static amb_vec3 normal_at(const Bake *bake, int column, int row)
{
    const SurfaceMap *map = &bake->map;
    const float *heights = bake->heights;
    int columns = clamp_index(column + 1, map->columns) - clamp_index(column - 1, map->columns);
    int rows = clamp_index(row + 1, map->rows) - clamp_index(row - 1, map->rows);
    float drop_x =
        heights[index_of(map, column - 1, row)] - heights[index_of(map, column + 1, row)];
    float drop_z =
        heights[index_of(map, column, row - 1)] - heights[index_of(map, column, row + 1)];
    return amb_normalize((amb_vec3){drop_x / (float)(columns * map->step_x), 1,
                                    drop_z / (float)(rows * map->step_z)});
}

static float growth_at(const Scene *scene, double x, double z)
{
    float wild = 0.5f + 0.5f * scene_woodland(scene, x, z);
    return amb_min(wild, 0.2f * scene_trail_distance(scene, x, z));
}

static void bake_ground(Bake *bake)
{
    SurfaceMap *map = &bake->map;
    for (int row = 0; row < map->rows; row++) {
        for (int column = 0; column < map->columns; column++) {
            amb_vec3 normal = normal_at(bake, column, row);
            amb_point at = place_of(map, column, row, 0);
            map->texels[index_of(map, column, row)] = (SurfaceTexel){
                .facing_sun = to_byte(amb_dot(normal, bake->sun)),
                .steepness = to_byte(amb_length(amb_level(normal))),
                .growth = to_byte(growth_at(bake->scene, at.x, at.z)),
            };
        }
    }
}

/* Sweeps away from the sun, carrying along the height below which the air is in shadow. Each texel
 * takes that from its two neighbours on the sun's side, which are at +X and -Z. */
static void bake_hill_shadows(Bake *bake)
{
    SurfaceMap *map = &bake->map;
    float across = bake->sun.x / (float)map->step_x, down = -bake->sun.z / (float)map->step_z;
    float share = down / (across + down), drop = bake->sun.y / (across + down);
    float *ceilings = allocate(map->columns + 1, sizeof *ceilings);
    for (int row = 0; row < map->rows; row++) {
        const float *heights = bake->heights + index_of(map, 0, row);
        ceilings[map->columns] = heights[map->columns - 1];
        for (int column = map->columns - 1; column >= 0; column--) {
            float above = row > 0 ? ceilings[column] : heights[column];
            float ceiling = amb_lerp(ceilings[column + 1], above, share) - drop;
            map->texels[index_of(map, column, row)].sunlit =
                to_byte(1 - (ceiling - heights[column]) / (2 * drop));
            ceilings[column] = amb_max(ceiling, heights[column]);
        }
    }
    free(ceilings);
}

static void shade_under_ball(Bake *bake, amb_point centre, float height, float radius)
{
    SurfaceMap *map = &bake->map;
    amb_point middle = amb_offset(centre, amb_scale(bake->sun, -height / bake->sun.y));
    int mid_column = (int)((middle.x - map->left) / map->step_x);
    int mid_row = (int)((middle.z - map->top) / map->step_z);
    /* A slope stretches the shadow and moves it. */
    int reach = 1 + (int)((2 * radius + 0.7f * height) / map->step_x);
    float blur = amb_max(0.7f * (float)map->step_x, 0.3f);

    for (int row = clamp_index(mid_row - reach, map->rows);
         row <= clamp_index(mid_row + reach, map->rows); row++) {
        for (int column = clamp_index(mid_column - reach, map->columns);
             column <= clamp_index(mid_column + reach, map->columns); column++) {
            size_t index = index_of(map, column, row);
            amb_point ground = place_of(map, column, row, bake->heights[index]);
            float miss = amb_length(amb_cross(amb_between(ground, centre), bake->sun));
            uint8_t lit = to_byte(0.5f + (miss - radius) / (2 * blur));
            if (lit < map->texels[index].sunlit)
                map->texels[index].sunlit = lit;
        }
    }
}

static void shade_under_tile(Bake *bake, int tile_x, int tile_z)
{
    Prop props[MAX_TILE_PROPS];
    int count = props_in_tile(bake->scene, LAYER_SCENERY, tile_x, tile_z, props);
    for (const Prop *prop = props; prop < props + count; prop++) {
        for (int i = 0; i < COUNT_OF(crowns[0]) && crowns[prop->kind][i].radius > 0; i++) {
            float height = crowns[prop->kind][i].height * prop->scale;
            shade_under_ball(bake, amb_offset(prop->position, (amb_vec3){0, height, 0}), height,
                             crowns[prop->kind][i].radius * prop->scale);
        }
    }
}

static void bake_prop_shadows(Bake *bake)
{
    double tile_size = props_tile_size(LAYER_SCENERY);
    int across = (int)ceil(-bake->map.left / tile_size),
        down = (int)ceil(-bake->map.top / tile_size);
    for (int tile_z = -down; tile_z < down; tile_z++)
        for (int tile_x = -across; tile_x < across; tile_x++)
            shade_under_tile(bake, tile_x, tile_z);
}

static void bake_level_shadows(Bake *bake)
{
    /* m; a ray that started on a floor lying on the ground might be stopped by it. */
    const float clearance = 0.05f;
    SurfaceMap *map = &bake->map;
    for (int row = 0; row < map->rows; row++) {
        for (int column = 0; column < map->columns; column++) {
            size_t index = index_of(map, column, row);
            amb_point ground = place_of(map, column, row, bake->heights[index] + clearance);
            if (shade_sunlight(bake->scene, ground) < 1)
                map->texels[index].sunlit = 0;
        }
    }
}

static void bake_water(Bake *bake)
{
    size_t count = (size_t)bake->map.columns * bake->map.rows;
    float level = (float)bake->scene->world.water_level;
    bake->map.water_depths = allocate(count, 1);
    for (size_t i = 0; i < count; i++) {
        float depth = level - bake->heights[i];
        bake->map.water_depths[i] = to_byte(0.5f + 0.5f * depth / (fabsf(depth) + 0.6f));
    }
}

static SurfaceMap lay_out(const Scene *scene, int max_side)
{
    SurfaceMap map = {
        .columns = scene->field.columns < max_side ? scene->field.columns : max_side,
        .rows = scene->field.rows < max_side ? scene->field.rows : max_side,
        .left = -scene->half_width,
        .top = -scene->half_length,
    };
    map.step_x = -2 * map.left / (map.columns - 1);
    map.step_z = -2 * map.top / (map.rows - 1);
    map.texels = allocate((size_t)map.columns * map.rows, sizeof *map.texels);
    return map;
}

/* With no terrain, all is in the sun, and any water is deep. */
static SurfaceMap blank_map(const Scene *scene)
{
    SurfaceMap map = {allocate(1, sizeof *map.texels), .columns = 1, .rows = 1, .step_x = 1,
                      .step_z = 1};
    map.texels->sunlit = UINT8_MAX;
    if (isfinite(scene->world.water_level)) {
        map.water_depths = allocate(1, 1);
        *map.water_depths = UINT8_MAX;
    }
    return map;
}

SurfaceMap surface_map_bake(const Scene *scene, int max_side)
{
    if (!scene->world.terrain)
        return blank_map(scene);
    Bake bake = {scene, lay_out(scene, max_side), scene->field.heights, sun_direction()};
    float *resampled = NULL;
    if (bake.map.columns != scene->field.columns || bake.map.rows != scene->field.rows)
        bake.heights = resampled = resample_heights(scene, &bake.map);

    bake_ground(&bake);
    bake_hill_shadows(&bake);
    if (fmax(bake.map.step_x, bake.map.step_z) <= coarsest_for_props)
        bake_prop_shadows(&bake);
    if (scene->level_solids)
        bake_level_shadows(&bake);
    if (isfinite(scene->world.water_level))
        bake_water(&bake);
    free(resampled);
    return bake.map;
}

void surface_map_free(SurfaceMap *map)
{
    free(map->texels);
    free(map->water_depths);
    *map = (SurfaceMap){0};
}

float surface_map_sunlight(const SurfaceMap *map, double x, double z)
{
    double u = (x - map->left) / map->step_x, v = (z - map->top) / map->step_z;
    int column = (int)u, row = (int)v;
    float rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] =
            amb_lerp(map->texels[index_of(map, column, row + i)].sunlit,
                     map->texels[index_of(map, column + 1, row + i)].sunlit, (float)(u - column));
    return amb_lerp(rows[0], rows[1], (float)(v - row)) / UINT8_MAX;
}
