/* The built-in world, opened once for a group of tests. */
#pragma once

#include "demo/game/scene.h"

static Scene scene;

static inline int open_island(void **state)
{
    (void)state;
    const Settings settings = settings_defaults();
    Problem problem;
    return !scene_open(&scene, (SceneFiles){0}, &settings, &problem);
}

static inline int close_island(void **state)
{
    (void)state;
    scene_close(&scene);
    return 0;
}
