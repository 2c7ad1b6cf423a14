/* Chooses a heightmap's reader, and turns what it stores into metres. */
#include "demo/assets/heightmap.h"

#include "demo/assets/file.h"
#include "demo/assets/heightmap_formats.h"
#include "demo/assets/raster_kind.h"
#include "demo/base/height_range.h"
#include "demo/platform/worker.h"

#include <stdlib.h>

/* m; above this, 8 bits leave steps that can be seen and felt. */
static const double max_8_bit_height = 100;

bool heightmap_recognise(const char *path)
{
    /* An image with no signature is a damaged one, which is best explained as that. */
    return raster_kind_of(path) || file_has_extension(path, ".png") ||
           file_has_extension(path, ".jpg") || file_has_extension(path, ".jpeg");
}

static bool read_format(const char *path, const TerrainSettings *settings, Samples *samples,
                        Problem *problem)
{
    const RasterKind *kind = raster_kind_of(path);
    bool has_raw_size = settings->raw_columns > 0 || settings->raw_rows > 0;
    if (kind == &raster_raw || (!kind && has_raw_size))
        return heightmap_read_raw(path, settings, samples, problem);
    if (kind == &raster_survey)
        return heightmap_read_survey(path, samples, problem);
    return heightmap_read_image(path, settings->encoding, samples, problem);
}

static bool check_not_all_void(const Samples *samples, Problem *problem)
{
    for (size_t i = 0; i < samples_count(samples); i++)
        if (!isnan(samples->values[i]))
            return true;
    return FAIL(problem, "has only voids, and no heights; choose a map with land in it");
}

static bool read_samples(const char *path, const TerrainSettings *settings, Samples *samples,
                         Problem *problem)
{
    if (!file_check(path, problem))
        return false;
    if (read_format(path, settings, samples, problem) && check_not_all_void(samples, problem))
        return true;
    free(samples->values);
    return FAIL_AT(problem, "%s", path);
}

bool heightmap_inspect(const char *path, const TerrainSettings *settings, HeightmapFacts *facts,
                       Problem *problem)
{
    Samples samples = {0};
    if (!read_samples(path, settings, &samples, problem))
        return false;
    HeightRange range = range_of(samples.values, samples_count(&samples));
    *facts = (HeightmapFacts){samples.columns, samples.rows, range.low, range.high};
    free(samples.values);
    return true;
}

static double height_of_white(const Samples *samples, const TerrainSettings *settings, double cell)
{
    if (!isnan(settings->height))
        return settings->height;
    double tenth = (fmax(samples->columns, samples->rows) - 1) * cell / 10;
    return samples->is_coarse ? fmin(tenth, max_8_bit_height) : tenth;
}

typedef struct {
    Samples *samples;
    double metres; /* for each unit */
} Scaling;

static void scale_row(void *context, int row)
{
    const Scaling *scaling = context;
    float *values = scaling->samples->values + (size_t)row * scaling->samples->columns;
    for (int column = 0; column < scaling->samples->columns; column++)
        values[column] = (float)(values[column] * scaling->metres);
}

bool heightmap_load(const char *path, const TerrainSettings *settings, amb_heightfield *field,
                    Problem *problem)
{
    Samples samples = {.cell = 1};
    if (!read_samples(path, settings, &samples, problem))
        return false;
    if (samples.white <= 1) /* only metres and floats have voids */
        heightmap_fill_voids(&samples);
    double cell = isnan(settings->cell) ? samples.cell : settings->cell;
    if (samples.white > 0) {
        Scaling scaling = {&samples, height_of_white(&samples, settings, cell) / samples.white};
        workers_share(samples.rows, scale_row, &scaling);
    }
    *field = (amb_heightfield){samples.values, samples.columns, samples.rows, cell};
    return true;
}
