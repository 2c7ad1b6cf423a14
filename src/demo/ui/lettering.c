/* Breaks text into lines that fit. */
#include "demo/ui/lettering.h"

#include "amble/math.h"
#include "demo/base/utf8.h"

#include <stdio.h>
#include <stdlib.h>

static const float line_height = 1.35f; /* font sizes */

typedef struct {
    char text[512];
} Line;

void lettering_centre(Canvas *canvas, TextStyle style, const char *text, float x, float y,
                      uint32_t colour)
{
    canvas_text(canvas, style, text, x - canvas_text_width(canvas, style, text) / 2, y, colour);
}

/* Takes at least one letter off the front. It breaks at a space, unless one word fills the line. */
static Line take_line(const Canvas *canvas, const char **text, float width)
{
    Line line;
    const char *start = *text, *end = start, *space = NULL;
    while (*end && end - start < (int)sizeof line.text - UTF8_MAX_BYTES) {
        const char *next = end;
        space = *end == ' ' ? end : space;
        width -= canvas->font.glyphs[TEXT_BODY][font_glyph(TEXT_BODY, utf8_next(&next))].xadvance;
        if (width < 0 && end > start)
            break;
        end = next;
    }
    end = *end && space ? space : end;
    snprintf(line.text, sizeof line.text, "%.*s", (int)(end - start), start);
    *text = end + (*end == ' ');
    return line;
}

void lettering_cut(Canvas *canvas, const char *text, float x, float y, float width, uint32_t colour)
{
    static const char dots[] = " ...";
    if (canvas_text_width(canvas, TEXT_BODY, text) <= width) {
        canvas_text(canvas, TEXT_BODY, text, x, y, colour);
        return;
    }
    Line line = take_line(canvas, &text, width - canvas_text_width(canvas, TEXT_BODY, dots));
    canvas_text(canvas, TEXT_BODY, line.text, x, y, colour);
    canvas_text(canvas, TEXT_BODY, dots, x + canvas_text_width(canvas, TEXT_BODY, line.text), y,
                colour);
}

void lettering_number(Canvas *canvas, double number, const char *unit, float right, float y,
                      float width, uint32_t colour)
{
    Line line;
    int digits = 6;
    do {
        /* Printed twice, so that 123 to two digits is 120 and has no exponent. */
        snprintf(line.text, sizeof line.text, "%.*g", digits, number);
        snprintf(line.text, sizeof line.text, "%g%s", strtod(line.text, NULL), unit);
    } while (--digits > 0 && canvas_text_width(canvas, TEXT_BODY, line.text) > width);
    canvas_text(canvas, TEXT_BODY, line.text,
                right - canvas_text_width(canvas, TEXT_BODY, line.text), y, colour);
}

Rect lettering_measure(const Canvas *canvas, const char *text, float width)
{
    Rect size = {0};
    while (*text) {
        Line line = take_line(canvas, &text, width);
        size.width = amb_max(size.width, canvas_text_width(canvas, TEXT_BODY, line.text));
        size.height += line_height * canvas->font.size;
    }
    return size;
}

void lettering_wrap(Canvas *canvas, const char *text, float x, float top, float width,
                    uint32_t colour)
{
    float pitch = line_height * canvas->font.size, y = top + pitch / 2;
    while (*text) {
        Line line = take_line(canvas, &text, width);
        canvas_text(canvas, TEXT_BODY, line.text, x, y, colour);
        y += pitch;
    }
}
