/* Cuts a face into triangles by clipping its ears. */
#include "demo/assets/import/polygon.h"

#include "demo/base/geometry.h"
#include "demo/base/vectors.h"

#include <string.h>

typedef struct {
    const ModelVertex *vertices;
    uint32_t *corners; /* those that are left */
    unsigned count;
    amb_vec3 front;
} Polygon;

static inline amb_vec3 corner_at(const Polygon *polygon, unsigned corner)
{
    corner -= corner < polygon->count ? 0 : polygon->count;
    return from_cglm(polygon->vertices[polygon->corners[corner]].position);
}

static float turn(const Polygon *polygon, amb_vec3 a, amb_vec3 b, amb_vec3 c)
{
    return amb_dot(triangle_cross(a, b, c), polygon->front);
}

/* Finds its front, and returns whether every triangle from its first corner faces that way. */
static bool makes_fan(Polygon *polygon)
{
    const amb_vec3 first = corner_at(polygon, 0);
    amb_vec3 spoke = amb_sub(corner_at(polygon, 1), first), front = {0, 0, 0};
    bool agree = true;
    for (unsigned i = 2; i < polygon->count; i++) {
        amb_vec3 next = amb_sub(corner_at(polygon, i), first), own = amb_cross(spoke, next);
        agree &= amb_dot(own, front) >= 0;
        front = amb_add(front, own);
        spoke = next;
    }
    polygon->front = front;
    return agree;
}

static bool is_same(amb_vec3 a, amb_vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* Whether the triangle of this corner and the next two lies within the polygon. */
static bool starts_ear(const Polygon *polygon, unsigned first)
{
    amb_vec3 a = corner_at(polygon, first), b = corner_at(polygon, first + 1),
             c = corner_at(polygon, first + 2);
    bool is_ear = turn(polygon, a, b, c) >= 0;
    for (unsigned i = 3; i < polygon->count && is_ear; i++) {
        amb_vec3 other = corner_at(polygon, first + i);
        /* The way to a hole passes through the same corners twice. */
        is_ear = turn(polygon, a, b, other) < 0 || turn(polygon, b, c, other) < 0 ||
                 turn(polygon, c, a, other) < 0 || is_same(other, a) || is_same(other, b) ||
                 is_same(other, c);
    }
    return is_ear;
}

static uint32_t *cut_fan(const Polygon *polygon, uint32_t *out)
{
    for (unsigned i = 2; i < polygon->count; i++) {
        *out++ = polygon->corners[0];
        *out++ = polygon->corners[i - 1];
        *out++ = polygon->corners[i];
    }
    return out;
}

static uint32_t *clip_ears(Polygon *polygon, uint32_t *out)
{
    uint32_t *corners = polygon->corners;
    for (unsigned at = 0, misses = 0; polygon->count > 3 && misses < polygon->count;
         at = (at + 1) % polygon->count) {
        if (!starts_ear(polygon, at)) {
            misses++;
            continue;
        }
        for (unsigned i = 0; i < 3; i++)
            *out++ = corners[(at + i) % polygon->count];
        unsigned tip = (at + 1) % polygon->count--;
        memmove(corners + tip, corners + tip + 1, (polygon->count - tip) * sizeof *corners);
        misses = 0;
    }
    /* The last triangle, or all that is left of a face that crosses itself. */
    return cut_fan(polygon, out);
}

uint32_t *polygon_cut(const ModelVertex *vertices, uint32_t *corners, unsigned count, uint32_t *out)
{
    Polygon polygon = {.vertices = vertices, .count = count};
    polygon.corners = corners;
    return count == 3 || makes_fan(&polygon) ? cut_fan(&polygon, out) : clip_ears(&polygon, out);
}
