/* Sets up a place to play, and says what grows where in it. */
#include "demo/game/scene.h"

#include "demo/assets/file.h"
#include "demo/assets/heightmap.h"
#include "demo/base/geometry.h"
#include "demo/base/memory.h"
#include "demo/game/climate.h"
#include "demo/game/island.h"
#include "demo/game/prop_solids.h"
#include "demo/game/spawn.h"

/* m below the lowest ground at which a fall ends in a respawn. */
static const float longest_fall = 20;

static const float far_away = 1000; /* m */

static void survey_terrain(Scene *scene, const Settings *settings)
{
    const amb_heightfield *field = &scene->field;
    HeightRange range = range_of(field->heights, (size_t)field->columns * field->rows);
    scene->world = amb_heightfield_world(field);
    scene->world.min_y = range.low - longest_fall;
    Climate climate = climate_of(field, range, settings->terrain.water_level);
    scene->snow_line = climate.snow_line;
    scene->climate_scale = climate.scale;
    scene->half_width = scene->world.max_x;
    scene->half_length = scene->world.max_z;
}

static void add_island(Scene *scene, const Settings *settings)
{
    scene->field = island_generate();
    survey_terrain(scene, settings);
    scene->playground = playground_create(island_lawn_height());
    scene->world.solids = scene->playground.still.solids;
    scene->world.movers = scene->playground.movers;
    scene->world.mover_count = RIDE_COUNT;
    scene->world.water_level = 0;
}

static bool add_heightmap(Scene *scene, const char *path, const Settings *settings,
                          Problem *problem)
{
    if (!heightmap_load(path, &settings->terrain, &scene->field, problem))
        return false;
    survey_terrain(scene, settings);
    return true;
}

static bool add_colours(Scene *scene, SceneFiles files, Problem *problem)
{
    if (files.level && !files.terrain)
        return FAIL(problem,
                    "%s: --texture colours a terrain, and a level alone has none; add --terrain, "
                    "or put the texture in the level's own materials",
                    files.texture);
    return file_check(files.texture, problem) &&
           (raster_load(&scene->colours, files.texture, RASTER_COLOURS, problem) ||
            FAIL_AT(problem, "%s", files.texture));
}

static amb_solids *solids_of(const StaticMesh *mesh)
{
    size_t count = 3 * (size_t)mesh->count;
    amb_vec3 *vertices = allocate(count, sizeof *vertices);
    uint32_t *indices = allocate(count, sizeof *indices);
    for (uint32_t i = 0; i < count; i++) {
        vertices[i] = mesh->triangles[i / 3].corners[i % 3].position;
        indices[i] = i;
    }
    amb_solids *solids = allocated(amb_solids_create(&(amb_solids_def){
        .vertices = vertices, .indices = indices, .triangle_count = mesh->count}));
    free(vertices);
    free(indices);
    return solids;
}

static bool add_level(Scene *scene, const char *path, const Settings *settings, Problem *problem)
{
    if (!level_load(&scene->level, path, &settings->level, problem))
        return false;
    amb_world *world = &scene->world;
    amb_bounds bounds = scene->level.bounds;
    world->solids = scene->level_solids = solids_of(&scene->level.mesh);
    world->min_x = fmin(world->min_x, bounds.low.x);
    world->max_x = fmax(world->max_x, bounds.high.x);
    world->min_z = fmin(world->min_z, bounds.low.z);
    world->max_z = fmax(world->max_z, bounds.high.z);
    world->min_y = fmin(world->terrain ? world->min_y : INFINITY, bounds.low.y - longest_fall);
    return true;
}

/* Last, since where they grow depends on all the rest. */
static void add_props(Scene *scene, float density)
{
    scene->prop_density = density;
    for (int i = 0; i < ROCK_KINDS; i++)
        prop_add_rock(&scene->rocks[i], (PropKind)(PROP_BOULDER + i), (Paint){0});
    scene->world.search = prop_solids_search;
    scene->world.geometry = scene;
}

bool scene_open(Scene *scene, SceneFiles files, const Settings *settings, Problem *problem)
{
    *scene = (Scene){
        .world = amb_empty_world(),
        .buildings = amb_empty_world(),
        .snow_line = INFINITY,
        .climate_scale = 1,
        .is_island = !files.terrain && !files.level,
        .home_room = ROOM_TO_STAND,
    };
    scene_set_sun(scene, settings->sun);
    if (scene->is_island)
        add_island(scene, settings);
    if ((files.texture && !add_colours(scene, files, problem)) ||
        (files.terrain && !add_heightmap(scene, files.terrain, settings, problem)) ||
        (files.level && !add_level(scene, files.level, settings, problem)))
        return false;

    scene->buildings.solids = scene->world.solids;
    if (!isnan(settings->terrain.water_level))
        scene->world.water_level = settings->terrain.water_level;
    if (files.level)
        scene->home_room = spawn_in_level(scene, settings, &scene->home);
    else
        scene->home = spawn_on_terrain(scene, &settings->player);
    if (scene->world.terrain && settings->prop_density > 0)
        add_props(scene, settings->prop_density);
    return true;
}

void scene_close(Scene *scene)
{
    free((void *)scene->field.heights);
    raster_free(&scene->colours);
    for (int i = 0; i < ROCK_KINDS; i++)
        free(scene->rocks[i].vertices);
    level_free(&scene->level);
    amb_solids_destroy(scene->level_solids);
    playground_free(&scene->playground);
    *scene = (Scene){0};
}

void scene_set_sun(Scene *scene, SunSettings sun)
{
    const SunSettings usual = settings_defaults().sun;
    scene->sun = amb_scale(amb_heading_vector(sun.heading), cosf(sun.elevation));
    scene->sun.y = sinf(sun.elevation);
    scene->has_usual_sun = sun.heading == usual.heading && sun.elevation == usual.elevation;
}

amb_world scene_drawn_world(const Scene *scene)
{
    amb_world world = scene->world;
    world.movers = scene->playground.drawn;
    return world;
}

double scene_extent(const Scene *scene)
{
    amb_vec3 level = bounds_size(scene->level.bounds);
    return fmax(2 * fmax(scene->half_width, scene->half_length), amb_max(level.x, level.z));
}

bool scene_on_terrain(const Scene *scene, double x, double z)
{
    const double rounding = 1e-6;
    return fabs(x) <= scene->half_width + rounding && fabs(z) <= scene->half_length + rounding;
}

/* Which of the pixels that span the terrain one way has a coordinate in it. */
static size_t pixel_at(double coordinate, double edge, int pixels)
{
    return clamp_index((int)((coordinate + edge) / (2 * edge) * pixels), pixels);
}

bool scene_is_fertile(const Scene *scene, double x, double z)
{
    const Raster *map = &scene->colours;
    if (!map->pixels)
        return true;
    size_t pixel = pixel_at(z, scene->half_length, map->rows) * map->columns +
                   pixel_at(x, scene->half_width, map->columns);
    int green = raster_channel(map, pixel, 1);
    return green > raster_channel(map, pixel, 0) && green > raster_channel(map, pixel, 2) + 8;
}

float scene_trail_distance(const Scene *scene, double x, double z)
{
    return scene->is_island ? island_trail_distance((float)x, (float)z) : far_away;
}

float scene_lawn_distance(const Scene *scene, double x, double z)
{
    return scene->is_island ? island_lawn_distance((float)x, (float)z) : far_away;
}
