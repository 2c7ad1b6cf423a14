/* The shapes of the menu's pages. */
#include "demo/ui/list_panel.h"

#include "demo/base/memory.h"
#include "demo/ui/lettering.h"
#include "demo/ui/palette.h"

/* In font sizes, as are the shapes. */
static const float padding = 0.7f, heading_height = 3.4f, room_above = 1, room_below = 4.2f;

static const struct {
    float width, row_height;
    float value_x, value_width;
    float footer; /* for a line of status */
    bool has_back_button, is_at_right;
} shapes[PAGE_COUNT] = {
    [PAGE_MAIN] = {.width = 17, .row_height = 2.2f},
    [PAGE_SETTINGS] = {31, 2, 14.5f, 10.5f, .has_back_button = true},
    [PAGE_BINDINGS] = {40, 1.7f, .footer = 2, .has_back_button = true},
    [PAGE_HELP] = {46, 24, .has_back_button = true},
    [PAGE_TUNING] = {22, 1.5f, 9.6f, 6.4f, .has_back_button = true, .is_at_right = true},
    [PAGE_QUESTION] = {24, 2.4f, .footer = 2, .has_back_button = true},
};

ListPanel list_panel_of(Viewport viewport, Page page, int first)
{
    const float em = viewport.em, room = viewport.height - (room_above + room_below) * em;
    const float trim = (heading_height + shapes[page].footer + padding) * em;
    const float pitch = amb_max(amb_min(shapes[page].row_height * em, room - trim), 1);
    ListPanel panel = {.em = em, .count = menu_row_count(page)};
    panel.visible =
        (int)amb_max(amb_min((room - trim) / pitch, amb_min((float)panel.count, 20)), 1);
    panel.first = panel.count > 0 ? clamp_index(first, panel.count - panel.visible + 1) : 0;

    Rect *frame = &panel.frame;
    frame->width = shapes[page].width * em;
    frame->height = trim + (float)panel.visible * pitch;
    frame->x = shapes[page].is_at_right ? viewport.width - frame->width - em
                                        : (viewport.width - frame->width) / 2;
    frame->y = room_above * em + (shapes[page].is_at_right ? 0 : (room - frame->height) / 2);
    panel.top_row = (Rect){frame->x + padding * em, frame->y + heading_height * em,
                           frame->width - 2 * padding * em, pitch};
    panel.value_x = frame->x + shapes[page].value_x * em;
    panel.value_width = shapes[page].value_width * em;
    if (shapes[page].has_back_button)
        panel.back_button = (Rect){frame->x + frame->width - (padding + 2) * em,
                                   frame->y + padding * em, 2 * em, 2 * em};
    return panel;
}

Rect list_panel_row(const ListPanel *panel, int row)
{
    Rect rect = panel->top_row;
    rect.y += (float)(row - panel->first) * rect.height;
    return rect;
}

static bool holds(Rect rect, amb_vec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

Pointing list_panel_point(const ListPanel *panel, amb_vec2 cursor)
{
    Pointing pointing = {
        .row = holds(panel->back_button, cursor) ? BACK_BUTTON : NO_ROW,
        .along = panel->value_width > 0 ? (cursor.x - panel->value_x) / panel->value_width : -1,
        .visible = panel->visible,
    };
    for (int row = panel->first; row < panel->first + panel->visible; row++)
        if (holds(list_panel_row(panel, row), cursor))
            pointing.row = row;
    return pointing;
}

static void draw_back_button(Canvas *canvas, Rect button, bool is_pointed_at)
{
    uint32_t colour = is_pointed_at ? COLOUR_INK : COLOUR_PAPER;
    float x = button.x + button.width / 2, y = button.y + button.height / 2, arm = button.width / 6;
    canvas_panel(canvas, button, is_pointed_at ? COLOUR_PAPER : COLOUR_TRACK);
    canvas_line(canvas, (amb_vec2){x - arm, y - arm}, (amb_vec2){x + arm, y + arm}, colour);
    canvas_line(canvas, (amb_vec2){x - arm, y + arm}, (amb_vec2){x + arm, y - arm}, colour);
}

static void draw_scroll_bar(Canvas *canvas, const ListPanel *panel)
{
    Rect bar = {panel->frame.x + panel->frame.width - 0.45f * panel->em, panel->top_row.y,
                0.2f * panel->em, (float)panel->visible * panel->top_row.height};
    canvas_fill(canvas, bar, COLOUR_TRACK);
    bar.y += bar.height * (float)panel->first / (float)panel->count;
    bar.height *= (float)panel->visible / (float)panel->count;
    canvas_fill(canvas, bar, COLOUR_FADED);
}

void list_panel_draw(Canvas *canvas, const ListPanel *panel, const char *heading, amb_vec2 cursor)
{
    canvas_panel(canvas, panel->frame, COLOUR_SOLID_PANEL);
    canvas_text(canvas, TEXT_TITLE, heading, panel->top_row.x + padding * panel->em,
                panel->frame.y + heading_height * panel->em / 2, COLOUR_NOTICE);
    if (panel->back_button.width > 0)
        draw_back_button(canvas, panel->back_button, holds(panel->back_button, cursor));
    if (panel->visible < panel->count)
        draw_scroll_bar(canvas, panel);
}
