/* Inverse kinematics for a thigh and a shin. */
#include "demo/animation/two_bone.h"

#include "amble/math.h"

float two_bone_reach(LegJoints leg)
{
    float straight =
        glms_vec3_distance(leg.hip, leg.knee) + glms_vec3_distance(leg.knee, leg.ankle);
    return amb_max(0.99f * straight, glms_vec3_distance(leg.hip, leg.ankle));
}

/* The axis that the knee turns about. Unlike the way that it points, that holds as the leg swings,
 * even as far as straight out behind. */
static vec3s find_hinge(LegJoints leg, float thigh, vec3s ahead)
{
    vec3s along = glms_vec3_normalize(glms_vec3_sub(leg.ankle, leg.hip));
    vec3s hinge = glms_vec3_cross(along, glms_vec3_sub(leg.knee, leg.hip));
    float doubt = amb_max(0.25f * thigh - glms_vec3_norm(hinge), 0);
    return glms_vec3_muladds(glms_vec3_cross(ahead, GLMS_YUP), 2 * doubt, hinge);
}

LegJoints two_bone_solve(LegJoints leg, vec3s hip, vec3s ankle, vec3s ahead)
{
    float thigh = glms_vec3_distance(leg.hip, leg.knee);
    float shin = glms_vec3_distance(leg.knee, leg.ankle);
    float span = amb_clamp(glms_vec3_distance(hip, ankle), fabsf(thigh - shin) + 1e-6f,
                           two_bone_reach(leg) + 1e-6f);
    vec3s along = glms_vec3_normalize(glms_vec3_sub(ankle, hip));
    vec3s out = glms_vec3_normalize(glms_vec3_cross(find_hinge(leg, thigh, ahead), along));

    float down = (span * span + thigh * thigh - shin * shin) / (2 * span);
    float aside = sqrtf(amb_max(thigh * thigh - down * down, 0));
    return (LegJoints){
        .hip = hip,
        .knee = glms_vec3_muladds(out, aside, glms_vec3_muladds(along, down, hip)),
        .ankle = glms_vec3_muladds(along, span, hip),
    };
}
