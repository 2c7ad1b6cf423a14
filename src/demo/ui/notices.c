/* Lays out toasts and meters. */
#include "demo/ui/notices.h"

#include "amble/math.h"
#include "demo/ui/lettering.h"
#include "demo/ui/palette.h"

void notices_draw_toast(Canvas *canvas, const Toast *toast)
{
    if (!*toast->text)
        return;
    float em = canvas->font.size, room = amb_min(44 * em, canvas->width - 3 * em);
    Rect size = lettering_measure(canvas, toast->text, room);
    float x = (canvas->width - size.width) / 2, top = 1.2f * em;
    canvas_panel(
        canvas,
        (Rect){x - 0.8f * em, top - 0.4f * em, size.width + 1.6f * em, size.height + 0.8f * em},
        toast->is_warning ? COLOUR_WARNING_PANEL : COLOUR_SOLID_PANEL);
    lettering_wrap(canvas, toast->text, x, top, room, COLOUR_PAPER);
}

void notices_draw_meter(Canvas *canvas, const Meter *meter, float y)
{
    if (!*meter->text)
        return;
    float em = canvas->font.size, width = amb_min(20 * em, canvas->width - 3 * em);
    Rect bar = {(canvas->width - width) / 2, y + 0.6f * em, width, 0.35f * em};
    canvas_panel(canvas, (Rect){bar.x - em, y - 1.6f * em, width + 2 * em, 3.4f * em},
                 COLOUR_SOLID_PANEL);
    lettering_cut(canvas, meter->text, bar.x, y - 0.5f * em, width, COLOUR_PAPER);
    canvas_fill(canvas, bar, COLOUR_TRACK);
    bar.width *= meter->share;
    canvas_fill(canvas, bar, COLOUR_NOTICE);
}
