#include "client/app/display/precompiler.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/thread.h"

#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// These name a material of each shader, or NULL for shadows. The slowest come first, so that the
// two threads finish at about the same time.
static const char *const title_materials[] = {"glossy", "beach",  "sea",   "matte", "mountains",
                                              NULL,     "sprite", "metal", "sky"};

static const char *const maze_materials[] = {"brick",    "cobbles", "dome", "marble",   "glass",
                                             "cave_ice", "hedge",   "rink", "deep_snow"};

struct Precompiler {
    GLFWwindow *context; // A hidden window, which shares no object with the game's.
    Path data_folder;
    RenderOptions options;

    Thread *thread;
    const char *const *list;
    int count;
    atomic_int next; // The first in the list that neither thread has taken.
    atomic_bool is_running;
};

// Mesa offers a format for programs' binaries exactly when it has a cache.
static bool is_llvmpipe_with_cache(void) {
    enum { NUM_PROGRAM_BINARY_FORMATS = 0x87FE }; // From ARB_get_program_binary.
    const char *driver = (const char *)glGetString(GL_RENDERER);
    GLint formats = 0;
    if (driver != NULL && strncmp(driver, "llvmpipe", strlen("llvmpipe")) == 0) {
        glGetIntegerv(NUM_PROGRAM_BINARY_FORMATS, &formats);
    }
    return formats > 0;
}

// The other hints are still the window's, so the two have the same formats and need the same code.
static GLFWwindow *create_hidden_context(void) {
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "");
    return glfwCreateWindow(1, 1, "", NULL, NULL);
}

static void work_through_list(Precompiler *precompiler, Renderer *renderer) {
    for (int i = precompiler->next++; i < precompiler->count; i = precompiler->next++) {
        renderer_warm_up(renderer, &precompiler->options, precompiler->list[i]);
    }
}

// A failure is not reported from here. The game's own Renderer meets it too.
static void run(void *context) {
    Precompiler *precompiler = context;
    glfwMakeContextCurrent(precompiler->context);
    RendererDef def = {.data_folder = precompiler->data_folder.text, .only_warms_up = true};
    Renderer *renderer =
        glfwGetCurrentContext() != NULL ? renderer_create(&def, &(Problem){0}) : NULL;
    if (renderer != NULL) {
        work_through_list(precompiler, renderer);
        renderer_destroy(renderer);
    }
    glfwMakeContextCurrent(NULL);
    precompiler->is_running = false;
}

static void start_list(Precompiler *precompiler, const char *const *list, int count) {
    precompiler->list = list;
    precompiler->count = count;
    precompiler->next = 0;
    precompiler->is_running = true;
    precompiler->thread = thread_start(run, precompiler);
    if (precompiler->thread == NULL) {
        precompiler->is_running = false;
    }
}

Precompiler *precompiler_start(const char *data_folder, const RenderOptions *options) {
    GLFWwindow *context = is_llvmpipe_with_cache() ? create_hidden_context() : NULL;
    if (context == NULL) {
        return NULL;
    }
    Precompiler *precompiler = memory_allocate(1, sizeof *precompiler);
    precompiler->context = context;
    text_copy(precompiler->data_folder.text, sizeof precompiler->data_folder.text, data_folder);
    precompiler->options = *options;
    start_list(precompiler, title_materials, COUNT_OF(title_materials));
    return precompiler;
}

// The thread rests until the first frame has been shown. Mesa writes its cache at the lowest
// priority, and with both cores busy that frame would find the last shaders missing.
void precompiler_finish_title(Precompiler *precompiler, Renderer *renderer) {
    if (precompiler != NULL) {
        work_through_list(precompiler, renderer);
        thread_join(precompiler->thread);
        precompiler->thread = NULL;
    }
}

bool precompiler_update(Precompiler *precompiler) {
    if (precompiler != NULL && precompiler->list == title_materials) {
        start_list(precompiler, maze_materials, COUNT_OF(maze_materials));
    }
    return precompiler == NULL || !precompiler->is_running;
}

void precompiler_destroy(Precompiler *precompiler) {
    if (precompiler != NULL) {
        precompiler->next = precompiler->count;
        thread_join(precompiler->thread);
        glfwDestroyWindow(precompiler->context);
        free(precompiler);
    }
}
