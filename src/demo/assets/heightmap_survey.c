/* Reads SRTM .hgt files: one degree each way, in signed big-endian metres, from the north-west. */
#include "demo/assets/heightmap_formats.h"

#include "demo/assets/file.h"
#include "demo/platform/files.h"

#include <ctype.h>
#include <string.h>

static const double metres_a_degree = 111195;

/* Beyond 50 degrees, some one-second surveys have half the columns. */
enum { FINE_ROWS = 3601, HALVED_COLUMNS = 1801, VOID = 0x8000 };

static bool is_one_of(char letter, const char *letters)
{
    return letter && strchr(letters, toupper((unsigned char)letter));
}

/* Degrees to the middle of the square whose corner is in a name such as N44W072 or n44_w072. With
 * none, the equator's spacing is at least right from north to south. */
static float latitude_in(const char *path)
{
    float latitude = 0;
    for (const char *at = file_base_name(path); *at; at++) {
        if (!is_one_of(*at, "NS") || strspn(at + 1, "0123456789") != 2 ||
            !is_one_of(at[3 + (at[3] == '_')], "EW"))
            continue;
        int corner = (10 * (at[1] - '0') + at[2] - '0') * (is_one_of(*at, "N") ? 1 : -1);
        if (corner >= -90 && corner < 90)
            latitude = (float)corner + 0.5f;
    }
    return latitude;
}

/* Real cells are narrower than they are long. A square of the same area shares the error between
 * the two ways, and keeps every sample where it is. */
static double cell_at(float latitude, int columns, int rows)
{
    double narrowing = amb_heading_vector(amb_radians(latitude)).z; /* a cosine without libm */
    return metres_a_degree * sqrt(narrowing / (columns - 1) / (rows - 1));
}

bool heightmap_read_survey(const char *path, Samples *samples, Problem *problem)
{
    double count = (double)files_stamp(path).size / 2;
    int side = (int)sqrt(count);
    RawLayout layout = {side, side, RAW_16_BITS, RAW_BIG_ENDIAN};
    if (count == FINE_ROWS * HALVED_COLUMNS)
        layout = (RawLayout){HALVED_COLUMNS, FINE_ROWS, RAW_16_BITS, RAW_BIG_ENDIAN};
    if (count != (double)layout.columns * layout.rows)
        return FAIL(problem,
                    "is %.0f bytes, so it is cut short or is not a square survey, such as 1201 x "
                    "1201 or 3601 x 3601; download it again",
                    2 * count);
    if (!heightmap_read_layout(path, layout, samples, problem))
        return false;
    for (float *value = samples->values; value < samples->values + samples_count(samples); value++)
        if (*value >= VOID)
            *value = *value == VOID ? NAN : *value - 2 * VOID;
    samples->cell = cell_at(latitude_in(path), layout.columns, layout.rows);
    return true;
}
