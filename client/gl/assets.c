#include "client/gl/assets.h"

#include <string.h>

static bool load_file(const Path *path, AssetLoader *load, void *out, Problem *problem) {
    Problem cause;
    if (load(path->text, out, &cause)) {
        return true;
    }
    return strstr(cause.text, path->text) != NULL
               ? problem_set(problem, "%s", cause.text)
               : problem_set(problem, "%s: %s", path->text, cause.text);
}

bool assets_load_replacement(Assets *assets, const char *name, AssetLoader *load, void *out) {
    Path path;
    Problem cause;
    if (assets->overrides.text[0] == '\0' ||
        !path_join(&path, assets->overrides.text, name, &cause) || !file_exists(path.text)) {
        return false;
    }
    if (load_file(&path, load, out, &cause)) {
        return true;
    }
    Problem message;
    problem_set(&message, "Ignored %s", cause.text);
    assets_leave_message(assets, &message);
    return false;
}

bool assets_load_built_in(const Assets *assets, const char *name, AssetLoader *load, void *out,
                          Problem *problem) {
    Path path;
    Path folder;
    if (!path_join(&folder, assets->game.text, "assets", problem) ||
        !path_join(&path, folder.text, name, problem)) {
        return false;
    }
    if (!file_exists(path.text)) {
        return problem_set(problem, "there is no usable %s", name);
    }
    return load_file(&path, load, out, problem);
}

bool assets_load(Assets *assets, const char *name, AssetLoader *load, void *out, Problem *problem) {
    return assets_load_replacement(assets, name, load, out) ||
           assets_load_built_in(assets, name, load, out, problem);
}

void assets_leave_message(Assets *assets, const Problem *message) {
    if (assets->message_count < ASSETS_MAX_MESSAGES) {
        assets->messages[assets->message_count++] = *message;
    }
}

bool assets_take_message(Assets *assets, Problem *message) {
    if (assets->message_count == 0) {
        return false;
    }
    *message = assets->messages[0];
    assets->message_count--;
    memmove(assets->messages, assets->messages + 1, assets->message_count * sizeof(Problem));
    return true;
}
