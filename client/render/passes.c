#include "client/render/passes.h"

#include "client/gl/dialect.h"
#include "client/gl/render_target.h"
#include "client/render/materials/shader_cache.h"
#include "common/base/memory.h"

#include <stdlib.h>

struct Passes {
    ShaderCache *shader_cache;
    Material mapped_shadow, flat_shadow, occluder;
    GLuint uniform_buffer, field_texture;
    DepthTarget shadow_map;
    RenderTarget multisampled, scaled;
    GLint max_samples, max_side;

    // These are valid only during passes_draw.
    const Scene *scene;
    RenderStatistics *statistics;
};

static GLuint create_field_texture(void) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)gl_dialect.filterable_float_format, FIELD_SIDE,
                 FIELD_LAYERS * FIELD_SIDE, 0, GL_RGBA, GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

Passes *passes_create(ShaderCache *shader_cache, Problem *problem) {
    Passes *passes = memory_allocate(1, sizeof *passes);
    passes->shader_cache = shader_cache;
    if (!shader_cache_find(shader_cache, "matte", &passes->occluder.shader, problem) ||
        !shader_cache_find(shader_cache, "shadow_map", &passes->mapped_shadow.shader, problem) ||
        !shader_cache_find(shader_cache, "flat_shadow", &passes->flat_shadow.shader, problem)) {
        free(passes);
        return NULL;
    }
    glGenBuffers(1, &passes->uniform_buffer);
    passes->field_texture = create_field_texture();
    glGetIntegerv(GL_MAX_SAMPLES, &passes->max_samples);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &passes->max_side);
    return passes;
}

void passes_destroy(Passes *passes) {
    if (passes == NULL) {
        return;
    }
    glDeleteBuffers(1, &passes->uniform_buffer);
    glDeleteTextures(1, &passes->field_texture);
    depth_target_destroy(&passes->shadow_map);
    render_target_destroy(&passes->multisampled);
    render_target_destroy(&passes->scaled);
    free(passes);
}

static void upload_frame(Passes *passes, const PassInputs *inputs) {
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BINDING, passes->uniform_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(FrameUniforms), inputs->frame, GL_STREAM_DRAW);
    glActiveTexture(GL_TEXTURE0 + UNIT_SKY);
    cached_texture_bind(inputs->sky);
    glActiveTexture(GL_TEXTURE0 + UNIT_LIGHT_FIELD);
    glBindTexture(GL_TEXTURE_2D, passes->field_texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, FIELD_SIDE, FIELD_LAYERS * FIELD_SIDE, GL_RGBA,
                    GL_FLOAT, inputs->field);
}

static void draw_batch(Passes *passes, int index, const Material *material) {
    const Batch *batch = &passes->scene->batches[index];
    if (shader_cache_use(passes->shader_cache, material, passes->scene->options.quality,
                         batch->mesh->texture)) {
        mesh_draw(batch->mesh, batch->instances, batch->count);
        passes->statistics->draw_calls++;
        passes->statistics->triangles += batch->mesh->index_count / 3 * batch->count;
    }
}

static void draw_layers(Passes *passes, Layer first, Layer last) {
    for (Layer layer = first; layer <= last; layer++) {
        for (int depth_band = 0; depth_band < SCENE_DEPTH_BANDS; depth_band++) {
            for (int i = 0; i < passes->scene->batch_count; i++) {
                const Batch *batch = &passes->scene->batches[i];
                if (batch->material != NULL && batch->material->layer == layer &&
                    batch->depth_band == depth_band) {
                    draw_batch(passes, i,
                               layer == LAYER_OCCLUDER ? &passes->occluder : batch->material);
                }
            }
        }
    }
}

static void draw_casters(Passes *passes, const Material *material) {
    const Scene *scene = passes->scene;
    for (int i = 0; i < scene->batch_count; i++) {
        // Walls cast into the shadow map as boxes. Without a map, the light field shades them.
        bool is_wall = scene->batches[i].mesh == &scene->built_in.box;
        if (scene->batches[i].material == NULL &&
            (!is_wall || material == &passes->mapped_shadow)) {
            draw_batch(passes, i, material);
        }
    }
}

static void draw_shadow_map(Passes *passes, const FrameUniforms *frame) {
    ShadowMapSize size = frame_shadow_map_size(passes->scene->options.quality);
    glActiveTexture(GL_TEXTURE0 + UNIT_SHADOW_MAP);
    depth_target_bind(&passes->shadow_map, size.width, size.height);
    if (frame->shadow_reach > 0) {
        glViewport(0, 0, size.width, size.height);
        glClear(GL_DEPTH_BUFFER_BIT);
        // With only back faces in the map, lit surfaces cannot shadow themselves.
        glCullFace(GL_FRONT);
        draw_casters(passes, &passes->mapped_shadow);
        glCullFace(GL_BACK);
    }
}

// Planar shadows. The stencil darkens each pixel once, however many triangles project onto it.
static void draw_flat_shadows(Passes *passes) {
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    glBlendFunc(GL_ZERO, GL_SRC_COLOR);
    draw_casters(passes, &passes->flat_shadow);
    glDisable(GL_STENCIL_TEST);
}

static void scissor_to_sky(const PassInputs *inputs, int width, int height) {
    ScreenBounds bounds =
        visibility_sky_bounds(&inputs->scene->visibility, inputs->frame->world_to_clip);
    int left = (int)floorf((bounds.low.x + 1) / 2 * (float)width);
    int bottom = (int)floorf((bounds.low.y + 1) / 2 * (float)height);
    int right = (int)ceilf((bounds.high.x + 1) / 2 * (float)width);
    int top = (int)ceilf((bounds.high.y + 1) / 2 * (float)height);
    glScissor(left, bottom, int_max(right - left, 0), int_max(top - bottom, 0));
}

// The offset pushes them back a little, so that the walls themselves pass the depth test.
static void draw_occluders(Passes *passes) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 4);
    draw_layers(passes, LAYER_OCCLUDER, LAYER_OCCLUDER);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

static void draw_world(Passes *passes) {
    bool wireframe = passes->scene->options.wireframe;
    glClearColor(0.03F, 0.04F, 0.08F, 1);
    // In an ordinary frame the sky fills every pixel that is left, so the colour needs no clearing.
    bool has_gaps = wireframe || passes->scene->has_occluders;
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT | (has_gaps ? GL_COLOR_BUFFER_BIT : 0));
    if (passes->scene->has_occluders) {
        draw_occluders(passes);
    }
    gl_set_wireframe(wireframe);
    draw_layers(passes, LAYER_SOLID, LAYER_GROUND);

    glEnable(GL_SCISSOR_TEST);
    draw_layers(passes, LAYER_DISTANT, LAYER_DISTANT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_layers(passes, LAYER_WATER, LAYER_WATER);
    glDisable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LEQUAL);
    draw_layers(passes, LAYER_SKY, LAYER_SKY);
    glDisable(GL_SCISSOR_TEST);

    glEnable(GL_BLEND);
    draw_flat_shadows(passes);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_layers(passes, LAYER_BLENDED, LAYER_SPRITE);

    glDisable(GL_BLEND);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    gl_set_wireframe(false);
}

// Draws straight into the window, unless MSAA or a render scale needs an off-screen target.
static void draw_to_window(Passes *passes, const PassInputs *inputs) {
    const RenderOptions *options = &passes->scene->options;
    float scale = glm_clamp(options->render_scale, 0.25F, 2);
    int width = int_clamp((int)lroundf((float)inputs->width * scale), 1, passes->max_side);
    int height = int_clamp((int)lroundf((float)inputs->height * scale), 1, passes->max_side);
    int samples = int_min(options->msaa, passes->max_samples);
    // Samples may only be resolved into the same format, which the window need not have.
    bool indirect = samples > 1 || width != inputs->width || height != inputs->height;

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (indirect) {
        render_target_bind(&passes->scaled, width, height, 0);
    }
    if (samples > 1) {
        render_target_bind(&passes->multisampled, width, height, samples);
    }
    glViewport(0, 0, width, height);
    scissor_to_sky(inputs, width, height);
    draw_world(passes);
    if (samples > 1) {
        render_target_copy_to(&passes->multisampled, passes->scaled.framebuffer, width, height);
    }
    if (indirect) {
        render_target_copy_to(&passes->scaled, 0, inputs->width, inputs->height);
    }
}

void passes_draw(Passes *passes, const PassInputs *inputs, RenderStatistics *statistics) {
    passes->scene = inputs->scene;
    passes->statistics = statistics;
    upload_frame(passes, inputs);

    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    if (inputs->scene->options.quality > QUALITY_LOW) {
        draw_shadow_map(passes, inputs->frame);
    }
    draw_to_window(passes, inputs);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glActiveTexture(GL_TEXTURE0);
    glViewport(0, 0, inputs->width, inputs->height);
}
