/* props.h: scatters trees, rocks and grass.
 *
 * The land is cut into square tiles, whose props depend only on the scene and on where the tile
 * is. So nothing is stored, and a map of any size costs only what is near the camera. */
#pragma once

#include "demo/game/scene.h"

typedef enum PropKind {
    PROP_PINE,
    PROP_OAK,
    PROP_ASPEN,
    PROP_BUSH,
    PROP_BOULDER,
    PROP_SLAB,
    PROP_CRAG,
    PROP_GRASS,
    PROP_FLOWER,
    PROP_PUFF, /* of dust, which is drawn as a prop is, and never grows */
    PROP_KIND_COUNT,
} PropKind;

static inline bool prop_is_rock(PropKind kind)
{
    return kind >= PROP_BOULDER && kind < PROP_BOULDER + ROCK_KINDS;
}

typedef enum PropLayer {
    LAYER_SCENERY, /* trees, bushes and rocks */
    LAYER_COVER,   /* grass and flowers */
    LAYER_COUNT,
} PropLayer;

typedef struct Prop {
    amb_point position; /* on the ground */
    float heading;      /* rad */
    float scale;        /* about 1 */
    float shade;        /* 0 to 1, between its kind's two colours */
    PropKind kind;
} Prop;

/* A place where one prop may grow. Finding it is cheap, and finding what grows there is not. */
typedef struct PropSite {
    amb_point position; /* without its height */
    PropLayer layer;
    uint32_t random;
} PropSite;

PropSite props_site(PropLayer layer, int column, int row);

/* The column of the sites at an x, or the row of those at a z. */
int props_site_at(PropLayer layer, double coordinate);

/* Returns false if nothing grows there. */
bool props_grow(const Scene *scene, PropSite site, Prop *prop);

enum { TILE_SITES = 8, MAX_TILE_PROPS = TILE_SITES * TILE_SITES };

/* Tile (0, 0) runs from the origin to this many metres along +X and +Z. */
double props_tile_size(PropLayer layer);

/* Returns how many it wrote. */
int props_in_tile(const Scene *scene, PropLayer layer, int tile_x, int tile_z,
                  Prop props[MAX_TILE_PROPS]);
