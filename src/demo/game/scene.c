/* Sets up a place to play, and says what grows where in it. */
#include "demo/game/scene.h"

#include "demo/assets/heightmap.h"
#include "demo/base/geometry.h"
#include "demo/base/memory.h"
#include "demo/base/noise.h"
#include "demo/game/island.h"
#include "demo/game/prop_solids.h"
#include "demo/game/spawn.h"

/* Snow caps the top of any land that rises this far, in metres. */
static const float snowy_relief = 60, snowless_share = 0.7f;

/* m below the lowest ground at which a fall ends in a respawn. */
static const float longest_fall = 20;

static const float far_away = 1000; /* m */

static void survey_terrain(Scene *scene)
{
    const amb_heightfield *field = &scene->field;
    float low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < (size_t)field->columns * field->rows; i++) {
        low = amb_min(low, field->heights[i]);
        high = amb_max(high, field->heights[i]);
    }
    if (high - low >= snowy_relief)
        scene->snow_line = amb_lerp(low, high, snowless_share);
    scene->world = amb_heightfield_world(field);
    scene->world.min_y = low - longest_fall;
    scene->half_width = scene->world.max_x;
    scene->half_length = scene->world.max_z;
}

static void add_island(Scene *scene)
{
    scene->field = island_generate();
    survey_terrain(scene);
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
    survey_terrain(scene);
    return true;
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
    prop_add_rock(&scene->rock, (Paint){0});
    scene->world.search = prop_solids_search;
    scene->world.geometry = scene;
}

bool scene_open(Scene *scene, SceneFiles files, const Settings *settings, Problem *problem)
{
    *scene = (Scene){
        .world = amb_empty_world(),
        .buildings = amb_empty_world(),
        .snow_line = INFINITY,
        .is_island = !files.terrain && !files.level,
        .home_room = ROOM_TO_STAND,
    };
    if (scene->is_island)
        add_island(scene);
    if ((files.terrain && !add_heightmap(scene, files.terrain, settings, problem)) ||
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
    free(scene->rock.vertices);
    level_free(&scene->level);
    amb_solids_destroy(scene->level_solids);
    playground_free(&scene->playground);
    *scene = (Scene){0};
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

float scene_woodland(const Scene *scene, double x, double z)
{
    float from_home = amb_length(amb_level(amb_between(scene->home, (amb_point){x, 0, z})));
    float noise = noise_at((float)(x / 74 + 0.4), (float)(z / 74 + 0.7), 21);
    float glade = smooth_step(6, 22, from_home), surround = smooth_step(60, 35, from_home);
    glade *= smooth_step(-8, 6, scene_lawn_distance(scene, x, z));
    return glade * amb_max(smooth_step(-0.4f, 0.35f, noise), 0.92f * surround);
}

float scene_trail_distance(const Scene *scene, double x, double z)
{
    return scene->is_island ? island_trail_distance((float)x, (float)z) : far_away;
}

float scene_lawn_distance(const Scene *scene, double x, double z)
{
    return scene->is_island ? island_lawn_distance((float)x, (float)z) : far_away;
}
