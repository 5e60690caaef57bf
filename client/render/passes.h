// The render passes, which draw a finished Scene: first the shadow map, then each layer in turn.
#pragma once

#include "client/render/frame_uniforms.h"
#include "client/render/light_field.h"
#include "client/render/renderer.h"
#include "client/render/scene.h"

typedef struct Passes Passes;

// The shader cache must outlive the result.
Passes *passes_create(ShaderCache *shader_cache, Problem *problem);
void passes_destroy(Passes *passes);

typedef struct {
    const Scene *scene;
    const FrameUniforms *frame;
    const LightField *field;
    CachedTexture *sky;
    int width, height; // Of the window's framebuffer.
} PassInputs;

// Adds its draw calls and triangles to the statistics.
void passes_draw(Passes *passes, const PassInputs *inputs, RenderStatistics *statistics);
