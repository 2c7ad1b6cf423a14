/* Turns panels and text into triangles. */
#include "demo/ui/canvas.h"

#include "amble/math.h"
#include "demo/base/memory.h"
#include "demo/base/utf8.h"

void canvas_begin(Canvas *canvas, int width, int height, float scale)
{
    const float usual = 16, smallest = 7, largest = 80; /* pixels */
    canvas->width = (float)width;
    canvas->height = (float)height;
    canvas->count = 0;
    float wanted = amb_max(usual * scale, canvas->height / 54);
    float fitting = amb_min(canvas->width / 50, canvas->height / 22);
    font_bake(&canvas->font, roundf(amb_clamp(amb_min(wanted, fitting), smallest, largest)));
}

void canvas_free(Canvas *canvas)
{
    font_free(&canvas->font);
    free(canvas->vertices);
    *canvas = (Canvas){0};
}

static void add_quad(Canvas *canvas, stbtt_aligned_quad quad, uint32_t colour)
{
    static const int corners[6][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        int right = corners[i][0], bottom = corners[i][1];
        APPEND(canvas->vertices, canvas->count, canvas->capacity) = (CanvasVertex){
            right ? quad.x1 : quad.x0,
            bottom ? quad.y1 : quad.y0,
            right ? quad.s1 : quad.s0,
            bottom ? quad.t1 : quad.t0,
            {(uint8_t)(colour >> 24), (uint8_t)(colour >> 16), (uint8_t)(colour >> 8),
             (uint8_t)colour},
        };
    }
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t colour)
{
    float u = (float)canvas->font.disc_radius / (float)canvas->font.side, v = 1 - u;
    add_quad(
        canvas,
        (stbtt_aligned_quad){rect.x, rect.y, u, v, rect.x + rect.width, rect.y + rect.height, u, v},
        colour);
}

/* Nine quads: the disc's quarters at the corners, with its middle stretched between them. */
void canvas_panel(Canvas *canvas, Rect rect, uint32_t colour)
{
    float radius = (float)canvas->font.disc_radius, texels = radius / (float)canvas->font.side;
    float left = roundf(rect.x), right = roundf(rect.x + rect.width);
    float top = roundf(rect.y), bottom = roundf(rect.y + rect.height);
    const float x[] = {left, left + radius, right - radius, right};
    const float y[] = {top, top + radius, bottom - radius, bottom};
    const float u[] = {0, texels, texels, 2 * texels};
    const float v[] = {1 - 2 * texels, 1 - texels, 1 - texels, 1};
    for (int j = 0; j < 3; j++)
        for (int i = 0; i < 3; i++)
            add_quad(canvas,
                     (stbtt_aligned_quad){x[i], y[j], u[i], v[j], x[i + 1], y[j + 1], u[i + 1],
                                          v[j + 1]},
                     colour);
}

void canvas_text(Canvas *canvas, TextStyle style, const char *text, float x, float y,
                 uint32_t colour)
{
    const Font *font = &canvas->font;
    float baseline = roundf(y + 0.3f * font_style_size(font, style));
    x = roundf(x);
    while (*text) {
        stbtt_aligned_quad quad;
        stbtt_GetPackedQuad(font->glyphs[style], font->side, font->side,
                            font_glyph(style, utf8_next(&text)), &x, &baseline, &quad, 1);
        add_quad(canvas, quad, colour);
    }
}

float canvas_text_width(const Canvas *canvas, TextStyle style, const char *text)
{
    float width = 0;
    while (*text)
        width += canvas->font.glyphs[style][font_glyph(style, utf8_next(&text))].xadvance;
    return width;
}
