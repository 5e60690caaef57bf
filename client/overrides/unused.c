#include "client/overrides/unused.h"

#include "client/overrides/asset_name.h"
#include "common/base/memory.h"
#include "common/base/spelling.h"
#include "common/base/text.h"

#include <string.h>

static const char not_named_by_a_model[] = "no model that is in use names it";

static const char *cause_by_extension(const char *name) {
    static const char archive[] = "archives are not opened: unpack it";
    static const char shader[] = "shaders cannot be replaced from this folder";
    static const char font[] = "fonts cannot be replaced";
    static const char sound[] = "sounds and music cannot be replaced";
    static const struct {
        const char *extension, *cause;
    } rows[] = {
        {"mtl", not_named_by_a_model},
        {"bin", not_named_by_a_model},
        {"zip", archive},
        {"7z", archive},
        {"rar", archive},
        {"gz", archive},
        {"vert", shader},
        {"frag", shader},
        {"glsl", shader},
        {"otf", font},
        {"ttf", font},
        {"wav", sound},
        {"ogg", sound},
        {"mp3", sound},
        {"flac", sound},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (text_equal_any_case(asset_name_extension(name), rows[i].extension)) {
            return rows[i].cause;
        }
    }
    return "its name does not end like that of a picture, a model or a JSON file";
}

// A name such as "brick (1)" or "brick - Copy" is near too, though less so than any misspelling.
static int distance_between(const char *typed, const char *name) {
    enum { WITH_A_TAIL = 100 };
    size_t length = strlen(name);
    bool has_a_tail = text_starts_with_any_case(typed, name) && typed[length] != '\0' &&
                      strchr(" (-_.", typed[length]) != NULL;
    return has_a_tail ? WITH_A_TAIL - (int)length : spelling_distance(typed, name);
}

// The asset of the file's kind whose name is nearest to its own, whatever their folders. Of those
// that are equally near, one in the same folder is preferred.
static const char *nearest_asset(const Overrides *overrides, const char *name, int *distance) {
    Path typed = asset_name_stem(asset_name_leaf(name));
    const char *nearest = NULL;
    int least = 2 * SPELLING_FAR;
    for (int i = 0; i < overrides->wanted_count; i++) {
        const char *wanted = overrides->wanted[i].text;
        const char *leaf = asset_name_leaf(wanted);
        int slips = distance_between(typed.text, asset_name_stem(leaf).text);
        int cost = 2 * slips + (strncmp(name, wanted, leaf - wanted) != 0);
        if (cost < least && asset_name_kind(wanted) == asset_name_kind(name)) {
            nearest = wanted;
            least = cost;
            *distance = slips;
        }
    }
    return nearest;
}

static bool is_in(const char *name, const char *folder) {
    return text_starts_with_any_case(name, folder) &&
           asset_name_leaf(name) == name + strlen(folder);
}

// Whether assets of the file's kind are looked for in its folder.
static bool is_in_a_right_folder(const Overrides *overrides, const char *name) {
    for (int i = 0; i < overrides->wanted_count; i++) {
        Path folder = overrides->wanted[i];
        bool is_of_kind = asset_name_kind(folder.text) == asset_name_kind(name);
        folder.text[asset_name_leaf(folder.text) - folder.text] = '\0';
        if (is_of_kind && is_in(name, folder.text)) {
            return true;
        }
    }
    return false;
}

static void explain(const Overrides *overrides, Override *file) {
    const char *name = file->name.text;
    FileKind kind = asset_name_kind(name);
    int distance = SPELLING_FAR;
    const char *nearest = nearest_asset(overrides, name, &distance);
    if (asset_name_leaf(name)[0] == '.') {
        problem_set(&file->note, "hidden files and folders are not read");
    } else if (text_starts_with_any_case(name, "mazes/")) {
        problem_set(&file->note, "mazes are not overrides: move the folder mazes up by one");
    } else if (kind == FILE_OTHER) {
        problem_set(&file->note, "%s", cause_by_extension(name));
    } else if (distance == 0 && !is_in_a_right_folder(overrides, name)) {
        problem_set(&file->note, "it belongs in %.*s", (int)(asset_name_leaf(nearest) - nearest),
                    nearest);
    } else if (nearest != NULL) {
        problem_set(&file->note, "nothing asks for a file of this name.%s",
                    spelling_hint(asset_name_stem(nearest).text).text);
    } else if (kind == FILE_MODEL) {
        problem_set(&file->note, "the game has no model of this name");
    } else if (is_in(name, "themes/")) {
        problem_set(&file->note, "themes cannot be added: give it the name of one to replace");
    } else if (kind == FILE_PICTURE && text_starts_with_any_case(name, "models/")) {
        problem_set(&file->note, "%s", not_named_by_a_model);
    } else {
        problem_set(&file->note,
                    "neither the game nor a theme or material asks for a file of this name");
    }
}

void overrides_explain_unread(Overrides *overrides) {
    for (int i = 0; i < overrides->count; i++) {
        if (overrides->files[i].state == OVERRIDE_UNREAD) {
            overrides->files[i].state = OVERRIDE_IGNORED;
            explain(overrides, &overrides->files[i]);
        }
    }
}
