#include "tests/image/studio.h"

#include <GLFW/glfw3.h>

#include <math.h>

bool studio_open(Studio *studio, int width, int height, const char *override_folder,
                 Problem *problem) {
    *studio = (Studio){.width = width, .height = height, .options = render_options_default()};
    if (!glfwInit()) {
        return problem_set(problem, "There is no display: try xvfb-run.");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    studio->window = glfwCreateWindow(width, height, "Snowmaze", NULL, NULL);
    if (studio->window == NULL) {
        return problem_set(problem, "There is no OpenGL 3.3 here.");
    }
    glfwMakeContextCurrent(studio->window);
    gladLoadGL(glfwGetProcAddress);

    Path data;
    if (path_of_game_data(&data, problem)) {
        studio->renderer = renderer_create(&(RendererDef){data.text, override_folder}, problem);
    }
    return studio->renderer != NULL;
}

void studio_close(Studio *studio) {
    renderer_destroy(studio->renderer);
    glfwTerminate();
}

Image studio_shoot(Studio *studio, const View *view) {
    RenderOptions options = studio->options;
    options.rehearsals = studio->rehearses;
    renderer_draw(studio->renderer, view, &studio->camera, &options, studio->width, studio->height);
    return image_of_framebuffer(studio->width, studio->height);
}

bool studio_project(const Studio *studio, const float point[3], float screen[2]) {
    ScreenPlace place = camera_project(&studio->camera, point);
    float right = place.right * (float)studio->height / (float)studio->width;
    screen[0] = 0.5F + 0.5F * right;
    screen[1] = 0.5F - 0.5F * place.up;
    return place.depth > 0 && fabsf(right) <= 1 && fabsf(place.up) <= 1;
}
