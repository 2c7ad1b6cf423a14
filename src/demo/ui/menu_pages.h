/* menu_pages.h: draws the menu's pages. */
#pragma once

#include "demo/ui/hud.h"

/* It need not be the menu's own page: the overlay's and the help show during play too. */
void menu_page_draw(Canvas *canvas, const Hud *hud, Page page);
