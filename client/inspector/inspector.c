#include "client/inspector/inspector.h"

#include "client/render/materials/theme.h"
#include "common/base/integer.h"
#include "common/base/memory.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#define DEGREES_PER_RADIAN 57.2957795F
#define STEEPEST_PITCH 1.55F
#define NARROWEST_VIEW 0.1F
#define WIDEST_VIEW 2.8F

enum { MOST_NAMES = 64 };

// Everything that a section of the panel may edit.
typedef struct {
    Inspector *inspector;
    Ui *ui;
    Renderer *renderer;
    RenderOptions *options;
} InspectorContext;

static const UiRange multiple = {0, 3, 0.05F, 2, "×"};
static const UiRange share = {0, 1, 0.01F, 2, NULL};

static void edit_angle(Ui *ui, const char *label, float *radians, float most_degrees) {
    float degrees = *radians * DEGREES_PER_RADIAN;
    if (ui_slider(ui, label, &degrees, (UiRange){-most_degrees, most_degrees, 1, 0, "°"})) {
        *radians = degrees / DEGREES_PER_RADIAN;
    }
}

static void edit_offset(Ui *ui, float offset[3], float most) {
    UiRange range = {-most, most, 0.1F, 1, NULL};
    ui_slider(ui, "Right", &offset[0], range);
    ui_slider(ui, "Up", &offset[1], range);
    ui_slider(ui, "Ahead", &offset[2], range);
}

static void edit_drawing(const InspectorContext *context) {
    Ui *ui = context->ui;
    RenderOptions *options = context->options;
    const char *themes[THEME_COUNT + 2] = {"the level’s own"};
    memcpy(&themes[1], theme_names, sizeof theme_names);
    int theme = options->theme - THEME_OF_LEVEL;
    ui_choice(ui, "Theme", &theme, themes);
    options->theme = theme + THEME_OF_LEVEL;
    ui_toggle(ui, "Lighting", &options->lighting);
    ui_toggle(ui, "Shadows", &options->shadows);
    ui_toggle(ui, "Relief on near walls", &options->relief);
    ui_toggle(ui, "Wireframe", &options->wireframe);
    ui_toggle(ui, "Collision boxes", &options->collision_boxes);
}

static void edit_lights(const InspectorContext *context) {
    Ui *ui = context->ui;
    RenderOptions *options = context->options;
    ui_slider(ui, "Sun", &options->sun, multiple);
    edit_angle(ui, "Sun’s turn", &options->sun_turn, 180);
    edit_angle(ui, "Sun’s lift", &options->sun_lift, 60);
    ui_slider(ui, "Ambient", &options->ambient, multiple);
    ui_slider(ui, "Point lights", &options->point_lights, multiple);
    ui_slider(ui, "Spotlight", &options->spotlight, multiple);
    ui_toggle(ui, "Flares", &options->flares);
}

static void edit_lamp(const InspectorContext *context) {
    Ui *ui = context->ui;
    Lamp *lamp = &context->options->lamp;
    ui_toggle(ui, "On", &lamp->on);
    edit_offset(ui, lamp->offset, 12);
    ui_slider(ui, "Strength", &lamp->strength, (UiRange){0, 10, 0.1F, 1, NULL});
    ui_slider(ui, "Red", &lamp->colour[0], share);
    ui_slider(ui, "Green", &lamp->colour[1], share);
    ui_slider(ui, "Blue", &lamp->colour[2], share);
}

static void edit_air(const InspectorContext *context) {
    ui_slider(context->ui, "Fog", &context->options->fog, multiple);
    ui_slider(context->ui, "Exposure", &context->options->exposure, multiple);
}

// A material's file gives no ranges, so each slider's is derived from the initial value.
static void edit_parameter(Ui *ui, MaterialParameter *parameter) {
    for (int i = 0; i < parameter->size; i++) {
        char label[ASSET_NAME_CAPACITY + 16];
        snprintf(label, sizeof label, parameter->size > 1 ? "%s %d" : "%s", parameter->name, i + 1);
        float reach = fmaxf(1, exp2f(ceilf(log2f(2 * fabsf(parameter->initial[i])))));
        UiRange range = {parameter->initial[i] < 0 ? -reach : 0, reach, reach / 200,
                         reach < 10 ? 2 : 0, NULL};
        ui_slider(ui, label, &parameter->value[i], range);
    }
}

static void edit_materials(const InspectorContext *context) {
    Inspector *inspector = context->inspector;
    Materials *materials = renderer_materials(context->renderer);
    int count = int_min(materials_count(materials), MOST_NAMES);
    if (count == 0) {
        return;
    }
    const char *names[MOST_NAMES + 1] = {0};
    for (int i = 0; i < count; i++) {
        names[i] = materials_at(materials, i)->name;
    }
    inspector->material = int_min(inspector->material, count - 1); // A reload may leave fewer.
    ui_choice(context->ui, "Material", &inspector->material, names);
    Material *material = materials_at(materials, inspector->material);
    for (int i = 0; i < material->parameter_count; i++) {
        edit_parameter(context->ui, &material->parameters[i]);
    }
}

static void edit_camera(const InspectorContext *context) {
    Ui *ui = context->ui;
    CameraTweak *tweak = &context->inspector->tweak;
    const float *position = context->inspector->base.position;
    char place[64];
    snprintf(place, sizeof place, "%.1f, %.1f, %.1f", (double)position[0], (double)position[1],
             (double)position[2]);
    ui_value(ui, "Position", place);
    if (context->options->sees_through_walls) {
        ui_toggle(ui, "Hold still", &tweak->held);
        edit_offset(ui, tweak->offset, 30);
    } else {
        ui_text(ui, UI_MUTED, "The camera can be moved in a replay, or in a game with cheats on.");
    }
    edit_angle(ui, "Turn", &tweak->turn, 180);
    edit_angle(ui, "Tilt", &tweak->tilt, 89);
    edit_angle(ui, "Wider view", &tweak->widening, 50);
}

static void edit_terrain(const InspectorContext *context) {
    Ui *ui = context->ui;
    TerrainOptions *terrain = &context->options->terrain;
    ui_slider_int(ui, "Seed", &terrain->seed, (UiRange){0, 255, 1, 0, NULL});
    ui_slider(ui, "Peaks’ height", &terrain->height, (UiRange){0, 400, 5, 0, NULL});
    ui_slider(ui, "Ridges’ spacing", &terrain->breadth, (UiRange){80, 600, 10, 0, NULL});
    ui_slider(ui, "Roughness", &terrain->roughness, (UiRange){0, 0.8F, 0.01F, 2, NULL});
    ui_slider(ui, "Snow line", &terrain->snow_line, (UiRange){0, 300, 5, 0, NULL});
}

static void edit_waves(const InspectorContext *context) {
    static const struct {
        const char *label, *parameter;
        UiRange range;
    } rows[] = {
        {"Height", "wave_height", {0, 1.5F, 0.01F, 2, NULL}},
        {"Length", "wave_length", {6, 60, 0.5F, 1, NULL}},
        {"Sharpness", "wave_sharpness", {0, 1, 0.01F, 2, NULL}},
        {"Speed", "wave_speed", {0, 3, 0.05F, 2, "×"}},
        {"Bearing", "wave_bearing", {0, 360, 1, 0, "°"}},
        {"Ripples", "ripples", {0, 1.5F, 0.01F, 2, NULL}},
        {"Foam", "foam", {0, 3, 0.05F, 2, "×"}},
        {"Sun’s glint", "glint", {0, 3, 0.05F, 2, "×"}},
    };
    Problem problem;
    Material *sea = materials_get(renderer_materials(context->renderer), "sea", &problem);
    for (size_t i = 0; sea != NULL && i < COUNT_OF(rows); i++) {
        // A user's replacement for the sea's material may leave any of them out.
        MaterialParameter *parameter = material_parameter(sea, rows[i].parameter);
        if (parameter != NULL) {
            ui_slider(context->ui, rows[i].label, &parameter->value[0], rows[i].range);
        }
    }
}

static const struct {
    const char *title;
    void (*edit)(const InspectorContext *context);
} sections[] = {
    {"Drawing", edit_drawing},      {"Lights", edit_lights},       {"Lamp", edit_lamp},
    {"Fog and exposure", edit_air}, {"Materials", edit_materials}, {"Camera", edit_camera},
    {"Terrain", edit_terrain},      {"Waves", edit_waves},
};
static_assert(COUNT_OF(sections) <= INSPECTOR_MAX_SECTIONS, "each section needs an `open` flag");

// Keeps the options that come from the player's settings or from the game's rules.
static void reset(Inspector *inspector, RenderOptions *options) {
    RenderOptions fresh = render_options_default();
    fresh.quality = options->quality;
    fresh.msaa = options->msaa;
    fresh.render_scale = options->render_scale;
    fresh.sees_through_walls = options->sees_through_walls;
    *options = fresh;
    inspector->tweak = (CameraTweak){0};
}

void inspector_reload_files(Inspector *inspector, Renderer *renderer) {
    Problem *outcome = &inspector->reload_outcome;
    inspector->reload_failed =
        !renderer_reload_assets(renderer, outcome) || !renderer_reload_shaders(renderer, outcome);
    if (!inspector->reload_failed) {
        problem_set(outcome, "The assets and shaders were reloaded.");
    }
}

void inspector_draw(Inspector *inspector, Ui *ui, Renderer *renderer, RenderOptions *options) {
    InspectorContext context = {inspector, ui, renderer, options};
    ui_panel_begin(ui, &(UiPanelDef){.id = "inspector",
                                     .title = "Inspector",
                                     .width = 340,
                                     .place = UI_PLACE_TOP_LEFT,
                                     .compact = true});
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (ui_section(ui, sections[i].title, &inspector->open[i])) {
            sections[i].edit(&context);
        }
    }
    const Problem *outcome = &inspector->reload_outcome;
    if (outcome->text[0] != '\0') {
        ui_text(ui, inspector->reload_failed ? UI_ERROR : UI_MUTED, outcome->text);
    }
    ui_footer(ui);
    ui_columns(ui, 2);
    if (ui_button(ui, "Reload files")) {
        inspector_reload_files(inspector, renderer);
    }
    if (ui_button(ui, "Reset the scene")) {
        reset(inspector, options);
        materials_reset(renderer_materials(renderer));
    }
    ui_panel_end(ui);
}

void inspector_adjust_camera(Inspector *inspector, Camera *camera, bool may_move) {
    CameraTweak *tweak = &inspector->tweak;
    if (!may_move) {
        *tweak =
            (CameraTweak){.turn = tweak->turn, .tilt = tweak->tilt, .widening = tweak->widening};
    }
    if (!tweak->held) {
        inspector->base = *camera;
    }
    *camera = inspector->base;
    const float *offset = tweak->offset;
    camera->position[0] += offset[0] * cosf(camera->yaw) + offset[2] * sinf(camera->yaw);
    camera->position[1] += offset[1];
    camera->position[2] += offset[0] * sinf(camera->yaw) - offset[2] * cosf(camera->yaw);
    camera->shows_subject |= tweak->held || hypotf(hypotf(offset[0], offset[1]), offset[2]) > 1.5F;
    camera->yaw += tweak->turn;
    camera->pitch = fminf(fmaxf(camera->pitch + tweak->tilt, -STEEPEST_PITCH), STEEPEST_PITCH);
    camera->vertical_fov =
        fminf(fmaxf(camera->vertical_fov + tweak->widening, NARROWEST_VIEW), WIDEST_VIEW);
}
