/* controls.h: every key, mouse button, part of a gamepad and window event, by number and by name.
 *
 * Keys are positions on a US keyboard, so WASD sits under the same fingers on any layout. The
 * numbers of keys, and the order of mouse and pad buttons, match GLFW's: a host on GLFW needs no
 * table. Each direction of a stick is a control of its own, which reads from 0 to 1. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

#define AMB_CONTROLS(X)                                      \
    X(AMB_KEY_SPACE, 32, "Space")                            \
    X(AMB_KEY_APOSTROPHE, 39, "Apostrophe")                  \
    X(AMB_KEY_COMMA, 44, "Comma")                            \
    X(AMB_KEY_MINUS, 45, "Minus")                            \
    X(AMB_KEY_PERIOD, 46, "Period")                          \
    X(AMB_KEY_SLASH, 47, "Slash")                            \
    X(AMB_KEY_0, 48, "0")                                    \
    X(AMB_KEY_1, 49, "1")                                    \
    X(AMB_KEY_2, 50, "2")                                    \
    X(AMB_KEY_3, 51, "3")                                    \
    X(AMB_KEY_4, 52, "4")                                    \
    X(AMB_KEY_5, 53, "5")                                    \
    X(AMB_KEY_6, 54, "6")                                    \
    X(AMB_KEY_7, 55, "7")                                    \
    X(AMB_KEY_8, 56, "8")                                    \
    X(AMB_KEY_9, 57, "9")                                    \
    X(AMB_KEY_SEMICOLON, 59, "Semicolon")                    \
    X(AMB_KEY_EQUAL, 61, "Equal")                            \
    X(AMB_KEY_A, 65, "A")                                    \
    X(AMB_KEY_B, 66, "B")                                    \
    X(AMB_KEY_C, 67, "C")                                    \
    X(AMB_KEY_D, 68, "D")                                    \
    X(AMB_KEY_E, 69, "E")                                    \
    X(AMB_KEY_F, 70, "F")                                    \
    X(AMB_KEY_G, 71, "G")                                    \
    X(AMB_KEY_H, 72, "H")                                    \
    X(AMB_KEY_I, 73, "I")                                    \
    X(AMB_KEY_J, 74, "J")                                    \
    X(AMB_KEY_K, 75, "K")                                    \
    X(AMB_KEY_L, 76, "L")                                    \
    X(AMB_KEY_M, 77, "M")                                    \
    X(AMB_KEY_N, 78, "N")                                    \
    X(AMB_KEY_O, 79, "O")                                    \
    X(AMB_KEY_P, 80, "P")                                    \
    X(AMB_KEY_Q, 81, "Q")                                    \
    X(AMB_KEY_R, 82, "R")                                    \
    X(AMB_KEY_S, 83, "S")                                    \
    X(AMB_KEY_T, 84, "T")                                    \
    X(AMB_KEY_U, 85, "U")                                    \
    X(AMB_KEY_V, 86, "V")                                    \
    X(AMB_KEY_W, 87, "W")                                    \
    X(AMB_KEY_X, 88, "X")                                    \
    X(AMB_KEY_Y, 89, "Y")                                    \
    X(AMB_KEY_Z, 90, "Z")                                    \
    X(AMB_KEY_LEFT_BRACKET, 91, "LeftBracket")               \
    X(AMB_KEY_BACKSLASH, 92, "Backslash")                    \
    X(AMB_KEY_RIGHT_BRACKET, 93, "RightBracket")             \
    X(AMB_KEY_GRAVE_ACCENT, 96, "GraveAccent")               \
    X(AMB_KEY_WORLD_1, 161, "World1")                        \
    X(AMB_KEY_WORLD_2, 162, "World2")                        \
    X(AMB_KEY_ESCAPE, 256, "Escape")                         \
    X(AMB_KEY_ENTER, 257, "Enter")                           \
    X(AMB_KEY_TAB, 258, "Tab")                               \
    X(AMB_KEY_BACKSPACE, 259, "Backspace")                   \
    X(AMB_KEY_INSERT, 260, "Insert")                         \
    X(AMB_KEY_DELETE, 261, "Delete")                         \
    X(AMB_KEY_RIGHT, 262, "Right")                           \
    X(AMB_KEY_LEFT, 263, "Left")                             \
    X(AMB_KEY_DOWN, 264, "Down")                             \
    X(AMB_KEY_UP, 265, "Up")                                 \
    X(AMB_KEY_PAGE_UP, 266, "PageUp")                        \
    X(AMB_KEY_PAGE_DOWN, 267, "PageDown")                    \
    X(AMB_KEY_HOME, 268, "Home")                             \
    X(AMB_KEY_END, 269, "End")                               \
    X(AMB_KEY_CAPS_LOCK, 280, "CapsLock")                    \
    X(AMB_KEY_SCROLL_LOCK, 281, "ScrollLock")                \
    X(AMB_KEY_NUM_LOCK, 282, "NumLock")                      \
    X(AMB_KEY_PRINT_SCREEN, 283, "PrintScreen")              \
    X(AMB_KEY_PAUSE, 284, "Pause")                           \
    X(AMB_KEY_F1, 290, "F1")                                 \
    X(AMB_KEY_F2, 291, "F2")                                 \
    X(AMB_KEY_F3, 292, "F3")                                 \
    X(AMB_KEY_F4, 293, "F4")                                 \
    X(AMB_KEY_F5, 294, "F5")                                 \
    X(AMB_KEY_F6, 295, "F6")                                 \
    X(AMB_KEY_F7, 296, "F7")                                 \
    X(AMB_KEY_F8, 297, "F8")                                 \
    X(AMB_KEY_F9, 298, "F9")                                 \
    X(AMB_KEY_F10, 299, "F10")                               \
    X(AMB_KEY_F11, 300, "F11")                               \
    X(AMB_KEY_F12, 301, "F12")                               \
    X(AMB_KEY_F13, 302, "F13")                               \
    X(AMB_KEY_F14, 303, "F14")                               \
    X(AMB_KEY_F15, 304, "F15")                               \
    X(AMB_KEY_F16, 305, "F16")                               \
    X(AMB_KEY_F17, 306, "F17")                               \
    X(AMB_KEY_F18, 307, "F18")                               \
    X(AMB_KEY_F19, 308, "F19")                               \
    X(AMB_KEY_F20, 309, "F20")                               \
    X(AMB_KEY_F21, 310, "F21")                               \
    X(AMB_KEY_F22, 311, "F22")                               \
    X(AMB_KEY_F23, 312, "F23")                               \
    X(AMB_KEY_F24, 313, "F24")                               \
    X(AMB_KEY_F25, 314, "F25")                               \
    X(AMB_KEY_KP_0, 320, "Kp0")                              \
    X(AMB_KEY_KP_1, 321, "Kp1")                              \
    X(AMB_KEY_KP_2, 322, "Kp2")                              \
    X(AMB_KEY_KP_3, 323, "Kp3")                              \
    X(AMB_KEY_KP_4, 324, "Kp4")                              \
    X(AMB_KEY_KP_5, 325, "Kp5")                              \
    X(AMB_KEY_KP_6, 326, "Kp6")                              \
    X(AMB_KEY_KP_7, 327, "Kp7")                              \
    X(AMB_KEY_KP_8, 328, "Kp8")                              \
    X(AMB_KEY_KP_9, 329, "Kp9")                              \
    X(AMB_KEY_KP_DECIMAL, 330, "KpDecimal")                  \
    X(AMB_KEY_KP_DIVIDE, 331, "KpDivide")                    \
    X(AMB_KEY_KP_MULTIPLY, 332, "KpMultiply")                \
    X(AMB_KEY_KP_SUBTRACT, 333, "KpSubtract")                \
    X(AMB_KEY_KP_ADD, 334, "KpAdd")                          \
    X(AMB_KEY_KP_ENTER, 335, "KpEnter")                      \
    X(AMB_KEY_KP_EQUAL, 336, "KpEqual")                      \
    X(AMB_KEY_LEFT_SHIFT, 340, "LeftShift")                  \
    X(AMB_KEY_LEFT_CONTROL, 341, "LeftControl")              \
    X(AMB_KEY_LEFT_ALT, 342, "LeftAlt")                      \
    X(AMB_KEY_LEFT_SUPER, 343, "LeftSuper")                  \
    X(AMB_KEY_RIGHT_SHIFT, 344, "RightShift")                \
    X(AMB_KEY_RIGHT_CONTROL, 345, "RightControl")            \
    X(AMB_KEY_RIGHT_ALT, 346, "RightAlt")                    \
    X(AMB_KEY_RIGHT_SUPER, 347, "RightSuper")                \
    X(AMB_KEY_MENU, 348, "Menu")                             \
    X(AMB_MOUSE_LEFT, 352, "Mouse.Left")                     \
    X(AMB_MOUSE_RIGHT, 353, "Mouse.Right")                   \
    X(AMB_MOUSE_MIDDLE, 354, "Mouse.Middle")                 \
    X(AMB_MOUSE_BUTTON_4, 355, "Mouse.Button4")              \
    X(AMB_MOUSE_BUTTON_5, 356, "Mouse.Button5")              \
    X(AMB_MOUSE_BUTTON_6, 357, "Mouse.Button6")              \
    X(AMB_MOUSE_BUTTON_7, 358, "Mouse.Button7")              \
    X(AMB_MOUSE_BUTTON_8, 359, "Mouse.Button8")              \
    X(AMB_PAD_A, 360, "Pad.A")                               \
    X(AMB_PAD_B, 361, "Pad.B")                               \
    X(AMB_PAD_X, 362, "Pad.X")                               \
    X(AMB_PAD_Y, 363, "Pad.Y")                               \
    X(AMB_PAD_LEFT_BUMPER, 364, "Pad.LeftBumper")            \
    X(AMB_PAD_RIGHT_BUMPER, 365, "Pad.RightBumper")          \
    X(AMB_PAD_BACK, 366, "Pad.Back")                         \
    X(AMB_PAD_START, 367, "Pad.Start")                       \
    X(AMB_PAD_GUIDE, 368, "Pad.Guide")                       \
    X(AMB_PAD_LEFT_THUMB, 369, "Pad.LeftThumb")              \
    X(AMB_PAD_RIGHT_THUMB, 370, "Pad.RightThumb")            \
    X(AMB_PAD_DPAD_UP, 371, "Pad.DpadUp")                    \
    X(AMB_PAD_DPAD_RIGHT, 372, "Pad.DpadRight")              \
    X(AMB_PAD_DPAD_DOWN, 373, "Pad.DpadDown")                \
    X(AMB_PAD_DPAD_LEFT, 374, "Pad.DpadLeft")                \
    X(AMB_PAD_LEFT_STICK_LEFT, 375, "Pad.LeftStickLeft")     \
    X(AMB_PAD_LEFT_STICK_RIGHT, 376, "Pad.LeftStickRight")   \
    X(AMB_PAD_LEFT_STICK_UP, 377, "Pad.LeftStickUp")         \
    X(AMB_PAD_LEFT_STICK_DOWN, 378, "Pad.LeftStickDown")     \
    X(AMB_PAD_RIGHT_STICK_LEFT, 379, "Pad.RightStickLeft")   \
    X(AMB_PAD_RIGHT_STICK_RIGHT, 380, "Pad.RightStickRight") \
    X(AMB_PAD_RIGHT_STICK_UP, 381, "Pad.RightStickUp")       \
    X(AMB_PAD_RIGHT_STICK_DOWN, 382, "Pad.RightStickDown")   \
    X(AMB_PAD_LEFT_TRIGGER, 383, "Pad.LeftTrigger")          \
    X(AMB_PAD_RIGHT_TRIGGER, 384, "Pad.RightTrigger")        \
    X(AMB_KEY_EITHER_SHIFT, 385, "EitherShift")              \
    X(AMB_KEY_EITHER_CONTROL, 386, "EitherControl")          \
    X(AMB_KEY_EITHER_ALT, 387, "EitherAlt")                  \
    X(AMB_KEY_EITHER_SUPER, 388, "EitherSuper")              \
    X(AMB_WHEEL_LEFT, 389, "Wheel.Left")                     \
    X(AMB_WHEEL_RIGHT, 390, "Wheel.Right")                   \
    X(AMB_WHEEL_UP, 391, "Wheel.Up")                         \
    X(AMB_WHEEL_DOWN, 392, "Wheel.Down")                     \
    X(AMB_MOTION_LEFT, 393, "Motion.Left")                   \
    X(AMB_MOTION_RIGHT, 394, "Motion.Right")                 \
    X(AMB_MOTION_UP, 395, "Motion.Up")                       \
    X(AMB_MOTION_DOWN, 396, "Motion.Down")                   \
    X(AMB_WINDOW_CLOSE, 397, "Window.Close")                 \
    X(AMB_WINDOW_RESIZE, 398, "Window.Resize")               \
    X(AMB_WINDOW_FOCUS, 399, "Window.Focus")                 \
    X(AMB_WINDOW_BLUR, 400, "Window.Blur")                   \
    X(AMB_WINDOW_CURSOR_ENTER, 401, "Window.CursorEnter")    \
    X(AMB_WINDOW_CURSOR_LEAVE, 402, "Window.CursorLeave")

enum { AMB_JOY_BUTTON_COUNT = 60, AMB_JOY_AXIS_COUNT = 10 };

#define AMB_CONTROL_CONSTANT(constant, number, name) constant = (number),
typedef enum amb_control {
    AMB_NO_CONTROL,
    AMB_CONTROLS(AMB_CONTROL_CONSTANT)
    /* A joystick with no mapping, by raw number. Button n is AMB_JOY_BUTTON_0 + n, "Joy.Button3".
       Axis n has two halves, from AMB_JOY_AXIS_0 + 2 * n: "Joy.Axis1-" and "Joy.Axis1+". */
    AMB_JOY_BUTTON_0,
    AMB_JOY_AXIS_0 = AMB_JOY_BUTTON_0 + AMB_JOY_BUTTON_COUNT,
} amb_control;
#undef AMB_CONTROL_CONSTANT

enum {
    AMB_CONTROL_COUNT = AMB_JOY_AXIS_0 + 2 * AMB_JOY_AXIS_COUNT,
    AMB_KEY_COUNT = AMB_PAD_A, /* the key array holds the mouse's buttons too */
    AMB_PAD_BUTTON_COUNT = AMB_PAD_DPAD_LEFT - AMB_PAD_A + 1,
};

/* Returns a string that lives for ever, or NULL for a number that is no control. */
const char *amb_control_name(amb_control control);

/* Ignores letter case, and knows short forms such as Ctrl (the left one), Esc, Pad.LB and
 * Pad.LeftX-. Returns AMB_NO_CONTROL for an unknown name. */
amb_control amb_control_find(const char *name);

#ifdef __cplusplus
}
#endif
