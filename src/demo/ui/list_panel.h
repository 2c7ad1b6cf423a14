/* list_panel.h: lays out a page of the menu, draws its frame, and says what the cursor is over. */
#pragma once

#include "demo/game/menu.h"
#include "demo/ui/canvas.h"

typedef struct ListPanel {
    Rect frame, back_button; /* which has no size where there is none */
    Rect top_row;
    float value_x, value_width; /* the column of sliders and choices */
    float em;
    int first, visible, count; /* rows */
} ListPanel;

/* `first` is the row that should be at the top. */
ListPanel list_panel_of(Viewport viewport, Page page, int first);

Rect list_panel_row(const ListPanel *panel, int row);

Pointing list_panel_point(const ListPanel *panel, amb_vec2 cursor);

/* All but its rows. */
void list_panel_draw(Canvas *canvas, const ListPanel *panel, const char *heading, amb_vec2 cursor);
