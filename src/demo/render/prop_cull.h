/* prop_cull.h: lists the props that a frame can see, sorted by shape. It makes no GL calls. */
#pragma once

#include "demo/game/dust.h"
#include "demo/game/props.h"
#include "demo/render/surface_map.h"
#include "demo/render/terrain_lod.h"
#include "demo/render/tier.h"

typedef struct PropInstance {
    amb_vec3 position; /* relative to the eye */
    float scale;
    float sine, cosine; /* of its heading */
    float shade, sunlight;
} PropInstance;

/* Each kind has a coarse shape and then a fine one. */
enum { PROP_SHAPE_COUNT = 2 * PROP_KIND_COUNT };

/* m from the eye within which foliage thins away, so that no view is from inside a tree or bush. */
static const float foliage_clearing = 2.2f;

/* m from the eye within which props cast shadows, in a tier that has them do so. */
static const float caster_range = 80;

typedef struct PropBatch {
    PropInstance *instances;
    int count, capacity;
} PropBatch;

typedef struct PropTile PropTile;

/* The tiles around the focus, in a grid that wraps round as the focus moves. */
typedef struct PropCache {
    PropTile *tiles;
    int side;
    float range, fine_range; /* m */
} PropCache;

typedef struct PropCull {
    const Scene *scene;
    PropCache caches[LAYER_COUNT];
    PropBatch batches[PROP_SHAPE_COUNT]; /* the last frame's */
    PropBatch close[PROP_SHAPE_COUNT];   /* apart from those: any that may reach a clearing */
    PropBatch casters[PROP_SHAPE_COUNT]; /* all within their range, whether in view or not */
    bool has_casters;
} PropCull;

/* Borrows the scene. */
PropCull prop_cull_create(const Scene *scene, const Tier *tier);

void prop_cull_free(PropCull *cull);

/* Fills the batches. Props stand on the ground as `lod` last selected it. */
void prop_cull_select(PropCull *cull, const Frame *frame, const TerrainLod *lod,
                      const SurfaceMap *surface);

/* Call after that. `time` is the game's clock. */
void prop_cull_add_dust(PropCull *cull, const Frame *frame, const Dust *dust, double time,
                        float sunlight);
