/* Writes gestures as text, in the shortest form that reads back the same. */
#include "amble/input/printer.h"

#include "amble/input/gesture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void amb_put(amb_printer *printer, const char *text)
{
    for (; *text; text++, printer->length++)
        if (printer->length + 1 < printer->size)
            printer->text[printer->length] = *text;
    if (printer->size > 0)
        printer->text[printer->length < printer->size ? printer->length : printer->size - 1] = '\0';
}

/* As two whole numbers, since %f would follow the host's locale. */
static void put_number(amb_printer *printer, float number)
{
    char text[32];
    long parts = labs(amb_thousandths(number));
    int length = snprintf(text, sizeof text, ", %s%ld.%03ld", number < 0 ? "-" : "", parts / 1000,
                          parts % 1000);
    while (text[length - 1] == '0')
        length--;
    text[length - (text[length - 1] == '.')] = '\0';
    amb_put(printer, text);
}

static const char *group_name(const amb_control *controls, int count)
{
    const amb_control_group *group = amb_control_groups;
    while (group->name && (group->count != count ||
                           memcmp(group->controls, controls, count * sizeof *controls) != 0))
        group++;
    return group->name;
}

static void put_controls(amb_printer *printer, const amb_gesture *gesture, const char *between)
{
    for (int i = 0; i < gesture->count; i++) {
        const char *name = group_name(&gesture->controls[i], 1);
        bool held = gesture->held >> i & 1;
        amb_put(printer, i > 0 ? between : "");
        amb_put(printer, held ? "held(" : "");
        amb_put(printer, name ? name : amb_control_name(gesture->controls[i]));
        amb_put(printer, held ? ")" : "");
    }
}

static void put_arguments(amb_printer *printer, const amb_gesture *gesture, const char *group)
{
    if (group)
        amb_put(printer, group);
    else if (has_trigger(gesture))
        put_controls(printer, gesture, "+");
    else
        put_controls(printer, gesture, gesture->kind == AMB_GESTURE_SEQUENCE ? " > " : ", ");
}

void amb_put_gesture(amb_printer *printer, const amb_gesture *gesture)
{
    const amb_gesture_kind kind = gesture->kind;
    const amb_gesture_form *form = amb_form_of(kind);
    const char *group =
        kind > AMB_GESTURE_SEQUENCE ? group_name(gesture->controls, gesture->count) : NULL;
    bool usual_time = amb_thousandths(gesture->seconds) == amb_thousandths(form->seconds);
    bool needs_no_name = kind == AMB_GESTURE_PRESS || kind == AMB_GESTURE_SEQUENCE ||
                         (group && is_directional(gesture));
    if (needs_no_name && usual_time) {
        put_arguments(printer, gesture, group);
        return;
    }
    amb_put(printer, form->name);
    amb_put(printer, "(");
    put_arguments(printer, gesture, group);
    if (form->amount != 0)
        put_number(printer, gesture->amount);
    if (!usual_time || kind == AMB_GESTURE_HOLD)
        put_number(printer, gesture->seconds);
    amb_put(printer, ")");
}

size_t amb_gesture_print(const amb_gesture *gesture, char *text, size_t size)
{
    amb_printer printer = amb_printer_to(text, size);
    if (amb_gesture_check(gesture) == AMB_TEXT_OK)
        amb_put_gesture(&printer, gesture);
    return printer.length;
}
