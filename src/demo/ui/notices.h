/* notices.h: shows toasts, and the progress of a load. */
#pragma once

#include "demo/game/toast.h"
#include "demo/ui/canvas.h"

typedef struct Meter {
    char text[256]; /* "" while there is nothing to show */
    float share;    /* 0 to 1 */
} Meter;

/* Each draws nothing if its text is empty. */
void notices_draw_toast(Canvas *canvas, const Toast *toast);

/* Centred on the height y. */
void notices_draw_meter(Canvas *canvas, const Meter *meter, float y);
