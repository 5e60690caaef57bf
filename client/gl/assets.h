// Loads the game's asset files. A user's replacement for a file is preferred, if it loads.
#pragma once

#include "client/overrides/overrides.h"

enum { ASSETS_MAX_MESSAGES = 16 };

typedef struct {
    Path game;               // Holds assets/ and shaders/.
    Overrides overrides;     // Laid out like assets/.
    bool without_gl;         // Files are read only to check them, so loaders make no OpenGL call.
    bool has_blank_textures; // Only the shaders matter, so no picture is decoded.
    int message_count;
    Problem messages[ASSETS_MAX_MESSAGES]; // The oldest first.
} Assets;

// Reads the file at `path` into `out`. On failure it leaves nothing to release. The problem
// need not name the file.
typedef bool AssetLoader(const char *path, void *out, Problem *problem);

// `name` is relative to assets/, such as "textures/brick.png", and may be as a user typed it. If no
// replacement loads, the built-in file is used. False if that fails too.
bool assets_load(Assets *assets, const char *name, AssetLoader *load, void *out, Problem *problem);

// The two steps of assets_load. The first returns false if there is no usable replacement.
bool assets_load_replacement(Assets *assets, const char *name, AssetLoader *load, void *out);
bool assets_load_built_in(const Assets *assets, const char *name, AssetLoader *load, void *out,
                          Problem *problem);

// Whether the file that would be tried first in its place has been loaded already.
bool assets_is_replaced(Assets *assets, const char *name);

// Queues a message for the user. It is dropped if the queue is full.
void assets_leave_message(Assets *assets, const Problem *message);

// Takes the oldest message, or else one about a file in the override folder. False if there is
// none.
bool assets_take_message(Assets *assets, Problem *message);
