/* silhouette.h: the window through which the sun sees a posed character, and where its shadow
 * falls. A tight window gives a sharp shadow, and spares most pixels from looking for one. It makes
 * no GL calls. */
#pragma once

#include "demo/animation/pose.h"
#include "demo/render/frame.h"

#include "amble/heightfield.h"

/* A rectangle of the screen, which runs from -1 to 1 each way. It may be inside out, and so empty.
 */
typedef struct ScreenArea {
    float left, bottom, right, top;
} ScreenArea;

/* Relative to the eye. */
typedef struct Silhouette {
    amb_vec3 centre, feet, sun;
    amb_vec3 across, up; /* from the centre to its edges */
    float depth;         /* m along the sun's rays, either way, that hold the body */
} Silhouette;

/* For each joint, a ball round the vertices that follow it: its centre, and then its radius, which
 * is negative if none do. The caller frees them. */
vec4s *silhouette_balls(const Model *model);

Silhouette silhouette_of(const Pose *pose, const vec4s *balls, amb_vec3 feet, amb_vec3 sun);

/* To the sun's view, from -1 to 1. */
mat4s silhouette_matrix(const Silhouette *silhouette);

/* From the character to as far as the shaders let its shadow reach. */
Box silhouette_reach(const Silhouette *silhouette);

/* The part of the screen in which its shadow, or the shade under its feet, may lie on this ground.
 */
ScreenArea silhouette_on_ground(const Silhouette *silhouette, const amb_heightfield *field,
                                const Frame *frame);
