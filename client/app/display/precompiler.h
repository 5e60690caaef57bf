// Compiles shaders on a second thread. With an empty cache, Mesa's software renderer takes seconds
// over them, and by itself would use one core for that. The thread has a context and a Renderer of
// its own, and what it compiles reaches the window's context through Mesa's cache on disk.
#pragma once

#include "client/render/renderer.h"

typedef struct Precompiler Precompiler;

// Starts on the title screen's shaders. The window must be open. Returns NULL if the driver would
// gain nothing, and the other functions accept that.
Precompiler *precompiler_start(const char *data_folder, const RenderOptions *options);

// Helps with the rest of the title screen's shaders, and returns when they are all compiled.
void precompiler_finish_title(Precompiler *precompiler, Renderer *renderer);

// Call this after each frame. The thread goes on to the mazes' shaders. True once they are done.
bool precompiler_update(Precompiler *precompiler);

// Waits for the shader that is being compiled. Call it before the window closes.
void precompiler_destroy(Precompiler *precompiler);
