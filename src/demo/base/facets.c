/* Builds low-poly shapes. */
#include "demo/base/facets.h"

#include "demo/base/geometry.h"
#include "demo/base/memory.h"
#include "demo/base/noise.h"

void unpack_colour(uint32_t colour, uint8_t channels[3])
{
    for (int channel = 0; channel < 3; channel++)
        channels[channel] = (uint8_t)(colour >> (16 - 8 * channel));
}

void facets_add_vertex(Facets *facets, amb_vec3 position, amb_vec3 normal, Paint paint)
{
    FacetVertex vertex = {.position = position, .normal = normal};
    unpack_colour(paint.first, vertex.colours[0]);
    unpack_colour(paint.second, vertex.colours[1]);
    vertex.colours[0][3] = paint.is_foliage ? UINT8_MAX : 0;
    APPEND(facets->vertices, facets->count, facets->capacity) = vertex;
}

static void add_facet(Facets *facets, amb_vec3 a, amb_vec3 b, amb_vec3 c, Paint paint)
{
    amb_vec3 normal = amb_normalize(triangle_cross(a, b, c));
    facets_add_vertex(facets, a, normal, paint);
    facets_add_vertex(facets, b, normal, paint);
    facets_add_vertex(facets, c, normal, paint);
}

/* Each ring is turned half a side from the one below, which makes triangular facets. */
static amb_vec3 lathe_corner(const Lathe *lathe, int ring, int side)
{
    side %= lathe->sides;
    uint32_t random = noise_hash(ring, side, (uint32_t)(100 * (lathe->origin.y + 10)));
    float radius = lathe->rings[ring].radius, stray = 2 * lathe->roughness * radius;
    float turn = ((float)side + 0.5f * (float)ring) / (float)lathe->sides;
    amb_vec3 corner = amb_scale(amb_heading_vector(2 * AMB_PI * turn),
                                radius + stray * (noise_next(&random) - 0.5f));
    corner.y = lathe->rings[ring].height + stray * (noise_next(&random) - 0.5f);
    return amb_add(lathe->origin, corner);
}

void facets_spin(Facets *facets, Lathe lathe)
{
    for (int ring = 0; ring + 1 < lathe.ring_count; ring++) {
        for (int side = 0; side < lathe.sides; side++) {
            amb_vec3 low = lathe_corner(&lathe, ring, side);
            amb_vec3 next_low = lathe_corner(&lathe, ring, side + 1);
            amb_vec3 high = lathe_corner(&lathe, ring + 1, side);
            amb_vec3 next_high = lathe_corner(&lathe, ring + 1, side + 1);
            if (lathe.rings[ring].radius > 0)
                add_facet(facets, low, next_low, high, lathe.paint);
            if (lathe.rings[ring + 1].radius > 0)
                add_facet(facets, next_low, next_high, high, lathe.paint);
        }
    }
}
