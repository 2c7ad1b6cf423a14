/* Lists the props that a frame can see. */
#include "demo/render/prop_cull.h"

#include "demo/base/geometry.h"
#include "demo/base/memory.h"
#include "demo/base/noise.h"
#include "demo/render/prop_shapes.h"
#include "demo/render/shade.h"

/* The share of its range over which a prop shrinks away, so that none pops. */
static const float fade_share = 0.2f;

/* The share of the fine range, at its end, over which one shape gives way to the other. */
static const float swap_share = 0.25f;

/* How far each kind can be made out, as a share of its layer's range. */
static const float kind_ranges[PROP_KIND_COUNT] = {
    [PROP_PINE] = 1,    [PROP_OAK] = 1,        [PROP_ASPEN] = 1,
    [PROP_BUSH] = 0.3f, [PROP_BOULDER] = 0.4f, [PROP_SLAB] = 0.3f,
    [PROP_CRAG] = 0.5f, [PROP_GRASS] = 1,      [PROP_FLOWER] = 1,
};

struct PropTile {
    int x, z, count;
    bool filled;
    HeightRange heights;
    Prop props[MAX_TILE_PROPS];
    float sunlight[MAX_TILE_PROPS]; /* that the buildings leave each */
    float slants[MAX_TILE_PROPS];
};

typedef struct {
    const Frame *frame;
    const TerrainLod *lod;
    const SurfaceMap *surface;
    PropLayer layer;
} Sight;

static PropCache create_cache(PropLayer layer, float range, float fine_range)
{
    int side = 2 * (int)ceil(range / props_tile_size(layer)) + 1;
    return (PropCache){allocate((size_t)side * side, sizeof(PropTile)), side, range, fine_range};
}

PropCull prop_cull_create(const Scene *scene, const Tier *tier)
{
    PropCull cull = {.scene = scene, .has_casters = tier->soft_shadows};
    cull.caches[LAYER_SCENERY] = create_cache(LAYER_SCENERY, tier->scenery_range, tier->fine_range);
    cull.caches[LAYER_COVER] = create_cache(LAYER_COVER, tier->cover_range, tier->cover_range / 2);
    return cull;
}

void prop_cull_free(PropCull *cull)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        free(cull->caches[layer].tiles);
    for (int shape = 0; shape < PROP_SHAPE_COUNT; shape++) {
        free(cull->batches[shape].instances);
        free(cull->close[shape].instances);
        free(cull->casters[shape].instances);
    }
    *cull = (PropCull){0};
}

/* How much more of the sun the ground gets than if it were level. Grass is lit to match. */
static float slant_at(const Scene *scene, amb_point foot)
{
    return amb_max(
               amb_dot(amb_heightfield_ground(&scene->field, foot.x, foot.z).normal, scene->sun),
               0) /
           scene->sun.y;
}

static const PropTile *fetch_tile(PropCull *cull, PropLayer layer, int x, int z)
{
    int side = cull->caches[layer].side;
    PropTile *tile =
        &cull->caches[layer].tiles[(z % side + side) % side * side + (x % side + side) % side];
    if (tile->filled && tile->x == x && tile->z == z)
        return tile;

    *tile = (PropTile){.x = x, .z = z, .filled = true, .heights = no_heights};
    tile->count = props_in_tile(cull->scene, layer, x, z, tile->props);
    amb_vec3 to_middle = {0, prop_shapes_radius(layer) / 2, 0};
    for (int i = 0; i < tile->count; i++) {
        amb_point foot = tile->props[i].position;
        tile->heights = range_with(tile->heights, (float)foot.y);
        tile->sunlight[i] = shade_sunlight(cull->scene, amb_offset(foot, to_middle));
        tile->slants[i] = layer == LAYER_COVER ? slant_at(cull->scene, foot) : 1;
    }
    return tile;
}

/* Whether props of some radius, with their feet between two corners, may be in view. */
static bool may_see(const Sight *sight, amb_point low, amb_point high, float radius)
{
    const Frame *frame = sight->frame;
    Box box = {amb_add(amb_between(frame->eye, low), (amb_vec3){-radius, -radius / 2, -radius}),
               amb_add(amb_between(frame->eye, high), (amb_vec3){radius, 2 * radius, radius})};
    return frame_sees(frame, box) && !horizon_hides(sight->lod->horizon, box);
}

static bool is_close(const Sight *sight, const Prop *prop)
{
    if (sight->layer != LAYER_SCENERY || prop_is_rock(prop->kind))
        return false;
    float radius = prop->scale * prop_shapes_radius(sight->layer);
    amb_vec3 middle =
        amb_between(sight->frame->eye, amb_offset(prop->position, (amb_vec3){0, radius, 0}));
    return amb_length(middle) < radius + foliage_clearing ||
           segment_distance(middle, sight->frame->chest) < radius + sight->frame->foliage_gap;
}

static void add_instance(PropBatch *batch, PropInstance instance)
{
    APPEND(batch->instances, batch->count, batch->capacity) = instance;
}

/* The coarse shape swells inside the fine one, which then shrinks inside that, so neither pops. */
static void add_shapes(PropBatch pair[2], PropInstance instance, float coarseness)
{
    const float scale = instance.scale, hidden = 0.68f;
    if (coarseness < 1) {
        instance.scale = scale * amb_lerp(1, hidden, smooth_step(0.5f, 1, coarseness));
        add_instance(&pair[1], instance);
    }
    if (coarseness > 0) {
        instance.scale = scale * amb_lerp(hidden, 1, smooth_step(0, 0.5f, coarseness));
        add_instance(&pair[0], instance);
    }
}

static bool is_caster(const PropCull *cull, const Sight *sight, amb_point foot, float margin)
{
    return cull->has_casters && sight->layer == LAYER_SCENERY &&
           amb_length(amb_level(amb_between(sight->frame->eye, foot))) < caster_range + margin;
}

static void consider_prop(PropCull *cull, const Sight *sight, const PropTile *tile, int index)
{
    const Prop *prop = &tile->props[index];
    const PropCache *cache = &cull->caches[sight->layer];
    amb_point foot = prop->position;
    float distance = amb_length(amb_between(sight->frame->focus, foot));
    float range = cache->range * kind_ranges[prop->kind];
    float scale = prop->scale * smooth_step(range, (1 - fade_share) * range, distance);
    /* A blade of grass at the lens would fill the view. */
    if (sight->layer == LAYER_COVER)
        scale *= smooth_step(0.5f, 1.6f, amb_length(amb_between(sight->frame->eye, foot)));
    bool casts = is_caster(cull, sight, foot, 0);
    bool is_seen =
        scale > 0 && may_see(sight, foot, foot, scale * prop_shapes_radius(sight->layer));
    if (!is_seen && !casts)
        return;

    foot.y = terrain_lod_height(sight->lod, foot.x, foot.z);
    amb_vec3 facing = amb_heading_vector(prop->heading);
    /* A large prop looks for the sun from outside its own shadow. */
    amb_point probe =
        amb_offset(foot, amb_scale(cull->scene->sun, sight->layer == LAYER_SCENERY ? 4 : 0));
    const PropInstance instance = {
        .position = amb_between(sight->frame->eye, foot),
        .scale = scale,
        .sine = facing.x,
        .cosine = facing.z,
        .shade = prop->shade,
        .sunlight =
            tile->slants[index] *
            amb_min(tile->sunlight[index], surface_map_sunlight(sight->surface, probe.x, probe.z)),
    };
    if (casts)
        add_instance(&cull->casters[2 * prop->kind + 1], instance);
    if (is_seen)
        add_shapes((is_close(sight, prop) ? cull->close : cull->batches) + 2 * (size_t)prop->kind,
                   instance,
                   prop_is_rock(prop->kind) ? 0
                                            : 1 - (1 - distance / cache->fine_range) / swap_share);
}

static void consider_tile(PropCull *cull, const Sight *sight, int x, int z)
{
    const float largest_scale = 1.3f;
    const PropTile *tile = fetch_tile(cull, sight->layer, x, z);
    double size = props_tile_size(sight->layer);
    amb_point low = {x * size, tile->heights.low, z * size};
    amb_point high = {low.x + size, tile->heights.high, low.z + size};
    if (tile->count > 0 &&
        (is_caster(cull, sight, low, 1.5f * (float)size) ||
         may_see(sight, low, high, largest_scale * prop_shapes_radius(sight->layer))))
        for (int i = 0; i < tile->count; i++)
            consider_prop(cull, sight, tile, i);
}

/* 0, 1, -1, 2, -2 and so on, which draws nearer tiles first. */
static int outwards(int step)
{
    return step % 2 ? (step + 1) / 2 : -step / 2;
}

void prop_cull_select(PropCull *cull, const Frame *frame, const TerrainLod *lod,
                      const SurfaceMap *surface)
{
    for (int shape = 0; shape < PROP_SHAPE_COUNT; shape++)
        cull->batches[shape].count = cull->close[shape].count = cull->casters[shape].count = 0;
    for (PropLayer layer = 0; layer < LAYER_COUNT && cull->scene->world.terrain; layer++) {
        const Sight sight = {frame, lod, surface, layer};
        int x = (int)floor(frame->focus.x / props_tile_size(layer));
        int z = (int)floor(frame->focus.z / props_tile_size(layer));
        for (int row = 0; row < cull->caches[layer].side; row++)
            for (int column = 0; column < cull->caches[layer].side; column++)
                consider_tile(cull, &sight, x + outwards(column), z + outwards(row));
    }
}

void prop_cull_add_dust(PropCull *cull, const Frame *frame, const Dust *dust, double time,
                        float sunlight)
{
    Puff puffs[MAX_PUFFS];
    const int count = dust_puffs(dust, time, puffs);
    for (int i = 0; i < count; i++)
        add_instance(&cull->batches[2 * (size_t)PROP_PUFF],
                     (PropInstance){amb_between(frame->eye, puffs[i].place), puffs[i].radius, 0, 1,
                                    puffs[i].is_spray, sunlight});
}
