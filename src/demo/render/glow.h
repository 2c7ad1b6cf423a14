/* glow.h: draws streaks and spots of light, each as one quad that faces the eye. */
#pragma once

#include "amble/math.h"
#include "demo/render/gl.h"

enum { MAX_STREAKS = 48 };

/* Positions are relative to the eye. With both ends in one place, it is a spot. */
typedef struct Streak {
    amb_vec3 from, to;
    float radius;    /* m, to where the glow dies out */
    float core;      /* the share of that radius which is white */
    uint32_t colour; /* 0xRRGGBB */
    float opacity;
    float lift; /* m nearer the eye for the depth test, so that a surface does not slice it */
} Streak;

typedef struct Streaks {
    Streak list[MAX_STREAKS];
    int count;
} Streaks;

typedef struct Glow {
    Mesh mesh;
    GLuint program;
} Glow;

/* Any that there is no room for are left out. */
void streaks_add(Streaks *streaks, Streak streak);

Glow glow_create(void);

/* Blends them, in order, over all that is solid. */
void glow_draw(const Glow *glow, const Streaks *streaks);
