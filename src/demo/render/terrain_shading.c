/* Works out what a patch can do without. The limits here are those of terrain.glsl, with the most
 * that its grain can add. */
#include "demo/render/terrain_shading.h"

#include "demo/base/order.h"

static const float grain_range = 70; /* m */
static const float highest_sand = 2; /* m over the water */
static const float lowest_snow = 6,
                   lowest_scree = 40; /* m under the snow line, at a climate's scale of 1 */
static const float steepest_soil = 0.68f, steepest_high_soil = 0.44f; /* rise over run */

/* m; the range of cells whose vertices are about as dense as the surface map's texels. */
static const double finest_cell = 0.5, coarsest_cell = 1.25;

typedef struct {
    bool is_near, is_plain, has_every_sample, is_within_close_up, reaches_close_up;
} Traits;

/* No less than the surface map's, which measures slopes over up to 2 m either way. */
static float steepest_grade(const amb_heightfield *field, const Patch *patch)
{
    const int margin = (int)ceil(2 / field->cell);
    const int left = greatest(patch->column - margin, 0), top = greatest(patch->row - margin, 0);
    const int right = least(patch->column + PATCH_CELLS + margin, field->columns - 1);
    const int bottom = least(patch->row + PATCH_CELLS + margin, field->rows - 1);
    float along_x = 0, along_z = 0;
    for (int row = top; row < bottom; row++) {
        const float *heights = field->heights + (size_t)row * field->columns;
        for (int column = left; column < right; column++) {
            along_x = amb_max(along_x, fabsf(heights[column + 1] - heights[column]));
            along_z = amb_max(along_z, fabsf(heights[column + field->columns] - heights[column]));
        }
    }
    return hypotf(along_x, along_z) / (float)field->cell;
}

static bool is_plain(const Patch *patch, const Scene *scene)
{
    const float below_snow = (scene->snow_line - patch->heights.high) / scene->climate_scale;
    return patch->square.level == 0 && scene->field.cell >= finest_cell &&
           below_snow > lowest_snow &&
           patch->heights.low > scene->world.water_level + highest_sand &&
           steepest_grade(&scene->field, patch) <
               (below_snow > lowest_scree ? steepest_soil : steepest_high_soil);
}

/* A GPU gains nothing from the short cuts. */
static unsigned variant_for(Traits traits, const Scene *scene, const SurfaceMap *surface,
                            const Tier *tier)
{
    const bool blends = surface->close_up && traits.reaches_close_up;
    if (!traits.is_near)
        return blends ? GROUND_BLENDED : 0;
    if (surface->close_up && (!traits.is_within_close_up || tier->soft_shadows))
        return GROUND_NEAR | GROUND_BLENDED;
    if (tier->soft_shadows)
        return GROUND_NEAR;
    return GROUND_NEAR | (surface->close_up ? GROUND_CLOSE_UP : 0) |
           (traits.is_plain && !scene->colours.pixels ? GROUND_PLAIN : 0) |
           (traits.has_every_sample && scene->field.cell <= coarsest_cell ? GROUND_AT_VERTICES : 0);
}

unsigned shading_of(const Patch *patch, const Scene *scene, const SurfaceMap *surface,
                    const Tier *tier)
{
    const Box box = patch->box;
    const float distance = box_level_distance(box, (amb_vec3){0, 0, 0});
    const Traits traits = {
        .is_near = distance < grain_range,
        .is_plain = distance < grain_range && is_plain(patch, scene),
        .has_every_sample = patch->has_every_sample,
        .is_within_close_up = box_level_reach(box) <= CLOSE_UP_FADE,
        .reaches_close_up = distance < CLOSE_UP_END,
    };
    return variant_for(traits, scene, surface, tier);
}

unsigned shading_with_figure(unsigned variant)
{
    return variant & GROUND_NEAR ? (variant & ~(unsigned)GROUND_PLAIN) | GROUND_FIGURE : variant;
}

bool shading_is_possible(unsigned variant, const Scene *scene, const SurfaceMap *surface,
                         const Tier *tier)
{
    for (unsigned bits = 0; bits < 1 << 5; bits++) {
        const Traits traits = {bits & 1, bits & 2, bits & 4, bits & 8, bits & 16};
        const unsigned given = variant_for(traits, scene, surface, tier);
        if (variant == given || variant == shading_with_figure(given))
            return true;
    }
    return false;
}
