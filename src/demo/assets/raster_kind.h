/* raster_kind.h: tells apart the kinds of file that people bring as heightmaps. */
#pragma once

typedef struct RasterKind {
    const char *name;    /* as it follows "is" */
    const char *way_out; /* NULL for those that are read */
} RasterKind;

extern const RasterKind raster_png, raster_jpeg, raster_raw, raster_survey;

/* Judges by the file's first bytes and by its name. NULL if it is none that is known. */
const RasterKind *raster_kind_of(const char *path);
