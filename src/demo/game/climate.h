/* climate.h: at what heights a terrain turns from meadow to moor, bare rock and snow. */
#pragma once

#include "amble/heightfield.h"
#include "demo/base/height_range.h"

typedef struct Climate {
    float snow_line; /* m; above the top of a low land */
    float scale;     /* 1 or more: how much taller its belts are than those of a 150 m hill */
} Climate;

/* `range` is that of the field's heights, and `water_level` may be NAN. */
Climate climate_of(const amb_heightfield *field, HeightRange range, double water_level);
