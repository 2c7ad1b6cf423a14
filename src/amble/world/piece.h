/* A shape made ready for close tests, and those tests. Private to the library. */
#pragma once

#include "amble/world.h"

typedef struct amb_piece {
    amb_shape shape;
    amb_bounds bounds;
    amb_vec3 normal; /* a triangle's, from its front */
    float offset;    /* that plane's distance from the origin, along the normal */
    int mover;
} amb_piece;

/* An upright line: the axis of a capsule or, with no length, the centre of a sphere. */
typedef struct amb_pole {
    amb_vec3 foot;
    float length;
} amb_pole;

/* How a pole stands to the nearest part of a shape. */
typedef struct amb_touch {
    float distance;  /* negative inside it */
    amb_vec3 normal; /* the way out */
} amb_touch;

/* Asks for the upward face that is nearest to (at.x, at.z), as seen from above. */
typedef struct amb_probe {
    amb_vec3 at;
    float reach;  /* m; 0 for only what is straight under or over */
    float min_up; /* the least y that the face's normal may have */
} amb_probe;

typedef struct amb_top {
    float height;    /* of the nearest point */
    float distance;  /* to that point, on the level */
    amb_vec3 normal; /* of the face, pointing up */
    amb_vec3 away;   /* the level unit vector from that point to the probe; zero over the face */
} amb_top;

/* A sphere that starts at the origin. */
typedef struct amb_sweep {
    amb_vec3 across, over, along; /* a right-handed frame; it goes along the last */
    float length, radius;
} amb_sweep;

amb_sweep amb_sweep_of(amb_vec3 offset, float radius);

/* Returns false for a triangle with no area. */
bool amb_piece_init(amb_piece *piece, const amb_shape *shape, int mover);

/* Beyond `reach`, the distance may be less than the true one, and the normal anything. */
amb_touch amb_piece_touch(const amb_piece *piece, amb_pole pole, float reach);

/* Of the piece's flat faces, the normal that is nearest to this one. */
amb_vec3 amb_piece_face(const amb_piece *piece, amb_vec3 normal);

/* Writes *top only if there is such a face. */
bool amb_piece_top(const amb_piece *piece, const amb_probe *probe, amb_top *top);

/* Returns whether the sphere meets a box or cylinder before hit->share, and if so updates *hit. */
bool amb_solid_cast(const amb_shape *shape, const amb_sweep *sweep, amb_hit *hit);

/* The same for each kind of shape. */

bool amb_triangle_init(amb_piece *piece, const amb_triangle *triangle);
amb_touch amb_triangle_touch(const amb_piece *piece, amb_pole pole, float reach);

amb_touch amb_box_touch(const amb_box *box, amb_pole pole);
bool amb_box_top(const amb_box *box, const amb_probe *probe, amb_top *top);
amb_touch amb_cylinder_touch(const amb_cylinder *cylinder, amb_pole pole);
bool amb_cylinder_top(const amb_cylinder *cylinder, const amb_probe *probe, amb_top *top);

/* For a flat, convex face whose normal points up. */
bool amb_face_top(const amb_vec3 *corners, int count, amb_vec3 normal, const amb_probe *probe,
                  amb_top *top);

static inline amb_vec3 amb_lower(amb_vec3 a, amb_vec3 b)
{
    return (amb_vec3){amb_min(a.x, b.x), amb_min(a.y, b.y), amb_min(a.z, b.z)};
}

static inline amb_vec3 amb_upper(amb_vec3 a, amb_vec3 b)
{
    return (amb_vec3){amb_max(a.x, b.x), amb_max(a.y, b.y), amb_max(a.z, b.z)};
}

/* Inside out, so that joining it to any bounds gives those. */
static inline amb_bounds amb_nowhere(void)
{
    return (amb_bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
}

static inline amb_bounds amb_bounds_joined(amb_bounds a, amb_bounds b)
{
    return (amb_bounds){amb_lower(a.low, b.low), amb_upper(a.high, b.high)};
}

static inline amb_bounds amb_bounds_around(amb_vec3 centre, amb_vec3 half_size)
{
    return (amb_bounds){amb_sub(centre, half_size), amb_add(centre, half_size)};
}

static inline amb_bounds amb_cube(float half_size)
{
    return (amb_bounds){{-half_size, -half_size, -half_size}, {half_size, half_size, half_size}};
}

static inline amb_bounds amb_triangle_bounds(const amb_triangle *triangle)
{
    const amb_vec3 *corners = triangle->corners;
    return (amb_bounds){amb_lower(corners[0], amb_lower(corners[1], corners[2])),
                        amb_upper(corners[0], amb_upper(corners[1], corners[2]))};
}

/* As amb_shape_bounds, with no call for the commonest kind. */
static inline amb_bounds amb_quick_bounds(const amb_shape *shape)
{
    return shape->kind == AMB_SHAPE_TRIANGLE ? amb_triangle_bounds(&shape->triangle)
                                             : amb_shape_bounds(shape);
}
