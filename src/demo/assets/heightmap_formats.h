/* heightmap_formats.h: the readers behind heightmap.h. Their messages leave the path to it. */
#pragma once

#include "demo/assets/raster.h"
#include "demo/assets/settings.h"
#include "demo/base/memory.h"

/* What a file holds. The caller frees the values, even after a failure. */
typedef struct Samples {
    float *values; /* row after row; NAN for a void */
    int columns, rows;
    double white;   /* the value that stands for terrain.height; 0 if they are metres */
    double cell;    /* m; a reader leaves it alone unless its format has one */
    bool is_coarse; /* with 8 bits or fewer */
} Samples;

/* Gives them a size, and room for their values. */
static inline void samples_allocate(Samples *samples, int columns, int rows)
{
    samples->values = allocate((size_t)columns * rows, sizeof(float));
    samples->columns = columns;
    samples->rows = rows;
}

static inline size_t samples_count(const Samples *samples)
{
    return (size_t)samples->columns * samples->rows;
}

bool heightmap_read_image(const char *path, int encoding, Samples *samples, Problem *problem);
bool heightmap_read_raw(const char *path, const TerrainSettings *settings, Samples *samples,
                        Problem *problem);
bool heightmap_read_survey(const char *path, Samples *samples, Problem *problem);

/* How bare samples lie in a file. */
typedef struct RawLayout {
    int columns, rows;
    int depth, byte_order; /* as in TerrainSettings */
} RawLayout;

bool heightmap_read_layout(const char *path, RawLayout layout, Samples *samples, Problem *problem);

/* Reads a Terrarium or Mapbox tile, which has three channels. */
bool heightmap_decode_tile(const Raster *image, int encoding, Samples *samples, Problem *problem);

/* The name of the encoding in which three channels look like land; NULL if neither does. */
const char *heightmap_fitting_encoding(const Raster *image);

/* Takes time in proportion to the samples. One of them at least must be known. */
void heightmap_fill_voids(Samples *samples);
