/* Reads files of bare samples, whose size comes from their length or from the settings. */
#include "demo/assets/heightmap_formats.h"

#include "demo/assets/file.h"
#include "demo/base/height_range.h"
#include "demo/platform/files.h"

#include <string.h>

static const struct {
    int bytes;
    const char *name, *setting;
} depths[] = {
    [RAW_16_BITS] = {2, "16-bit", "16"},
    [RAW_8_BITS] = {1, "8-bit", "8"},
    [RAW_FLOATS] = {4, "float", "float"},
};

/* m; floats beyond this are other bytes, misread. */
static const float highest_float = 100000;

/* Erosion leaves a tool's 0 to 1 a little outside that. */
static const HeightRange shares = {-0.05f, 1.05f};

static float sample_at(const uint8_t *bytes, RawLayout layout)
{
    int size = depths[layout.depth].bytes;
    uint32_t bits = 0;
    for (int i = 0; i < size; i++)
        bits = bits << 8 | bytes[layout.byte_order == RAW_BIG_ENDIAN ? i : size - 1 - i];
    float value = (float)bits;
    if (layout.depth == RAW_FLOATS)
        memcpy(&value, &bits, sizeof value);
    return value;
}

static bool read_rows(FILE *file, RawLayout layout, float *values)
{
    size_t size = depths[layout.depth].bytes;
    uint8_t *bytes = allocate(layout.columns, size);
    int row = 0;
    for (; row < layout.rows && fread(bytes, size * layout.columns, 1, file) == 1; row++)
        for (int column = 0; column < layout.columns; column++)
            *values++ = sample_at(bytes + column * size, layout);
    free(bytes);
    return row == layout.rows;
}

bool heightmap_read_layout(const char *path, RawLayout layout, Samples *samples, Problem *problem)
{
    if (layout.columns < 2 || layout.rows < 2 || layout.columns > RASTER_MAX_SIDE ||
        layout.rows > RASTER_MAX_SIDE)
        return FAIL(problem, "is %d x %d; resize it to between 2 and %d samples a side",
                    layout.columns, layout.rows, RASTER_MAX_SIDE);
    samples_allocate(samples, layout.columns, layout.rows);
    FILE *file = fopen(path, "rb");
    bool read = file && read_rows(file, layout, samples->values);
    if (file)
        fclose(file);
    return read || FAIL(problem, "is cut short; export it again");
}

/* Works out the sides that are 0, and returns whether the samples then fill the file exactly. */
static bool complete(RawLayout *layout, double length)
{
    double count = length / depths[layout->depth].bytes;
    if (layout->columns == 0)
        layout->columns = (int)fmin(layout->rows > 0 ? count / layout->rows : sqrt(count), 1e9);
    if (layout->rows == 0 && layout->columns > 0)
        layout->rows = (int)fmin(count / layout->columns, 1e9);
    return (double)layout->columns * layout->rows == count;
}

/* Without a size, a count such as 6 is not to be taken for 2 x 3. */
static bool fits(RawLayout *layout, double length)
{
    bool is_sized = layout->columns > 0 || layout->rows > 0;
    return length > 0 && complete(layout, length) && (is_sized || layout->columns == layout->rows);
}

static bool refuse_length(RawLayout given, double length, Problem *problem)
{
    char hint[192] = "";
    for (int depth = 0; depth < COUNT_OF(depths); depth++) {
        RawLayout other = {given.columns, given.rows, depth, given.byte_order};
        size_t used = strlen(hint);
        if (fits(&other, length))
            snprintf(hint + used, sizeof hint - used, ", %s %d x %d with terrain.raw_depth=%s",
                     used ? "or" : "but is", other.columns, other.rows, depths[depth].setting);
    }
    return FAIL(problem,
                "is %.0f bytes, which is %s of %s samples%s; set terrain.raw_columns, "
                "terrain.raw_rows, terrain.raw_depth and terrain.raw_byte_order as it was exported",
                length, given.columns > 0 || given.rows > 0 ? "not the given size" : "not a square",
                depths[given.depth].name, hint);
}

/* Terrain tools write floats from 0 to 1. Surveys write metres, and mark voids with these. */
static bool interpret_floats(Samples *samples, Problem *problem)
{
    for (size_t i = 0; i < samples_count(samples); i++)
        if (samples->values[i] == -9999 || samples->values[i] <= -32767)
            samples->values[i] = NAN;
    HeightRange range = range_of(samples->values, samples_count(samples));
    samples->white = range.low >= shares.low && range.high <= shares.high ? 1 : 0;
    return range.high <= highest_float ||
           FAIL(problem,
                "holds %g, which is no height; check terrain.raw_byte_order and terrain.raw_depth",
                range.high);
}

static int swapped(int sample)
{
    return (sample & 0xFF) << 8 | sample >> 8;
}

/* In the wrong byte order, land is noise. The middle row shows that as well as all would. */
static void warn_of_byte_order(const char *path, const Samples *samples, int byte_order)
{
    enum { LEAST_COLUMNS = 32, NOISE = UINT16_MAX / 8, SMOOTHER = 8 };
    const float *row = samples->values + (size_t)(samples->rows / 2) * samples->columns;
    double steps = 0, swapped_steps = 0;
    for (int i = 1; i < samples->columns; i++) {
        steps += fabsf(row[i] - row[i - 1]);
        swapped_steps += abs(swapped((int)row[i]) - swapped((int)row[i - 1]));
    }
    if (samples->columns >= LEAST_COLUMNS && steps / samples->columns > NOISE &&
        steps > SMOOTHER * swapped_steps)
        tell_user("%s: looks like noise, but like land with its bytes swapped; try --set "
                  "terrain.raw_byte_order=%s",
                  path, byte_order == RAW_BIG_ENDIAN ? "little" : "big");
}

static int depth_of(const char *path, const TerrainSettings *settings)
{
    if (file_has_extension(path, ".r32"))
        return RAW_FLOATS;
    return file_has_extension(path, ".r8") ? RAW_8_BITS : settings->raw_depth;
}

bool heightmap_read_raw(const char *path, const TerrainSettings *settings, Samples *samples,
                        Problem *problem)
{
    const RawLayout given = {settings->raw_columns, settings->raw_rows, depth_of(path, settings),
                             settings->raw_byte_order};
    RawLayout layout = given;
    double length = (double)files_stamp(path).size;
    if (!fits(&layout, length))
        return refuse_length(given, length, problem);
    if (!heightmap_read_layout(path, layout, samples, problem))
        return false;
    if (layout.depth == RAW_FLOATS)
        return interpret_floats(samples, problem);
    samples->is_coarse = layout.depth == RAW_8_BITS;
    samples->white = samples->is_coarse ? UINT8_MAX : UINT16_MAX;
    if (layout.depth == RAW_16_BITS)
        warn_of_byte_order(path, samples, layout.byte_order);
    return true;
}
