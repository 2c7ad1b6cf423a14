/* buildings.h: draws the level or the playground, and the playground's shadow on its lawns. */
#pragma once

#include "demo/game/scene.h"
#include "demo/render/structure.h"
#include "demo/render/sun_map.h"
#include "demo/render/tier.h"

/* The shader's variants are the combinations of these. SHADOWED takes the character's shadow, and
 * CUT has a gap to see the character through. */
enum {
    BUILDING_TEXTURED = 1,
    BUILDING_SHADOWED = 2,
    BUILDING_CUT = 4,
    BUILDING_LAMPLIT = 8,
    BUILDING_VARIANTS = 16
};

/* Something rigid. Only the playground's parts have an outline. */
typedef struct Building {
    Structure structure, outline;
    const amb_pose *pose;
} Building;

typedef struct Buildings {
    const Scene *scene;
    Building parts[1 + RIDE_COUNT]; /* the first keeps still */
    int part_count;
    GLuint *textures;
    GLuint programs[BUILDING_VARIANTS];
    GLuint still_caster, moving_caster; /* programs */
    SunMap sun_map;
} Buildings;

/* Borrows the scene, and draws its rides wherever they then are. It takes over `level`, which is
 * the scene's one, sorted, or else all zeroes. */
Buildings buildings_create(const Scene *scene, Structure level, const Tier *tier);

void buildings_free(Buildings *buildings);

/* Draws the sun's map if need be. That changes the framebuffer and the viewport. */
void buildings_prepare(Buildings *buildings, const Frame *frame);

/* Draws the rides into the map of what moves, which has been begun. */
void buildings_cast(const Buildings *buildings, const Frame *frame);

/* `shadow` bounds where the character's shadow may fall. */
void buildings_draw(Buildings *buildings, const Frame *frame, Box shadow);

/* Lays sunless ground over the lawns, flattened from the playground's outline. Drawn before the
 * terrain, it takes the place of those pixels, and so costs next to nothing. */
void buildings_draw_shadows(Buildings *buildings, const Frame *frame, GLuint ground_program);
