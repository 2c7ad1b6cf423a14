/* Turns panels and text into triangles. */
#include "demo/ui/canvas.h"

#include "amble/math.h"
#include "demo/base/memory.h"
#include "demo/base/utf8.h"

Viewport viewport_of(int width, int height, float scale)
{
    const float usual = 18, smallest = 6, largest = 80; /* pixels */
    float wanted = amb_max(usual * scale, (float)height / 46);
    /* The help needs that width, and the overlay with its hints that height. */
    float fitting = amb_min((float)width / 50, (float)height / 33);
    return (Viewport){(float)width, (float)height,
                      floorf(amb_clamp(amb_min(wanted, fitting), smallest, largest))};
}

void canvas_begin(Canvas *canvas, int width, int height, float scale)
{
    canvas->width = (float)width;
    canvas->height = (float)height;
    canvas->count = 0;
    font_bake(&canvas->font, viewport_of(width, height, scale).em);
}

Viewport canvas_viewport(const Canvas *canvas)
{
    return (Viewport){canvas->width, canvas->height, canvas->font.size};
}

void canvas_free(Canvas *canvas)
{
    font_free(&canvas->font);
    free(canvas->vertices);
    *canvas = (Canvas){0};
}

/* Its corners go round it, each as x, y, u and v. */
static void add_corners(Canvas *canvas, const float corners[4][4], uint32_t colour)
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < COUNT_OF(order); i++) {
        const float *corner = corners[order[i]];
        APPEND(canvas->vertices, canvas->count, canvas->capacity) = (CanvasVertex){
            corner[0],
            corner[1],
            corner[2],
            corner[3],
            {(uint8_t)(colour >> 24), (uint8_t)(colour >> 16), (uint8_t)(colour >> 8),
             (uint8_t)colour},
        };
    }
}

static void add_quad(Canvas *canvas, stbtt_aligned_quad q, uint32_t colour)
{
    const float corners[4][4] = {{q.x0, q.y0, q.s0, q.t0},
                                 {q.x0, q.y1, q.s0, q.t1},
                                 {q.x1, q.y1, q.s1, q.t1},
                                 {q.x1, q.y0, q.s1, q.t0}};
    add_corners(canvas, corners, colour);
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

void canvas_dot(Canvas *canvas, amb_vec2 centre, float radius, uint32_t colour)
{
    float side = 2 * (float)canvas->font.disc_radius / (float)canvas->font.side;
    add_quad(canvas,
             (stbtt_aligned_quad){centre.x - radius, centre.y - radius, 0, 1 - side,
                                  centre.x + radius, centre.y + radius, side, 1},
             colour);
}

/* Each half runs from inside the disc out over its rim, which blurs the edge by one pixel. */
void canvas_line(Canvas *canvas, amb_vec2 from, amb_vec2 to, uint32_t colour)
{
    const float length = hypotf(to.x - from.x, to.y - from.y),
                reach = 0.5f + canvas->font.size / 20;
    const float texel = 1 / (float)canvas->font.side, radius = (float)canvas->font.disc_radius;
    const float outer = (2 * radius + 0.5f) * texel, inner = outer - reach * texel,
                v = 1 - radius * texel;
    for (int side = -1; side <= 1 && length > 0; side += 2) {
        float x = (float)side * reach * (from.y - to.y) / length,
              y = (float)side * reach * (to.x - from.x) / length;
        const float corners[4][4] = {{from.x, from.y, inner, v},
                                     {to.x, to.y, inner, v},
                                     {to.x + x, to.y + y, outer, v},
                                     {from.x + x, from.y + y, outer, v}};
        add_corners(canvas, corners, colour);
    }
}

void canvas_ring(Canvas *canvas, amb_vec2 centre, float radius, uint32_t colour)
{
    enum { SIDES = 32 };
    amb_vec2 last = {centre.x + radius, centre.y};
    for (int i = 1; i <= SIDES; i++) {
        float angle = 2 * AMB_PI * (float)i / SIDES;
        amb_vec2 next = {centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
        canvas_line(canvas, last, next, colour);
        last = next;
    }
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
