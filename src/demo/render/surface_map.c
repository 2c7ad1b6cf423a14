/* Bakes the whole terrain's surface, in bands that are shared among the cores. */
#include "demo/render/surface_map.h"

#include "demo/base/order.h"
#include "demo/platform/worker.h"

enum { MAX_TEXELS = 2049 * 2049, BAND_ROWS = 128 };

/* m; texels larger than this blur a tree's shadow away, and need a close-up. */
static const double coarsest_step = 1.5;

typedef struct {
    const Scene *scene;
    const SurfaceMap *map;
} Bake;

static void bake_slopes(const SurfaceSheet *sheet, int row, amb_vec3 sun)
{
    const int last = sheet->columns - 1;
    const int row_before = greatest(row - 1, 0), row_after = least(row + 1, sheet->rows - 1);
    const float *before = sheet->heights + sheet_index(sheet, 0, row_before);
    const float *heights = sheet->heights + sheet_index(sheet, 0, row);
    const float *after = sheet->heights + sheet_index(sheet, 0, row_after);
    const float per_step = 1 / (float)sheet->step;
    const float per_span_z = per_step / (float)(row_after - row_before);
    SurfaceTexel *texels = sheet->texels + sheet_index(sheet, 0, row);
    for (int column = 0; column <= last; column++) {
        int left = greatest(column - 1, 0), right = least(column + 1, last);
        float per_span_x = right - left == 2 ? per_step / 2 : per_step;
        texel_set_slope(&texels[column], (heights[left] - heights[right]) * per_span_x,
                        (before[column] - after[column]) * per_span_z, sun);
    }
}

static void bake_band(void *context, int index)
{
    const Bake *bake = context;
    const SurfaceSheet *whole = &bake->map->whole;
    const int first_row = index * BAND_ROWS;
    const size_t first = sheet_index(whole, 0, first_row);
    SurfaceSheet band = *whole;
    band.texels += first;
    band.heights += first;
    band.rows = least(BAND_ROWS, whole->rows - first_row);
    band.top += first_row * whole->step;

    for (int row = 0; row < band.rows; row++)
        bake_slopes(whole, first_row + row, bake->scene->sun);
    sheet_bake_growth(&band, bake->scene);
    if (!bake->map->close_up)
        sheet_add_object_shadows(&band, bake->scene);
    if (bake->map->water_depths)
        sheet_bake_water(&band, bake->scene, bake->map->water_depths + first);
}

/* A texel for each sample of the finest level that is small enough. */
static SurfaceSheet lay_out(const Scene *scene, const HeightPyramid *pyramid)
{
    const HeightLevel *level = pyramid->levels;
    double step = scene->field.cell;
    for (; level->columns * level->rows > MAX_TEXELS; level++)
        step *= 2;
    return (SurfaceSheet){
        .texels = allocate((size_t)level->columns * level->rows, sizeof(SurfaceTexel)),
        .heights = level->heights,
        .columns = level->columns,
        .rows = level->rows,
        .left = -scene->half_width,
        .top = -scene->half_length,
        .step = step,
    };
}

/* With no terrain, all is in the sun, and any water is deep. */
static SurfaceMap blank_map(const Scene *scene)
{
    SurfaceMap map = {
        .whole = {allocate(1, sizeof(SurfaceTexel)), .columns = 1, .rows = 1, .step = 1}};
    map.whole.texels->sunlit = UINT8_MAX;
    if (isfinite(scene->world.water_level)) {
        map.water_depths = allocate(1, 1);
        *map.water_depths = UINT8_MAX;
    }
    return map;
}

SurfaceMap surface_map_bake(const Scene *scene, const HeightPyramid *pyramid)
{
    if (!scene->world.terrain)
        return blank_map(scene);
    SurfaceMap map = {.whole = lay_out(scene, pyramid)};
    if (map.whole.step > coarsest_step)
        map.close_up = close_up_create(scene, map.whole);
    if (isfinite(scene->world.water_level))
        map.water_depths = allocate(map.whole.rows, map.whole.columns);
    sheet_bake_hill_shadows(&map.whole, scene->sun);
    workers_share((map.whole.rows - 1) / BAND_ROWS + 1, bake_band, &(Bake){scene, &map});
    return map;
}

void surface_map_free(SurfaceMap *map)
{
    free(map->whole.texels);
    free(map->close_up);
    free(map->water_depths);
    *map = (SurfaceMap){0};
}

float surface_map_sunlight(const SurfaceMap *map, double x, double z)
{
    return map->close_up ? close_up_sunlight(map->close_up, x, z)
                         : sheet_sunlight(&map->whole, x, z);
}

vec4s surface_map_placement(const SurfaceMap *map, amb_point from)
{
    const SurfaceSheet *whole = &map->whole;
    return (vec4s){{
        (float)(1 / (whole->step * whole->columns)),
        (float)(1 / (whole->step * whole->rows)),
        (float)(((from.x - whole->left) / whole->step + 0.5) / whole->columns),
        (float)(((from.z - whole->top) / whole->step + 0.5) / whole->rows),
    }};
}
