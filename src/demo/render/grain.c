/* Makes the tile of noise. */
#include "demo/render/grain.h"

#include "amble/math.h"
#include "demo/base/memory.h"
#include "demo/base/noise.h"
#include "demo/render/gl.h"

enum { SIDE = 256, CHANNELS = 4 };

/* Red is blotches, green is specks, blue is ripples and alpha is blocks of stone. */
static const struct {
    int features, octaves;
} channels[CHANNELS] = {{8, 3}, {64, 1}, {16, 1}};

/* The tone of the nearest of some scattered points, blended for a texel or so at the borders. */
static uint8_t block_at(int x, int y)
{
    enum { BLOCKS = 8, SPACING = SIDE / BLOCKS };
    float total = 0, weights = 0;
    for (int i = 0; i < 9; i++) {
        int column = x / SPACING + i % 3 - 1, row = y / SPACING + i / 3 - 1;
        uint32_t random = noise_hash((column + BLOCKS) % BLOCKS, (row + BLOCKS) % BLOCKS, 31);
        float dx = ((float)column + noise_next(&random)) * SPACING - (float)x;
        float dy = ((float)row + noise_next(&random)) * SPACING - (float)y;
        float weight = expf(-1.6f * sqrtf(dx * dx + dy * dy));
        total += weight * noise_next(&random);
        weights += weight;
    }
    return (uint8_t)(total / weights * UINT8_MAX);
}

static uint8_t grain_at(int x, int y, int channel)
{
    if (channel == CHANNELS - 1)
        return block_at(x, y);
    float sum = 0, strength = 0.5f;
    for (int octave = 0; octave < channels[channel].octaves; octave++) {
        int period = channels[channel].features << octave;
        float scale = (float)period / SIDE;
        sum += strength * noise_tiled((float)x * scale + 0.37f * (float)octave,
                                      (float)y * scale + 0.61f * (float)octave, period,
                                      8 * channel + octave);
        strength *= 0.45f;
    }
    return (uint8_t)(amb_clamp(0.5f + sum, 0, 1) * UINT8_MAX);
}

void grain_create(const Tier *tier)
{
    uint8_t *pixels = allocate((size_t)SIDE * SIDE, CHANNELS);
    for (int i = 0; i < SIDE * SIDE * CHANNELS; i++)
        pixels[i] = grain_at(i / CHANNELS % SIDE, i / CHANNELS / SIDE, i % CHANNELS);
    gl_texture((TextureRequest){UNIT_GRAIN, SIDE, SIDE, pixels, .repeats = true,
                                .shrink_filter = tier->ground_filter});
    free(pixels);
}
