/* Checks an image's header against the limits, and only then decodes it. */
#include "demo/assets/raster.h"

#include "demo/assets/png_chunks.h"
#include "demo/assets/raster_kind.h"
#include "demo/platform/files.h"
#include "demo/platform/worker.h"

#include <stb_image.h>

/* stb_image holds no more channels than this, and counts their bytes in an int. */
static const double most_channels = 1 << 30, most_bytes = 2e9;

/* A JPEG takes a bit or more for each block of 8 x 8, which its decoder would invent if missing. */
static const double most_pixels_a_byte = 8 * 8 * 8;

static bool check_size(const Raster *raster, RasterUse use, Problem *problem)
{
    int least = use == RASTER_HEIGHTS ? 2 : 1;
    return (raster->columns >= least && raster->rows >= least &&
            raster->columns <= RASTER_MAX_SIDE && raster->rows <= RASTER_MAX_SIDE) ||
           FAIL(problem, "is %d x %d; resize it to between %d and %d pixels a side",
                raster->columns, raster->rows, least, RASTER_MAX_SIDE);
}

static bool read_png_header(Raster *raster, const char *path, RasterUse use, Problem *problem)
{
    PngHeader header;
    if (!png_read_header(path, &header))
        return FAIL(problem, "has a damaged header; export it again");
    *raster = (Raster){NULL, header.columns, header.rows, header.channels, header.bits, false};
    double channels = (double)header.columns * header.rows * header.channels;
    if (!check_size(raster, use, problem))
        return false;
    return (channels <= most_channels && channels * header.bits / 8 <= most_bytes) ||
           FAIL(problem,
                "is %d x %d, which is too large with a palette or with colour and alpha; save it "
                "as plain grey or RGB",
                header.columns, header.rows);
}

static bool read_jpeg_header(Raster *raster, const char *path, RasterUse use, Problem *problem)
{
    *raster = (Raster){.bits = 8, .is_jpeg = true};
    if (!stbi_info(path, &raster->columns, &raster->rows, &raster->channels))
        return FAIL(problem, "is a damaged JPEG, or a lossless, 12-bit or arithmetic-coded one; "
                             "export it as a PNG");
    if (!check_size(raster, use, problem))
        return false;
    double least_bytes = (double)raster->columns * raster->rows / most_pixels_a_byte;
    return (double)files_stamp(path).size >= least_bytes ||
           FAIL(problem, "is cut short; export it again");
}

static bool read_header(Raster *raster, const char *path, RasterUse use, Problem *problem)
{
    const RasterKind *kind = raster_kind_of(path);
    if (kind == &raster_png)
        return read_png_header(raster, path, use, problem);
    if (kind == &raster_jpeg)
        return read_jpeg_header(raster, path, use, problem);
    if (use == RASTER_COLOURS)
        return FAIL(problem, "is %s; save the colour map as a PNG or JPEG",
                    kind ? kind->name : "not a PNG or JPEG file");
    if (kind)
        return FAIL(problem, "is %s, which Amble does not read; %s", kind->name, kind->way_out);
    return FAIL(problem, "is not a PNG or JPEG file, nor named .raw, .r16, .r32 or .hgt; export "
                         "the heightmap as a 16-bit grey PNG, or give a mesh with --level");
}

/* Asking for a channel count keeps a transparent colour from adding one unannounced. */
static bool decode(Raster *raster, const char *path, RasterUse use, Problem *problem)
{
    int columns = 0, rows = 0, stored = 0;
    raster->channels = raster->channels < 3 ? 1 : 3;
    if (use == RASTER_COLOURS) {
        raster->channels = 4;
        raster->bits = 8;
    }
    raster->pixels = raster->bits == 16
                         ? (void *)stbi_load_16(path, &columns, &rows, &stored, raster->channels)
                         : stbi_load(path, &columns, &rows, &stored, raster->channels);
    /* A file that is being saved can change between its header and here. */
    return (raster->pixels && columns == raster->columns && rows == raster->rows) ||
           FAIL(problem, "is damaged or cut short; export it again");
}

typedef struct {
    const char *path;
    bool sound;
} Checkup;

static void check_png(void *context)
{
    Checkup *checkup = context;
    checkup->sound = png_is_sound(checkup->path);
}

bool raster_load(Raster *raster, const char *path, RasterUse use, Problem *problem)
{
    *raster = (Raster){0};
    if (!read_header(raster, path, use, problem))
        return false;
    /* stb_image ignores checksums, and a flipped bit often decodes to the wrong picture. */
    Checkup checkup = {path, .sound = true};
    Worker *checker = raster->is_jpeg ? NULL : worker_start(check_png, &checkup);
    bool decoded = decode(raster, path, use, problem);
    worker_finish(checker);
    if (decoded && checkup.sound)
        return true;
    raster_free(raster);
    return decoded && FAIL(problem, "is damaged, as its checksums show; export it again");
}

void raster_free(Raster *raster)
{
    stbi_image_free(raster->pixels);
    *raster = (Raster){0};
}
