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

/* Buttons are known by their places, so a Nintendo pad's A is where an Xbox pad's B is. */
static const char *const pad_names[PAD_FAMILY_COUNT][AMB_CONTROL_COUNT] = {
    [PAD_PLAYSTATION] = {[AMB_PAD_A] = "Cross",
                         [AMB_PAD_B] = "Circle",
                         [AMB_PAD_X] = "Square",
                         [AMB_PAD_Y] = "Triangle",
                         [AMB_PAD_LEFT_BUMPER] = "L1",
                         [AMB_PAD_RIGHT_BUMPER] = "R1",
                         [AMB_PAD_LEFT_TRIGGER] = "L2",
                         [AMB_PAD_RIGHT_TRIGGER] = "R2",
                         [AMB_PAD_BACK] = "Share",
                         [AMB_PAD_START] = "Options",
                         [AMB_PAD_GUIDE] = "PS"},
    [PAD_NINTENDO] = {[AMB_PAD_A] = "B",
                      [AMB_PAD_B] = "A",
                      [AMB_PAD_X] = "Y",
                      [AMB_PAD_Y] = "X",
                      [AMB_PAD_LEFT_BUMPER] = "L",
                      [AMB_PAD_RIGHT_BUMPER] = "R",
                      [AMB_PAD_LEFT_TRIGGER] = "ZL",
                      [AMB_PAD_RIGHT_TRIGGER] = "ZR",
                      [AMB_PAD_BACK] = "Minus",
                      [AMB_PAD_START] = "Plus",
                      [AMB_PAD_GUIDE] = "Home"},
};

PadFamily pad_family_of(int usb_vendor)
{
    enum { SONY = 0x054c, NINTENDO = 0x057e };
    if (usb_vendor == SONY)
        return PAD_PLAYSTATION;
    return usb_vendor == NINTENDO ? PAD_NINTENDO : PAD_XBOX;
}

void label_append(Label *label, const char *text)
{
    size_t length = strlen(label->text);
    snprintf(label->text + length, sizeof label->text - length, "%s", text);
}

static void append_control(Label *label, amb_control control, Labeller labeller)
{
    const char *typed = labeller.key(control), *name = amb_control_name(control);
    uint32_t letter = typed && *typed ? utf8_next(&typed) : 0;
    /* Keys are printed with capitals. Accented ones, as on a French keyboard, mostly are not. */
    bool accented = letter > 'z' && letter < 0x250;
    char printed[MB_LEN_MAX + 1] = "";
    c32rtomb(printed, accented ? letter : towupper(letter), &(mbstate_t){0});
    if (font_has(letter))
        label_append(label, printed);
    else if (pad_names[labeller.pad][control])
        label_append(label, pad_names[labeller.pad][control]);
    else if (short_names[control])
        label_append(label, short_names[control]);
    else
        label_append(label, strchr(name, '.') ? strchr(name, '.') + 1 : name);
}

Label label_of_gesture(const amb_gesture *gesture, Labeller labeller)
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

Label label_of_bindings(const Controls *controls, Action action, bool on_pad, Labeller labeller)
{
    Label label = {""};
    for (Section section = 0; section < SECTION_COUNT; section++) {
        const amb_bound *binding = NULL;
        while ((binding = controls_next_binding(controls, section, action, binding))) {
            Device device = gesture_device(&binding->gesture);
            if (device == DEVICE_WINDOW || (device != DEVICE_KEYBOARD) != on_pad)
                continue;
            label_append(&label, *label.text ? ", " : "");
            label_append(&label, label_of_gesture(&binding->gesture, labeller).text);
        }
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
