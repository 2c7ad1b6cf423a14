/* rebind_panel.h: draws the rebinding prompt: the actions around the chosen one, and its news. */
#pragma once

#include "demo/game/rebinder.h"
#include "demo/ui/canvas.h"
#include "demo/ui/labels.h"

void rebind_panel_draw(Canvas *canvas, const Rebinder *rebinder, const Controls *controls,
                       KeyLabeller *labeller);
