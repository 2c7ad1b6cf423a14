/* Bakes the font's atlas. */
#include "demo/ui/font.h"

#include "amble/math.h"
#include "demo/assets/embedded.h"
#include "demo/base/memory.h"

static const struct {
    int first, count;
} ranges[] = {{' ', 95},   {0xA1, 95},  {0x100, 128},
              {0x386, 73}, {0x400, 96}, {0x2190, 4}}; /* GLYPH_COUNT in all */

static int ranges_in(TextStyle style)
{
    return style == TEXT_BODY ? COUNT_OF(ranges) : 2;
}

static int find_glyph(TextStyle style, uint32_t letter)
{
    for (int i = 0, place = 0; i < ranges_in(style); place += ranges[i++].count)
        if (letter - ranges[i].first < (uint32_t)ranges[i].count)
            return place + (int)letter - ranges[i].first;
    return -1;
}

bool font_has(uint32_t letter)
{
    return find_glyph(TEXT_BODY, letter) >= 0;
}

int font_glyph(TextStyle style, uint32_t letter)
{
    int place = find_glyph(style, letter);
    return place >= 0 ? place : find_glyph(style, '?');
}

float font_style_size(const Font *font, TextStyle style)
{
    static const float scales[TEXT_STYLES] = {
        [TEXT_BODY] = 1, [TEXT_SMALL] = 0.88f, [TEXT_TITLE] = 1.6f};
    return scales[style] * font->size;
}

static void bake_glyphs(Font *font, int rows)
{
    stbtt_pack_context packer;
    if (!stbtt_PackBegin(&packer, font->pixels, font->side, rows, font->side, 1, NULL))
        return;
    for (TextStyle style = 0; style < TEXT_STYLES; style++)
        for (int i = 0, place = 0; i < ranges_in(style); place += ranges[i++].count)
            stbtt_PackFontRange(&packer, embedded_file("DejaVuSans.ttf").data, 0,
                                font_style_size(font, style), ranges[i].first, ranges[i].count,
                                font->glyphs[style] + place);
    stbtt_PackEnd(&packer);
}

static void bake_disc(Font *font, int first_row)
{
    float radius = (float)font->disc_radius;
    for (int y = 0; y < 2 * font->disc_radius; y++) {
        for (int x = 0; x < 2 * font->disc_radius; x++) {
            float distance = hypotf((float)x + 0.5f - radius, (float)y + 0.5f - radius);
            font->pixels[(first_row + y) * font->side + x] =
                (unsigned char)(255 * amb_clamp(radius + 0.5f - distance, 0, 1));
        }
    }
}

void font_bake(Font *font, float size)
{
    if (font->size == size)
        return;
    font_free(font);
    font->size = size;
    font->side = 28 * (int)size + 64 /* for the gaps between glyphs */;
    font->disc_radius = (int)(0.45f * size);
    font->pixels = allocate(font->side, font->side);
    int disc_row = font->side - 2 * font->disc_radius;
    bake_glyphs(font, disc_row - 1);
    bake_disc(font, disc_row);
}

void font_free(Font *font)
{
    free(font->pixels);
    *font = (Font){0};
}
