/* Builds text in a caller's buffer, counting what does not fit. Private to the library. */
#pragma once

#include "amble/gestures.h"

typedef struct amb_printer {
    char *text;
    size_t size, length;
} amb_printer;

void amb_put(amb_printer *printer, const char *text);
void amb_put_gesture(amb_printer *printer, const amb_gesture *gesture);

static inline amb_printer amb_printer_to(char *text, size_t size)
{
    if (size > 0)
        *text = '\0';
    return (amb_printer){text, size, 0};
}
