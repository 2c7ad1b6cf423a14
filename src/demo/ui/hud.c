/* Lays out the controls hint and the pause screen. */
#include "demo/ui/hud.h"

static const uint32_t paper = 0xfff6e3ff, ink = 0x26303fff, panel = 0x1c2634a8, veil = 0x16203090;

enum { MAX_HINTS = 8 };

typedef struct {
    const char *control, *meaning;
} Hint;

/* For each state: the keyboard's, then the pad's. Each list ends in an empty hint. */
static const Hint hints[][2][MAX_HINTS] = {
    [STATE_PLAY] = {{{"WASD", "Move"},
                     {"Space", "Jump"},
                     {"Shift", "Sprint"},
                     {"Mouse", "Look"},
                     {"Wheel", "Zoom"},
                     {"Esc", "Pause"}},
                    {{"L stick", "Move"},
                     {"A", "Jump"},
                     {"L3", "Sprint"},
                     {"R stick", "Look"},
                     {"LB RB", "Zoom"},
                     {"Start", "Pause"}}},
    [STATE_FREE_CAMERA] = {{{"WASD", "Fly"},
                            {"Q", "Down"},
                            {"E", "Up"},
                            {"Mouse", "Look"},
                            {"Wheel", "Speed"},
                            {"F", "Return"}},
                           {{"L stick", "Fly"},
                            {"B", "Down"},
                            {"A", "Up"},
                            {"R stick", "Look"},
                            {"LB RB", "Speed"},
                            {"Back", "Return"}}},
    [STATE_PAUSE] =
        {{{"Esc", "Resume"}, {"F1", "Hide hint"}, {"F5", "Fullscreen"}, {"Ctrl+Q", "Quit"}},
         {{"Start", "Resume"}}},
};

/* What the hint in play has no room for. */
static const Hint more_hints[2][MAX_HINTS] = {
    {{"C", "Crouch"}, {"X", "Walk"}, {"R", "Recentre"}, {"F", "Free camera"}, {"Home", "Respawn"}},
    {{"B", "Crouch"}, {"RT LT", "Throttle"}, {"R3", "Recentre"}, {"Back", "Free camera"}},
};

/* Spacing, in font sizes. */
static const float cap_padding = 0.4f, cap_height = 1.45f, cap_gap = 0.4f, hint_gap = 1.1f;
static const float row_padding = 0.4f;

static float cap_width(const Canvas *canvas, const Hint *hint)
{
    float em = canvas->font.size;
    return amb_max(canvas_text_width(canvas, TEXT_BODY, hint->control) + 2 * cap_padding * em,
                   cap_height * em);
}

static float hint_width(const Canvas *canvas, const Hint *hint)
{
    return cap_width(canvas, hint) + (cap_gap + hint_gap) * canvas->font.size +
           canvas_text_width(canvas, TEXT_BODY, hint->meaning);
}

static void centre_text(Canvas *canvas, TextStyle style, const char *text, float x, float y,
                        uint32_t colour)
{
    canvas_text(canvas, style, text, x - canvas_text_width(canvas, style, text) / 2, y, colour);
}

static void draw_hint(Canvas *canvas, const Hint *hint, float x, float y)
{
    float em = canvas->font.size, width = cap_width(canvas, hint);
    canvas_panel(canvas, (Rect){x, y - cap_height * em / 2, width, cap_height * em}, paper);
    centre_text(canvas, TEXT_BODY, hint->control, x + width / 2, y, ink);
    canvas_text(canvas, TEXT_BODY, hint->meaning, x + width + cap_gap * em, y, paper);
}

static void draw_row(Canvas *canvas, const Hint *row, float y)
{
    float em = canvas->font.size, width = 0, height = (cap_height + 2 * row_padding) * em;
    for (const Hint *hint = row; hint->control; hint++)
        width += hint_width(canvas, hint);
    float x = (canvas->width - width) / 2;
    canvas_panel(canvas, (Rect){x, y - height / 2, width, height}, panel);
    x += row_padding * em;
    for (const Hint *hint = row; hint->control; hint++) {
        draw_hint(canvas, hint, x, y);
        x += hint_width(canvas, hint);
    }
}

static void draw_pause(Canvas *canvas, bool on_pad)
{
    float em = canvas->font.size, middle = canvas->height * 0.27f;
    canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, veil);
    centre_text(canvas, TEXT_TITLE, "Paused", canvas->width / 2, middle - 2 * em, paper);
    draw_row(canvas, hints[STATE_PAUSE][on_pad], middle + 1.5f * em);
    draw_row(canvas, more_hints[on_pad], canvas->height - 2.2f * em);
}

void hud_draw(Canvas *canvas, const Game *game)
{
    bool on_pad = game->controls.input.pad_used_last;
    if (game->paused)
        draw_pause(canvas, on_pad);
    else if (!game->hint_hidden)
        draw_row(canvas, hints[game_state(game)][on_pad],
                 canvas->height - 2.2f * canvas->font.size);
}
