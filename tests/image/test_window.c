#include "tests/image/test_window.h"

#include "common/os/paths.h"

#include <GLFW/glfw3.h>

#include <math.h>

bool test_window_open(TestWindow *window, int width, int height, const char *override_folder,
                      Problem *problem) {
    *window = (TestWindow){.width = width, .height = height, .options = render_options_default()};
    if (!glfwInit()) {
        return problem_set(problem, "There is no display: try xvfb-run.");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    window->handle = glfwCreateWindow(width, height, "Snowmaze", NULL, NULL);
    if (window->handle == NULL) {
        return problem_set(problem, "There is no OpenGL 3.3 here.");
    }
    glfwMakeContextCurrent(window->handle);
    gladLoadGL(glfwGetProcAddress);
    gl_debug_output_start(&window->gl_messages);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS); // So that a test can check right after a call.

    Path data;
    if (path_of_game_data(&data, problem)) {
        window->renderer = renderer_create(
            &(RendererDef){.data_folder = data.text, .override_folder = override_folder}, problem);
    }
    return window->renderer != NULL;
}

void test_window_close(TestWindow *window) {
    renderer_destroy(window->renderer);
    glfwTerminate();
}

Image test_window_draw(TestWindow *window, const View *view) {
    RenderOptions options = window->options;
    options.warms_up_shaders = window->warms_up_shaders;
    renderer_draw(window->renderer, view, &window->camera, &options, window->width, window->height);
    return image_of_framebuffer(window->width, window->height);
}

bool test_window_project(const TestWindow *window, const float point[3], float screen[2]) {
    ScreenPlace place = camera_project(&window->camera, point);
    float right = place.right * (float)window->height / (float)window->width;
    screen[0] = 0.5F + 0.5F * right;
    screen[1] = 0.5F - 0.5F * place.up;
    return place.depth > 0 && fabsf(right) <= 1 && fabsf(place.up) <= 1;
}
