/* water.h: draws the water: one opaque sheet, coloured by the depth under it. */
#pragma once

#include "demo/render/gl.h"
#include "demo/render/surface_map.h"

typedef struct Water {
    Mesh mesh;
    GLuint program;
    int index_count; /* 0 in a scene with no water */
} Water;

/* `radius` is how far it must reach from the eye, in metres. */
Water water_create(const SurfaceMap *surface, float radius);

void water_draw(const Water *water);
