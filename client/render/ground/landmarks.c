#include "client/render/ground/landmarks.h"

#define SAIL_CYCLES_PER_HOUR 300.0F
#define LOWERED_ABOVE 8.0F // A taller landmark is lowered for a camera above the walls.

// The colour of the paving round each landmark, which also tints the light that it gives.
static const uint32_t colours[LANDMARK_COUNT] = {
    [LANDMARK_FOUNTAIN] = 0x58c8ff,    [LANDMARK_FIR] = 0xff7060,
    [LANDMARK_CLOCK_TOWER] = 0xffc8a0, [LANDMARK_STATUE] = 0x78e8c0,
    [LANDMARK_SPIRE] = 0xe878ff,       [LANDMARK_WINDMILL] = 0xffa888,
    [LANDMARK_WELL] = 0x80a0ff,        [LANDMARK_LAMP_POST] = 0xffe0d0,
};

static bool sees_foot(const Visibility *visibility, Cell cell) {
    bool seen = false;
    for (int corner = 0; corner < 4; corner++) {
        seen |= visibility_sees_cell(visibility, cell_at(cell.x + corner % 2, cell.z + corner / 2));
    }
    return seen;
}

static void add_sails(const LandmarkMeshes *meshes, const MazeRenderer *renderer,
                      const Instance *mill, float scale) {
    Instance sails = instance_facing(instance_point(mill, WINDMILL_HUB), SOUTH);
    float turn = 2 * GLM_PIf * renderer->uniforms->time * SAIL_CYCLES_PER_HOUR / 3600;
    instance_roll(&sails, turn);
    instance_scale(&sails, glms_vec3_broadcast(scale));
    sails.glow = mill->glow;
    scene_add(renderer->scene, &meshes->sails, renderer->scene->built_in.matte, &sails);
}

static void add_surroundings(const LandmarkMeshes *meshes, const MazeRenderer *renderer, vec3s foot,
                             Landmark landmark) {
    Scene *scene = renderer->scene;
    Instance paving = instance_facing(foot, SOUTH);
    vector_store(colour_linear(colours[landmark], 1), paving.tint);
    scene_add(scene, &meshes->paving, scene->built_in.matte, &paving);
    vec3s light = glms_vec3_adds(colour_linear(colours[landmark], 5), 2);
    scene_add_light(scene, (Light){raised(foot, 4.5F), light, .range = 10});
}

static void add_landmark(const LandmarkMeshes *meshes, const MazeRenderer *renderer, Cell cell,
                         Landmark landmark) {
    Scene *scene = renderer->scene;
    const Mesh *mesh = &meshes->landmarks[landmark];
    vec3s foot = layout_corner(cell_at(cell.x + 1, cell.z + 1));
    float height = mesh->reach[1];
    bool is_near = sees_foot(&scene->visibility, cell);
    if (is_near) {
        add_surroundings(meshes, renderer, foot, landmark);
    }
    if ((!is_near && maze_is_under_roof(renderer)) ||
        !visibility_in_frustum(&scene->visibility, raised(foot, height / 2), height / 2 + 4)) {
        return;
    }
    float scale = height > LOWERED_ABOVE ? maze_skyline_scale(renderer) : 1;
    Instance instance = instance_facing(foot, SOUTH);
    instance_scale(&instance, vector(1, scale, 1));
    instance.glow = 0.1F; // It can then be made out at night.
    scene_add(scene, mesh, scene->built_in.matte, &instance);
    // Planar shadows would carry one so tall through the walls.
    if (is_near && renderer->uniforms->shadow_reach > 0) {
        scene_add_shadow(scene, mesh, &instance);
    }
    if (landmark == LANDMARK_WINDMILL) {
        add_sails(meshes, renderer, &instance, scale);
    }
}

void landmarks_submit(const LandmarkMeshes *meshes, const MazeRenderer *renderer) {
    const CellWindow *window = &renderer->scene->visibility.cells.window;
    for (int i = 0; i < WINDOW_SIDE * WINDOW_SIDE; i++) {
        Cell cell = window_cell(window, i / WINDOW_SIDE, i % WINDOW_SIDE);
        Landmark landmark = ground_at(renderer->maze, cell).landmark;
        if (landmark != LANDMARK_NONE) {
            add_landmark(meshes, renderer, cell, landmark);
        }
    }
}
