/* Lays out a row of hints. */
#include "demo/ui/hint_row.h"

#include "demo/ui/lettering.h"
#include "demo/ui/palette.h"

/* Spacing, in font sizes. */
static const float cap_padding = 0.4f, cap_height = 1.45f, cap_gap = 0.4f, hint_gap = 1.1f;
static const float bar_padding = 0.4f, bar_pitch = 2.5f, longest_label = 11;

static float label_width(const Canvas *canvas, const Hint *hint)
{
    return amb_min(canvas_text_width(canvas, TEXT_BODY, hint->control.text),
                   longest_label * canvas->font.size);
}

static float cap_width(const Canvas *canvas, const Hint *hint)
{
    float em = canvas->font.size;
    return amb_max(label_width(canvas, hint) + 2 * cap_padding * em, cap_height * em);
}

static float hint_width(const Canvas *canvas, const Hint *hint)
{
    return cap_width(canvas, hint) + (cap_gap + hint_gap) * canvas->font.size +
           canvas_text_width(canvas, TEXT_BODY, hint->meaning);
}

static float bar_width(const Canvas *canvas, const Hint *first, const Hint *end)
{
    float width = 0;
    for (const Hint *hint = first; hint < end; hint++)
        width += hint_width(canvas, hint);
    return width;
}

static void draw_hint(Canvas *canvas, const Hint *hint, float x, float y)
{
    float em = canvas->font.size, width = cap_width(canvas, hint);
    canvas_panel(canvas, (Rect){x, y - cap_height * em / 2, width, cap_height * em}, COLOUR_PAPER);
    lettering_cut(canvas, hint->control.text, x + (width - label_width(canvas, hint)) / 2, y,
                  longest_label * em, COLOUR_INK);
    canvas_text(canvas, TEXT_BODY, hint->meaning, x + width + cap_gap * em, y, COLOUR_PAPER);
}

static void draw_bar(Canvas *canvas, const Hint *first, const Hint *end, float y)
{
    float em = canvas->font.size, height = (cap_height + 2 * bar_padding) * em;
    float width = bar_width(canvas, first, end), x = (canvas->width - width) / 2;
    canvas_panel(canvas, (Rect){x, y - height / 2, width, height}, COLOUR_PANEL);
    x += bar_padding * em;
    for (const Hint *hint = first; hint < end; hint++) {
        draw_hint(canvas, hint, x, y);
        x += hint_width(canvas, hint);
    }
}

/* The hints are shared evenly among the bars. */
static const Hint *first_on_bar(const Hints *hints, int bar, int bars)
{
    return hints->list + (hints->count * bar + bars - 1) / bars;
}

static bool fit_on(const Canvas *canvas, const Hints *hints, int bars)
{
    for (int bar = 0; bar < bars; bar++)
        if (bar_width(canvas, first_on_bar(hints, bar, bars), first_on_bar(hints, bar + 1, bars)) >
            canvas->width)
            return false;
    return true;
}

void hint_row_draw(Canvas *canvas, const Hints *hints, float y)
{
    if (hints->count == 0)
        return;
    int bars = 1;
    while (bars < hints->count && !fit_on(canvas, hints, bars))
        bars++;
    float pitch = bar_pitch * canvas->font.size;
    float top = y > canvas->height / 2 ? y - (float)(bars - 1) * pitch : y;
    for (int bar = 0; bar < bars; bar++)
        draw_bar(canvas, first_on_bar(hints, bar, bars), first_on_bar(hints, bar + 1, bars),
                 top + (float)bar * pitch);
}
