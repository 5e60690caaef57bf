#include "client/render/actors/stage.h"

#include "client/render/actors/avatar.h"
#include "client/render/actors/chest.h"
#include "client/render/actors/rolling.h"
#include "client/render/actors/snowman.h"

static const ModelDef marker_model = {.file = "marker.obj"};

static const ModelDef *const figure_defs[FIGURE_KIND_COUNT] = {
    [FIGURE_SNOWMAN] = &snowman_model, [FIGURE_AVATAR] = &avatar_model,
    [FIGURE_CHEST] = &chest_model,     [FIGURE_BUGGY] = &buggy_model,
    [FIGURE_MARKER] = &marker_model,
};

static const struct {
    ModelDef model;
    const char *material;
} solid_defs[SOLID_KIND_COUNT] = {
    [SOLID_TOKEN] = {{.file = "token.obj"}, "metal"},
    [SOLID_MARBLE] = {{.file = "marble.glb", .far_file = "marble_far.glb"}, "marble"},
    [SOLID_BEACH_BALL] = {{.file = "beach_ball.glb", .far_file = "beach_ball_far.glb"}, "glossy"},
    [SOLID_ICE] = {{.file = "ice.obj"}, "ice"},
    [SOLID_SHIELD] = {{.file = "shield.glb"}, "glass"},
};

static const Budget budgets[QUALITY_COUNT] = {
    [QUALITY_LOW] = {4, 4, .shadow_within = 16, .shadow_reach = 1.5F, .shadows = 8},
    [QUALITY_MEDIUM] = {8, 8, .shadow_within = 35, .shadow_reach = 5, .shadows = 20},
    [QUALITY_HIGH] = {12, 16, .shadow_within = 50, .shadow_reach = 5, .shadows = MAX_TRACKS},
};

static Mesh mesh_of(const Model *model) {
    MeshDef def = model_mesh_def(model);
    return mesh_create(&def);
}

bool stage_create(Stage *stage, Assets *assets, Materials *materials, Problem *problem) {
    *stage = (Stage){0};
    for (int kind = 0; kind < FIGURE_KIND_COUNT; kind++) {
        if (!model_pair_load(&stage->figure_models[kind], figure_defs[kind], assets, problem)) {
            return false;
        }
    }
    for (int kind = 0; kind < SOLID_KIND_COUNT; kind++) {
        Solid *solid = &stage->solids[kind];
        solid->material = materials_get(materials, solid_defs[kind].material, problem);
        if (solid->material == NULL ||
            !model_pair_load(&solid->models, &solid_defs[kind].model, assets, problem)) {
            return false;
        }
        solid->near = mesh_of(&solid->models.near);
        if (solid_defs[kind].model.far_file != NULL) {
            solid->far = mesh_of(&solid->models.far);
        }
    }
    stage->figures = figures_create(materials, problem);
    return stage->figures != NULL;
}

void stage_destroy(Stage *stage) {
    for (int kind = 0; kind < FIGURE_KIND_COUNT; kind++) {
        model_pair_destroy(&stage->figure_models[kind]);
    }
    for (int kind = 0; kind < SOLID_KIND_COUNT; kind++) {
        model_pair_destroy(&stage->solids[kind].models);
        mesh_destroy(&stage->solids[kind].near);
        mesh_destroy(&stage->solids[kind].far);
    }
    figures_destroy(stage->figures);
}

void stage_begin(Stage *stage, Scene *scene, Moment moment) {
    stage->scene = scene;
    stage->moment = moment;
    stage->budget = budgets[scene_quality(scene)];
}

static bool is_near(const Stage *stage, vec3s centre, float radius) {
    return glms_vec3_distance(centre, stage->moment.eye) < radius * stage->budget.fine_within;
}

void stage_add_figure(Stage *stage, FigureKind kind, const Pose *pose, vec3s centre, float radius) {
    const ModelPair *models = &stage->figure_models[kind];
    if (scene_sees(stage->scene, centre.raw, radius)) {
        bool fine = stage->budget.fine_figures > 0 && is_near(stage, centre, radius);
        stage->budget.fine_figures -= fine;
        figures_add(stage->figures, fine ? &models->near : &models->far, pose);
    }
    stage_add_shadow(stage, models, pose, centre);
}

void stage_add_solid(Stage *stage, SolidKind kind, const Instance *instance, vec3s centre,
                     float radius) {
    const Solid *solid = &stage->solids[kind];
    if (scene_sees(stage->scene, centre.raw, radius)) {
        // Corners show sooner on a ball than on a figure.
        bool coarse = solid->far.index_count > 0 && !is_near(stage, centre, 3 * radius);
        scene_add(stage->scene, coarse ? &solid->far : &solid->near, solid->material, instance,
                  CASTS_NO_SHADOW);
    }
}

void stage_add_shadow(Stage *stage, const ModelPair *models, const Pose *pose, vec3s centre) {
    if (stage->budget.shadows > 0 &&
        glms_vec3_distance(centre, stage->moment.eye) < stage->budget.shadow_within &&
        scene_sees(stage->scene, centre.raw, stage->budget.shadow_reach)) {
        stage->budget.shadows--;
        figures_add_shadow(stage->figures, &models->far, pose);
    }
}

void stage_add_light(Stage *stage, vec3s position, vec3s colour, float range, float flare) {
    scene_add_light(stage->scene, &(Light){.position = {position.x, position.y, position.z},
                                           .colour = {colour.x, colour.y, colour.z},
                                           .range = range,
                                           .flare = flare});
}
