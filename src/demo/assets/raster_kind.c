/* Knows image and survey files by their signatures and extensions. */
#include "demo/assets/raster_kind.h"

#include "demo/assets/file.h"
#include "demo/base/memory.h"
#include "demo/platform/files.h"

#include <stdio.h>
#include <string.h>

static const char save_as_png[] = "save it as a PNG, with 16 bits if it has them";
static const char convert_survey[] = "convert it with gdal_translate -ot Float32 -of ENVI IN "
                                     "OUT.r32, or export it as a 16-bit grey PNG";
static const char unpack[] = "unpack it, and give the file inside";

const RasterKind raster_png = {"a PNG", NULL}, raster_jpeg = {"a JPEG", NULL};
const RasterKind raster_raw = {"a RAW heightmap", NULL}, raster_survey = {"an SRTM survey", NULL};

static const RasterKind tiff = {"a TIFF or GeoTIFF", convert_survey};
static const RasterKind grid = {"a GIS elevation grid", convert_survey};
static const RasterKind terragen = {"a Terragen terrain", convert_survey};
static const RasterKind exr = {"an OpenEXR image", save_as_png};
static const RasterKind hdr = {"a Radiance HDR image", save_as_png};
static const RasterKind webp = {"a WebP image", save_as_png};
static const RasterKind avif = {"an AVIF or HEIF image", save_as_png};
static const RasterKind gif = {"a GIF", save_as_png};
static const RasterKind bmp = {"a BMP", save_as_png};
static const RasterKind tga = {"a TGA", save_as_png};
static const RasterKind dds = {"a DDS texture", save_as_png};
static const RasterKind psd = {"a Photoshop document", save_as_png};
static const RasterKind netpbm = {"a Netpbm image", save_as_png};
static const RasterKind zip = {"a zip archive", unpack};
static const RasterKind gzip = {"a gzip archive", unpack};

static const struct {
    int offset;
    const char *bytes;
    const RasterKind *kind;
} signatures[] = {
    {0, "\x89PNG", &raster_png}, {0, "\xFF\xD8\xFF", &raster_jpeg},
    {0, "II*", &tiff},           {0, "v/1\x01", &exr},
    {8, "WEBP", &webp},          {0, "GIF8", &gif},
    {0, "8BPS", &psd},           {0, "PK\x03\x04", &zip},
    {0, "\x1F\x8B", &gzip},
};

static const struct {
    const char *extension;
    const RasterKind *kind;
} extensions[] = {
    {".raw", &raster_raw},    {".r8", &raster_raw}, {".r16", &raster_raw}, {".r32", &raster_raw},
    {".hgt", &raster_survey}, {".tif", &tiff},      {".tiff", &tiff},      {".asc", &grid},
    {".dem", &grid},          {".bil", &grid},      {".dt1", &grid},       {".dt2", &grid},
    {".ter", &terragen},      {".exr", &exr},       {".hdr", &hdr},        {".webp", &webp},
    {".avif", &avif},         {".heic", &avif},     {".bmp", &bmp},        {".tga", &tga},
    {".dds", &dds},           {".pgm", &netpbm},    {".ppm", &netpbm},     {".pfm", &netpbm},
};

static const RasterKind *kind_by_signature(const char *path)
{
    char start[32] = {0};
    /* Reading a pipe would use it up, or wait for ever. */
    FILE *file = files_stamp(path).kind == FILE_PLAIN ? fopen(path, "rb") : NULL;
    if (!file)
        return NULL;
    size_t count = fread(start, 1, sizeof start, file);
    fclose(file);
    for (int i = 0; i < COUNT_OF(signatures) && count > 0; i++) {
        const char *bytes = signatures[i].bytes;
        if (memcmp(start + signatures[i].offset, bytes, strlen(bytes)) == 0)
            return signatures[i].kind;
    }
    return NULL;
}

static const RasterKind *kind_by_extension(const char *path)
{
    for (int i = 0; i < COUNT_OF(extensions); i++)
        if (file_has_extension(path, extensions[i].extension))
            return extensions[i].kind;
    return NULL;
}

const RasterKind *raster_kind_of(const char *path)
{
    const RasterKind *named = kind_by_extension(path), *signed_as = kind_by_signature(path);
    /* Bare samples can begin with any short signature by chance. */
    bool is_bare = named == &raster_raw || named == &raster_survey;
    bool is_certain = signed_as == &raster_png || signed_as == &zip;
    return signed_as && (is_certain || !is_bare) ? signed_as : named;
}
