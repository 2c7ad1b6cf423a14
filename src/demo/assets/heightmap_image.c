/* Reads a grey image with all of its bits, and passes a map tile on. */
#include "demo/assets/heightmap_formats.h"

#include "demo/base/order.h"
#include "demo/platform/worker.h"

/* How far apart, out of 255, a grey image's channels may be. Dithering leaves a little colour
 * anywhere, and JPEG can leave more at a few pixels. */
static const double grey_tolerance = 8, jpeg_tolerance = 48;

/* The gaps between each pixel's channels, out of 255. */
typedef struct {
    double widest, mean;
} Tint;

static Tint measure_tint(const Raster *image)
{
    size_t count = (size_t)image->columns * image->rows;
    int64_t total = 0;
    int widest = 0;
    for (size_t i = 0; i < count && image->channels == 3; i++) {
        int green = raster_channel(image, i, 1);
        int gap = greatest(abs(raster_channel(image, i, 0) - green),
                           abs(raster_channel(image, i, 2) - green));
        widest = greatest(widest, gap);
        total += gap;
    }
    double unit = image->bits == 16 ? 257 : 1;
    return (Tint){widest / unit, (double)total / (double)count / unit};
}

static bool check_grey(const Raster *image, Problem *problem)
{
    Tint tint = measure_tint(image);
    if (tint.mean <= grey_tolerance &&
        tint.widest <= (image->is_jpeg ? jpeg_tolerance : grey_tolerance))
        return true;
    const char *fitting = heightmap_fitting_encoding(image);
    if (fitting)
        return FAIL(problem,
                    "is in colour, and looks like a map tile; add --set "
                    "terrain.encoding=%s",
                    fitting);
    return FAIL(problem, "is in colour, and no terrain.encoding fits it; export the heights as a "
                         "grey image, or give a colour map with --texture");
}

/* Brightness is what a JPEG keeps best, and is exact for a grey pixel. */
static int grey_at(const Raster *image, size_t pixel)
{
    if (image->channels == 1)
        return raster_channel(image, pixel, 0);
    return (77 * raster_channel(image, pixel, 0) + 150 * raster_channel(image, pixel, 1) +
            29 * raster_channel(image, pixel, 2) + 128) /
           256;
}

typedef struct {
    const Raster *image;
    float *values;
    float stretch; /* by which the decoder multiplied the stored values */
} Copy;

static void copy_row(void *context, int row)
{
    const Copy copy = *(const Copy *)context;
    const Raster image = *copy.image;
    size_t first = (size_t)row * image.columns;
    for (size_t i = first; i < first + image.columns; i++)
        copy.values[i] = (float)grey_at(&image, i) / copy.stretch;
}

static bool decode_grey(const Raster *image, Samples *samples, Problem *problem)
{
    if (!check_grey(image, problem))
        return false;
    samples_allocate(samples, image->columns, image->rows);
    samples->white = (1 << image->bits) - 1;
    samples->is_coarse = image->bits <= 8;
    Copy copy = {image, samples->values, samples->is_coarse ? 255 / (float)samples->white : 1};
    workers_share(image->rows, copy_row, &copy);
    return true;
}

static bool check_may_be_tile(const Raster *image, Problem *problem)
{
    if (measure_tint(image).widest == 0)
        return FAIL(problem, "is grey, so it is not a map tile; use --set terrain.encoding=grey");
    return !image->is_jpeg ||
           FAIL(problem, "is a JPEG, whose losses ruin a map tile; fetch the tile as a PNG, or use "
                         "--set terrain.encoding=grey if it is not one");
}

bool heightmap_read_image(const char *path, int encoding, Samples *samples, Problem *problem)
{
    Raster image;
    if (!raster_load(&image, path, RASTER_HEIGHTS, problem))
        return false;
    bool read = encoding == ENCODING_GREY
                    ? decode_grey(&image, samples, problem)
                    : check_may_be_tile(&image, problem) &&
                          heightmap_decode_tile(&image, encoding, samples, problem);
    raster_free(&image);
    return read;
}
