/* Sets up a landscape, and says what grows where on it. */
#include "demo/game/scene.h"

#include "demo/assets/heightmap.h"
#include "demo/base/memory.h"
#include "demo/base/noise.h"
#include "demo/game/island.h"

/* Snow caps the top of any land that rises this far, in metres. */
static const float snowy_relief = 60, snowless_share = 0.7f;

static float find_snow_line(const amb_heightfield *field)
{
    float low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < (size_t)field->columns * field->rows; i++) {
        low = amb_min(low, field->heights[i]);
        high = amb_max(high, field->heights[i]);
    }
    return high - low < snowy_relief ? INFINITY : amb_lerp(low, high, snowless_share);
}

/* Spirals out from the centre to the first dry, gentle ground, or failing that the best seen. */
static amb_point find_home(const Scene *scene, float max_slope)
{
    const float golden_angle = 2.39996f, gentle = cosf(0.7f * max_slope);
    amb_point best = {0};
    float best_score = -INFINITY, bearing = 0;
    double radius = 0;
    while (radius < scene_extent(scene) && best_score < gentle) {
        amb_vec3 offset = amb_scale(amb_heading_vector(bearing), (float)radius);
        amb_ground ground = amb_heightfield_ground(&scene->field, offset.x, offset.z);
        float score = ground.normal.y - (ground.height < scene->world.water_level ? 1.0f : 0.0f);
        if (score > best_score && scene_contains(scene, offset.x, offset.z)) {
            best = (amb_point){offset.x, ground.height, offset.z};
            best_score = score;
        }
        bearing = amb_wrap_angle(bearing + golden_angle);
        radius += 0.001 * radius + 0.02 * scene->field.cell;
    }
    return best;
}

bool scene_open(Scene *scene, const char *terrain_path, const Settings *settings, Problem *problem)
{
    *scene = (Scene){.is_island = !terrain_path, .prop_density = settings->prop_density};
    if (scene->is_island)
        scene->field = island_generate();
    else if (!heightmap_load(terrain_path, &settings->terrain, &scene->field, problem))
        return false;

    scene->world = amb_heightfield_world(&scene->field);
    if (!isnan(settings->terrain.water_level))
        scene->world.water_level = settings->terrain.water_level;
    else if (scene->is_island)
        scene->world.water_level = 0;
    scene->snow_line = find_snow_line(&scene->field);
    scene->home = find_home(scene, settings->player.max_slope);
    return true;
}

void scene_close(Scene *scene)
{
    free((void *)scene->field.heights);
    *scene = (Scene){0};
}

double scene_extent(const Scene *scene)
{
    return 2 * fmax(scene->world.max_x, scene->world.max_z);
}

bool scene_contains(const Scene *scene, double x, double z)
{
    const double rounding = 1e-6;
    return fabs(x) <= scene->world.max_x + rounding && fabs(z) <= scene->world.max_z + rounding;
}

float scene_woodland(const Scene *scene, double x, double z)
{
    float from_home = amb_length(amb_level(amb_between(scene->home, (amb_point){x, 0, z})));
    float noise = noise_at((float)(x / 74 + 0.4), (float)(z / 74 + 0.7), 21);
    float glade = smooth_step(6, 22, from_home), surround = smooth_step(60, 35, from_home);
    return glade * amb_max(smooth_step(-0.4f, 0.35f, noise), 0.92f * surround);
}

float scene_trail_distance(const Scene *scene, double x, double z)
{
    return scene->is_island ? island_trail_distance((float)x, (float)z) : 1000;
}
