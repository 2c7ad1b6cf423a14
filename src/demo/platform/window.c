/* The window, through GLFW. */
#include "demo/platform/window.h"

#include "demo/platform/gamepads.h"
#include "demo/platform/mappings.h"

#include <GLFW/glfw3.h>
#include <limits.h>
#include <signal.h>

struct Window {
    GLFWwindow *handle;
    EventQueue queue;
    char **drops;
    int drop_count, drop_capacity, drops_taken;
    Gamepads gamepads;
    double cursor_x, cursor_y;
    float pixels_per_unit;
    bool cursor_known; /* false until the poll after anything that may have moved it for us */
    bool focused, vsync, shown, sized;
    int windowed_x, windowed_y, windowed_width, windowed_height;
};

static volatile sig_atomic_t interrupted;

/* A second signal ends the program the usual way, should it be stuck. */
static void on_signal(int number)
{
    interrupted = 1;
    signal(number, SIG_DFL);
}

static void push(GLFWwindow *handle, amb_event event)
{
    Window *window = glfwGetWindowUserPointer(handle);
    events_push(&window->queue, event);
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers)
{
    (void)scancode, (void)modifiers;
    if (key != GLFW_KEY_UNKNOWN && action != GLFW_REPEAT)
        push(handle, (amb_event){.kind = AMB_EVENT_BUTTON,
                                 .control = (amb_control)key,
                                 .on = action == GLFW_PRESS});
}

static void on_mouse_button(GLFWwindow *handle, int button, int action, int modifiers)
{
    on_key(handle, AMB_MOUSE_LEFT + button, 0, action, modifiers);
}

static bool holds_cursor(const Window *window)
{
    return glfwGetInputMode(window->handle, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
}

/* On macOS and Wayland a window is measured in larger units. */
static amb_vec2 in_pixels(const Window *window, double x, double y)
{
    return (amb_vec2){(float)x * window->pixels_per_unit, (float)y * window->pixels_per_unit};
}

static void on_cursor(GLFWwindow *handle, double x, double y)
{
    Window *window = glfwGetWindowUserPointer(handle);
    amb_vec2 delta = {(float)(x - window->cursor_x), (float)(y - window->cursor_y)};
    /* A cursor that is held has no place in the window. */
    if (!holds_cursor(window))
        push(handle, (amb_event){.kind = AMB_EVENT_CURSOR, .delta = in_pixels(window, x, y)});
    else if (window->cursor_known)
        push(handle, (amb_event){.kind = AMB_EVENT_MOTION, .delta = delta});
    window->cursor_x = x;
    window->cursor_y = y;
}

static void on_scroll(GLFWwindow *handle, double x, double y)
{
    push(handle, (amb_event){.kind = AMB_EVENT_WHEEL, .delta = {(float)x, (float)y}});
}

static void on_focus(GLFWwindow *handle, int focused)
{
    Window *window = glfwGetWindowUserPointer(handle);
    window->focused = focused;
    window->cursor_known = false;
    push(handle, (amb_event){.kind = AMB_EVENT_FOCUS, .on = focused});
}

static void measure_units(Window *window)
{
    int units = 0, pixels = 0;
    glfwGetWindowSize(window->handle, &units, NULL);
    glfwGetFramebufferSize(window->handle, &pixels, NULL);
    window->pixels_per_unit = units > 0 ? (float)pixels / (float)units : 1;
}

static void on_resize(GLFWwindow *handle, int width, int height)
{
    Window *window = glfwGetWindowUserPointer(handle);
    window->cursor_known = false;
    measure_units(window);
    push(handle, (amb_event){.kind = AMB_EVENT_WINDOW,
                             .control = AMB_WINDOW_RESIZE,
                             .delta = {(float)width, (float)height}});
}

static void on_cursor_enter(GLFWwindow *handle, int entered)
{
    push(handle,
         (amb_event){.kind = AMB_EVENT_WINDOW,
                     .control = entered ? AMB_WINDOW_CURSOR_ENTER : AMB_WINDOW_CURSOR_LEAVE});
}

static void on_close(GLFWwindow *handle)
{
    push(handle, (amb_event){.kind = AMB_EVENT_WINDOW, .control = AMB_WINDOW_CLOSE});
}

static void on_text(GLFWwindow *handle, unsigned code_point)
{
    push(handle, (amb_event){.kind = AMB_EVENT_TEXT, .number = code_point});
}

static void on_drop(GLFWwindow *handle, int count, const char **paths)
{
    Window *window = glfwGetWindowUserPointer(handle);
    for (int i = 0; i < count; i++)
        APPEND(window->drops, window->drop_count, window->drop_capacity) = copy_text(paths[i]);
}

static void listen_for_events(Window *window)
{
    GLFWwindow *handle = window->handle;
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetMouseButtonCallback(handle, on_mouse_button);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetFramebufferSizeCallback(handle, on_resize);
    glfwSetCursorEnterCallback(handle, on_cursor_enter);
    glfwSetWindowCloseCallback(handle, on_close);
    glfwSetCharCallback(handle, on_text);
    glfwSetDropCallback(handle, on_drop);
    if (glfwRawMouseMotionSupported())
        glfwSetInputMode(handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);

    gamepads_open(&window->gamepads, &window->queue);
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
}

static GLFWwindow *create_handle(WindowRequest request)
{
    bool sized = request.width > 0;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_STENCIL_BITS, 8);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, !sized);
    glfwWindowHint(GLFW_COCOA_RETINA_FRAMEBUFFER, !sized);
    return glfwCreateWindow(sized ? request.width : USUAL_WIDTH,
                            sized ? request.height : USUAL_HEIGHT, "Amble", NULL, NULL);
}

/* On a small HiDPI display, the usual size grows past the edges. */
static void fit_to_display(GLFWwindow *handle)
{
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    int width = 0, height = 0, room_across = INT_MAX, room_down = INT_MAX;
    glfwGetWindowSize(handle, &width, &height);
    if (monitor)
        glfwGetMonitorWorkarea(monitor, NULL, NULL, &room_across, &room_down);
    if (width > room_across || height > room_down)
        glfwMaximizeWindow(handle);
}

static Window *give_up(Problem *problem, const char *what, const char *way_out)
{
    const char *cause = NULL;
    glfwGetError(&cause);
    problem_set(problem, "%s (%s); %s", what, cause ? cause : "no reason given", way_out);
    problem->machine_at_fault = true;
    glfwTerminate();
    return NULL;
}

Window *window_open(WindowRequest request, Problem *problem)
{
#if defined(GLFW_PLATFORM) && defined(__linux__)
    /* GLFW 3.4 would try Wayland even where nothing asks for it, and Wayland would complain. */
    if (!getenv("WAYLAND_DISPLAY"))
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (!glfwInit())
        return give_up(problem, "there is no display to open a window on",
                       "run it on a desktop, under xvfb-run, or with --headless");
    GLFWwindow *handle = create_handle(request);
    if (!handle)
        return give_up(problem, "OpenGL 3.3 is not available",
                       "update the graphics driver, or install Mesa to draw without a GPU");

    Window *window = allocate(1, sizeof *window);
    window->handle = handle;
    window->vsync = request.vsync;
    window->sized = request.width > 0;
    glfwMakeContextCurrent(handle);
    glfwSwapInterval(window->vsync);
    measure_units(window);
    mappings_load(request.settings_path);
    listen_for_events(window);
    return window;
}

void window_show(Window *window)
{
    if (window->shown)
        return;
    window->shown = true;
    glfwShowWindow(window->handle);
    if (!window->sized)
        fit_to_display(window->handle);
    on_focus(window->handle, glfwGetWindowAttrib(window->handle, GLFW_FOCUSED));
}

void window_close(Window *window)
{
    if (!window)
        return;
    glfwTerminate();
    for (int i = 0; i < window->drop_count; i++)
        free(window->drops[i]);
    free(window->drops);
    free(window->queue.events);
    free(window);
}

EventQueue window_poll(Window *window)
{
    glfwPollEvents();
    if (!window->cursor_known)
        glfwGetCursorPos(window->handle, &window->cursor_x, &window->cursor_y);
    window->cursor_known = true;
    gamepads_poll(&window->gamepads);
    EventQueue arrived = window->queue;
    window->queue.count = 0;
    return arrived;
}

const char *window_take_drop(Window *window)
{
    return window->drops_taken < window->drop_count ? window->drops[window->drops_taken++] : NULL;
}

bool window_is_closing(const Window *window)
{
    return interrupted || glfwWindowShouldClose(window->handle);
}

WindowStatus window_status(const Window *window)
{
    int width = 0, height = 0;
    float scale = 1;
    glfwGetFramebufferSize(window->handle, &width, &height);
    glfwGetWindowContentScale(window->handle, &scale, NULL);
    /* On Windows, a minimised window has no size. */
    bool empty = width < 1 || height < 1;
    return (WindowStatus){
        .width = empty ? 1 : width,
        .height = empty ? 1 : height,
        .scale = scale,
        .minimised = empty || glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED),
    };
}

bool window_interrupted(void)
{
    return interrupted;
}

const char *window_key_label(amb_control control)
{
    bool types = control > AMB_KEY_SPACE && control <= AMB_KEY_WORLD_2;
    return types && glfwGetKeyScancode((int)control) >= 0 ? glfwGetKeyName((int)control, 0) : NULL;
}

int window_pad_vendor(int pad)
{
    /* In a GUID's hexadecimal, the vendor is the fifth and sixth bytes, low one first. */
    const char *guid = glfwGetJoystickGUID(pad);
    return guid ? (int)strtol((char[]){guid[10], guid[11], guid[8], guid[9], '\0'}, NULL, 16) : 0;
}

void window_capture_cursor(Window *window, bool captured)
{
    bool hold = captured && window->focused;
    if (hold == holds_cursor(window))
        return;
    glfwSetInputMode(window->handle, GLFW_CURSOR, hold ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    window->cursor_known = false;
}

static GLFWmonitor *monitor_at(int x, int y)
{
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int left = 0, top = 0, width = 0, height = 0;
        glfwGetMonitorWorkarea(monitors[i], &left, &top, &width, &height);
        if (x >= left && x < left + width && y >= top && y < top + height)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

static void enter_fullscreen(Window *window)
{
    glfwGetWindowPos(window->handle, &window->windowed_x, &window->windowed_y);
    glfwGetWindowSize(window->handle, &window->windowed_width, &window->windowed_height);
    GLFWmonitor *monitor = monitor_at(window->windowed_x + window->windowed_width / 2,
                                      window->windowed_y + window->windowed_height / 2);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode)
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate);
}

void window_toggle_fullscreen(Window *window)
{
    if (glfwGetWindowMonitor(window->handle))
        glfwSetWindowMonitor(window->handle, NULL, window->windowed_x, window->windowed_y,
                             window->windowed_width, window->windowed_height, GLFW_DONT_CARE);
    else
        enter_fullscreen(window);
    glfwSwapInterval(window->vsync); /* some drivers forget it */
    window->cursor_known = false;
}

void window_present(Window *window)
{
    glfwSwapBuffers(window->handle);
}

double window_clock(void)
{
    return glfwGetTime();
}

void window_sleep_until(Window *window, double time)
{
    double left = time - glfwGetTime();
    while (left > 0 && !window_is_closing(window)) {
        glfwWaitEventsTimeout(fmin(left, 0.1)); /* a signal does not wake it */
        left = time - glfwGetTime();
    }
}
