/* Names controls and gestures for the screen. */
#include "demo/ui/labels.h"

#include "demo/base/utf8.h"
#include "demo/ui/font.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <uchar.h>
#include <wctype.h>

static const char *const short_names[AMB_CONTROL_COUNT] = {
    [AMB_KEY_ESCAPE] = "Esc",
    [AMB_KEY_LEFT_SHIFT] = "Shift",
    [AMB_KEY_LEFT_CONTROL] = "Ctrl",
    [AMB_KEY_LEFT_ALT] = "Alt",
    [AMB_KEY_RIGHT_SHIFT] = "R Shift",
    [AMB_KEY_RIGHT_CONTROL] = "R Ctrl",
    [AMB_KEY_RIGHT_ALT] = "R Alt",
    [AMB_KEY_EITHER_SHIFT] = "Shift",
    [AMB_KEY_EITHER_CONTROL] = "Ctrl",
    [AMB_KEY_EITHER_ALT] = "Alt",
    [AMB_KEY_EITHER_SUPER] = "Super",
    [AMB_MOUSE_LEFT] = "Click",
    [AMB_MOUSE_RIGHT] = "Right click",
    [AMB_MOUSE_MIDDLE] = "Middle click",
    [AMB_WHEEL_LEFT] = "Wheel left",
    [AMB_WHEEL_RIGHT] = "Wheel right",
    [AMB_WHEEL_UP] = "Wheel up",
    [AMB_WHEEL_DOWN] = "Wheel down",
    [AMB_PAD_LEFT_BUMPER] = "LB",
    [AMB_PAD_RIGHT_BUMPER] = "RB",
    [AMB_PAD_LEFT_TRIGGER] = "LT",
    [AMB_PAD_RIGHT_TRIGGER] = "RT",
    [AMB_PAD_LEFT_THUMB] = "L3",
    [AMB_PAD_RIGHT_THUMB] = "R3",
    [AMB_PAD_DPAD_UP] = "D-pad up",
    [AMB_PAD_DPAD_RIGHT] = "D-pad right",
    [AMB_PAD_DPAD_DOWN] = "D-pad down",
    [AMB_PAD_DPAD_LEFT] = "D-pad left",
    [AMB_PAD_LEFT_STICK_LEFT] = "L stick left",
    [AMB_PAD_LEFT_STICK_RIGHT] = "L stick right",
    [AMB_PAD_LEFT_STICK_UP] = "L stick up",
    [AMB_PAD_LEFT_STICK_DOWN] = "L stick down",
    [AMB_PAD_RIGHT_STICK_LEFT] = "R stick left",
    [AMB_PAD_RIGHT_STICK_RIGHT] = "R stick right",
    [AMB_PAD_RIGHT_STICK_UP] = "R stick up",
    [AMB_PAD_RIGHT_STICK_DOWN] = "R stick down",
};

void label_append(Label *label, const char *text)
{
    size_t length = strlen(label->text);
    snprintf(label->text + length, sizeof label->text - length, "%s", text);
}

static void append_control(Label *label, amb_control control, KeyLabeller *labeller)
{
    const char *typed = labeller(control), *name = amb_control_name(control);
    uint32_t letter = typed && *typed ? utf8_next(&typed) : 0;
    /* Keys are printed with capitals. Accented ones, as on a French keyboard, mostly are not. */
    bool accented = letter > 'z' && letter < 0x250;
    char printed[MB_LEN_MAX + 1] = "";
    c32rtomb(printed, accented ? letter : towupper(letter), &(mbstate_t){0});
    if (font_has(letter))
        label_append(label, printed);
    else if (short_names[control])
        label_append(label, short_names[control]);
    else
        label_append(label, strchr(name, '.') ? strchr(name, '.') + 1 : name);
}

Label label_of_gesture(const amb_gesture *gesture, KeyLabeller *labeller)
{
    static const char *const verbs[AMB_GESTURE_KIND_COUNT] = {
        [AMB_GESTURE_TAP] = "Tap ",       [AMB_GESTURE_HOLD] = "Hold ",
        [AMB_GESTURE_DOUBLE] = "Double ", [AMB_GESTURE_MASH] = "Mash ",
        [AMB_GESTURE_ROTATE] = "Circle ",
    };
    const char *joint = gesture->kind == AMB_GESTURE_SEQUENCE ? " > " : "+";
    Label label = {""};
    label_append(&label, verbs[gesture->kind] ? verbs[gesture->kind] : "");
    if (gesture->kind == AMB_GESTURE_ROTATE) {
        append_control(&label, gesture->controls[0], labeller);
        char *direction = strstr(label.text, " left");
        if (direction)
            *direction = '\0';
        return label;
    }
    for (int i = 0; i < gesture->count; i++) {
        label_append(&label, i > 0 ? joint : "");
        append_control(&label, gesture->controls[i], labeller);
    }
    return label;
}

Label label_of_name(const char *name)
{
    Label label = {""};
    label_append(&label, name);
    label.text[0] = (char)toupper((unsigned char)label.text[0]);
    for (char *gap = label.text; (gap = strchr(gap, '_'));)
        *gap = ' ';
    return label;
}
