/* Decides what grows at each site of a tile, from its height, slope and woodland. */
#include "demo/game/props.h"

#include "demo/base/memory.h"
#include "demo/base/noise.h"
#include "demo/game/woodland.h"

static const double site_spacing[LAYER_COUNT] = {[LAYER_SCENERY] = 7, [LAYER_COVER] = 0.85}; /* m */
static const float clearing_radius = 17, view_length = 90; /* m, from the default spawn */
static const float lawn_margin = 7; /* m, which keeps trees' shadows off the playground */

/* No site is likelier than this to have a prop, at a density of 1. */
static const float best_chances[LAYER_COUNT] = {[LAYER_SCENERY] = 0.49f, [LAYER_COVER] = 1};

/* m around a prop's foot that must be free of buildings. */
static const float elbow_room[LAYER_COUNT] = {[LAYER_SCENERY] = 3, [LAYER_COVER] = 0.3f};

/* m around a prop's foot that its base covers. */
static const float base_radius[LAYER_COUNT] = {[LAYER_SCENERY] = 1, [LAYER_COVER] = 0.1f};

/* Bases reach far enough down to meet ground that falls away by this much a metre. */
static const float steepest_base = 0.81f;

typedef struct {
    float above_water, from_trail; /* m */
    float below_snow;              /* m, over the climate's scale */
    float flatness;                /* the ground normal's y */
    float woodland;
    bool kept_clear, fertile;
} Site;

/* Home has room around it, and a view ahead. */
static bool is_kept_clear(amb_vec3 from_home)
{
    return amb_length(amb_level(from_home)) < clearing_radius ||
           (from_home.z < view_length && fabsf(from_home.x) < 0.62f * from_home.z);
}

static Site survey(const Scene *scene, amb_point point, amb_vec3 normal)
{
    return (Site){
        .above_water = (float)(point.y - scene->world.water_level),
        .below_snow = (scene->snow_line - (float)point.y) / scene->climate_scale,
        .from_trail = scene_trail_distance(scene, point.x, point.z),
        .kept_clear = is_kept_clear(amb_between(scene->home, point)) ||
                      scene_lawn_distance(scene, point.x, point.z) < lawn_margin,
        .fertile = scene_is_fertile(scene, point.x, point.z),
        .flatness = normal.y,
        .woodland = woodland_at(scene, point.x, point.z),
    };
}

static void scenery_chances(Site site, amb_point point, float chances[PROP_KIND_COUNT])
{
    if (site.kept_clear || site.from_trail < 5 || site.flatness < 0.78f)
        return;
    const float rocks = site.above_water > -0.6f ? 0.022f : 0;
    chances[PROP_BOULDER] = 0.45f * rocks;
    chances[PROP_SLAB] = 0.3f * rocks;
    chances[PROP_CRAG] = 0.25f * rocks;
    if (!site.fertile || site.above_water < 2 || site.below_snow < 4)
        return;
    float trees = 0.012f + 0.42f * site.woodland * site.woodland * site.woodland;
    float stand = noise_at((float)(point.x / 120), (float)(point.z / 120), 22);
    float pines = amb_max(smooth_step(-0.3f, 0.3f, stand), smooth_step(58, 40, site.below_snow));
    chances[PROP_PINE] = trees * pines;
    chances[PROP_OAK] = trees * (1 - pines) * 0.5f;
    chances[PROP_ASPEN] = trees * (1 - pines) * 0.4f;
    chances[PROP_BUSH] = 0.03f;
}

static void cover_chances(Site site, amb_point point, float chances[PROP_KIND_COUNT])
{
    /* Snow lies lower in the woods than on open ground, and high up gentler slopes are rock. */
    if (!site.fertile || site.above_water < 1.9f || site.below_snow < 8 * site.woodland - 1 ||
        site.from_trail < 1.4f ||
        site.flatness < 0.82f + 0.08f * smooth_step(40, 12, site.below_snow))
        return;
    float drift = noise_at((float)(point.x / 6), (float)(point.z / 6), 23);
    chances[PROP_GRASS] = 0.12f + 0.5f * smooth_step(-0.1f, 0.5f, drift);
    chances[PROP_FLOWER] = 0.45f * smooth_step(0, -0.5f, drift) * (1 - 0.7f * site.woodland);
}

/* Returns PROP_KIND_COUNT for none. */
static PropKind choose_kind(const Scene *scene, PropLayer layer, Prop *prop, float roll)
{
    amb_ground ground = amb_heightfield_ground(&scene->field, prop->position.x, prop->position.z);
    prop->position.y = ground.height;
    Site site = survey(scene, prop->position, ground.normal);
    float chances[PROP_KIND_COUNT] = {0};
    (layer == LAYER_SCENERY ? scenery_chances : cover_chances)(site, prop->position, chances);

    PropKind kind = 0;
    for (; kind < PROP_KIND_COUNT; kind++) {
        roll -= chances[kind] * scene->prop_density;
        if (roll < 0)
            break;
    }
    return kind;
}

/* Nothing grows through a floor or a wall, and no tree grows under a roof. */
static bool is_built_on(const Scene *scene, PropLayer layer, amb_point foot)
{
    const amb_vec3 headroom = {0, layer == LAYER_SCENERY ? 100 : 2, 0};
    return scene->buildings.solids &&
           (amb_world_overlaps_sphere(&scene->buildings, foot, elbow_room[layer]) ||
            amb_world_cast_ray(&scene->buildings, foot, headroom).share < 1);
}

/* A gentle triangle may be only a ledge, the tip of a spike, or the edge of the map. */
static bool overhangs(const Scene *scene, PropLayer layer, amb_point foot)
{
    static const amb_vec3 ways[] = {{1, 0, 0}, {0.7f, 0, 0.7f}, {0, 0, 1}, {-0.7f, 0, 0.7f}};
    const float radius = base_radius[layer];
    for (int i = 0; i < 2 * COUNT_OF(ways); i++) {
        amb_point rim = amb_offset(foot, amb_scale(ways[i / 2], i % 2 ? radius : -radius));
        double drop = foot.y - amb_heightfield_ground(&scene->field, rim.x, rim.z).height;
        if (drop > steepest_base * radius || !scene_on_terrain(scene, rim.x, rim.z))
            return true;
    }
    return false;
}

PropSite props_site(PropLayer layer, int column, int row)
{
    PropSite site = {.layer = layer, .random = noise_hash(column, row, layer)};
    site.position.x = (column + 0.1 + 0.8 * noise_next(&site.random)) * site_spacing[layer];
    site.position.z = (row + 0.1 + 0.8 * noise_next(&site.random)) * site_spacing[layer];
    return site;
}

int props_site_at(PropLayer layer, double coordinate)
{
    return (int)floor(coordinate / site_spacing[layer]);
}

bool props_grow(const Scene *scene, PropSite site, Prop *prop)
{
    float roll = noise_next(&site.random);
    if (roll >= best_chances[site.layer] * scene->prop_density ||
        !scene_on_terrain(scene, site.position.x, site.position.z))
        return false;
    *prop = (Prop){.position = site.position};
    prop->kind = choose_kind(scene, site.layer, prop, roll);
    if (prop->kind == PROP_KIND_COUNT || overhangs(scene, site.layer, prop->position) ||
        is_built_on(scene, site.layer, prop->position))
        return false;
    prop->heading = 2 * AMB_PI * noise_next(&site.random);
    prop->scale = 0.7f + 0.6f * noise_next(&site.random);
    prop->shade = noise_next(&site.random);
    if (prop->kind == PROP_GRASS) /* it matches the ground, which is darker in the woods */
        prop->shade = 0.4f * prop->shade +
                      0.6f * (1 - woodland_at(scene, prop->position.x, prop->position.z));
    return true;
}

double props_tile_size(PropLayer layer)
{
    return TILE_SITES * site_spacing[layer];
}

int props_in_tile(const Scene *scene, PropLayer layer, int tile_x, int tile_z,
                  Prop props[MAX_TILE_PROPS])
{
    int count = 0;
    for (int site = 0; site < MAX_TILE_PROPS && scene->prop_density > 0; site++) {
        int column = tile_x * TILE_SITES + site % TILE_SITES;
        int row = tile_z * TILE_SITES + site / TILE_SITES;
        count += props_grow(scene, props_site(layer, column, row), &props[count]);
    }
    return count;
}
