#include "client/render/benchmark.h"
#include "common/maze/generate.h"
#include "common/os/paths.h"
#include "tests/image/test_room.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { DRAW_CALL_LIMIT = 60 };

// The largest step in brightness between neighbouring pixels, or the mean of the squared steps.
typedef struct {
    float largest, mean_square;
} Steps;

static Steps steps_in(const Image *image) {
    Steps steps = {0};
    for (int y = 1; y < image->height; y++) {
        for (int x = 1; x < image->width; x++) {
            float here = image_brightness(image, x, y);
            float step = glm_max(fabsf(here - image_brightness(image, x - 1, y)),
                                 fabsf(here - image_brightness(image, x, y - 1)));
            steps.largest = glm_max(steps.largest, step);
            steps.mean_square += step * step / (float)(image->width * image->height);
        }
    }
    return steps;
}

static TestRoom *lit_room(void **state, Quality quality) {
    TestRoom *room = room_reset(state, quality);
    room->window.options = render_options_default();
    room->window.options.quality = quality;
    room->window.options.theme = THEME_PLAINS;
    room_aim(room, vector(3, 2.5F, 10), vector(0, 2.5F, 5));
    return room;
}

// So magnified, the sky changes by a few levels from pixel to pixel, and a seam by many.
static void the_skys_edges_match(void **state) {
    TestRoom *room = room_reset(state, QUALITY_LOW);
    room->view.level = NULL;
    room->window.camera.vertical_fov = glm_rad(2);
    for (int theme = THEME_ISLAND; theme <= THEME_PLAINS; theme++) { // Those with a cubemap.
        room->window.options.theme = theme;
        for (int edge = 0; edge < 12; edge++) {
            vec3s way;
            way.raw[edge / 4] = 0.35F;
            way.raw[(edge / 4 + 1) % 3] = edge & 1 ? 1 : -1;
            way.raw[(edge / 4 + 2) % 3] = edge & 2 ? 1 : -1;
            room_aim(room, GLMS_VEC3_ZERO, way);
            room_draw(room);
            assert_less(steps_in(&room->picture).largest, 4);
        }
    }
}

static void a_token_reflects_the_sky(void **state) {
    TestRoom *room = room_reset(state, QUALITY_LOW);
    room->view.tokens.centre = cell_at(1, 1);
    window_set(&room->view.tokens, cell_at(1, 1), true);
    room_aim(room, vector(9, 0.5F, 12), vector(9, 1.6F, 9));
    float reflection = room_set_parameter(room, "metal", "reflection", 0);
    room_draw(room);
    room_set_parameter(room, "metal", "reflection", reflection);
    assert_less(0.005F, room_change(room));
}

static void marble_has_stripes_which_noise_disturbs(void **state) {
    TestRoom *room = lit_room(state, QUALITY_LOW);
    room_add_entity(room, ENTITY_MARBLE, vector(9, 0, 9));
    room_aim(room, vector(9, 0.6F, 10.5F), vector(9, 0.6F, 9));
    room_draw(room);
    float turbulence = room_set_parameter(room, "marble", "turbulence", 0);
    assert_less(0.05F, room_change(room));
    float stripes = room_set_parameter(room, "marble", "stripes", 0);
    assert_less(0.05F, room_change(room));
    room_set_parameter(room, "marble", "turbulence", turbulence);
    room_set_parameter(room, "marble", "stripes", stripes);
}

static void only_near_walls_have_relief(void **state) {
    for (int far = 0; far < 2; far++) {
        TestRoom *room = lit_room(state, QUALITY_MEDIUM);
        if (far) {
            room_aim(room, vector(12, 2.5F, 12), vector(0, 2.5F, 5));
        }
        room_draw(room);
        int triangles = renderer_statistics(room->window.renderer).triangles;
        room->window.options.relief = false;
        assert_int_equal(room_change(room) > 0.01F, !far);
        assert_int_equal(renderer_statistics(room->window.renderer).triangles < triangles, !far);
    }
}

static void flat_walls_are_normal_mapped(void **state) {
    TestRoom *room = lit_room(state, QUALITY_MEDIUM);
    room->window.options.relief = false;
    room_place_lamp(room, vector(1.2F, 4.5F, 7));
    float bump = room_set_parameter(room, "sandstone", "bump", 0);
    room_draw(room);
    room_set_parameter(room, "sandstone", "bump", bump);
    assert_less(0.02F, room_change(room));
}

static void themes_and_seeds_change_the_look(void **state) {
    TestRoom *room = lit_room(state, QUALITY_LOW);
    room->window.options.theme = THEME_OF_LEVEL;
    room_draw(room);
    for (room->level.number = 2; room->level.number <= THEMES_BY_LEVEL; room->level.number++) {
        assert_less(0.7F, room_change(room));
    }
    room->level.number = THEMES_BY_LEVEL;
    assert_float_equal(room_change(room), 0, 0);
    room->level.scenery_seed++;
    assert_less(0.1F, room_change(room));
}

static void samples_and_scale_soften_edges(void **state) {
    TestRoom *room = lit_room(state, QUALITY_LOW);
    room_draw(room);
    float sharp = steps_in(&room->picture).mean_square;
    const float settings[][2] = {{4, 1}, {0, 0.5F}, {64, 0.5F}};
    for (int i = 0; i < 3; i++) {
        room->window.options.msaa = (int)settings[i][0];
        room->window.options.render_scale = settings[i][1];
        assert_less(room_change(room), 0.5F);
        assert_less(steps_in(&room->picture).mean_square, 0.9F * sharp);
    }
}

static void wireframe_and_collision_boxes_show(void **state) {
    TestRoom *room = lit_room(state, QUALITY_LOW);
    room_add_entity(room, ENTITY_MARBLE, vector(9, 0, 9));
    room->window.options.collision_boxes = true;
    room->window.camera.vertical_fov = glm_rad(4);
    room_aim(room, vector(9, 2, 12), vector(9, 1.2F, 9.6F));
    vec3s edge = room_colour_at(room, vector(9, 1.2F, 9.6F));
    assert_less(2 * edge.x, edge.y);

    room = lit_room(state, QUALITY_LOW);
    room_draw(room);
    room->window.options.wireframe = true;
    assert_less(0.5F, room_change(room));
}

// room_draw fails on a hole.
static void no_camera_sees_a_hole(void **state) {
    Random random = {1};
    for (int i = 0; i < 150; i++) {
        TestRoom *room = lit_room(state, QUALITY_LOW);
        maze_destroy(&room->level.maze);
        room->level.maze = maze_generate((MazeStyle)(i % 3), 31, 31, &random);
        room->level.maze.has_gate = i % 3 == MAZE_LOOPS;
        room->window.options.theme = 1 + i / 3 % (THEME_COUNT - 1);
        room->window.camera = (Camera){
            .position = {(float)random_between(&random, -200, 1800) / 10,
                         i % 5 == 0 ? (float)random_between(&random, -20, 300) / 10 : 2.5F,
                         (float)random_between(&random, -200, 1800) / 10},
            .yaw = glm_rad((float)random_below(&random, 360)),
            .pitch = glm_rad((float)random_between(&random, -90, 90)),
            .vertical_fov = glm_rad(80),
        };
        room_draw(room);
    }
}

static void a_reset_undoes_changes_to_materials(void **state) {
    TestRoom *room = room_reset(state, QUALITY_LOW);
    room->window.options.ambient = 1;
    room_aim(room, vector(12, 2.5F, 12), vector(16, 0, 10));
    room_draw(room);
    float from_file = room_set_parameter(room, "tiles", "snow_cover", 3);
    assert_less(0.1F, room_change(room));
    materials_reset(renderer_materials(room->window.renderer));
    assert_less(0.1F, room_change(room));
    assert_float_equal(room_set_parameter(room, "tiles", "snow_cover", from_file), from_file, 0);
}

static void each_material_is_warmed_up_once_and_leaves_no_mark(void **state) {
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        TestRoom *room = room_reset(state, quality);
        Renderer *renderer = room->window.renderer;
        room_aim(room, vector(12, 2.5F, 12), vector(24, 4, 10));
        room_draw(room);
        int usual_calls = renderer_statistics(renderer).draw_calls;
        room->window.warms_up_shaders = true;
        for (int left = materials_count(renderer_materials(renderer)); left >= 0; left--) {
            assert_float_equal(room_change(room), 0, 0);
            assert_int_equal(renderer_statistics(renderer).draw_calls, usual_calls + (left > 0));
        }
        room->window.warms_up_shaders = false;
    }
}

static void a_renderer_that_only_warms_up_draws_with_each_material(void **state) {
    TestRoom *room = room_reset(state, QUALITY_HIGH);
    Path data;
    Problem problem;
    assert_true(path_of_game_data(&data, &problem));
    RendererDef def = {.data_folder = data.text, .only_warms_up = true};
    Renderer *renderer = renderer_create(&def, &problem);
    assert_non_null(renderer);
    Materials *usual = renderer_materials(room->window.renderer);
    for (int i = 0; i < materials_count(usual); i++) {
        glUseProgram(0);
        renderer_warm_up(renderer, &room->window.options, materials_at(usual, i)->name);
        GLint program = 0;
        glGetIntegerv(GL_CURRENT_PROGRAM, &program);
        assert_int_not_equal(program, 0);
    }
    assert_false(renderer_take_message(renderer, &problem));
    renderer_destroy(renderer);
    assert_int_equal(room->window.gl_messages, 0);
}

static void the_benchmark_keeps_to_its_draw_calls_in_any_size_of_maze(void **state) {
    TestWindow *window = &lit_room(state, QUALITY_HIGH)->window;
    window->options.theme = THEME_OF_LEVEL;
    int cells[BENCHMARK_SCENE_COUNT] = {0};
    for (BenchmarkScene scene = BENCHMARK_MAZE; scene <= BENCHMARK_GARDEN; scene++) {
        Benchmark *benchmark = benchmark_create(scene);
        for (int frame = 0; frame < BENCHMARK_FRAMES; frame += 37) {
            const View *view = benchmark_view(benchmark, frame * BENCHMARK_STEP, &window->camera);
            renderer_draw(window->renderer, view, &window->camera, &window->options, 32, 18);
            RenderStatistics statistics = renderer_statistics(window->renderer);
            assert_in_range(statistics.draw_calls, 10, DRAW_CALL_LIMIT);
            assert_int_equal(window->gl_messages, 0);
            cells[scene] += statistics.cells;
        }
        benchmark_destroy(benchmark);
    }
    assert_int_equal(cells[BENCHMARK_LARGE_MAZE], cells[BENCHMARK_MAZE]);
}

// The share of the picture that changes when a snowman comes to stand behind the room's west wall.
// The camera is too close to that wall for cell culling, as a helicam can be.
static float change_from_snowman_behind_wall(TestRoom *room, float yaw, float south) {
    room->window.options.shadows = false;
    room->window.camera.yaw = yaw;
    room->window.camera.pitch = 0;
    vector_store(vector(1.15F, 2.5F, 9), room->window.camera.position);
    room->view.entity_count = 0;
    room_draw(room);
    room_add_entity(room, ENTITY_SNOWMAN, vector(-3, 0, south));
    return room_change(room);
}

static void walls_hide_a_snowman_in_every_debug_view(void **state) {
    TestRoom *room = lit_room(state, QUALITY_LOW);
    RenderOptions *options = &room->window.options;
    room->level.rules.catch_radius = FIXED(3.8); // His collision box reaches through the wall.
    for (int view = 0; view < 2; view++) {
        options->wireframe = view == 0;
        options->collision_boxes = view == 1;
        options->sees_through_walls = true;
        assert_less(0, change_from_snowman_behind_wall(room, -0.7F, 3.5F));
        options->sees_through_walls = false;
        assert_float_equal(change_from_snowman_behind_wall(room, -0.7F, 3.5F), 0, 0);
    }
}

static void the_widest_view_does_not_cut_into_a_wall(void **state) {
    TestRoom *room = lit_room(state, QUALITY_LOW);
    room->window.camera.vertical_fov = 2.8F;
    assert_float_equal(change_from_snowman_behind_wall(room, 0, 8), 0, 0);
}

static void each_outline_hides_what_is_behind_it(void **state) {
    for (int theme = THEME_VILLAGE; theme < THEME_COUNT; theme++) {
        TestRoom *room = lit_room(state, QUALITY_LOW);
        room->window.options.theme = theme;
        assert_float_equal(change_from_snowman_behind_wall(room, -GLM_PI_2f, 9), 0, 0);
        assert_float_equal(change_from_snowman_behind_wall(room, -0.7F, 3.5F), 0, 0);
    }
}

static void a_wall_of_glass_hides_what_is_behind_it(void **state) {
    Path folder = scratch_create();
    scratch_write(&folder, "themes/plains.json",
                  "{\"materials\": {\"brick\": \"glass\", \"wood\": \"glass\"}}");
    TestRoom *room = lit_room(state, QUALITY_LOW);
    Renderer *usual = room->window.renderer;
    Path data;
    Problem problem;
    assert_true(path_of_game_data(&data, &problem));
    room->window.renderer = renderer_create(
        &(RendererDef){.data_folder = data.text, .override_folder = folder.text}, &problem);
    assert_float_equal(change_from_snowman_behind_wall(room, -GLM_PI_2f, 9), 0, 0);
    room->window.options.sees_through_walls = true;
    assert_less(0.01F, change_from_snowman_behind_wall(room, -GLM_PI_2f, 9));
    renderer_destroy(room->window.renderer);
    room->window.renderer = usual;
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_skys_edges_match),
        cmocka_unit_test(a_token_reflects_the_sky),
        cmocka_unit_test(marble_has_stripes_which_noise_disturbs),
        cmocka_unit_test(only_near_walls_have_relief),
        cmocka_unit_test(flat_walls_are_normal_mapped),
        cmocka_unit_test(themes_and_seeds_change_the_look),
        cmocka_unit_test(samples_and_scale_soften_edges),
        cmocka_unit_test(wireframe_and_collision_boxes_show),
        cmocka_unit_test(no_camera_sees_a_hole),
        cmocka_unit_test(a_reset_undoes_changes_to_materials),
        cmocka_unit_test(each_material_is_warmed_up_once_and_leaves_no_mark),
        cmocka_unit_test(a_renderer_that_only_warms_up_draws_with_each_material),
        cmocka_unit_test(the_benchmark_keeps_to_its_draw_calls_in_any_size_of_maze),
        cmocka_unit_test(walls_hide_a_snowman_in_every_debug_view),
        cmocka_unit_test(the_widest_view_does_not_cut_into_a_wall),
        cmocka_unit_test(each_outline_hides_what_is_behind_it),
        cmocka_unit_test(a_wall_of_glass_hides_what_is_behind_it),
    };
    return cmocka_run_group_tests(tests, room_open, room_close);
}
