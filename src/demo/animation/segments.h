/* segments.h: moves the trunk, thighs, shins and feet of a finished pose, each as one piece. */
#pragma once

#include "demo/animation/foothold.h"

enum { SEGMENT_COUNT = 1 + MOST_LEGS * LEG_SEGMENTS };

/* The trunk's move may only be a shift. */
void segments_move(Pose *pose, const Body *body, mat4s moves[SEGMENT_COUNT]);

/* A sole that the shin has a share in would end up off its mark. This shifts the foot's move to
 * make up for that. `warp` is the shape that the foothold was found for, and becomes the new one.
 */
void segments_firm_sole(const Pose *pose, const Body *body, int leg, const Foothold *hold,
                        vec3s warp[SOLE_POINTS], mat4s moves[SEGMENT_COUNT]);
