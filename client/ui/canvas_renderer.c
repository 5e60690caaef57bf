#include "client/ui/canvas_renderer.h"

#include "client/gl/shader.h"
#include "client/ui/canvas_batch.h"
#include "common/base/memory.h"

#include <stdlib.h>

typedef struct {
    GLuint name;
    uint64_t serial; // Of the cached run that it shows, or 0.
} RunTexture;

struct CanvasRenderer {
    GLuint program, array, buffer, atlas;
    GLint screen_size, is_picture;
    RunTexture runs[RUN_CACHE_SLOTS];
};

static void describe_attribute(GLuint index, GLenum type, size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset in a pointer's place.
    glVertexAttribPointer(index, 4, type, GL_TRUE, sizeof(CanvasVertex), (const void *)offset);
}

// Leaves the texture bound.
static GLuint create_texture(GLint storage, GLenum format, int width, int height,
                             const uint8_t *texels) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, storage, width, height, 0, format, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

static void delete_run_texture(RunTexture *texture) {
    if (texture->name != 0) {
        glDeleteTextures(1, &texture->name);
        *texture = (RunTexture){0};
    }
}

static void begin_drawing(const CanvasRenderer *renderer, const CanvasVertex *vertices, int count) {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glUseProgram(renderer->program);
    glBindVertexArray(renderer->array);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(CanvasVertex) * count, vertices,
                 GL_STREAM_DRAW);
}

static void use_texture(const CanvasRenderer *renderer, GLuint texture, bool is_picture) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glUniform1i(renderer->is_picture, is_picture);
    // The window's own alpha stays as it is, or a compositor would show the desktop through it.
    glBlendFuncSeparate(is_picture ? GL_ONE : GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO,
                        GL_ONE);
}

// An empty triangle makes the driver compile the shaders now, while another thread may be compiling
// the scene's, rather than at the end of the first frame.
static void warm_up(const CanvasRenderer *renderer) {
    begin_drawing(renderer, (CanvasVertex[3]){0}, 3);
    glUniform2f(renderer->screen_size, 1, 1);
    use_texture(renderer, renderer->atlas, false);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_BLEND);
}

CanvasRenderer *canvas_renderer_create(const char *data_folder, Problem *problem) {
    ShaderDef def = {.data_folder = data_folder, .vertex = "ui.vert", .fragment = "ui.frag"};
    GLuint program = shader_build(&def, problem);
    if (program == 0) {
        return NULL;
    }
    CanvasRenderer *renderer = memory_allocate(1, sizeof *renderer);
    renderer->program = program;
    renderer->screen_size = glGetUniformLocation(program, "screen_size");
    renderer->is_picture = glGetUniformLocation(program, "is_picture");

    glGenVertexArrays(1, &renderer->array);
    glGenBuffers(1, &renderer->buffer);
    glBindVertexArray(renderer->array);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffer);
    describe_attribute(0, GL_FLOAT, offsetof(CanvasVertex, x));
    describe_attribute(1, GL_UNSIGNED_BYTE, offsetof(CanvasVertex, colour));

    glActiveTexture(GL_TEXTURE0);
    renderer->atlas = create_texture(GL_R8, GL_RED, ATLAS_SIDE, ATLAS_SIDE, NULL);
    warm_up(renderer);
    return renderer;
}

void canvas_renderer_destroy(CanvasRenderer *renderer) {
    if (renderer != NULL) {
        for (int slot = 0; slot < RUN_CACHE_SLOTS; slot++) {
            delete_run_texture(&renderer->runs[slot]);
        }
        glDeleteTextures(1, &renderer->atlas);
        glDeleteBuffers(1, &renderer->buffer);
        glDeleteVertexArrays(1, &renderer->array);
        glDeleteProgram(renderer->program);
        free(renderer);
    }
}

static void upload_changes(Atlas *atlas) {
    if (atlas->changed_top < atlas->changed_bottom) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, atlas->changed_top, ATLAS_SIDE,
                        atlas->changed_bottom - atlas->changed_top, GL_RED, GL_UNSIGNED_BYTE,
                        atlas->texels[atlas->changed_top]);
    }
    atlas->changed_top = ATLAS_SIDE;
    atlas->changed_bottom = 0;
}

// There is a texture for each picture in the cache and for no other, so its limit is theirs too.
static void upload_pictures(CanvasRenderer *renderer, const RunCache *cache) {
    for (int slot = 0; slot < cache->slots_reached; slot++) {
        const CachedRun *run = &cache->slots[slot];
        RunTexture *texture = &renderer->runs[slot];
        if (texture->serial != run->serial) {
            delete_run_texture(texture);
        }
        if (texture->name == 0 && run->picture.pixels != NULL) {
            texture->serial = run->serial;
            texture->name = create_texture(GL_RGBA8, GL_RGBA, run->picture.width,
                                           run->picture.height, run->picture.pixels);
        }
    }
}

// Draws the vertices from `first` on that share its texture, and returns the index after them.
static int draw_stretch(const CanvasRenderer *renderer, const Canvas *canvas, int first) {
    int source = canvas->vertices[first].source;
    int end = first;
    while (end < canvas->vertex_count && canvas->vertices[end].source == source) {
        end += 3;
    }
    bool is_picture = source != FROM_ATLAS;
    use_texture(renderer, is_picture ? renderer->runs[source].name : renderer->atlas, is_picture);
    glDrawArrays(GL_TRIANGLES, first, end - first);
    return end;
}

int canvas_renderer_draw(CanvasRenderer *renderer, Canvas *canvas) {
    if (canvas->vertex_count == 0) {
        return 0;
    }
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, renderer->atlas);
    upload_changes(&canvas->atlas);
    upload_pictures(renderer, canvas->runs);

    glViewport(0, 0, canvas->width, canvas->height);
    begin_drawing(renderer, canvas->vertices, canvas->vertex_count);
    glUniform2f(renderer->screen_size, (float)canvas->width, (float)canvas->height);
    int calls = 0;
    for (int first = 0; first < canvas->vertex_count; calls++) {
        first = draw_stretch(renderer, canvas, first);
    }
    glDisable(GL_BLEND);
    return calls;
}
