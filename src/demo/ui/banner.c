/* Lays out the scheme's banner. */
#include "demo/ui/banner.h"

#include "demo/ui/palette.h"

static const float fade_time = 0.3f; /* s */

static const char *const captions[] = {
    [AMB_SCHEME_TANK] = "Tank: left and right turn",
    [AMB_SCHEME_CAMERA] = "Camera: move relative to the view",
    [AMB_SCHEME_TWIN_STICK] = "Twin stick: move, aim and fire",
};

static uint32_t faded(uint32_t colour, float opacity)
{
    return (colour & 0xffffff00) | (uint32_t)((float)(colour & 0xff) * opacity);
}

void banner_draw(Canvas *canvas, const Game *game)
{
    if (game->banner_left <= 0 || game_state(game) != STATE_PLAY)
        return;
    const char *caption = captions[game_scheme(game)];
    float opacity = amb_min(game->banner_left / fade_time, 1);
    float em = canvas->font.size, width = canvas_text_width(canvas, TEXT_BODY, caption);
    float x = (canvas->width - width) / 2, y = canvas->height * 0.16f;
    canvas_panel(canvas, (Rect){x - em, y - 1.1f * em, width + 2 * em, 2.2f * em},
                 faded(COLOUR_PANEL, opacity));
    canvas_text(canvas, TEXT_BODY, caption, x, y, faded(COLOUR_PAPER, opacity));
}
