#include "client/overrides/companions.h"

#include "client/overrides/asset_name.h"
#include "common/base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// glTF and COLLADA name files by URI, in which a space is %20.
static Path unescaped(const char *uri) {
    Path out = {0};
    for (size_t length = 0; *uri != '\0' && length + 1 < sizeof out.text; length++) {
        bool is_escape =
            uri[0] == '%' && isxdigit((unsigned char)uri[1]) && isxdigit((unsigned char)uri[2]);
        out.text[length] = *uri;
        if (is_escape) {
            out.text[length] = (char)strtol((char[]){uri[1], uri[2], '\0'}, NULL, 16);
        }
        uri += is_escape ? 3 : 1;
    }
    return out;
}

static Path beside(const char *model, const char *name) {
    Path out;
    snprintf(out.text, sizeof out.text, "%.*s%s", (int)(asset_name_leaf(model) - model), model,
             name);
    return out;
}

static int common_ending(const char *a, const char *b) {
    size_t i = strlen(a);
    size_t j = strlen(b);
    int length = 0;
    while (i > 0 && j > 0 && tolower((unsigned char)a[--i]) == tolower((unsigned char)b[--j])) {
        length++;
    }
    return length;
}

// How well a file answers the name that the model expects it under. 0 if it does not.
static int score(const char *name, const char *expected, const char *model) {
    enum {
        RENAMED = 1,
        CONVERTED = 2,
        SAME_LEAF = CONVERTED + sizeof(Path),
        EXACT = 2 * SAME_LEAF
    };
    const char *leaf = asset_name_leaf(name);
    if (strcmp(name, expected) == 0) {
        return EXACT;
    }
    if (text_equal_any_case(leaf, asset_name_leaf(expected))) {
        return SAME_LEAF + common_ending(name, expected);
    }
    Path stem = asset_name_stem(name);
    if (asset_name_kind(expected) == FILE_PICTURE) {
        return asset_name_matches(leaf, asset_name_leaf(expected))
                   ? CONVERTED + common_ending(stem.text, asset_name_stem(expected).text)
                   : 0;
    }
    return text_equal_any_case(stem.text, asset_name_stem(model).text) &&
                   text_equal_any_case(asset_name_extension(name), asset_name_extension(expected))
               ? RENAMED
               : 0;
}

static Override *best_answer(Overrides *overrides, const Override *model, const char *reference) {
    const Path expected[] = {beside(model->name.text, reference),
                             beside(model->name.text, unescaped(reference).text)};
    Override *best = NULL;
    int best_score = 0;
    for (int i = 0; i < 2 * overrides->count; i++) {
        Override *file = &overrides->files[i / 2];
        int points = score(file->name.text, expected[i % 2].text, model->name.text);
        if (points > best_score && file != model) {
            best = file;
            best_score = points;
        }
    }
    return best;
}

bool companion_find(Overrides *overrides, const char *model_path, const char *reference,
                    Path *out) {
    Path name = asset_name_tidy(reference);
    const Override *model = overrides_at(overrides, model_path);
    Override *file = model != NULL ? best_answer(overrides, model, name.text) : NULL;
    if (file == NULL) { // The model is a built-in one, or reaches out of the folder.
        *out = beside(model_path, name.text);
        return asset_name_leaf(name.text)[0] != '\0' && file_exists(out->text) &&
               !file_is_special(out->text);
    }
    Problem cause;
    if (!overrides_may_open(file->path.text, &cause)) {
        overrides_ignore(overrides, file, cause.text);
        return false;
    }
    if (file->state != OVERRIDE_USED) {
        file->state = OVERRIDE_USED;
        file->model = model;
        problem_set(&file->note, "used by %s", model->name.text);
    }
    *out = file->path;
    return true;
}
