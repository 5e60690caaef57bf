#include "client/gl/assets.h"

#include <stdio.h>
#include <string.h>

static void leave_message(Assets *assets, const Path *path, const Problem *cause) {
    if (assets->message_count < ASSETS_MAX_MESSAGES) {
        problem_set(&assets->messages[assets->message_count++], "Ignored %s: %s", path->text,
                    cause->text);
    }
}

bool assets_load(Assets *assets, const char *name, AssetLoader *load, void *out, Problem *problem) {
    Path path;
    Problem cause;
    if (assets->overrides.text[0] != '\0' &&
        path_join(&path, assets->overrides.text, name, &cause) && file_exists(path.text)) {
        if (load(path.text, out, &cause)) {
            return true;
        }
        leave_message(assets, &path, &cause);
    }

    Path folder;
    if (!path_join(&folder, assets->game.text, "assets", problem) ||
        !path_join(&path, folder.text, name, problem)) {
        return false;
    }
    if (!file_exists(path.text)) {
        return problem_set(problem, "there is no usable %s", name);
    }
    return load(path.text, out, &cause) || problem_set(problem, "%s: %s", path.text, cause.text);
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
