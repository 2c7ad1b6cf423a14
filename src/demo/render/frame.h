/* frame.h: one frame's point of view.
 *
 * Everything is drawn relative to the eye, so that floats stay precise far from the origin. */
#pragma once

#include "amble/shapes.h"

#include <cglm/struct.h>

typedef struct Frame {
    amb_point eye;
    amb_point focus; /* where detail is greatest: the character, or a free camera */
    amb_vec3 chest;  /* the character's, relative to the eye */
    /* m from the line between the eye and the chest within which each is thinned away */
    float foliage_gap, building_gap;
    mat4s view_projection;
    vec4s planes[6]; /* of the frustum, facing in */
} Frame;

/* A box, relative to the eye. */
typedef amb_bounds Box;

/* Holds a box all along a move. */
static inline Box box_swept(Box box, amb_vec3 by)
{
    return (Box){
        amb_add(box.low, (amb_vec3){amb_min(by.x, 0), amb_min(by.y, 0), amb_min(by.z, 0)}),
        amb_add(box.high, (amb_vec3){amb_max(by.x, 0), amb_max(by.y, 0), amb_max(by.z, 0)})};
}

static inline bool frame_sees(const Frame *frame, Box box)
{
    for (int i = 0; i < 6; i++) {
        vec4s plane = frame->planes[i];
        float deepest = plane.x * (plane.x > 0 ? box.high.x : box.low.x) +
                        plane.y * (plane.y > 0 ? box.high.y : box.low.y) +
                        plane.z * (plane.z > 0 ? box.high.z : box.low.z);
        if (deepest + plane.w < 0)
            return false;
    }
    return true;
}

/* How far a point is from a box, seen from above. */
static inline float box_level_distance(Box box, amb_vec3 point)
{
    float dx = amb_clamp(point.x, box.low.x, box.high.x) - point.x;
    float dz = amb_clamp(point.z, box.low.z, box.high.z) - point.z;
    return sqrtf(dx * dx + dz * dz);
}

static inline vec3s to_cglm(amb_vec3 v)
{
    return (vec3s){{v.x, v.y, v.z}};
}

/* The unit vector towards the sun: behind the left shoulder of someone facing +Z. */
static inline amb_vec3 sun_direction(void)
{
    return amb_normalize((amb_vec3){0.68f, 0.62f, -0.39f});
}

/* To the sun's view of a place, which reaches so far across its rays and so far along them. */
static inline mat4s sun_view(amb_vec3 middle, float reach, float depth)
{
    mat4s view = glms_look(to_cglm(middle), to_cglm(amb_scale(sun_direction(), -1)), GLMS_YUP);
    return glms_mat4_mul(glms_ortho(-reach, reach, -reach, reach, -depth, depth), view);
}
