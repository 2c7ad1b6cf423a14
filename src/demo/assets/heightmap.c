/* Turns a grey image into heights, keeping all of its bits. */
#include "demo/assets/heightmap.h"

#include "demo/assets/file.h"
#include "demo/base/memory.h"

#include <stb_image.h>
#include <stdint.h>
#include <string.h>

/* Above this, 8 bits leave steps that can be seen and felt. */
static const double max_8_bit_height = 100;

/* How far apart a grey pixel's channels may be: JPEG and dithering leave a little colour. */
static const int grey_tolerance = 8 * 257;

typedef struct {
    uint16_t *samples; /* 8-bit values are stretched to fill 16 */
    int columns, rows, channels;
    bool has_16_bits;
} Image;

/* stb_image has no signature for TGA, and hands back 16-bit PGM with its bytes swapped. */
static bool is_png_or_jpeg(FILE *file)
{
    unsigned char start[4] = {0};
    size_t count = fread(start, 1, sizeof start, file);
    return fseek(file, 0, SEEK_SET) == 0 && count == sizeof start &&
           (memcmp(start, "\x89PNG", 4) == 0 || memcmp(start, "\xFF\xD8\xFF", 3) == 0);
}

static bool decode(FILE *file, Image *image, Problem *problem)
{
    if (!is_png_or_jpeg(file))
        return FAIL(problem, "is not a PNG or JPEG file; export the heightmap as a grey PNG");
    if (!stbi_info_from_file(file, &image->columns, &image->rows, &image->channels))
        return FAIL(problem,
                    "has a header that is damaged, or too large a size; export it again, "
                    "at up to %d samples a side",
                    HEIGHTMAP_MAX_SIDE);
    if (image->columns < 2 || image->rows < 2 || image->columns > HEIGHTMAP_MAX_SIDE ||
        image->rows > HEIGHTMAP_MAX_SIDE)
        return FAIL(problem, "is %d x %d; resize it to between 2 and %d samples a side",
                    image->columns, image->rows, HEIGHTMAP_MAX_SIDE);

    /* Asking for a channel count keeps a transparent colour from adding one unannounced. */
    int stored_channels = 0;
    image->has_16_bits = stbi_is_16_bit_from_file(file);
    image->channels = image->channels < 3 ? 1 : 3;
    image->samples = stbi_load_from_file_16(file, &image->columns, &image->rows, &stored_channels,
                                            image->channels);
    if (!image->samples)
        return FAIL(problem, "is damaged or cut short (%s); export it again",
                    stbi_failure_reason());
    return true;
}

static bool check_grey(const Image *image, Problem *problem)
{
    size_t count = (size_t)image->columns * image->rows;
    for (size_t i = 0; i < count && image->channels == 3; i++) {
        const uint16_t *rgb = image->samples + 3 * i;
        if (abs(rgb[0] - rgb[1]) > grey_tolerance || abs(rgb[2] - rgb[1]) > grey_tolerance)
            return FAIL(problem,
                        "is in colour (first at column %zu, row %zu), but terrain.encoding is "
                        "grey; export the heights as a grey image",
                        i % image->columns, i / image->columns);
    }
    return true;
}

static double full_height(const Image *image, const TerrainSettings *settings)
{
    if (!isnan(settings->height))
        return settings->height;
    double tenth =
        (fmax(image->columns, image->rows) - 1) * (isnan(settings->cell) ? 1 : settings->cell) / 10;
    return image->has_16_bits ? tenth : fmin(tenth, max_8_bit_height);
}

static amb_heightfield to_heights(const Image *image, const TerrainSettings *settings)
{
    size_t count = (size_t)image->columns * image->rows;
    const uint16_t *grey = image->samples + image->channels / 2;
    double metres_per_step = full_height(image, settings) / UINT16_MAX;
    float *heights = allocate(count, sizeof *heights);
    for (size_t i = 0; i < count; i++)
        heights[i] = (float)(grey[i * image->channels] * metres_per_step);
    return (amb_heightfield){heights, image->columns, image->rows,
                             (isnan(settings->cell) ? 1 : settings->cell)};
}

bool heightmap_load(const char *path, const TerrainSettings *settings, amb_heightfield *field,
                    Problem *problem)
{
    FILE *file = NULL;
    if (!file_open(path, &file, problem))
        return false;
    Image image = {0};
    bool loaded = decode(file, &image, problem) && check_grey(&image, problem);
    fclose(file);
    if (loaded)
        *field = to_heights(&image, settings);
    stbi_image_free(image.samples);
    return loaded || FAIL_AT(problem, "%s", path);
}
