/* font.h: one atlas with the glyphs of each text style, and a disc for round corners. */
#pragma once

#include <stb_truetype.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum TextStyle { TEXT_BODY, TEXT_SMALL, TEXT_TITLE, TEXT_STYLES } TextStyle;

/* Titles and small text have Latin-1 alone. Body text has Latin, Greek and Cyrillic too, for the
 * labels of keys. */
enum { GLYPH_COUNT = 491 };

/* All zeroes is a font that has not been baked yet. */
typedef struct Font {
    float size;            /* pixels, of body text */
    unsigned char *pixels; /* coverage */
    int side;
    int disc_radius; /* pixels; the disc sits in the bottom left corner */
    stbtt_packedchar glyphs[TEXT_STYLES][GLYPH_COUNT];
} Font;

/* Bakes the glyphs for exactly this size, which keeps them sharp. It is quick if nothing changed.
 */
void font_bake(Font *font, float size);

void font_free(Font *font);

float font_style_size(const Font *font, TextStyle style);

bool font_has(uint32_t letter);

/* Its place among a style's glyphs, or that of a question mark. */
int font_glyph(TextStyle style, uint32_t letter);
