/* For terrain.py: writes a landscape's samples, or times stb_image on a PNG file.
 *
 *     terrain_map rows SIDE      rows of 16-bit samples, as a PNG holds them before compression
 *     terrain_map decode FILE    seconds of processor time
 */
#include "clock.h"
#include "demo/base/memory.h"
#include "demo/base/noise.h"

#include <math.h>
#include <stb_image.h>
#include <stdio.h>
#include <string.h>

enum { OCTAVES = 9, PAETH_FILTER = 4 };

static const float widest_hill = 1400; /* samples */

/* Ridged mountains with detail down to a few samples, which compress as badly as real ones. */
static void shape_row(uint16_t *samples, int side, int row)
{
    float *total = allocate(side, sizeof *total), *wave = allocate(side, sizeof *wave);
    for (int octave = 0; octave < OCTAVES; octave++) {
        float step = ldexpf(1 / widest_hill, octave), strength = 0.2f * powf(0.47f, (float)octave);
        noise_row(wave, side, 0.3f, step, (float)row * step + 0.6f, octave);
        for (int i = 0; i < side; i++)
            total[i] += strength * (octave == 0 ? wave[i] : 0.5f - fabsf(wave[i]));
    }
    for (int i = 0; i < side; i++)
        samples[i] = (uint16_t)(UINT16_MAX * fminf(fmaxf(0.35f + total[i], 0), 1));
    free(total);
    free(wave);
}

static int paeth(int left, int up, int corner)
{
    int to_left = abs(up - corner), to_up = abs(left - corner);
    int to_corner = abs(left + up - 2 * corner);
    if (to_left <= to_up && to_left <= to_corner)
        return left;
    return to_up <= to_corner ? up : corner;
}

/* Both rows have a zero before their first sample. */
static void write_row(const uint16_t *samples, const uint16_t *above, int side)
{
    uint8_t *line = allocate(2 * (size_t)side + 1, 1), *next = line;
    *next++ = PAETH_FILTER;
    for (int i = 0; i < side; i++)
        for (int shift = 8; shift >= 0; shift -= 8)
            *next++ = (uint8_t)((samples[i] >> shift) - paeth(samples[i - 1] >> shift & 255,
                                                              above[i] >> shift & 255,
                                                              above[i - 1] >> shift & 255));
    fwrite(line, next - line, 1, stdout);
    free(line);
}

static int write_rows(int side)
{
    uint16_t *rows[2] = {allocate(side + 1, sizeof **rows), allocate(side + 1, sizeof **rows)};
    for (int row = 0; row < side; row++) {
        shape_row(rows[row % 2] + 1, side, row);
        write_row(rows[row % 2] + 1, rows[1 - row % 2] + 1, side);
    }
    free(rows[0]);
    free(rows[1]);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int time_decoding(const char *path)
{
    int columns = 0, rows = 0, channels = 0;
    double start = thread_microseconds();
    void *pixels = stbi_load_16(path, &columns, &rows, &channels, 0);
    printf("%f\n", (thread_microseconds() - start) / 1e6);
    stbi_image_free(pixels);
    return columns > 0 && pixels ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "rows") == 0)
        return write_rows((int)strtol(argv[2], NULL, 10));
    if (argc == 3 && strcmp(argv[1], "decode") == 0)
        return time_decoding(argv[2]);
    fputs("usage: terrain_map rows SIDE, or terrain_map decode FILE\n", stderr);
    return EXIT_FAILURE;
}
