#include "client/gl/assets.h"

#include "client/overrides/asset_name.h"

#include <ctype.h>
#include <string.h>

// The problem does not start with the path, even if the loader's did.
static bool load_file(const Path *path, AssetLoader *load, void *out, Problem *problem) {
    Problem cause;
    if (overrides_may_open(path->text, &cause) && load(path->text, out, &cause)) {
        return true;
    }
    size_t length = strlen(path->text);
    const char *rest = strncmp(cause.text, path->text, length) == 0 ? cause.text + length : NULL;
    return rest == NULL     ? problem_set(problem, "%s", cause.text)
           : rest[0] == ' ' ? problem_set(problem, "it%s", rest)
                            : problem_set(problem, "%s", rest + strspn(rest, ",: "));
}

// A theme or a material may name a file outside the folder, such as "../../mine.png".
static bool load_unlisted(Assets *assets, const char *name, AssetLoader *load, void *out) {
    Path path;
    Problem cause;
    if (assets->overrides.count == 0 ||
        !path_join(&path, assets->overrides.folder.text, name, &cause) || !file_exists(path.text)) {
        return false;
    }
    if (load_file(&path, load, out, &cause)) {
        return true;
    }
    problem_set(&cause, "Ignored %s: %s", path.text, cause.text);
    assets_leave_message(assets, &cause);
    return false;
}

bool assets_load_replacement(Assets *assets, const char *name, AssetLoader *load, void *out) {
    Overrides *overrides = &assets->overrides;
    Path wanted = asset_name_tidy(name);
    Override *file = overrides_next_match(overrides, wanted.text, NULL);
    if (file == NULL) {
        return load_unlisted(assets, wanted.text, load, out);
    }
    for (; file != NULL; file = overrides_next_match(overrides, wanted.text, file)) {
        Problem cause;
        if (load_file(&file->path, load, out, &cause)) {
            overrides_use(overrides, file, wanted.text);
            return true;
        }
        overrides_ignore(overrides, file, cause.text);
    }
    return false;
}

bool assets_is_replaced(Assets *assets, const char *name) {
    const Override *file =
        overrides_next_match(&assets->overrides, asset_name_tidy(name).text, NULL);
    return file != NULL && file->state == OVERRIDE_USED && file->model == NULL;
}

bool assets_load_built_in(const Assets *assets, const char *name, AssetLoader *load, void *out,
                          Problem *problem) {
    Path wanted = asset_name_tidy(name);
    for (char *letter = wanted.text; *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter); // As all the built-in names are.
    }
    Path path;
    if (!path_join(&path, assets->game.text, "assets", problem) ||
        !path_join(&path, path.text, wanted.text, problem)) {
        return false;
    }
    if (!file_exists(path.text)) {
        path.text[asset_name_leaf(path.text) - path.text] = '\0';
        return problem_set(problem, "there is no usable %s.%s", name,
                           asset_name_hint(path.text, asset_name_leaf(name)).text);
    }
    return load_file(&path, load, out, problem) ||
           problem_set(problem, "%s: %s", path.text, problem->text);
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
        return overrides_take_message(&assets->overrides, message);
    }
    *message = assets->messages[0];
    assets->message_count--;
    memmove(assets->messages, assets->messages + 1, assets->message_count * sizeof(Problem));
    return true;
}
