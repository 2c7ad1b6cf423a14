/* Reads Terrarium and Mapbox tiles, which spread a height over red, green and blue. */
#include "demo/assets/heightmap_formats.h"

#include "demo/base/height_range.h"

static const struct {
    const char *name;
    double lowest, step; /* m: the height of black, and of one step of blue */
} encodings[] = {
    [ENCODING_TERRARIUM] = {"terrarium", -32768, 1.0 / 256},
    [ENCODING_MAPBOX] = {"mapbox", -10000, 0.1},
};

/* m. A guess must keep to the Earth, but a user who names the encoding may have Mars. */
static const HeightRange earthly = {-11500, 9000}, possible = {-12000, 22000};

/* m between neighbours, on average. One step of red is 256 m or more, so pictures are rougher. */
static const double roughest_land = 200;

/* NAN for a void: black, which servers send where they have no data, or a stray pixel. */
static float height_at(const Raster *image, size_t pixel, int encoding, HeightRange allowed)
{
    int code = 0;
    for (int channel = 0; channel < 3; channel++)
        code = code << 8 | raster_channel(image, pixel, channel) >> (image->bits - 8);
    float height = (float)(encodings[encoding].lowest + code * encodings[encoding].step);
    return code > 0 && height >= allowed.low && height <= allowed.high ? height : NAN;
}

static bool is_black(const Raster *image, size_t pixel)
{
    return !raster_channel(image, pixel, 0) && !raster_channel(image, pixel, 1) &&
           !raster_channel(image, pixel, 2);
}

typedef struct {
    double stray_share; /* of the pixels that are not black */
    double roughness;   /* m */
} Fit;

static Fit measure_fit(const Raster *image, int encoding, HeightRange allowed)
{
    double known = 0, strays = 0, steps = 0;
    float before = NAN;
    for (size_t i = 0; i < (size_t)image->columns * image->rows; i++) {
        float height = height_at(image, i, encoding, allowed);
        known += !isnan(height);
        strays += isnan(height) && !is_black(image, i);
        if (i % image->columns > 0 && !isnan(height - before))
            steps += fabsf(height - before);
        before = height;
    }
    return (Fit){strays / fmax(known + strays, 1), steps / fmax(known, 1)};
}

const char *heightmap_fitting_encoding(const Raster *image)
{
    for (int encoding = ENCODING_TERRARIUM; encoding < COUNT_OF(encodings); encoding++) {
        Fit fit = measure_fit(image, encoding, earthly);
        /* A few pixels say little about roughness, and may be far apart. */
        bool is_smooth = fit.roughness < roughest_land || image->columns < 32;
        if (fit.stray_share < 0.01 && is_smooth && !image->is_jpeg)
            return encodings[encoding].name;
    }
    return NULL;
}

static bool check_encoding(const Raster *image, int encoding, Problem *problem)
{
    if (measure_fit(image, encoding, possible).stray_share < 0.1)
        return true;
    const char *given = encodings[encoding].name, *fitting = heightmap_fitting_encoding(image);
    if (fitting)
        return FAIL(problem, "has impossible heights as a %s tile; use --set terrain.encoding=%s",
                    given, fitting);
    return FAIL(problem,
                "has impossible heights as a %s tile; use --set terrain.encoding=grey for a grey "
                "image, or give a colour map with --texture",
                given);
}

bool heightmap_decode_tile(const Raster *image, int encoding, Samples *samples, Problem *problem)
{
    if (!check_encoding(image, encoding, problem))
        return false;
    samples_allocate(samples, image->columns, image->rows);
    for (size_t i = 0; i < samples_count(samples); i++)
        samples->values[i] = height_at(image, i, encoding, possible);
    /* A tile does not say how wide it is. A flat one would shrink to nothing, but for the limit. */
    HeightRange range = range_of(samples->values, samples_count(samples));
    double longer_side = 10 * ((double)range.high - range.low);
    samples->cell = fmax(longer_side / (fmax(image->columns, image->rows) - 1), 1);
    return true;
}
