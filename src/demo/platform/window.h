/* window.h: the window, its OpenGL context, and the events that arrive through it. */
#pragma once

#include "demo/base/problem.h"
#include "demo/platform/events.h"

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720 };

typedef struct Window Window;

typedef struct WindowRequest {
    int width, height; /* pixels; 0 for a size that suits the display */
    bool vsync;
    const char *settings_path; /* beside which there may be mappings for pads; or "" */
} WindowRequest;

typedef struct WindowStatus {
    int width, height; /* pixels, at least 1 */
    float scale;       /* 1 on an ordinary display, and 2 on many HiDPI ones */
    bool minimised;
} WindowStatus;

/* Leaves an OpenGL 3.3 core context current, and the window hidden. Returns NULL on failure. */
Window *window_open(WindowRequest request, Problem *problem);

/* Later calls do nothing. */
void window_show(Window *window);

/* NULL is harmless. */
void window_close(Window *window);

/* What has happened since the last call. The events last until the next call on this window. */
EventQueue window_poll(Window *window);

/* The next file that has been dropped on it, or NULL. The path lasts as long as the window. */
const char *window_take_drop(Window *window);

/* Whether a signal has asked the program to end, or its user has closed the window. */
bool window_is_closing(const Window *window);

/* Asks the window system, which may mean waiting for its answer. */
WindowStatus window_status(const Window *window);

/* Whether a signal has asked the program to end. Closing the window is an event instead. */
bool window_interrupted(void);

/* What a key types in the user's layout, in UTF-8 that lasts until the next call. NULL for a
 * control that is known by its name, such as Space. It needs an open window. */
const char *window_key_label(amb_control control);

/* The USB number of a pad's maker, or 0. It needs an open window. */
int window_pad_vendor(int pad);

/* Hides and holds the cursor, and reports the mouse's motion, whenever the window has focus. */
void window_capture_cursor(Window *window, bool captured);

void window_toggle_fullscreen(Window *window);

void window_present(Window *window);

/* Seconds, from no particular moment. */
double window_clock(void);

/* Sleeps until that time on the clock, or until the window is closed. */
void window_sleep_until(Window *window, double time);
