#include "client/render/materials/override_check.h"

#include "client/overrides/asset_name.h"
#include "client/overrides/unused.h"
#include "client/render/actors/model_file.h"
#include "client/render/materials/shader_cache.h"
#include "client/render/materials/theme.h"

typedef struct {
    Assets *assets;
    Materials *materials;
    bool ok;
    Problem *problem;
} Check;

static void check_material(void *context, const char *file) {
    Check *check = context;
    if (check->ok && asset_name_kind(file) == FILE_JSON) {
        check->ok =
            materials_get(check->materials, asset_name_stem(file).text, check->problem) != NULL;
    }
}

static void check_model(void *context, const char *file) {
    model_check_replacement(file, ((Check *)context)->assets);
}

static void check_each_in(Check *check, const char *folder, void (*visit)(void *, const char *)) {
    Path path;
    check->ok = check->ok && path_join(&path, check->assets->game.text, folder, check->problem) &&
                (folder_list(path.text, visit, check) ||
                 problem_set(check->problem, "Cannot read %s.", path.text)) &&
                check->ok;
}

bool override_check(Assets *assets, Problem *problem) {
    if (assets->overrides.count == 0) {
        return true;
    }
    bool was_without_gl = assets->without_gl;
    assets->without_gl = true;
    ShaderCache *shaders = shader_cache_create(assets);
    Check check = {assets, materials_create(assets, shaders), true, problem};
    for (int id = 0; check.ok && id < THEME_COUNT; id++) {
        check.ok = theme_load(&(Theme){0}, (ThemeId)id, assets, check.materials, problem);
    }
    check_each_in(&check, "assets/materials", check_material);
    check_each_in(&check, "assets/models", check_model);
    overrides_explain_unread(&assets->overrides);
    materials_destroy(check.materials);
    shader_cache_destroy(shaders);
    assets->without_gl = was_without_gl;
    return check.ok;
}
