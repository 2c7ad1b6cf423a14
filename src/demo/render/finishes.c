/* Paints planks and masonry, which are both rows of blocks. */
#include "demo/render/finishes.h"

#include "demo/base/memory.h"
#include "demo/base/noise.h"

enum { SIDE = 256 };

typedef struct {
    int rows, blocks;   /* down the texture, and along each row */
    float joint, round; /* texels: half a joint's width, and the radius of a block's corner */
    float joint_shade, variety, warmth;
    int streaks; /* how many times longer than wide its markings are */
} Pattern;

static const Pattern patterns[FINISH_COUNT] = {
    [FINISH_PLANKS] = {8, 1, 0.9f, 1.5f, 0.66f, 0.11f, 0.02f, 8},
    [FINISH_MASONRY] = {6, 3, 1.4f, 8, 0.72f, 0.15f, 0.05f, 1},
};

/* Texels from the edge of a rounded block, given those to its two nearest sides. */
static float depth_in_block(float from_end, float from_side, float round)
{
    float x = amb_max(round - from_end, 0), y = amb_max(round - from_side, 0);
    return round - sqrtf(x * x + y * y);
}

static void paint_texel(const Pattern *pattern, float u, float v, uint8_t texel[4])
{
    float down = v * (float)pattern->rows;
    int row = (int)down;
    uint32_t random = noise_hash(row, 0, 31);
    float along = (u + 0.618f * (float)row) * (float)pattern->blocks + 0.2f * noise_next(&random);
    random = noise_hash(row, (int)along % pattern->blocks, 32);

    float from_end = fabsf(remainderf(along, 1)) * SIDE / (float)pattern->blocks;
    float from_side = fabsf(remainderf(down, 1)) * SIDE / (float)pattern->rows;
    float depth = depth_in_block(from_end, from_side, pattern->round + pattern->joint);
    float marks = noise_tiled(8 * u, 8 * v * (float)pattern->streaks, 8, 33 + row);
    float shade =
        0.98f - pattern->variety * noise_next(&random) - 0.04f * smooth_step(0.1f, 0.3f, marks);
    shade = amb_lerp(pattern->joint_shade, shade,
                     smooth_step(pattern->joint - 0.7f, pattern->joint + 0.9f, depth));

    float warmth = pattern->warmth * (noise_next(&random) - 0.5f);
    const float channels[4] = {shade + warmth, shade, shade - warmth, 1};
    for (int i = 0; i < 4; i++)
        texel[i] = (uint8_t)(amb_clamp(channels[i], 0, 1) * UINT8_MAX);
}

Texture finish_paint(Finish finish)
{
    Texture texture = {.pixels = allocate((size_t)SIDE * SIDE, 4), .width = SIDE, .height = SIDE};
    uint8_t *texel = texture.pixels;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++, texel += 4)
            paint_texel(&patterns[finish], ((float)x + 0.5f) / SIDE, ((float)y + 0.5f) / SIDE,
                        texel);
    return texture;
}
