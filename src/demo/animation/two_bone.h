/* two_bone.h: bends a leg so that its ankle reaches a point. */
#pragma once

#include <cglm/struct.h>

typedef struct LegJoints {
    vec3s hip, knee, ankle;
} LegJoints;

/* How far from the hip the ankle may go. That is just short of straight, where a knee snaps, unless
 * it is further out already. */
float two_bone_reach(LegJoints leg);

/* Keeps the bones' lengths, so the ankle may fall short. The knee points as it did, or along
 * `ahead` if the leg was straight. */
LegJoints two_bone_solve(LegJoints leg, vec3s hip, vec3s ankle, vec3s ahead);
