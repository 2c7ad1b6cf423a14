/* foot.h: decides where one foot goes: on the ground and still while it is planted, and clear of
 * the ground while it swings. Points are relative to where the player is drawn. */
#pragma once

#include "demo/animation/foothold.h"
#include "demo/animation/stride.h"

static const float least_lift = 0.025f; /* body heights, of a foot in mid swing */

/* What a foot remembers from one frame to the next. */
typedef struct Foot {
    vec3s ankle;             /* where it was */
    vec3s sole[SOLE_POINTS]; /* likewise, but for their heights and for this: */
    mat4s drift;             /* how the ground has moved since */
    vec3s warp[SOLE_POINTS]; /* how far bending the leg pulled a soft sole out of shape */
    vec3s pin;               /* where the point that it stands on has to stay */
    vec3s slip;              /* how far that has taken it from where the clips put it */
    vec3s lead;              /* how far ahead of itself it looks for the ground */
    vec3s normal;            /* that it is tilted to */
    float ground;            /* m: the height at which its lowest point would rest */
    float level;             /* m: the same, without sudden changes */
    float ahead, lifted;     /* for foot_watch */
    int support;             /* the point of the sole that it rested on */
    int pinned;              /* the point of the sole, or -1 */
} Foot;

/* What both feet go by in one frame. */
typedef struct Footing {
    Surroundings around;
    vec3s up;         /* of the pose, which leans */
    vec3s ahead;      /* of its legs, and level */
    float stature;    /* m */
    float leg_length; /* m */
    float grounded;   /* 0 to 1: the weight of the clips that are not for the air */
    bool on_ground, soft_soles;
    bool grips;      /* it is taking steps, so that a foot may be pinned */
    float dt;        /* s; INFINITY for the first frame */
    float most_rise; /* m that a foot or the hips may go up or down in it, to suit the ground */
} Footing;

/* A foot as the clips have it. */
typedef struct PosedFoot {
    vec3s ankle, sole[SOLE_POINTS];
    vec3s shift; /* to add, for a shorter stride */
    Footfall footfall;
} PosedFoot;

typedef struct Placement {
    vec3s ankle;
    vec3s up;        /* what the footing's is turned to */
    float clearance; /* m from the ground */
    float aloft;     /* as in its footfall */
    Foothold hold;
} Placement;

/* Tells a swing from a stance by the way that the clips are moving the foot, which is `ahead` m in
 * front of the body. This serves an animal, whose gaits put its feet down in different orders. */
Footfall foot_watch(Foot *foot, float ahead, const Stride *stride, float dt);

/* Uses `posed` as scratch space. */
Placement foot_place(Foot *foot, const Footing *footing, PosedFoot *posed);
