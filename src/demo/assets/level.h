/* level.h: a model file as a place to play in: in metres, and where its author put it. */
#pragma once

#include "demo/assets/settings.h"
#include "demo/assets/static_mesh.h"

typedef struct Level {
    const char *path; /* borrowed */
    StaticMesh mesh;
    amb_bounds bounds;
    bool is_bare;    /* all one grey, with no textures */
    Model materials; /* holds the textures and the side files, and no triangles */
} Level;

/* Free the level even after a failure. */
bool level_load(Level *level, const char *path, const LevelSettings *settings, Problem *problem);

void level_free(Level *level);
