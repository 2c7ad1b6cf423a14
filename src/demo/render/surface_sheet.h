/* surface_sheet.h: a grid of what the terrain's shader needs to know about the ground. It makes no
 * GL calls. */
#pragma once

#include "demo/base/memory.h"
#include "demo/game/scene.h"

#include <stdint.h>

typedef struct SurfaceTexel {
    uint8_t facing_sun; /* the cosine of the angle to it, or 0 behind a hill */
    uint8_t sunlit;     /* 0 in the shadow of a hill or tree */
    uint8_t steepness;  /* the sine of the slope */
    uint8_t growth;     /* a trail below a quarter, then from meadow up to forest floor */
} SurfaceTexel;

/* It owns nothing, so it can be the whole of a map or a piece of one. */
typedef struct SurfaceSheet {
    SurfaceTexel *texels;
    const float *heights; /* of the ground at each texel */
    int columns, rows;
    double left, top; /* m: the x and z of the first texel's centre */
    double step;      /* m between texels */
} SurfaceSheet;

static inline uint8_t share_to_byte(float share)
{
    return (uint8_t)(amb_clamp(share, 0, 1) * UINT8_MAX + 0.5f);
}

static inline size_t sheet_index(const SurfaceSheet *sheet, int column, int row)
{
    return (size_t)row * sheet->columns + column;
}

static inline amb_point sheet_point(const SurfaceSheet *sheet, int column, int row)
{
    return (amb_point){sheet->left + column * sheet->step,
                       sheet->heights[sheet_index(sheet, column, row)],
                       sheet->top + row * sheet->step};
}

/* Lights a texel whose ground falls by so much a metre towards +X and towards +Z. Its `sunlit` must
 * have the hills' shadows, and no others yet. */
static inline void texel_set_slope(SurfaceTexel *texel, float fall_x, float fall_z, amb_vec3 sun)
{
    float grade_squared = fall_x * fall_x + fall_z * fall_z;
    float flatness = 1 / sqrtf(1 + grade_squared);
    texel->facing_sun = share_to_byte(amb_dot((amb_vec3){fall_x, 1, fall_z}, sun) * flatness *
                                      amb_min((float)texel->sunlit / 128, 1));
    texel->steepness = share_to_byte(sqrtf(grade_squared) * flatness);
}

void sheet_bake_growth(const SurfaceSheet *sheet, const Scene *scene);

/* Writes each texel's depth, squeezed into a byte with most precision at the shore. */
void sheet_bake_water(const SurfaceSheet *sheet, const Scene *scene, uint8_t *depths);

/* Sets `sunlit`. The sheet must be of the whole terrain. */
void sheet_bake_hill_shadows(const SurfaceSheet *sheet, amb_vec3 sun);

/* Darkens `sunlit` under the props and the level. */
void sheet_add_object_shadows(const SurfaceSheet *sheet, const Scene *scene);

/* From 0 to 1, between texels; beyond the edge, as at the edge. */
float sheet_sunlight(const SurfaceSheet *sheet, double x, double z);
