// A browser has no second thread, and compiles shaders in a process of its own.
#include "client/app/display/precompiler.h"

#include <stddef.h>

Precompiler *precompiler_start(const char *data_folder, const RenderOptions *options) {
    (void)data_folder, (void)options;
    return NULL;
}

void precompiler_finish_title(Precompiler *precompiler, Renderer *renderer) {
    (void)precompiler, (void)renderer;
}

bool precompiler_update(Precompiler *precompiler) {
    (void)precompiler;
    return true;
}

void precompiler_destroy(Precompiler *precompiler) {
    (void)precompiler;
}
