// Saves one moment of a benchmark scene as a PNG, for judging a change to the art.
#include "client/render/benchmark.h"
#include "client/render/materials/theme.h"
#include "client/render/maze_layout.h"
#include "common/maze/compose/compose.h"
#include "common/settings/settings.h"
#include "tests/image/test_window.h"
#include "tests/image/viewpoint.h"

#include <stdio.h>
#include <stdlib.h>

enum { LEVEL_SIDE = 14 };

typedef struct {
    Path out, overrides;
    SettingSize size;
    BenchmarkScene scene;
    Quality quality;
    ThemeId theme;
    Motif look_at;
    int32_t level, seed, msaa;
    float time, distance, door_swap, east, up, south, turn, pitch;
} Still;

#define NUMBER(member, text)                                                                       \
    {                                                                                              \
#member, SETTING_FLOAT, SETTING_FIELD(Still, member), .min = -9999, .max = 9999,           \
                                                              .help = (text)                       \
    }

static const Setting table[] = {
    {"out", SETTING_TEXT, SETTING_FIELD(Still, out), .initial = "still.png", .help = "The file."},
    {"overrides", SETTING_TEXT, SETTING_FIELD(Still, overrides), .help = "Replacement assets."},
    {"size", SETTING_SIZE, SETTING_FIELD(Still, size), .initial = "1280x720", .min = 1, .max = 4096,
     .help = "In pixels."},
    {"scene", SETTING_CHOICE, SETTING_FIELD(Still, scene), .choices = benchmark_scene_names,
     .help = "Which walk."},
    {"quality", SETTING_CHOICE, SETTING_FIELD(Still, quality), .choices = quality_names,
     .help = "As in the game."},
    {"theme", SETTING_CHOICE, SETTING_FIELD(Still, theme), .choices = theme_names,
     .help = "Its look."},
    {"level", SETTING_INT, SETTING_FIELD(Still, level), .max = 9999,
     .help = "Walks through a maze that is composed from this seed, with every ground."},
    {"seed", SETTING_INT, SETTING_FIELD(Still, seed), .initial = "1", .max = 9999,
     .help = "The scenery seed, which chooses the lighting."},
    {"msaa", SETTING_INT, SETTING_FIELD(Still, msaa), .max = 16, .help = "Samples a pixel."},
    {"time", SETTING_FLOAT, SETTING_FIELD(Still, time), .max = 9999,
     .help = "Seconds into the walk."},
    {"look_at", SETTING_CHOICE, SETTING_FIELD(Still, look_at), .choices = motif_names,
     .help = "Leaves the walk, and faces this in the level."},
    {"distance", SETTING_FLOAT, SETTING_FIELD(Still, distance), .initial = "10", .max = 99,
     .help = "From what it looks at."},
    {"door_swap", SETTING_FLOAT, SETTING_FIELD(Still, door_swap), .max = 1,
     .help = "How far the doors have moved."},
    NUMBER(east, "Moves the camera from the walker's eyes."),
    NUMBER(up, "Likewise."),
    NUMBER(south, "Likewise."),
    NUMBER(turn, "Turns the camera to the right, in degrees."),
    NUMBER(pitch, "Tilts it up, in degrees."),
    {0},
};
static const SettingsDef def = {
    .program = "render_still",
    .summary = "Saves one moment of a benchmark scene as a PNG.",
    .environment_prefix = "SNOWMAZE_STILL_",
    .operand = "out",
    .table = table,
    .size = sizeof(Still),
};

static Benchmark *create_walk(const Still *still) {
    if (still->level == 0) {
        return benchmark_create(still->scene);
    }
    MazeTheme theme = MAZE_THEME_COUNT - 1;
    while (theme != MAZE_THEME_NONE && theme_asked_for(theme) != still->theme) {
        theme--;
    }
    Blueprint blueprint = maze_compose(&(ComposeDef){(uint64_t)still->level, LEVEL_SIDE, LEVEL_SIDE,
                                                     MAZE_LOOPS, theme, .grounds = GROUND_ALL});
    Benchmark *benchmark = benchmark_create_in(maze_copy(&blueprint.maze));
    blueprint_destroy(&blueprint);
    return benchmark;
}

// Moves the walker to the viewpoint, with some tokens about and nobody in the way.
static bool face_motif(const Still *still, View *view, Camera *camera, Problem *problem) {
    Viewpoint viewpoint;
    if (!viewpoint_find(&view->level->maze, still->look_at, still->distance, &viewpoint)) {
        return problem_set(problem, "This level has no %s.", motif_names[still->look_at]);
    }
    vec3s way = glms_vec3_sub(viewpoint.at, viewpoint.from);
    camera->yaw = view->subject.yaw = atan2f(way.x, -way.z);
    vector_store(viewpoint.from, view->subject.position);
    vector_store(raised(viewpoint.from, fixed_to_units(EYE_HEIGHT)), camera->position);
    view->entity_count = 0;
    view->tokens = benchmark_tokens(&view->level->maze, layout_cell_of(viewpoint.from));
    return true;
}

static bool take(const Still *still, TestWindow *window, Problem *problem) {
    Benchmark *benchmark = create_walk(still);
    Camera *camera = &window->camera;
    View view = *benchmark_view(benchmark, (double)still->time, camera);
    Level level = *view.level;
    level.scenery_seed = (uint32_t)still->seed;
    view.level = &level;
    view.door_swap = still->door_swap;
    if (still->look_at != (Motif)LANDMARK_NONE && !face_motif(still, &view, camera, problem)) {
        benchmark_destroy(benchmark);
        return false;
    }
    vec3s offset = vector(still->east, still->up, still->south);
    glm_vec3_add(camera->position, offset.raw, camera->position);
    camera->yaw += glm_rad(still->turn);
    camera->pitch += glm_rad(still->pitch);
    camera->shows_subject = glms_vec3_norm(offset) > 2;
    window->options.quality = still->quality;
    window->options.theme = (int)still->theme;
    window->options.msaa = still->msaa;

    Image image = test_window_draw(window, &view);
    bool saved = image_save(&image, still->out.text, problem);
    image_destroy(&image);
    benchmark_destroy(benchmark);

    for (Problem message; renderer_take_message(window->renderer, &message);) {
        fprintf(stderr, "%s\n", message.text);
    }
    RenderStatistics statistics = renderer_statistics(window->renderer);
    printf("%d draw calls, %d triangles, %d cells, %d lights\n", statistics.draw_calls,
           statistics.triangles, statistics.cells, statistics.lights);
    return saved;
}

int main(int argc, char **argv) {
    Still still;
    int status = EXIT_SUCCESS;
    Settings *settings = settings_start(&def, argc, argv, &still, &status);
    if (settings == NULL) {
        return status;
    }
    TestWindow window;
    Problem problem;
    if (!test_window_open(&window, still.size.width, still.size.height, still.overrides.text,
                          &problem) ||
        !take(&still, &window, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        status = EXIT_FAILURE;
    }
    test_window_close(&window);
    settings_destroy(settings);
    return status;
}
