#include "client/render/renderer.h"

#include "client/gl/driver.h"
#include "client/render/actors/actors.h"
#include "client/render/ground/ground_renderer.h"
#include "client/render/island/island.h"
#include "client/render/materials/override_check.h"
#include "client/render/materials/shader_cache.h"
#include "client/render/maze/maze_renderer.h"
#include "client/render/passes.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

typedef enum { THEME_UNREAD, THEME_LOADED, THEME_BROKEN } ThemeState;

struct Renderer {
    Assets assets;
    ShaderCache *shader_cache;
    Materials *materials;
    Theme themes[THEME_COUNT];
    ThemeState theme_states[THEME_COUNT];
    MazeMeshes maze_meshes;
    GroundRenderer *ground; // NULL until a maze has ground.
    Actors *actors;
    Island *island;
    Scene *scene;
    Passes *passes;
    bool is_software;
    int warmed_up[QUALITY_COUNT]; // How many materials have had their warm-up draw.

    // Of the last frame.
    Lighting lighting;
    FrameUniforms frame;
    LightField field;
    RenderStatistics statistics;
};

static bool load_theme(Renderer *renderer, ThemeId id, Problem *problem) {
    bool ok =
        theme_load(&renderer->themes[id], id, &renderer->assets, renderer->materials, problem);
    renderer->theme_states[id] = ok ? THEME_LOADED : THEME_BROKEN;
    if (ok) {
        maze_meshes_add_outline(&renderer->maze_meshes, renderer->themes[id].outline);
    }
    return ok;
}

// A theme is loaded when a level first uses it. The island stands in for one that fails to load.
static const Theme *get_theme(Renderer *renderer, ThemeId id) {
    Problem problem;
    if (renderer->theme_states[id] == THEME_UNREAD && !load_theme(renderer, id, &problem)) {
        assets_leave_message(&renderer->assets, &problem);
    }
    return &renderer->themes[renderer->theme_states[id] == THEME_LOADED ? id : THEME_ISLAND];
}

static const GroundRenderer *get_ground(Renderer *renderer) {
    if (renderer->ground == NULL) {
        renderer->ground = ground_renderer_create(&renderer->assets, renderer->materials);
    }
    return renderer->ground;
}

static bool load_passes(Renderer *renderer, Problem *problem) {
    renderer->materials = materials_create(&renderer->assets, renderer->shader_cache);
    if (!load_theme(renderer, THEME_ISLAND, problem)) {
        return false;
    }
    renderer->scene = scene_create(renderer->materials, problem);
    renderer->passes = passes_create(renderer->shader_cache, problem);
    return renderer->scene != NULL && renderer->passes != NULL;
}

static bool load(Renderer *renderer, Problem *problem) {
    if (!load_passes(renderer, problem)) {
        return false;
    }
    maze_meshes_create(&renderer->maze_meshes);
    renderer->actors = actors_create(&renderer->assets, renderer->materials, problem);
    renderer->island = island_create(&renderer->assets, renderer->materials, problem);
    return renderer->island != NULL && renderer->actors != NULL &&
           override_check(&renderer->assets, problem);
}

static void unload(Renderer *renderer) {
    actors_destroy(renderer->actors);
    maze_meshes_destroy(&renderer->maze_meshes);
    ground_renderer_destroy(renderer->ground);
    island_destroy(renderer->island);
    passes_destroy(renderer->passes);
    scene_destroy(renderer->scene);
    materials_destroy(renderer->materials);
    overrides_destroy(&renderer->assets.overrides);
}

Renderer *renderer_create(const RendererDef *def, Problem *problem) {
    Renderer *renderer = memory_allocate(1, sizeof *renderer);
    Assets *assets = &renderer->assets;
    text_copy(assets->game.text, sizeof assets->game.text, def->data_folder);
    assets->overrides = overrides_scan(def->override_folder != NULL ? def->override_folder : "");
    renderer->shader_cache = shader_cache_create(assets);
    renderer->is_software = gl_driver_is_software();
    assets->has_blank_textures = def->only_warms_up;
    if (!(def->only_warms_up ? load_passes : load)(renderer, problem)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (renderer == NULL) {
        return;
    }
    unload(renderer);
    shader_cache_destroy(renderer->shader_cache);
    free(renderer);
}

bool renderer_reload_assets(Renderer *renderer, Problem *problem) {
    Renderer *before = memory_allocate(1, sizeof *before);
    *before = *renderer;
    memset(renderer, 0, sizeof *renderer);
    renderer->assets.game = before->assets.game;
    renderer->assets.overrides = overrides_scan(before->assets.overrides.folder.text);
    renderer->shader_cache = before->shader_cache;
    renderer->is_software = before->is_software;
    bool loaded = load(renderer, problem);
    unload(loaded ? before : renderer);
    if (!loaded) {
        *renderer = *before;
    }
    free(before);
    return loaded;
}

static void add_own_lights(Scene *scene, const View *view, const FrameUniforms *frame,
                           const Lighting *lighting) {
    if (view->subject.id != NOBODY) {
        vec3s position = raised(vector_of(view->subject.position), LANTERN_HEIGHT);
        vec3s colour = colour_linear(lighting->lantern.colour, lighting->lantern.strength);
        scene_add_light(scene, (Light){position, colour, .range = LIGHT_MAX_RANGE});
    }
    const Lamp *lamp = &scene->options.lamp;
    if (lamp->on) {
        vec3s position = vector_along(frame->eye, frame->eye_right, lamp->offset[0]);
        position = vector_along(position, frame->eye_up, lamp->offset[1]);
        position = vector_along(position, frame->eye_ahead, lamp->offset[2]);
        vec3s colour = glms_vec3_scale(vector_of(lamp->colour), lamp->strength);
        scene_add_light(scene, (Light){position, colour, LIGHT_MAX_RANGE, .flare = 0.4F});
    }
}

static void add_collision_box(Scene *scene, const ViewEntity *entity, const SharedRules *rules) {
    EntityTraits traits = entity_traits(entity->kind);
    Fixed reach = traits.role == ROLE_SNOWMAN  ? rules->catch_radius
                  : traits.role == ROLE_PICKUP ? rules->pickup_radius
                                               : traits.radius;
    // A box can reach through a wall, and so give away what stands behind it.
    const Visibility *visibility = &scene->visibility;
    if (scene->options.collision_boxes &&
        (scene->options.sees_through_walls ||
         layout_clearance(visibility->maze, visibility->eye, vector_of(entity->position)) > 0)) {
        float radius = fixed_to_units(reach);
        vec3s low = glms_vec3_sub(vector_of(entity->position), vector(radius, 0, radius));
        scene_add_collision_box(scene, low, glms_vec3_adds(low, 2 * radius));
    }
}

static void add_level(Renderer *renderer, const View *view, const Camera *camera,
                      const Theme *theme) {
    Scene *scene = renderer->scene;
    MazeRenderer maze = {
        .meshes = &renderer->maze_meshes,
        .scene = scene,
        .uniforms = &renderer->frame,
        .theme = theme,
        .lighting = &renderer->lighting,
        .maze = &view->level->maze,
        .seed = view->level->scenery_seed,
    };
    add_own_lights(scene, view, &renderer->frame, &renderer->lighting);
    maze_add_walls(&maze);
    maze_add_wall_decor(&maze);
    maze_add_skyline(&maze);
    maze_add_floor(&maze);
    if (maze.maze->ground != NULL) {
        ground_submit(get_ground(renderer), &maze, view);
    }
    if (theme == &renderer->themes[THEME_ISLAND]) {
        island_submit_landscape(renderer->island, scene);
    } else {
        maze_add_plain(&maze);
    }
    island_submit_props(renderer->island, scene, view->time);
    actors_submit(renderer->actors, scene, view, camera);
    for (int i = 0; i < view->entity_count; i++) {
        add_collision_box(scene, &view->entities[i], &view->level->rules);
    }
    if (camera->shows_subject) {
        add_collision_box(scene, &view->subject, &view->level->rules);
    }
}

static void fill_light_field(Renderer *renderer, const Theme *theme) {
    const Scene *scene = renderer->scene;
    const FrameUniforms *frame = &renderer->frame;
    LightFieldDef def = {
        .visibility = &scene->visibility,
        .lights = scene->lights,
        .light_count = scene->light_count,
        .strength = renderer->lighting.point_lights * scene->options.point_lights *
                    scene->options.exposure * renderer->lighting.exposure,
        .spotlight = glms_vec3_add(frame->eye, frame->spot_offset),
        .to_sun = frame->to_sun,
        .sun_shadows = scene->options.shadows,
        .roofed = theme->roofed,
    };
    light_field_fill(&renderer->field, &def);
}

static void warm_up_next_material(Renderer *renderer) {
    Scene *scene = renderer->scene;
    int *warmed_up = &renderer->warmed_up[scene->options.quality];
    if (scene->options.warms_up_shaders && *warmed_up < materials_count(renderer->materials)) {
        scene_add(scene, &scene->built_in.point, materials_at(renderer->materials, (*warmed_up)++),
                  &(Instance){0});
    }
}

// Anisotropic filtering is nearly free on a graphics card, and very slow without one.
static TextureFilter choose_filter(const Renderer *renderer, Quality quality) {
    if (!renderer->is_software) {
        return FILTER_SHARP;
    }
    return quality == QUALITY_HIGH ? FILTER_SMOOTH : FILTER_FAST;
}

void renderer_draw(Renderer *renderer, const View *view, const Camera *camera,
                   const RenderOptions *options, int width, int height) {
    bool forced = options->theme >= 0 && options->theme < THEME_COUNT;
    const Theme *theme =
        get_theme(renderer, forced ? (ThemeId)options->theme : theme_of_view(view));
    renderer->lighting = theme_lighting(theme, view->level != NULL ? view->level->scenery_seed : 0);
    const Lighting *lighting = &renderer->lighting;
    static const Maze no_maze;
    const Maze *maze = view->level != NULL ? &view->level->maze : &no_maze;
    renderer->frame = frame_uniforms_of(view, camera, lighting, theme->roofed, options,
                                        (float)width / (float)height);
    texture_cache_set_filter(materials_textures(renderer->materials),
                             choose_filter(renderer, options->quality));

    Scene *scene = renderer->scene;
    visibility_find(&scene->visibility, maze, renderer->frame.eye, renderer->frame.world_to_clip);
    scene_begin(scene, options, theme->roofed ? 0 : lighting->snowfall);
    scene_add_sky(scene, lighting_has_dome(lighting) ? theme->dome : NULL);
    if (view->level != NULL) {
        add_level(renderer, view, camera, theme);
    }
    warm_up_next_material(renderer);
    fill_light_field(renderer, theme);

    renderer->statistics = (RenderStatistics){
        .cells = scene->visibility.cells.count,
        .lights = scene->light_count,
    };
    PassInputs inputs = {scene, &renderer->frame, &renderer->field, theme->sky, width, height};
    passes_draw(renderer->passes, &inputs, &renderer->statistics);
}

void renderer_warm_up(Renderer *renderer, const RenderOptions *options, const char *material_name) {
    const Material *material =
        material_name != NULL ? materials_get(renderer->materials, material_name, &(Problem){0})
                              : NULL;
    if (material_name != NULL && material == NULL) {
        return;
    }
    Scene *scene = renderer->scene;
    scene->visibility = (Visibility){.sees_outside = true};
    scene_begin(scene, options, 0);
    scene_add(scene, &scene->built_in.point, material, &(Instance){0});
    texture_cache_set_filter(materials_textures(renderer->materials),
                             choose_filter(renderer, options->quality));
    FrameUniforms frame = {.shadow_reach = 1}; // A quality that has a shadow map then draws it.
    PassInputs inputs = {
        scene,      &frame,     &renderer->field, renderer->themes[THEME_ISLAND].sky,
        .width = 1, .height = 1};
    passes_draw(renderer->passes, &inputs, &(RenderStatistics){0});
}

RenderStatistics renderer_statistics(const Renderer *renderer) {
    return renderer->statistics;
}

bool renderer_reload_shaders(Renderer *renderer, Problem *problem) {
    return shader_cache_reload(renderer->shader_cache, problem);
}

bool renderer_take_message(Renderer *renderer, Problem *message) {
    return assets_take_message(&renderer->assets, message);
}

Materials *renderer_materials(Renderer *renderer) {
    return renderer->materials;
}
