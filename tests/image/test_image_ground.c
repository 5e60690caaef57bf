#include "client/render/benchmark.h"
#include "client/render/maze_layout.h"
#include "client/view/ground_colours.h"
#include "common/maze/compose/compose.h"
#include "common/os/paths.h"
#include "tests/image/test_room.h"
#include "tests/support/test.h"

// The game's limit is 60, of which the HUD takes up to two.
enum { DRAW_CALL_LIMIT = 58 };

// The cell in front of the camera. Its north side is the room's wall.
#define SHOWN ((Cell){1, 0})

// Lit as in the game, and looking north. The qualities take turns among the themes.
static TestRoom *room_in(void **state, int theme) {
    TestRoom *room = room_reset(state, QUALITY_LOW);
    room->window.options = render_options_default();
    room->window.options.quality = (Quality)(theme % QUALITY_COUNT);
    room->window.options.theme = theme;
    room_aim(room, vector(9, 2.5F, 10), vector(9, 1, 3));
    return room;
}

static void set_fitting(Maze *maze, Fitting fitting) {
    Ground *ground = ground_edit(maze, SHOWN);
    ground->fitting = (uint8_t)fitting;
    ground->fitting_side = NORTH;
}

// The number of pixels in which that channel is more than twice each of the others.
static int count_pure(const Image *image, int channel) {
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        vec3s colour = image_colour(image, i % image->width, i / image->width);
        count += colour.raw[channel] > 150 &&
                 colour.raw[channel] > 2 * colour.raw[(channel + 1) % 3] &&
                 colour.raw[channel] > 2 * colour.raw[(channel + 2) % 3];
    }
    return count;
}

TEST(each_ground_shows_in_each_theme) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        TestRoom *room = room_in(state, theme);
        Maze *maze = &room->level.maze;
        room_draw(room);
        for (int floor = FLOOR_COUNT - 1; floor >= FLOOR_PLAIN; floor--) {
            ground_edit(maze, SHOWN)->floor = (uint8_t)floor;
            assert_less(0.03F, room_change(room));
        }
        for (int fitting = FITTING_COUNT - 1; fitting >= FITTING_NONE; fitting--) {
            set_fitting(maze, (Fitting)fitting);
            assert_less(0.04F, room_change(room));
        }
        for (Barrier barrier = BARRIER_FENCE; barrier <= BARRIER_BLUE_DOOR; barrier++) {
            ground_put_barrier(maze, SHOWN, SOUTH, barrier);
            assert_less(0.04F, room_change(room));
        }
    }
}

TEST(no_drift_comes_up_through_ice) {
    TestRoom *room = room_in(state, THEME_ISLAND);
    ground_edit(&room->level.maze, SHOWN)->floor = FLOOR_ICE;
    room_aim(room, vector(9, 3, 3.5F), vector(9, 0, 1.5F));
    room_draw(room);
    float drift = room_set_parameter(room, "snowy_cobbles", "drift", 0);
    vec3s without = room_colour_at(room, vector(9, 0, 1.3F));
    room_set_parameter(room, "snowy_cobbles", "drift", drift);
    assert_less(glms_vec3_distance(without, room_colour_at(room, vector(9, 0, 1.3F))), 2);
}

TEST(deep_snow_buries_nothing_that_lies_flat) {
    for (int i = 0; i < 9; i++) {
        TestRoom *room = room_in(state, THEME_VILLAGE);
        ground_edit(&room->level.maze, cell_at(1, 1))->floor = FLOOR_DEEP_SNOW;
        vec3s place = vector(7.5F + 1.5F * (float)(i % 3), 0, 7.5F + 0.5F * (float)(i - i % 3));
        room_aim(room, glms_vec3_add(place, vector(0, 2.5F, 2)), place);
        room_draw(room);
        room_add_entity(room, ENTITY_FOOTPRINT, place);
        assert_less(0.01F, room_change(room));
        room_add_entity(room, ENTITY_ICE_PATCH, place);
        assert_less(0.05F, room_change(room));
        room->view.entity_count = 0;
        room_draw(room);
        vec3s snow = room_colour_at(room, glms_vec3_add(place, vector(0.7F, 0.5F, 0)));
        room_add_entity(room, ENTITY_WAY_OUT, place);
        vec3s hatch = room_colour_at(room, glms_vec3_add(place, vector(0.7F, 0.5F, 0)));
        assert_less(hatch.z, snow.z - 60);
    }
}

TEST(a_door_sinks_as_the_doors_swap) {
    TestRoom *room = room_in(state, THEME_VILLAGE);
    room->window.options.theme = THEME_GARDEN;
    ground_put_barrier(&room->level.maze, SHOWN, SOUTH, BARRIER_RED_DOOR);
    int before = PICTURE_WIDTH * PICTURE_HEIGHT;
    for (int step = 0; step <= 2; step++) {
        room->view.door_swap = (float)step / 2;
        room_draw(room);
        int red = count_pure(&room->picture, 0);
        assert_in_range(red, 1, before - 500); // Its posts stay.
        before = red;
    }
}

TEST(a_lever_leans_over_as_the_doors_swap) {
    TestRoom *room = room_in(state, THEME_VILLAGE);
    room->window.options.point_lights = 0;
    room->window.options.flares = false;
    set_fitting(&room->level.maze, FITTING_LEVER);
    room_aim(room, vector(9, 2.5F, 5), vector(9, 2.5F, 0));
    vec3s right = room_colour_at(room, vector(9.92F, 2.49F, 1.2F));
    assert_less(2 * right.x, right.z);
    room->view.door_swap = 1;
    vec3s left = room_colour_at(room, vector(8.08F, 2.49F, 1.2F));
    assert_less(200, left.x);
    assert_less(2 * left.z, left.x);
}

TEST(a_tunnels_mouths_share_a_colour_that_no_other_has) {
    enum { TUNNELS = 8 };
    Maze maze = maze_create(TUNNELS, TUNNELS);
    for (int i = 0; i < TUNNELS; i++) {
        ground_put_tunnel(&maze, cell_at(i, i / 2), NORTH, cell_at(TUNNELS - 1 - i, TUNNELS - 1));
    }
    TunnelCounts counts = {0};
    for (int i = 0; i < TUNNELS * TUNNELS; i++) {
        uint32_t north = tunnel_colour(&counts, &maze, cell_at(i / TUNNELS, i / TUNNELS / 2));
        uint32_t south = tunnel_colour(&counts, &maze, cell_at(i % TUNNELS, TUNNELS - 1));
        assert_int_equal(north == south, i / TUNNELS + i % TUNNELS == TUNNELS - 1);
    }
    maze_destroy(&maze);
}

TEST(each_landmark_shows_over_the_walls) {
    TestRoom *room = room_in(state, THEME_VILLAGE);
    room->window.options.theme = THEME_PLAINS;
    for (int x = 0; x < ROOM_SIDE; x++) {
        maze_close(&room->level.maze, cell_at(x, 1), SOUTH);
    }
    room_aim(room, vector(19, 2.5F, 22.5F), vector(12, 8, 6));
    for (int landmark = LANDMARK_NONE + 1; landmark < LANDMARK_COUNT; landmark++) {
        ground_edit(&room->level.maze, SHOWN)->landmark = LANDMARK_NONE;
        room_draw(room);
        ground_edit(&room->level.maze, SHOWN)->landmark = (uint8_t)landmark;
        assert_less(0, room_change(room));
    }
}

TEST(a_room_is_paved_differently_from_a_corridor) {
    const ThemeId themes[] = {THEME_DUNGEON, THEME_VILLAGE, THEME_GARDEN};
    for (int i = 0; i < 3; i++) {
        TestRoom *room = room_in(state, (int)themes[i]);
        room_draw(room);
        ground_edit(&room->level.maze, SHOWN)->area = AREA_ROOM;
        assert_less(0.02F, room_change(room));
    }
}

TEST(a_maze_chooses_its_theme_and_a_seed_the_lighting) {
    TestRoom *room = room_in(state, THEME_ISLAND);
    room->window.options.theme = THEME_OF_LEVEL;
    room_draw(room);
    for (int theme = MAZE_THEME_NONE + 1; theme < MAZE_THEME_COUNT; theme++) {
        room->level.maze.theme = (MazeTheme)theme;
        assert_less(0.9F, room_change(room));
        room->level.scenery_seed++;
        assert_less(0.9F, room_change(room));
    }
}

TEST(a_theme_and_the_ground_are_loaded_when_a_level_first_has_them) {
    TestRoom *room = room_in(state, THEME_ISLAND);
    Renderer *usual = room->window.renderer;
    Path data;
    Problem problem;
    assert_true(path_of_game_data(&data, &problem));
    room->window.renderer = renderer_create(&(RendererDef){.data_folder = data.text}, &problem);
    Materials *materials = renderer_materials(room->window.renderer);
    room_draw(room);
    int count = materials_count(materials);
    ground_edit(&room->level.maze, SHOWN)->floor = FLOOR_ICE;
    room_draw(room);
    assert_int_equal(materials_count(materials), count + 2);
    room->window.options.theme = THEME_ICE_CAVE;
    room_draw(room);
    assert_true(materials_count(materials) > count + 2);
    renderer_destroy(room->window.renderer);
    room->window.renderer = usual;
}

// Every other frame is from above the walls, where the most is in view.
TEST(a_composed_level_keeps_to_the_draw_calls) {
    TestWindow *window = &room_in(state, THEME_ISLAND)->window;
    window->options.theme = THEME_OF_LEVEL;
    window->options.quality = QUALITY_HIGH;
    for (int theme = MAZE_THEME_NONE + 1; theme < MAZE_THEME_COUNT; theme++) {
        Blueprint blueprint = maze_compose(
            &(ComposeDef){1, 16, 16, MAZE_LOOPS, (MazeTheme)theme, .grounds = GROUND_ALL});
        Benchmark *benchmark = benchmark_create_in(maze_copy(&blueprint.maze));
        for (int second = 0; second < 24; second++) {
            const View *view = benchmark_view(benchmark, second, &window->camera);
            window->camera.position[1] += (float)(second % 2) * 10;
            window->camera.pitch = (float)(second % 2) * -0.6F;
            renderer_draw(window->renderer, view, &window->camera, &window->options, 32, 18);
            assert_in_range(renderer_statistics(window->renderer).draw_calls, 10, DRAW_CALL_LIMIT);
            assert_int_equal(window->gl_messages, 0);
        }
        benchmark_destroy(benchmark);
        blueprint_destroy(&blueprint);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ground_shows_in_each_theme),
        cmocka_unit_test(no_drift_comes_up_through_ice),
        cmocka_unit_test(deep_snow_buries_nothing_that_lies_flat),
        cmocka_unit_test(a_door_sinks_as_the_doors_swap),
        cmocka_unit_test(a_lever_leans_over_as_the_doors_swap),
        cmocka_unit_test(a_tunnels_mouths_share_a_colour_that_no_other_has),
        cmocka_unit_test(each_landmark_shows_over_the_walls),
        cmocka_unit_test(a_room_is_paved_differently_from_a_corridor),
        cmocka_unit_test(a_maze_chooses_its_theme_and_a_seed_the_lighting),
        cmocka_unit_test(a_theme_and_the_ground_are_loaded_when_a_level_first_has_them),
        cmocka_unit_test(a_composed_level_keeps_to_the_draw_calls),
    };
    return cmocka_run_group_tests(tests, room_open, room_close);
}
