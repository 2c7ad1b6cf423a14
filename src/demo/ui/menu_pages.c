/* Fills the rows of each page. */
#include "demo/ui/menu_pages.h"

#include "demo/assets/file.h"
#include "demo/ui/help.h"
#include "demo/ui/lettering.h"
#include "demo/ui/list_panel.h"
#include "demo/ui/palette.h"

#include <stdlib.h>

static const float inset = 0.7f; /* font sizes */

static const char *const headings[PAGE_COUNT] = {
    [PAGE_MAIN] = "Paused", [PAGE_SETTINGS] = "Settings", [PAGE_BINDINGS] = "Controls",
    [PAGE_HELP] = "Help",   [PAGE_TUNING] = "Tuning",     [PAGE_QUESTION] = "What is it?",
};

static const char *const captions[PAGE_COUNT][MAIN_ROW_COUNT] = {
    [PAGE_MAIN] = {"Resume", "Settings", "Controls", "Help", "Overlay and tuning",
                   "Back to the start", "Quit"},
    [PAGE_QUESTION] = {"A character, to play as", "A level, to play in"},
};

typedef struct {
    Canvas *canvas;
    const Hud *hud;
    const ListPanel *panel;
    float x, y; /* where its text starts */
    uint32_t ink, track;
} Row;

static void draw_arrow(const Row *row, float x, float direction)
{
    float size = 0.27f * row->panel->em;
    amb_vec2 tip = {x, row->y};
    canvas_line(row->canvas, tip, (amb_vec2){x - direction * size, row->y - size}, row->ink);
    canvas_line(row->canvas, tip, (amb_vec2){x - direction * size, row->y + size}, row->ink);
}

static void draw_choice(const Row *row, const char *choice)
{
    const ListPanel *panel = row->panel;
    draw_arrow(row, panel->value_x, -1);
    draw_arrow(row, panel->value_x + panel->value_width, 1);
    lettering_centre(row->canvas, TEXT_BODY, label_of_name(choice).text,
                     panel->value_x + panel->value_width / 2, row->y, row->ink);
}

static void draw_slider(const Row *row, float share, const char *value, const char *unit)
{
    const ListPanel *panel = row->panel;
    const float knob = 0.42f * panel->em;
    Rect bar = {panel->value_x, roundf(row->y - 0.12f * panel->em), panel->value_width,
                roundf(0.25f * panel->em)};
    canvas_fill(row->canvas, bar, row->track);
    bar.width *= share;
    canvas_fill(row->canvas, bar, COLOUR_ACCENT);
    canvas_dot(row->canvas, (amb_vec2){bar.x + bar.width, row->y}, knob, row->ink);

    const float left = panel->value_x + panel->value_width + knob;
    const float right = panel->top_row.x + panel->top_row.width - 0.4f * panel->em;
    lettering_number(row->canvas, strtod(value, NULL), unit, right, row->y, right - left, row->ink);
}

static void draw_dial(const Row *row, const Dial *dial)
{
    const Settings *settings = row->hud->game->settings;
    SettingText value = settings_text(settings, dial->setting);
    canvas_text(row->canvas, TEXT_BODY, dial->label, row->x, row->y, row->ink);
    if (dial_is_choice(dial))
        draw_choice(row, value.text);
    else
        draw_slider(row, dial_share(dial, settings), value.text, dial->unit);
}

static void draw_bindings(const Row *row, Action action)
{
    static const float edges[] = {0, 9, 23, 38}; /* font sizes */
    const Hud *hud = row->hud;
    const Controls *controls = &hud->game->controls;
    const Label cells[] = {label_of_name(action_name(action)),
                           label_of_bindings(controls, action, false, hud->labeller),
                           label_of_bindings(controls, action, true, hud->labeller)};
    for (int i = 0; i < 3; i++)
        lettering_cut(row->canvas, cells[i].text, row->x + edges[i] * row->panel->em, row->y,
                      (edges[i + 1] - edges[i] - inset) * row->panel->em, row->ink);
}

static void draw_row(Canvas *canvas, const Hud *hud, const ListPanel *panel, Page page, int index)
{
    Rect rect = list_panel_row(panel, index);
    Clash clash;
    bool clashes =
        page == PAGE_BINDINGS && rebinder_find_clash(&hud->game->controls, (Action)index, &clash);
    Row row = {canvas,
               hud,
               panel,
               rect.x + inset * panel->em,
               rect.y + rect.height / 2,
               clashes ? COLOUR_NOTICE : COLOUR_PAPER,
               COLOUR_TRACK};
    if (page == hud->menu->page && index == hud->menu->list.row) {
        canvas_panel(canvas, rect, row.ink);
        row.ink = COLOUR_INK;
        row.track = COLOUR_DARK_TRACK;
    }
    const Dial *dial = menu_dial(page, index);
    if (dial)
        draw_dial(&row, dial);
    else if (page == PAGE_BINDINGS)
        draw_bindings(&row, (Action)index);
    else
        canvas_text(canvas, TEXT_BODY, page == PAGE_TUNING ? "Save these" : captions[page][index],
                    row.x, row.y, row.ink);
}

static void draw_footer(Canvas *canvas, const ListPanel *panel, const char *text, uint32_t colour)
{
    lettering_cut(canvas, text, panel->top_row.x + inset * panel->em,
                  panel->frame.y + panel->frame.height - 1.4f * panel->em,
                  panel->top_row.width - 2 * inset * panel->em, colour);
}

static void draw_binding_status(Canvas *canvas, const Hud *hud, const ListPanel *panel)
{
    const Controls *controls = &hud->game->controls;
    const Rebinder *rebinder = &hud->menu->rebinder;
    char text[3 * sizeof(Label)] = "";
    Clash clash;
    if (rebinder->is_listening)
        snprintf(text, sizeof text, "Press a key or button, or push a stick, for %s (%.0f s)",
                 label_of_name(action_name(rebinder->action)).text,
                 ceil(rebinder->deadline - controls->actions.time));
    else if (rebinder_find_clash(controls, (Action)hud->menu->list.row, &clash))
        snprintf(text, sizeof text, "%s is also bound to %s",
                 label_of_gesture(clash.gesture, hud->labeller).text,
                 label_of_name(action_name(clash.other)).text);
    draw_footer(canvas, panel,
                *text ? text : "Each change is saved at once. A right click restores the default.",
                *text ? COLOUR_NOTICE : COLOUR_FADED);
}

void menu_page_draw(Canvas *canvas, const Hud *hud, Page page)
{
    const Menu *menu = hud->menu;
    const bool is_open = page == menu->page;
    ListPanel panel = list_panel_of(canvas_viewport(canvas), page, is_open ? menu->list.first : 0);
    panel.back_button = is_open ? panel.back_button : (Rect){0};
    list_panel_draw(canvas, &panel, headings[page], hud->game->controls.input.cursor);
    if (page == PAGE_HELP) {
        help_draw(canvas, panel.top_row, &hud->game->controls, hud->labeller);
        return;
    }
    for (int row = panel.first; row < panel.first + panel.visible; row++)
        draw_row(canvas, hud, &panel, page, row);
    if (page == PAGE_BINDINGS)
        draw_binding_status(canvas, hud, &panel);
    if (page == PAGE_QUESTION)
        draw_footer(canvas, &panel, file_base_name(menu->asked_about), COLOUR_FADED);
}
