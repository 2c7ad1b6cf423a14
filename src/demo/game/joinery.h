/* joinery.h: the materials and stock parts that the playground is built from. */
#pragma once

#include "demo/game/assembly.h"

enum {
    RED = 0xd8503c,
    ORANGE = 0xee8a36,
    YELLOW = 0xf4c542,
    GREEN = 0x58b07a,
    TEAL = 0x3a9fa8,
    CREAM = 0xf4ead2,
    SOOT = 0x4a3c3c,
};

static const Material timber = {FINISH_PLANKS, 0xd9a468}, dark_timber = {FINISH_SMOOTH, 0x8c5a3a};
static const Material stonework = {FINISH_MASONRY, 0xcfc0a8};

static inline Material painted(uint32_t colour)
{
    return (Material){FINISH_SMOOTH, colour};
}

static inline Material painted_planks(uint32_t colour)
{
    return (Material){FINISH_PLANKS, colour};
}

/* A rectangle, seen from above. */
typedef struct Plot {
    float low_x, high_x, low_z, high_z; /* m */
} Plot;

/* One of the bright colours, for things that take them in turn. */
uint32_t joinery_colour(int number);

/* Fills a plot between two heights. */
void joinery_slab(Assembly *assembly, Plot plot, float bottom, float top, Material material);

/* Planks over a painted band. Returns the height of its underside. */
float joinery_deck(Assembly *assembly, Plot plot, float top, uint32_t trim);

/* A deck on four braced legs. */
void joinery_trestle(Assembly *assembly, Plot plot, float top, uint32_t trim);

/* A stone column with a painted cap. */
void joinery_pillar(Assembly *assembly, amb_vec3 top, float radius, uint32_t trim);

/* Climbs along +Z to the middle of its top edge. Its far end is buried, in the ground and in
 * whatever it leans on. Its slope is painted on it. */
void joinery_ramp(Assembly *assembly, amb_vec3 top, float width, int degrees, uint32_t colour);

/* Climbs along +Z from the middle of its foot. */
void joinery_stairs(Assembly *assembly, amb_vec3 foot, float width, int steps);

static const float stair_rise = 0.18f, stair_run = 0.28f; /* m */

/* Posts and rails, from one point of a floor to another. */
void joinery_railing(Assembly *assembly, amb_vec3 from, amb_vec3 to);

/* A thin post with a pennant. Returns the place on it to tie bunting to. */
amb_vec3 joinery_flagpole(Assembly *assembly, amb_vec3 foot, float height, uint32_t colour);

void joinery_bunting(Assembly *assembly, amb_vec3 from, amb_vec3 to);

/* Hangs from a hook, and is not solid. */
void joinery_lantern(Assembly *assembly, amb_vec3 centre, amb_vec3 hook);

/* Paints a rectangle, given half of each side as one who faces it sees them. */
void joinery_patch(Assembly *assembly, amb_vec3 centre, amb_vec3 right, amb_vec3 up,
                   uint32_t colour);
