/* static_mesh.h: triangles that never bend, such as a level's, as plain data. */
#pragma once

#include "amble/shapes.h"
#include "demo/assets/model.h"

typedef struct StaticVertex {
    amb_vec3 position, normal;
    amb_vec2 uv;
    uint8_t colour[4]; /* sRGB */
} StaticVertex;

typedef struct StaticTriangle {
    StaticVertex corners[3];
    int texture; /* or -1 */
} StaticTriangle;

typedef struct StaticMesh {
    StaticTriangle *triangles;
    int count, capacity;
} StaticMesh;

/* Leaves out a triangle that has no area or is not finite. A corner's normal is turned to the
 * front, or replaced by the triangle's own if it is missing or far from that. */
void static_mesh_add(StaticMesh *mesh, StaticTriangle triangle);

/* Of triangles with the same corners, keeps the one that faces most nearly up. */
void static_mesh_drop_doubles(StaticMesh *mesh);

void static_mesh_free(StaticMesh *mesh);

/* Of unit length, towards the side from which the corners run anticlockwise. */
amb_vec3 static_triangle_normal(const StaticTriangle *triangle);

amb_vec3 static_triangle_centre(const StaticTriangle *triangle);

amb_bounds static_triangles_bounds(const StaticTriangle *triangles, int count);
