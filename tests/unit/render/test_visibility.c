#include "client/render/frame_uniforms.h"
#include "client/render/light_field.h"
#include "client/render/materials/theme.h"
#include "common/base/memory.h"
#include "common/maze/generate.h"
#include "tests/support/test.h"

#include <stdlib.h>

enum { SIDE = 15 };

static float random_within(Random *random, float low, float high) {
    return glm_lerp(low, high, (float)random_below(random, 1000) / 1000);
}

static void look(Visibility *visibility, const Maze *maze, const Camera *camera) {
    RenderOptions options = render_options_default();
    FrameUniforms frame =
        frame_uniforms_of(&(View){0}, camera, &(Lighting){0}, false, &options, 16.0F / 9);
    visibility_find(visibility, maze, frame.eye, frame.world_to_clip);
}

TEST(culling_keeps_all_that_is_in_sight_and_little_else) {
    Random random = {1};
    int clear_points = 0;
    int cells_inside = 0;
    for (int round = 0; round < 300; round++) {
        Maze maze = maze_generate((MazeStyle)(round % 3), SIDE, SIDE, &random);
        maze.has_gate = round % 3 == MAZE_LOOPS;
        // Whole numbers, so that some cameras stand exactly on the lines between cells.
        Camera camera = {.position = {(float)random_between(&random, -10, 89), 2.5F,
                                      (float)random_below(&random, 90)},
                         .yaw = random_within(&random, 0, 7),
                         .pitch = random_within(&random, -1, 1),
                         .vertical_fov = 1.3F};
        Visibility visibility;
        look(&visibility, &maze, &camera);
        for (int i = 0; i < 1000; i++) {
            vec3s point =
                vector_along(visibility.eye, vector_toward(random_within(&random, 0, 7), 0),
                             random_within(&random, 1, 40));
            point.y = random_within(&random, 0, WALL_TOP);
            if (visibility_in_frustum(&visibility, point, 0) &&
                layout_clearance(&maze, visibility.eye, point) > 0.05F) {
                assert_true(visibility_sees_cell(&visibility, layout_cell_of(point)));
                clear_points++;
            }
        }
        cells_inside += visibility.sees_outside ? 0 : visibility.cells.count;
        maze_destroy(&maze);
    }
    assert_true(clear_points > 5000);
    assert_in_range(cells_inside, 150, 1200);
}

TEST(a_lone_light_is_found_again_from_the_field) {
    Maze maze = maze_create(2, 1);
    Visibility visibility;
    look(&visibility, &maze, &(Camera){{6, 20, 3}, .pitch = -1.5F, .vertical_fov = 1});
    Light light = {vector(2, 3.5F, 4), vector(3, 2, 1), .range = LIGHT_MAX_RANGE};
    LightField *field = memory_allocate(1, sizeof *field);
    light_field_fill(field, &(LightFieldDef){&visibility, &light, 1, .strength = 1});

    vec3s corner = light_field_corner(visibility.cells.window.centre);
    int lit = 0;
    for (int i = 0; i < FIELD_SIDE * FIELD_SIDE; i++) {
        int row = i / FIELD_SIDE;
        int column = i % FIELD_SIDE;
        vec3s place =
            vector_along(corner, vector((float)column + 0.5F, 0, (float)row + 0.5F), FIELD_SPACING);
        if (field->light[row][column].x > 0) {
            lit++;
            assert_true(cell_equal(layout_cell_of(place), cell_at(0, 0)));
            vec3s found = glms_vec3_add(place, glms_vec3(field->source[row][column]));
            assert_float_equal(glms_vec3_distance(found, light.position), 0, 0.001F);
        }
    }
    assert_int_equal(lit, FIELD_SAMPLES_PER_CELL * FIELD_SAMPLES_PER_CELL);
    free(field);
    maze_destroy(&maze);
}

TEST(themes_take_turns_but_the_shore_is_always_the_island) {
    Level level = {.number = 1};
    View view = {.level = &level};
    for (; level.number <= 2 * THEMES_BY_LEVEL; level.number++) {
        assert_int_equal(theme_of_view(&view), (level.number - 1) % THEMES_BY_LEVEL);
    }
    level = (Level){.number = 1, .rules.collecting = COLLECT_CHESTS};
    assert_int_equal(theme_of_view(&view), THEME_DUNGEON);
    view.subject.position[0] = -20;
    assert_int_equal(theme_of_view(&view), THEME_ISLAND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(culling_keeps_all_that_is_in_sight_and_little_else),
        cmocka_unit_test(a_lone_light_is_found_again_from_the_field),
        cmocka_unit_test(themes_take_turns_but_the_shore_is_always_the_island),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
