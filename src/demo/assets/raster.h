/* raster.h: a PNG or JPEG file as pixels, for the terrain's heights or its colours. */
#pragma once

#include "demo/base/problem.h"

#include <stddef.h>
#include <stdint.h>

enum { RASTER_MAX_SIDE = 16385 };

typedef enum RasterUse {
    RASTER_HEIGHTS, /* one channel or three, with all their bits, and 2 pixels a side or more */
    RASTER_COLOURS, /* four channels of 8 bits */
} RasterUse;

typedef struct Raster {
    void *pixels; /* from the top row */
    int columns, rows, channels;
    int bits; /* of each channel in the file; those with under 8 are stretched to fill a byte */
    bool is_jpeg;
} Raster;

/* The message leaves the path to the caller. */
bool raster_load(Raster *raster, const char *path, RasterUse use, Problem *problem);

void raster_free(Raster *raster);

static inline int raster_channel(const Raster *raster, size_t pixel, int channel)
{
    size_t index = pixel * raster->channels + channel;
    return raster->bits == 16 ? ((const uint16_t *)raster->pixels)[index]
                              : ((const uint8_t *)raster->pixels)[index];
}
