/* scene.h: the place being played: its ground, its water, its climate and what is built on it. */
#pragma once

#include "demo/assets/level.h"
#include "demo/assets/raster.h"
#include "demo/assets/settings.h"
#include "demo/base/facets.h"
#include "demo/game/playground.h"

enum { ROCK_KINDS = 3 };

typedef enum Room { ROOM_NO_FLOOR, ROOM_CRAMPED, ROOM_TO_STAND } Room;

/* Its world points into it, so a scene stays where it was opened. */
typedef struct Scene {
    amb_world world; /* whose terrain is NULL in a level alone */
    amb_heightfield field;
    double half_width, half_length; /* m that the terrain reaches along X and Z */
    Raster colours;                 /* draped over the terrain; with no pixels if there are none */
    Level level;                    /* empty if there is none */
    amb_solids *level_solids;
    Playground playground;
    amb_world buildings; /* only the level, or the parts of the playground that keep still */
    Facets rocks[ROCK_KINDS];
    amb_vec3 sun; /* the unit vector towards it */
    bool has_usual_sun;
    amb_point home;      /* the default spawn, which props leave clear */
    float snow_line;     /* m; INFINITY with no terrain */
    float climate_scale; /* see climate.h */
    float prop_density;
    Room home_room;
    bool is_island;
} Scene;

/* Each may be NULL. With neither a terrain nor a level, the scene is the island. */
typedef struct SceneFiles {
    const char *terrain, *level;
    const char *texture; /* a colour map for the terrain */
} SceneFiles;

/* Borrows the paths. Close the scene even after a failure. */
bool scene_open(Scene *scene, SceneFiles files, const Settings *settings, Problem *problem);

void scene_close(Scene *scene);

void scene_set_sun(Scene *scene, SunSettings sun);

/* The world with its rides where they are drawn, between two ticks. */
amb_world scene_drawn_world(const Scene *scene);

/* The length of the longer side, in metres. */
double scene_extent(const Scene *scene);

bool scene_on_terrain(const Scene *scene, double x, double z);

/* Whether plants may grow at a place on the terrain: under a colour map, only where it is green. */
bool scene_is_fertile(const Scene *scene, double x, double z);

/* Metres to the middle of the nearest trail, or just some large number far from any. */
float scene_trail_distance(const Scene *scene, double x, double z);

/* Metres to the playground's lawns, likewise; negative on them. */
float scene_lawn_distance(const Scene *scene, double x, double z);
