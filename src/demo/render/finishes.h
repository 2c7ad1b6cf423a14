/* finishes.h: paints the textures of planks and masonry. It makes no GL calls. */
#pragma once

#include "demo/assets/model.h"
#include "demo/game/assembly.h"

/* m after which they repeat. Planks and courses run along u. */
static const float finish_period = 2.4f;

/* Nearly white, to be tinted by a piece's colour. The caller frees the pixels. */
Texture finish_paint(Finish finish);
