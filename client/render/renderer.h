// Draws a View from a Camera. Every call needs the same current OpenGL 3.3 core context, whose
// window has depth and stencil bits and no samples of its own.
#pragma once

#include "client/render/materials/material.h"
#include "client/render/options.h"
#include "client/view/camera.h"
#include "client/view/view.h"

typedef struct {
    const char *data_folder;     // Holds assets/ and shaders/.
    const char *override_folder; // The user's replacements, laid out like assets/; or NULL.
    bool only_warms_up; // It loads no pictures or models, and is good only for renderer_warm_up.
} RendererDef;

typedef struct {
    int draw_calls, triangles, cells, lights; // In the last frame.
} RenderStatistics;

typedef struct Renderer Renderer;

Renderer *renderer_create(const RendererDef *def, Problem *problem);
void renderer_destroy(Renderer *renderer);

// Fills the window's framebuffer, whose size is given in pixels. A view with no level shows only
// the sky. Afterwards that framebuffer is bound, and blending, culling and depth testing are off.
void renderer_draw(Renderer *renderer, const View *view, const Camera *camera,
                   const RenderOptions *options, int width, int height);

// Draws an empty triangle with the material of that name, or as a shadow if the name is NULL, so
// that the driver compiles its shaders. Call it between frames. A material that fails to load is
// skipped.
void renderer_warm_up(Renderer *renderer, const RenderOptions *options, const char *material_name);

RenderStatistics renderer_statistics(const Renderer *renderer);

// Reads the shaders again. One that fails to build stays as it was.
bool renderer_reload_shaders(Renderer *renderer, Problem *problem);

// Reads the themes, materials, textures and models again. If that fails, they all stay as they
// were. Otherwise any pointer to a material is no longer valid.
bool renderer_reload_assets(Renderer *renderer, Problem *problem);

// Takes the oldest message about a file that could not be used. False if there is none.
bool renderer_take_message(Renderer *renderer, Problem *message);

Materials *renderer_materials(Renderer *renderer);
