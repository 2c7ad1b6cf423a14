/* Bakes growth and shadows into a sheet. */
#include "demo/render/surface_sheet.h"

#include "demo/base/noise.h"
#include "demo/base/order.h"
#include "demo/game/props.h"
#include "demo/game/woodland.h"

#include "demo/render/shade.h"

/* m from its foot that a prop's shadow is followed. */
static const float usual_shadow = 24;

/* m across the lighter and darker swathes that keep distant grass from looking bare. */
static const double mottle_size = 13;

/* Each kind's shadow is that of a row of balls up its trunk, in metres at a scale of 1. */
static const struct {
    float height, radius;
} crowns[PROP_KIND_COUNT][3] = {
    [PROP_PINE] = {{2.4f, 1.9f}, {4.6f, 1.4f}, {6.6f, 0.8f}},
    [PROP_OAK] = {{1, 0.55f}, {2.2f, 0.55f}, {4.4f, 2.6f}},
    [PROP_ASPEN] = {{1, 0.5f}, {3.4f, 1.5f}, {5.2f, 1.4f}},
    [PROP_BUSH] = {{0.5f, 0.9f}},
    [PROP_BOULDER] = {{0.5f, 0.9f}},
    [PROP_CRAG] = {{0.5f, 0.8f}, {1.4f, 0.6f}},
};

void sheet_bake_growth(const SurfaceSheet *sheet, const Scene *scene)
{
    float *woodland = allocate(2 * (size_t)sheet->columns, sizeof *woodland),
          *mottle = woodland + sheet->columns;
    /* Texels too coarse to hold it would turn it to speckle. */
    const float mottling = sheet->step < mottle_size / 3 ? 0.32f : 0;
    for (int row = 0; row < sheet->rows; row++) {
        amb_point first = sheet_point(sheet, 0, row);
        woodland_row(scene, first, sheet->step, woodland, sheet->columns);
        noise_row(mottle, sheet->columns, (float)(first.x / mottle_size),
                  (float)(sheet->step / mottle_size), (float)(first.z / mottle_size), 24);
        SurfaceTexel *texels = sheet->texels + sheet_index(sheet, 0, row);
        for (int column = 0; column < sheet->columns; column++) {
            float growth =
                0.5f + 0.5f * amb_clamp(woodland[column] + mottling * mottle[column], 0, 1);
            if (scene->is_island)
                growth = amb_min(
                    growth,
                    0.2f * scene_trail_distance(scene, first.x + column * sheet->step, first.z));
            texels[column].growth = share_to_byte(growth);
        }
    }
    free(woodland);
}

void sheet_bake_water(const SurfaceSheet *sheet, const Scene *scene, uint8_t *depths)
{
    const float level = (float)scene->world.water_level;
    for (size_t i = 0; i < sheet_index(sheet, 0, sheet->rows); i++) {
        float depth = level - sheet->heights[i];
        depths[i] = share_to_byte(0.5f + 0.5f * depth / (fabsf(depth) + 0.6f));
    }
}

/* Sweeps away from the sun, carrying along the height below which the air is in shadow. Each texel
 * takes that from its two neighbours on the sun's side. */
void sheet_bake_hill_shadows(const SurfaceSheet *sheet, amb_vec3 sun)
{
    const float run = fabsf(sun.x) + fabsf(sun.z);
    const float share = fabsf(sun.z) / run, drop = sun.y * (float)sheet->step / run;
    const float softness = amb_max(2 * drop, (float)sheet->step);
    const int first = sun.x > 0 ? sheet->columns - 1 : 0, onwards = sun.x > 0 ? -1 : 1;
    float *ceilings = allocate(sheet->columns, sizeof *ceilings);
    for (int passed = 0; passed < sheet->rows; passed++) {
        const size_t start = sheet_index(sheet, 0, sun.z > 0 ? sheet->rows - 1 - passed : passed);
        const float *heights = sheet->heights + start;
        SurfaceTexel *texels = sheet->texels + start;
        float beside = heights[first];
        for (int column = first; column >= 0 && column < sheet->columns; column += onwards) {
            float above = passed > 0 ? ceilings[column] : heights[column];
            float ceiling = beside * (1 - share) + (above * share - drop);
            texels[column].sunlit = share_to_byte(1 - (ceiling - heights[column]) / softness);
            ceilings[column] = beside = amb_max(ceiling, heights[column]);
        }
    }
    free(ceilings);
}

/* For a length that would do with the sun half way up the sky. */
static float stretched(amb_vec3 sun, float length)
{
    return length * amb_clamp(0.6f / sun.y, 1, 4);
}

static void shade_under_ball(const SurfaceSheet *sheet, amb_vec3 sun, amb_point foot, float height,
                             float radius)
{
    amb_point centre = amb_offset(foot, (amb_vec3){0, height, 0});
    amb_point middle = amb_offset(centre, amb_scale(sun, -height / sun.y));
    int mid_column = (int)floor((middle.x - sheet->left) / sheet->step);
    int mid_row = (int)floor((middle.z - sheet->top) / sheet->step);
    /* A slope stretches the shadow and moves it. */
    int reach = 1 + (int)(stretched(sun, 2 * radius + 0.7f * height) / sheet->step);
    int last_column = least(mid_column + reach, sheet->columns - 1);
    int last_row = least(mid_row + reach, sheet->rows - 1);
    float blur = amb_max(0.7f * (float)sheet->step, 0.3f);

    for (int row = greatest(mid_row - reach, 0); row <= last_row; row++) {
        for (int column = greatest(mid_column - reach, 0); column <= last_column; column++) {
            amb_vec3 to_centre = amb_between(sheet_point(sheet, column, row), centre);
            float miss = amb_length(amb_cross(to_centre, sun));
            uint8_t *sunlit = &sheet->texels[sheet_index(sheet, column, row)].sunlit;
            *sunlit = (uint8_t)least(*sunlit, share_to_byte(0.5f + (miss - radius) / (2 * blur)));
        }
    }
}

static void shade_under_site(const SurfaceSheet *sheet, const Scene *scene, PropSite site)
{
    Prop prop;
    if (!props_grow(scene, site, &prop))
        return;
    for (int i = 0; i < COUNT_OF(crowns[0]) && crowns[prop.kind][i].radius > 0; i++)
        shade_under_ball(sheet, scene->sun, prop.position, crowns[prop.kind][i].height * prop.scale,
                         crowns[prop.kind][i].radius * prop.scale);
}

static void add_prop_shadows(const SurfaceSheet *sheet, const Scene *scene)
{
    const double longest_shadow = stretched(scene->sun, usual_shadow);
    amb_point end = sheet_point(sheet, sheet->columns - 1, sheet->rows - 1);
    int first_column = props_site_at(LAYER_SCENERY, sheet->left - longest_shadow);
    int first_row = props_site_at(LAYER_SCENERY, sheet->top - longest_shadow);
    int last_column = props_site_at(LAYER_SCENERY, end.x + longest_shadow);
    int last_row = props_site_at(LAYER_SCENERY, end.z + longest_shadow);
    for (int row = first_row; row <= last_row; row++)
        for (int column = first_column; column <= last_column; column++)
            shade_under_site(sheet, scene, props_site(LAYER_SCENERY, column, row));
}

static void add_level_shadows(const SurfaceSheet *sheet, const Scene *scene)
{
    /* m; a ray that started on a floor lying on the ground might be stopped by it. */
    const amb_vec3 clearance = {0, 0.05f, 0};
    for (int row = 0; row < sheet->rows; row++)
        for (int column = 0; column < sheet->columns; column++)
            if (shade_sunlight(scene, amb_offset(sheet_point(sheet, column, row), clearance)) < 1)
                sheet->texels[sheet_index(sheet, column, row)].sunlit = 0;
}

void sheet_add_object_shadows(const SurfaceSheet *sheet, const Scene *scene)
{
    add_prop_shadows(sheet, scene);
    if (scene->level_solids)
        add_level_shadows(sheet, scene);
}

float sheet_sunlight(const SurfaceSheet *sheet, double x, double z)
{
    double u = fmin(fmax((x - sheet->left) / sheet->step, 0), sheet->columns - 1);
    double v = fmin(fmax((z - sheet->top) / sheet->step, 0), sheet->rows - 1);
    int column = (int)u, row = (int)v, next = least(column + 1, sheet->columns - 1);
    float rows[2];
    for (int i = 0; i < 2; i++) {
        const SurfaceTexel *texels =
            sheet->texels + sheet_index(sheet, 0, least(row + i, sheet->rows - 1));
        rows[i] = amb_lerp(texels[column].sunlit, texels[next].sunlit, (float)(u - column));
    }
    return amb_lerp(rows[0], rows[1], (float)(v - row)) / UINT8_MAX;
}
