#include "client/app/display/window.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/os/process.h"

#include <glad/gl.h>

#include <math.h>
#include <stdlib.h>

// Desktops find our icon and name by it, so it is the name of packaging/snowmaze.desktop.
#define APPLICATION_ID "snowmaze"

struct Window {
    GLFWwindow *handle;
    InputDevices devices;
    // Both are false until the keyboard's focus first arrives. On a seat with no keyboard it never
    // does, and the gamepad must work all the same.
    bool has_focus, is_in_background;
    bool is_capturing, is_full_screen, has_vsync;
    int windowed[4]; // The place and size to go back to from the full screen.
};

static Window *window_of(GLFWwindow *handle) {
    return glfwGetWindowUserPointer(handle);
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    devices_on_modifiers(&window_of(handle)->devices, modifiers);
    devices_on_key(&window_of(handle)->devices, key, action);
}

static void on_mouse_button(GLFWwindow *handle, int button, int action, int modifiers) {
    devices_on_modifiers(&window_of(handle)->devices, modifiers);
    devices_on_key(&window_of(handle)->devices, KEY_MOUSE + button, action);
}

static void on_character(GLFWwindow *handle, unsigned character) {
    devices_on_character(&window_of(handle)->devices, character);
}

static void on_cursor(GLFWwindow *handle, double x, double y) {
    devices_on_cursor(&window_of(handle)->devices, x, y);
}

// On entry GLFW reports the cursor's real position, even while it is captured and otherwise has
// virtual ones. The jump must not count as motion.
static void on_cursor_enter(GLFWwindow *handle, int entered) {
    (void)entered;
    devices_lose_cursor(&window_of(handle)->devices);
}

static void on_scroll(GLFWwindow *handle, double sideways, double upward) {
    (void)sideways;
    window_of(handle)->devices.scroll += (float)upward;
}

// GLFW itself releases every held key after a loss of focus.
static void on_focus(GLFWwindow *handle, int focused) {
    Window *window = window_of(handle);
    window->has_focus = focused;
    window->is_in_background = !focused;
    window->devices.lost_focus = !focused;
    devices_lose_cursor(&window->devices);
}

static void window_listen(Window *window) {
    glfwSetWindowUserPointer(window->handle, window);
    glfwSetKeyCallback(window->handle, on_key);
    glfwSetMouseButtonCallback(window->handle, on_mouse_button);
    glfwSetCharCallback(window->handle, on_character);
    glfwSetCursorPosCallback(window->handle, on_cursor);
    glfwSetCursorEnterCallback(window->handle, on_cursor_enter);
    glfwSetScrollCallback(window->handle, on_scroll);
    glfwSetWindowFocusCallback(window->handle, on_focus);
    if (glfwRawMouseMotionSupported()) {
        glfwSetInputMode(window->handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    }
}

static const char *last_glfw_error(void) {
    const char *description = NULL;
    glfwGetError(&description);
    return description != NULL ? description : "no reason was given";
}

static GLFWwindow *create_context(WindowDef def) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 24);
    glfwWindowHint(GLFW_STENCIL_BITS, 8);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, def.grows_with_scale);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, APPLICATION_ID);
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, APPLICATION_ID);
#ifdef GLFW_WAYLAND_APP_ID // Since GLFW 3.4.
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, APPLICATION_ID);
#endif
    return glfwCreateWindow(def.size.width, def.size.height, "Snowmaze", NULL, NULL);
}

// On Windows and X11, GLFW has multiplied the size by the desktop's scale. That makes the default
// too large for many laptops, so the window is enlarged only as far as there is room.
static void fit_enlarged_window(GLFWwindow *handle, Extent asked) {
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    Extent size = {0};
    glfwGetWindowSize(handle, &size.width, &size.height);
    if (size.width <= asked.width || monitor == NULL) {
        return;
    }
    int x, y, left, top, right, bottom;
    Extent room = {0};
    glfwGetMonitorWorkarea(monitor, &x, &y, &room.width, &room.height);
    glfwGetWindowFrameSize(handle, &left, &top, &right, &bottom);
    room = (Extent){room.width - left - right, room.height - top - bottom};
    float scale = 1;
    glfwGetWindowContentScale(handle, &scale, NULL);
    scale = fminf(scale, (float)room.width / (float)asked.width);
    scale = fmaxf(1, fminf(scale, (float)room.height / (float)asked.height));
    size = (Extent){(int)lroundf(scale * (float)asked.width),
                    (int)lroundf(scale * (float)asked.height)};
    glfwSetWindowSize(handle, size.width, size.height);
    glfwSetWindowPos(handle, x + left + int_max(0, room.width - size.width) / 2,
                     y + top + int_max(0, room.height - size.height) / 2);
}

Window *window_open(WindowDef def, Problem *problem) {
    glfwInitHint(GLFW_JOYSTICK_HAT_BUTTONS, GLFW_FALSE);
    if (!glfwInit()) {
        problem_set(problem,
                    "There is no display to open a window on (%s); snowmaze-server and "
                    "snowmaze-bots run without one.",
                    last_glfw_error());
        return NULL;
    }
    GLFWwindow *handle = create_context(def);
    if (handle == NULL) {
        problem_set(problem,
                    "Snowmaze needs OpenGL 3.3, which this display does not offer (%s); install "
                    "or update the graphics driver.",
                    last_glfw_error());
        glfwTerminate();
        return NULL;
    }
    if (def.grows_with_scale) {
        fit_enlarged_window(handle, def.size);
    }
    glfwMakeContextCurrent(handle);
    gladLoadGL(glfwGetProcAddress);
    glfwSwapInterval(0);

    Window *window = memory_allocate(1, sizeof *window);
    window->handle = handle;
    window->has_focus = glfwGetWindowAttrib(handle, GLFW_FOCUSED);
    window_listen(window);
    window_set_full_screen(window, def.full_screen);
    return window;
}

void window_close(Window *window) {
    if (window != NULL) {
        glfwTerminate();
        free(window);
    }
}

void window_set_icon(Window *window, const Image *icon) {
    glfwSetWindowIcon(window->handle, 1, &(GLFWimage){icon->width, icon->height, icon->pixels});
}

const InputDevices *window_poll(Window *window, float dead_zone, float seconds) {
    devices_begin_frame(&window->devices);
    glfwPollEvents();
    if (window->has_focus) {
        window->devices.layout = keyboard_layout_read(); // GLFW has no event for a change of it.
    }
    Joysticks *joysticks = &window->devices.joysticks;
    joysticks_read(joysticks);
    devices_on_pad(&window->devices, window->is_in_background ? NULL : &joysticks->gamepad,
                   dead_zone, seconds);
    return &window->devices;
}

bool window_should_close(const Window *window) {
    return glfwWindowShouldClose(window->handle) || process_is_interrupted();
}

Extent window_framebuffer(const Window *window) {
    Extent size = {0};
    if (!glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED)) {
        glfwGetFramebufferSize(window->handle, &size.width, &size.height);
    }
    return size;
}

float window_pixel_ratio(const Window *window) {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(window->handle, &units, NULL);
    glfwGetFramebufferSize(window->handle, &pixels, NULL);
    return units > 0 ? (float)pixels / (float)units : 1;
}

void window_set_clipboard(const Window *window, const char *text) {
    glfwSetClipboardString(window->handle, text);
}

const char *window_clipboard(const Window *window) {
    const char *text = glfwGetClipboardString(window->handle);
    return text != NULL ? text : "";
}

void window_capture_cursor(Window *window, bool captured) {
    if (captured != window->is_capturing) {
        window->is_capturing = captured;
        glfwSetInputMode(window->handle, GLFW_CURSOR,
                         captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
        // The position jumps: a captured cursor's is virtual, and a freed one goes back where it
        // was.
        glfwGetCursorPos(window->handle, &window->devices.cursor[0], &window->devices.cursor[1]);
        devices_lose_cursor(&window->devices);
    }
}

bool window_is_capturing(const Window *window) {
    return window->is_capturing;
}

// Returns the monitor that shows that point of the desktop, or else the primary one.
static GLFWmonitor *monitor_at(int x, int y) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int left = 0, top = 0, width = 0, height = 0;
        glfwGetMonitorWorkarea(monitors[i], &left, &top, &width, &height);
        if (x >= left && x < left + width && y >= top && y < top + height) {
            return monitors[i];
        }
    }
    return glfwGetPrimaryMonitor();
}

void window_set_full_screen(Window *window, bool full_screen) {
    if (full_screen == window->is_full_screen || glfwGetPrimaryMonitor() == NULL) {
        return;
    }
    window->is_full_screen = full_screen;
    int *old = window->windowed;
    if (full_screen) {
        glfwGetWindowPos(window->handle, &old[0], &old[1]);
        glfwGetWindowSize(window->handle, &old[2], &old[3]);
        GLFWmonitor *monitor = monitor_at(old[0] + old[2] / 2, old[1] + old[3] / 2);
        const GLFWvidmode *mode = glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate);
    } else {
        glfwSetWindowMonitor(window->handle, NULL, old[0], old[1], old[2], old[3], GLFW_DONT_CARE);
    }
    devices_lose_cursor(&window->devices);
}

void window_set_vsync(Window *window, bool vsync) {
    if (vsync != window->has_vsync) {
        window->has_vsync = vsync;
        glfwSwapInterval(vsync);
    }
}

void window_present(Window *window) {
    glfwSwapBuffers(window->handle);
}
