#include "client/overrides/overrides.h"

#include "client/overrides/asset_name.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Overrides *overrides;
    int *seen;          // Files and folders so far, which a loop of links would never end.
    const char *prefix; // The name of the folder being listed, with its slash.
    int depth;
} Scan;

static Override *add_file(Overrides *overrides, const Path *path, const Path *name) {
    overrides->files = memory_resize(overrides->files, overrides->count + 1, sizeof(Override));
    Override *file = &overrides->files[overrides->count++];
    *file = (Override){.path = *path, .name = *name};
    return file;
}

static void scan_entry(void *context, const char *leaf) {
    const Scan *scan = context;
    Overrides *overrides = scan->overrides;
    Path name;
    Path path;
    snprintf(name.text, sizeof name.text, "%s%s", scan->prefix, leaf);
    if (strcmp(leaf, ".") == 0 || strcmp(leaf, "..") == 0 || ++*scan->seen > OVERRIDES_MAX_FILES ||
        !path_join(&path, overrides->folder.text, name.text, &(Problem){0})) {
        return;
    }
    // A hidden folder such as .git is named as one file, rather than as thousands.
    Path prefix;
    snprintf(prefix.text, sizeof prefix.text, "%s/", name.text);
    Scan inner = {overrides, scan->seen, prefix.text, scan->depth + 1};
    if (leaf[0] == '.' || inner.depth > OVERRIDES_MAX_DEPTH ||
        !folder_list(path.text, scan_entry, &inner)) {
        add_file(overrides, &path, &name);
    }
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Override *)a)->name.text, ((const Override *)b)->name.text);
}

bool overrides_folder(Path *out, Problem *problem) {
    return path_of_user_folder(FOLDER_DATA, out, problem) &&
           path_join(out, out->text, "overrides", problem);
}

Overrides overrides_scan(const char *folder) {
    Overrides overrides = {0};
    text_copy(overrides.folder.text, sizeof overrides.folder.text, folder);
    int seen = 0;
    if (folder[0] != '\0') {
        folder_list(folder, scan_entry, &(Scan){&overrides, &seen, "", 0});
    }
    if (seen > OVERRIDES_MAX_FILES) {
        Override *rest = add_file(&overrides, &overrides.folder, &(Path){"..."});
        rest->state = OVERRIDE_IGNORED;
        problem_set(&rest->note, "the folder holds over %d files, and the rest were not looked at",
                    OVERRIDES_MAX_FILES);
    }
    if (overrides.count > 0) {
        qsort(overrides.files, overrides.count, sizeof(Override), by_name);
    }
    return overrides;
}

void overrides_destroy(Overrides *overrides) {
    free(overrides->files);
    free(overrides->wanted);
    *overrides = (Overrides){0};
}

bool overrides_were_searched_for(const Overrides *overrides, const char *wanted) {
    for (int i = 0; i < overrides->wanted_count; i++) {
        if (strcmp(overrides->wanted[i].text, wanted) == 0) {
            return true;
        }
    }
    return false;
}

static bool comes_before(const Override *a, const Override *b, const char *wanted) {
    int difference = asset_name_rank(a->name.text, wanted) - asset_name_rank(b->name.text, wanted);
    return difference != 0 ? difference < 0 : a < b;
}

Override *overrides_next_match(Overrides *overrides, const char *wanted, const Override *previous) {
    if (overrides->count > 0 && !overrides_were_searched_for(overrides, wanted)) {
        overrides->wanted =
            memory_resize(overrides->wanted, overrides->wanted_count + 1, sizeof(Path));
        text_copy(overrides->wanted[overrides->wanted_count++].text, sizeof(Path), wanted);
    }
    Override *next = NULL;
    for (int i = 0; i < overrides->count; i++) {
        Override *file = &overrides->files[i];
        if (asset_name_matches(file->name.text, wanted) &&
            (previous == NULL || comes_before(previous, file, wanted)) &&
            (next == NULL || comes_before(file, next, wanted))) {
            next = file;
        }
    }
    return next;
}

Override *overrides_at(Overrides *overrides, const char *path) {
    for (int i = 0; i < overrides->count; i++) {
        if (strcmp(overrides->files[i].path.text, path) == 0) {
            return &overrides->files[i];
        }
    }
    return NULL;
}

void overrides_use(Overrides *overrides, Override *file, const char *wanted) {
    file->state = OVERRIDE_USED;
    file->model = NULL;
    problem_set(&file->note, "used as %s", asset_name_stem(wanted).text);
    for (Override *other = file;
         (other = overrides_next_match(overrides, wanted, other)) != NULL;) {
        if (other->state == OVERRIDE_UNREAD) {
            other->state = OVERRIDE_IGNORED;
            problem_set(&other->note, "%s is used instead", file->name.text);
        }
    }
}

void overrides_ignore(Overrides *overrides, Override *file, const char *cause) {
    file->state = OVERRIDE_IGNORED;
    problem_set(&file->note, "%s", cause);
    for (int i = 0; i < overrides->count; i++) {
        Override *companion = &overrides->files[i];
        if (companion->model == file && companion->state == OVERRIDE_USED) {
            companion->state = OVERRIDE_IGNORED;
            problem_set(&companion->note, "it belongs to %s, which is ignored", file->name.text);
        }
    }
}

bool overrides_may_open(const char *path, Problem *cause) {
    return !file_is_special(path) ||
           problem_set(cause, "it is a pipe, a socket or a device, and not an ordinary file");
}

// Companions come last, because the HUD shows only the first message, and the reason why a model is
// ignored says more than the note on its companion.
static Override *next_to_announce(Overrides *overrides) {
    Override *companion = NULL;
    for (int i = 0; i < overrides->count; i++) {
        Override *file = &overrides->files[i];
        bool is_due =
            !file->is_announced && (file->state == OVERRIDE_IGNORED || file->flaw.text[0] != '\0');
        if (is_due && file->model == NULL) {
            return file;
        }
        companion = is_due && companion == NULL ? file : companion;
    }
    return companion;
}

bool overrides_take_message(Overrides *overrides, Problem *message) {
    Override *file = next_to_announce(overrides);
    if (file == NULL) {
        return false;
    }
    file->is_announced = true;
    bool is_ignored = file->state == OVERRIDE_IGNORED;
    Problem raw;
    // The folder comes last, because the HUD cuts a long message short.
    problem_set(&raw, "%s%s: %s (in %s)", is_ignored ? "Ignored " : "", file->name.text,
                is_ignored ? file->note.text : file->flaw.text, overrides->folder.text);
    text_sanitise(message->text, sizeof message->text, raw.text);
    return true;
}
