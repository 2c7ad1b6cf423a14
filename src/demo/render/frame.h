/* frame.h: one frame's point of view.
 *
 * Everything is drawn relative to the eye, so that floats stay precise far from the origin. */
#pragma once

#include "amble/shapes.h"
#include "demo/base/vectors.h"

typedef struct Frame {
    amb_point eye;
    amb_point focus; /* where detail is greatest: the character, or a free camera */
    amb_vec3 chest;  /* the character's, relative to the eye */
    /* m from the line between the eye and the chest within which each is thinned away */
    float foliage_gap, building_gap;
    int width, height; /* pixels */
    float zoom;        /* half screens for each radian, at the centre */
    mat4s view_projection;
    vec4s planes[6]; /* of the frustum, facing in */
    bool hills_hide; /* so what is behind them may be left out */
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

/* How far the eye is from a box's farthest corner, seen from above. */
static inline float box_level_reach(Box box)
{
    return amb_length2(
        (amb_vec2){amb_max(-box.low.x, box.high.x), amb_max(-box.low.z, box.high.z)});
}

/* Across the sun's rays, up them, and towards it. */
static inline void sun_axes(amb_vec3 sun, amb_vec3 axes[3])
{
    axes[0] = amb_normalize((amb_vec3){sun.z, 0, -sun.x});
    axes[1] = amb_cross(sun, axes[0]);
    axes[2] = sun;
}

/* To the sun's view of a place, which reaches so far along each of those. */
static inline mat4s sun_view(amb_vec3 sun, amb_vec3 middle, amb_vec3 reach)
{
    mat4s view = glms_look(to_cglm(middle), to_cglm(amb_scale(sun, -1)), GLMS_YUP);
    return glms_mat4_mul(glms_ortho(-reach.x, reach.x, -reach.y, reach.y, -reach.z, reach.z), view);
}
