/* Lays out the help. */
#include "demo/ui/help.h"

#include "demo/ui/lettering.h"
#include "demo/ui/palette.h"

/* In font sizes, within one of the table's two halves. */
static const float edges[] = {0.7f, 7.6f, 15.3f, 22.3f};

static void draw_line(Canvas *canvas, amb_vec2 at, const char *const cells[3], bool is_heading)
{
    const float em = canvas->font.size;
    for (int i = 0; i < 3; i++) {
        uint32_t colour = i == 0 || is_heading ? COLOUR_FADED : COLOUR_PAPER;
        lettering_cut(canvas, cells[i], at.x + edges[i] * em, at.y,
                      (edges[i + 1] - edges[i] - 0.3f) * em, colour);
    }
}

void help_draw(Canvas *canvas, Rect area, const Controls *controls, Labeller labeller)
{
    HelpLine lines[MAX_HELP_LINES];
    const int count = hints_for_help(controls, labeller, lines), half = (count + 1) / 2;
    const float pitch = area.height / (float)(half + 2);
    for (int side = 0; side < 2; side++) {
        amb_vec2 at = {area.x + (float)side * area.width / 2, area.y + pitch / 2};
        draw_line(canvas, at, (const char *[]){"", "Keyboard", "Gamepad"}, true);
        for (int i = side * half; i < (side + 1) * half && i < count; i++) {
            at.y += pitch;
            if (i % half % 2 == 0)
                canvas_fill(canvas,
                            (Rect){at.x, at.y - pitch / 2,
                                   area.width / 2 - 0.3f * canvas->font.size, pitch},
                            COLOUR_STRIPE);
            draw_line(canvas, at,
                      (const char *[]){lines[i].meaning, lines[i].keyboard.text, lines[i].pad.text},
                      false);
        }
    }
    lettering_centre(canvas, TEXT_BODY,
                     "Drop a character, a heightmap or a level on this window to play with it.",
                     area.x + area.width / 2, area.y + area.height - pitch / 2, COLOUR_NOTICE);
}
