/* Chooses what to write over the picture, and where. */
#include "demo/ui/hud.h"

#include "demo/ui/banner.h"
#include "demo/ui/gizmos.h"
#include "demo/ui/hint_row.h"
#include "demo/ui/menu_pages.h"
#include "demo/ui/palette.h"
#include "demo/ui/readouts.h"

static void draw_hints(Canvas *canvas, const Hud *hud, HintTopic topic)
{
    Hints hints = hints_about(topic, &hud->game->controls, hud->labeller);
    hint_row_draw(canvas, &hints, canvas->height - 2.2f * canvas->font.size);
}

static void draw_menu(Canvas *canvas, const Hud *hud)
{
    static const HintTopic topics[PAGE_COUNT] = {
        [PAGE_MAIN] = HINTS_PAUSE,         [PAGE_SETTINGS] = HINTS_SETTINGS,
        [PAGE_BINDINGS] = HINTS_REBINDING, [PAGE_HELP] = HINTS_HELP,
        [PAGE_TUNING] = HINTS_TUNING,      [PAGE_QUESTION] = HINTS_QUESTION,
    };
    Page page = hud->menu->page;
    /* The effect of a dial has to be seen. */
    if (page != PAGE_TUNING && page != PAGE_SETTINGS)
        canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, COLOUR_VEIL);
    menu_page_draw(canvas, hud, page);
    if (!hud->menu->rebinder.is_listening)
        draw_hints(canvas, hud, topics[page]);
}

static void draw_play(Canvas *canvas, const Hud *hud)
{
    const Game *game = hud->game;
    banner_draw(canvas, game);
    if (game->help_shown || game->overlay_shown)
        menu_page_draw(canvas, hud, game->help_shown ? PAGE_HELP : PAGE_TUNING);
    if (game->overlay_shown && !game->help_shown)
        draw_hints(canvas, hud, HINTS_OVERLAY);
    else if (game->settings->hints)
        draw_hints(canvas, hud, game->flying ? HINTS_FREE_CAMERA : HINTS_PLAY);
}

/* Every page but their own lies where they do. */
static bool shows_instruments(const Hud *hud)
{
    if (hud->menu->page != PAGE_CLOSED)
        return hud->menu->page == PAGE_TUNING;
    return hud->game->overlay_shown && !hud->game->help_shown;
}

void hud_draw(Canvas *canvas, const Hud *hud)
{
    if (shows_instruments(hud)) {
        gizmos_draw(canvas, hud->game);
        readouts_draw(canvas, hud->game, hud->monitor);
    }
    (hud->menu->page == PAGE_CLOSED ? draw_play : draw_menu)(canvas, hud);
    notices_draw_meter(canvas, hud->meter, canvas->height - 6 * canvas->font.size);
    notices_draw_toast(canvas, hud->toast);
}
