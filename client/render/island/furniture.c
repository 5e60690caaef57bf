#include "client/render/island/furniture.h"

#include "client/render/actors/chest.h"
#include "client/render/island/life.h"
#include "client/render/scene_lists.h"

static const ModelDef chair_model = {.file = "chair.obj"};
static const ModelDef podium_model = {.file = "podium.obj"};
static const ModelDef ball_model = {.file = "beach_ball.glb", .far_file = "beach_ball_far.glb"};

static const ModelDef *const prop_models[PROP_KIND_COUNT] = {
    [PROP_CHAIR] = &chair_model, [PROP_CHEST] = &chest_model, [PROP_PODIUM] = &podium_model};

bool furniture_create(Furniture *furniture, Assets *assets, Materials *materials,
                      Problem *problem) {
    *furniture = (Furniture){.figures = figures_create(materials, problem)};
    bool ok = furniture->figures != NULL &&
              model_pair_load(&furniture->crab, &crab_model, assets, problem) &&
              model_pair_load(&furniture->ball, &ball_model, assets, problem);
    for (int kind = 0; ok && kind < PROP_KIND_COUNT; kind++) {
        ok = model_pair_load(&furniture->props[kind], prop_models[kind], assets, problem);
    }
    return ok;
}

void furniture_destroy(Furniture *furniture) {
    for (int kind = 0; kind < PROP_KIND_COUNT; kind++) {
        model_pair_destroy(&furniture->props[kind]);
    }
    model_pair_destroy(&furniture->crab);
    model_pair_destroy(&furniture->ball);
    figures_destroy(furniture->figures);
}

// `radius` is about the pose's origin.
static void add(Figures *figures, Scene *scene, const ModelPair *models, Pose pose, float radius) {
    const float shadow_length = 9;
    vec3s origin = glms_vec3(pose.place.col[3]);
    float radii_away = glms_vec3_distance(origin, scene->visibility.eye) / radius;
    if (radii_away < 80 && scene_sees(scene, origin.raw, radius)) {
        figures_add(figures, radii_away < 20 ? &models->near : &models->far, &pose);
    }
    if (radii_away < 30 && scene_sees(scene, origin.raw, radius + shadow_length)) {
        figures_add_shadow(figures, &models->far, &pose);
    }
}

static void add_prop(Furniture *furniture, Scene *scene, const Prop *prop) {
    vec3s origin = vector(fixed_to_units(prop->place.x), 0, fixed_to_units(prop->place.z));
    float radius = 0;
    for (int i = 0; i < prop_shapes[prop->kind].box_count; i++) {
        Box box = prop_box(prop, i);
        vec3s low = vector(fixed_to_units(box.low.x), 0, fixed_to_units(box.low.z));
        vec3s high =
            vector(fixed_to_units(box.high.x), fixed_to_units(box.top), fixed_to_units(box.high.z));
        scene_add_collision_box(scene, low.raw, high.raw);
        radius =
            fmaxf(radius, fmaxf(glms_vec3_distance(origin, low), glms_vec3_distance(origin, high)));
    }
    add(furniture->figures, scene, &furniture->props[prop->kind],
        pose_at(origin, (float)prop->quarter_turns * GLM_PI_2f), radius);
}

void furniture_submit(Furniture *furniture, Scene *scene, double time) {
    for (int i = 0; i < PROP_COUNT; i++) {
        add_prop(furniture, scene, &props[i]);
    }
    add(furniture->figures, scene, &furniture->crab, life_circling_crab(time), 0.7F);
    add(furniture->figures, scene, &furniture->crab, life_pacing_crab(time), 0.7F);
    add(furniture->figures, scene, &furniture->ball, life_bouncing_ball(time), 1.2F);
    figures_submit(furniture->figures, scene);
}
