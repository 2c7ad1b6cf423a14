/* scene.h: the landscape being played: its ground, its water and its climate. */
#pragma once

#include "demo/assets/settings.h"

/* Its world points into it, so a scene stays where it was opened. */
typedef struct Scene {
    amb_heightfield field;
    amb_world world;
    amb_point home;  /* the default spawn, which props leave clear */
    float snow_line; /* m; INFINITY for none */
    float prop_density;
    bool is_island;
} Scene;

/* With a NULL path, generates the island. Close the scene even after a failure. */
bool scene_open(Scene *scene, const char *terrain_path, const Settings *settings, Problem *problem);

void scene_close(Scene *scene);

/* The length of the longer side, in metres. */
double scene_extent(const Scene *scene);

bool scene_contains(const Scene *scene, double x, double z);

/* How wooded a place is, from 0 for open meadow to 1 for forest. Home is a glade. */
float scene_woodland(const Scene *scene, double x, double z);

/* Metres to the middle of the nearest trail, or just some large number far from any. */
float scene_trail_distance(const Scene *scene, double x, double z);
