/* close_up.h: the ground around the eye at a texel a metre, for a terrain whose whole surface map
 * is too coarse to hold a tree's shadow. It makes no GL calls.
 *
 * Its tiles lie in a grid that wraps round, so a move bakes only those that come into range. */
#pragma once

#include "demo/render/surface_sheet.h"

/* common.glsl has these sizes too. */
enum {
    CLOSE_UP_SIDE = 512, /* texels; the one at x and z metres is at those modulo this */
    CLOSE_UP_TILE_SIDE = 32,
    CLOSE_UP_TILES_ACROSS = CLOSE_UP_SIDE / CLOSE_UP_TILE_SIDE,
    CLOSE_UP_TILES = CLOSE_UP_TILES_ACROSS * CLOSE_UP_TILES_ACROSS,
    CLOSE_UP_FADE = 150, /* m from the eye, seen from above, between which it fades out */
    CLOSE_UP_END = 230,
};

typedef struct CloseUpTile {
    int column, row; /* in the world, counted in tiles from the origin */
    bool filled;
    SurfaceTexel texels[CLOSE_UP_TILE_SIDE * CLOSE_UP_TILE_SIDE];
    uint8_t water_depths[CLOSE_UP_TILE_SIDE * CLOSE_UP_TILE_SIDE];
} CloseUpTile;

typedef struct CloseUp {
    const Scene *scene;
    SurfaceSheet whole; /* which has the hills' shadows */
    amb_point eye;
    CloseUpTile tiles[CLOSE_UP_TILES]; /* row after row */
    int fresh[CLOSE_UP_TILES];         /* the indices of those that the last move baked */
    int fresh_count;
} CloseUp;

/* Borrows both. Release it with free. */
CloseUp *close_up_create(const Scene *scene, SurfaceSheet whole);

void close_up_follow(CloseUp *close_up, amb_point eye);

/* From 0 to 1, as the shader has it: that of the whole map, far from the eye. */
float close_up_sunlight(const CloseUp *close_up, double x, double z);
