/* assembly.h: something built from boxes and cylinders. One list of pieces is both collided with
 * and drawn. */
#pragma once

#include "amble/solids.h"

typedef enum Finish { FINISH_SMOOTH = -1, FINISH_PLANKS, FINISH_MASONRY, FINISH_COUNT } Finish;

typedef struct Material {
    Finish finish;
    uint32_t colour; /* 0xRRGGBB */
} Material;

/* Boxes and cylinders are solid. A triangle is only cloth or paint. */
typedef struct Piece {
    amb_shape shape;
    Material material;
    bool is_cloth; /* seen from both sides, and casting a shadow */
} Piece;

typedef struct Assembly {
    amb_vec3 origin; /* m; added to the pieces that follow */
    Piece *pieces;
    int count, capacity;
    amb_solids *solids; /* once it is finished */
} Assembly;

void assembly_add_box(Assembly *assembly, amb_box box, Material material);

/* A box between two opposite corners. */
void assembly_add_block(Assembly *assembly, amb_vec3 corner, amb_vec3 opposite, Material material);

/* A box along a line that is not vertical, and whose width is level. */
void assembly_add_beam(Assembly *assembly, amb_vec3 from, amb_vec3 to, float width, float depth,
                       Material material);

void assembly_add_column(Assembly *assembly, amb_vec3 foot, float radius, float height,
                         Material material);

void assembly_add_cloth(Assembly *assembly, amb_triangle triangle, uint32_t colour);

/* Paints a triangle that lies on a surface, and faces the same way. */
void assembly_add_paint(Assembly *assembly, amb_triangle triangle, uint32_t colour);

/* Makes its solids. */
void assembly_finish(Assembly *assembly);

void assembly_free(Assembly *assembly);
