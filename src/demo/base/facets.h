/* facets.h: builds low-poly shapes, mostly by spinning an outline. */
#pragma once

#include "amble/math.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct FacetVertex {
    amb_vec3 position, normal;
    uint8_t colours[2][4]; /* sRGB; the first one's alpha is full on foliage */
} FacetVertex;

/* Triangles, three vertices to each. The caller frees the vertices. */
typedef struct Facets {
    FacetVertex *vertices;
    int count, capacity;
} Facets;

/* Two colours, as 0xRRGGBB, for a shader to mix. */
typedef struct Paint {
    uint32_t first, second;
    bool is_foliage;
} Paint;

/* An outline from the bottom up, spun about a vertical line. */
typedef struct Lathe {
    amb_vec3 origin;
    Paint paint;
    int sides;
    float roughness; /* how far corners stray, as a share of their radius */
    int ring_count;
    struct {
        float height, radius;
    } rings[5];
} Lathe;

/* Writes the red, green and blue of 0xRRGGBB. */
void unpack_colour(uint32_t colour, uint8_t channels[3]);

void facets_add_vertex(Facets *facets, amb_vec3 position, amb_vec3 normal, Paint paint);

void facets_spin(Facets *facets, Lathe lathe);
