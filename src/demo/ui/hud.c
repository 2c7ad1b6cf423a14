/* Chooses what to write over the picture, and where. */
#include "demo/ui/hud.h"

#include "demo/ui/banner.h"
#include "demo/ui/hint_row.h"
#include "demo/ui/lettering.h"
#include "demo/ui/palette.h"
#include "demo/ui/question_panel.h"
#include "demo/ui/rebind_panel.h"

static void draw_hints(Canvas *canvas, const Hud *hud, HintTopic topic, float y)
{
    Hints hints = hints_about(topic, &hud->game->controls, hud->labeller);
    hint_row_draw(canvas, &hints, y);
}

static void draw_bottom_hints(Canvas *canvas, const Hud *hud, HintTopic topic)
{
    draw_hints(canvas, hud, topic, canvas->height - 2.2f * canvas->font.size);
}

static void draw_pause(Canvas *canvas, const Hud *hud)
{
    float em = canvas->font.size, middle = canvas->height * 0.27f;
    lettering_centre(canvas, TEXT_TITLE, "Paused", canvas->width / 2, middle - 2 * em,
                     COLOUR_PAPER);
    draw_hints(canvas, hud, HINTS_PAUSE, middle + 1.5f * em);
    draw_bottom_hints(canvas, hud, HINTS_MORE);
}

static void draw_prompt(Canvas *canvas, const Hud *hud)
{
    rebind_panel_draw(canvas, hud->rebinder, &hud->game->controls, hud->labeller);
    if (hud->rebinder->stage == REBINDER_CHOOSING)
        draw_bottom_hints(canvas, hud, HINTS_REBINDING);
}

static void draw_paused(Canvas *canvas, const Hud *hud)
{
    canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, COLOUR_VEIL);
    if (hud->question->path) {
        question_panel_draw(canvas, hud->question);
        draw_bottom_hints(canvas, hud, HINTS_QUESTION);
    } else {
        (hud->rebinder->stage == REBINDER_CLOSED ? draw_pause : draw_prompt)(canvas, hud);
    }
}

void hud_draw(Canvas *canvas, const Hud *hud)
{
    const Game *game = hud->game;
    if (game->paused)
        draw_paused(canvas, hud);
    else if (!game->hint_hidden)
        draw_bottom_hints(canvas, hud, game->flying ? HINTS_FREE_CAMERA : HINTS_PLAY);
    banner_draw(canvas, game);
    notices_draw_meter(canvas, hud->meter, canvas->height - 6 * canvas->font.size);
    notices_draw_toast(canvas, hud->toast);
}
