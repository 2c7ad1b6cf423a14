/* figure.h: draws a posed character, and the mask of its shadow. */
#pragma once

#include "demo/render/gl.h"
#include "demo/render/silhouette.h"
#include "demo/render/tier.h"

/* The shader's variants are the combinations of these. */
enum {
    FIGURE_TEXTURED = 1,
    FIGURE_SEE_THROUGH = 2,
    FIGURE_SILHOUETTE = 4,
    FIGURE_DEPTH = 8,
    FIGURE_VARIANTS = 16
};

typedef struct Figure {
    const Model *model;
    Mesh mesh;
    GLuint programs[FIGURE_VARIANTS]; /* 0 for those that no part needs */
    GLuint *textures;
    GLuint joints;      /* a buffer of matrices */
    GLuint shadow_mask; /* a framebuffer */
    int shadow_side;    /* pixels */
    vec4s *balls;       /* for silhouette_of */
} Figure;

/* Borrows the model. */
Figure figure_create(const Model *model, const Tier *tier);

void figure_free(Figure *figure);

/* Takes the pose for this frame's draws, and draws its shadow's mask. That changes the framebuffer
 * and the viewport. */
void figure_prepare(const Figure *figure, const Pose *pose);

/* Draws its depths alone. With that done first, each pixel of it is shaded only once, which pays
 * when it is close, and is needed if it is not opaque. */
void figure_draw_depth(const Figure *figure);

/* Under 1, it is blended with whatever has been drawn. */
void figure_draw(const Figure *figure, float opacity);
