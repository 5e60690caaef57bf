// A hidden window with a renderer in it.
#pragma once

#include "client/gl/image.h"
#include "client/render/renderer.h"

typedef struct GLFWwindow GLFWwindow;

typedef struct {
    GLFWwindow *window;
    int width, height;
    Renderer *renderer;
    RenderOptions options;
    Camera camera;
    bool rehearses; // Overrides the option, so that a picture's statistics depend on it alone.
} Studio;

// `override_folder` may be NULL.
bool studio_open(Studio *studio, int width, int height, const char *override_folder,
                 Problem *problem);
void studio_close(Studio *studio);

Image studio_shoot(Studio *studio, const View *view);

// Where a point shows, from (0, 0) at the top left to (1, 1). False if it is off the screen.
bool studio_project(const Studio *studio, const float point[3], float screen[2]);
