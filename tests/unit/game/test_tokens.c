// Collecting, and the guide to what is left.
#include "tests/unit/game/stage.h"

#include "tests/support/test.h"

#include <limits.h>

// Goes just inside the cell of the nearest token, and returns that cell.
static Cell enter_token_cell(Stage *stage) {
    stage_run(stage, 1);
    Cell cell = stage_self(stage, 1).guide;
    while (!cell_equal(cell_of(stage_place(stage, 1)), cell)) {
        assert_true(world_has_token(stage->world, cell));
        stage_approach(stage, 1, cell_centre(cell), 0);
        stage_run(stage, 1);
    }
    return cell;
}

TEST(in_classic_a_token_is_taken_on_entering_its_cell) {
    Stage stage = stage_open(stage_peaceful(MODE_CLASSIC), 1, 1);
    Cell cell = enter_token_cell(&stage);
    assert_false(world_has_token(stage.world, cell));
    assert_int_equal(world_progress(stage.world).tokens_left, 7);
    assert_int_equal(stage_self(&stage, 1).score, 1);
    assert_int_equal(stage.last[EVENT_TOKEN].actor, 1);
    assert_true(point_equal(stage.last[EVENT_TOKEN].place, cell_centre(cell)));
    stage_close(&stage);
}

TEST(in_arena_a_token_cannot_be_touched_from_the_wall) {
    Stage stage = stage_open(stage_peaceful(MODE_ARENA), 1, 1);
    Cell cell = enter_token_cell(&stage);
    Point centre = cell_centre(cell);
    int wall = __builtin_ctz(~maze_sides(stage_maze(&stage), cell));
    Input press = {.forward = AXIS_MAX, .yaw = (Angle)(wall * QUARTER_TURN)};
    // Round the token, with a wall-hugger's berth, to the wall.
    while (!point_is_near(stage_place(&stage, 1), centre, FIXED(1.4))) {
        stage_approach(&stage, 1, centre, 0);
    }
    Point abreast = point_add(centre, point_toward(press.yaw, FIXED(1.39)));
    while (!point_is_near(stage_place(&stage, 1), abreast, FIXED(0.2))) {
        Point offset = point_subtract(stage_place(&stage, 1), centre);
        int turn = angle_between(point_yaw(offset), press.yaw) < 0 ? -QUARTER_TURN : QUARTER_TURN;
        stage_send(&stage, 1, (Input){.forward = 2, .yaw = (Angle)(point_yaw(offset) + turn)});
    }
    stage_hold(&stage, 1, press, SECONDS);
    assert_true(world_has_token(stage.world, cell));
    stage_walk(&stage, 1, centre);
    assert_false(world_has_token(stage.world, cell));
    stage_close(&stage);
}

TEST(in_crawl_chests_open_on_walking_up_and_stay_open) {
    Stage stage = stage_open(rules_of_mode(MODE_CRAWL), 1, 1);
    int chests = stage_count(&stage, ENTITY_CHEST);
    assert_int_equal(chests, world_level(stage.world)->token_total);
    Entity chest = stage_find(&stage, ENTITY_CHEST);
    Cell cell = cell_of(chest.position);
    assert_true(world_has_token(stage.world, cell));
    assert_false(point_equal(chest.position, cell_centre(cell)) || chest.yaw % QUARTER_TURN == 0);
    while (stage_find(&stage, ENTITY_CHEST).flags != CHEST_OPEN) {
        assert_false(point_is_near(stage_place(&stage, 1), chest.position, FIXED(2.5)));
        stage_approach(&stage, 1, chest.position, 0);
        stage_run(&stage, 1);
    }
    assert_true(point_is_near(stage_place(&stage, 1), chest.position, FIXED(2.5)));
    assert_false(world_has_token(stage.world, cell));

    int side = stage_maze(&stage)->width;
    stage_clear_level(&stage, 1);
    assert_int_equal(stage_self(&stage, 1).score, chests);
    stage_await(&stage, EVENT_LEVEL);
    assert_true(stage_maze(&stage)->width > side);
    assert_int_equal(stage_count(&stage, ENTITY_CHEST), world_level(stage.world)->token_total);
    assert_int_equal(stage_find(&stage, ENTITY_CHEST).flags, 0);
    stage_close(&stage);
}

TEST(nothing_is_taken_from_above_the_walls) {
    Rules rules = stage_peaceful(MODE_CLASSIC);
    rules.shared.move.cheats = true;
    Stage stage = stage_open(rules, 1, 1);
    stage_hold(&stage, 1, (Input){.buttons = BUTTON_FLY | BUTTON_UP}, 2 * SECONDS);
    Cell cell = stage_self(&stage, 1).guide;
    while (!stage_approach(&stage, 1, cell_centre(cell), BUTTON_FLY)) {
        stage_run(&stage, 1);
    }
    assert_true(world_has_token(stage.world, cell));
    stage_hold(&stage, 1, (Input){0}, SECONDS);
    assert_false(world_has_token(stage.world, cell));
    stage_close(&stage);
}

static int steps_to_nearest_token(const Stage *stage, Point from) {
    const Maze *maze = stage_maze(stage);
    int least = INT_MAX;
    for (int i = 0; i < maze->width * maze->height; i++) {
        if (world_has_token(stage->world, maze_cell(maze, i))) {
            least = int_min(least, stage_steps(stage, from, cell_centre(maze_cell(maze, i))));
        }
    }
    return least;
}

TEST(the_guide_is_the_nearest_token_along_the_corridors) {
    Stage stage = stage_open(stage_peaceful(MODE_CLASSIC), 1, 0);
    Rules rules = stage_peaceful(MODE_CLASSIC);
    world_restart(stage.world, &rules, 7);
    world_join(stage.world, NULL);
    while (world_progress(stage.world).tokens_left > 0) {
        stage_run(&stage, 2);
        Self self = stage_self(&stage, 1);
        assert_true(self.has_guide && world_has_token(stage.world, self.guide));
        assert_int_equal(stage_steps(&stage, self.mover.position, cell_centre(self.guide)),
                         steps_to_nearest_token(&stage, self.mover.position));
        stage_collect(&stage, 1, 1);
    }
    assert_false(stage_self(&stage, 1).has_guide);
    stage_close(&stage);
}

static int count_tokens_beyond(const Stage *stage, int steps) {
    const Maze *maze = stage_maze(stage);
    int count = 0;
    for (int i = 0; i < maze->width * maze->height; i++) {
        Point place = cell_centre(maze_cell(maze, i));
        count += world_has_token(stage->world, maze_cell(maze, i)) &&
                 stage_steps(stage, place, stage_place(stage, 1)) > steps &&
                 stage_steps(stage, place, stage_place(stage, 2)) > steps;
    }
    return count;
}

TEST(the_last_tenth_of_the_tokens_comes_to_a_crowd_but_not_to_someone_alone) {
    for (int alone = 0; alone <= 1; alone++) {
        Rules rules = stage_peaceful(MODE_ARENA);
        rules.maze.fits_crowd = false;
        rules.maze.first_side = 20;
        rules.maze.token_percent = 10;
        rules.idle_ms = stage_rules().idle_ms;
        Stage stage = stage_open(rules, 1, 2);
        if (alone) {
            world_request(stage.world, 2, REQUEST_WATCH);
        }
        stage_collect(&stage, 1, 35);
        int far = count_tokens_beyond(&stage, 6);
        stage_run(&stage, 10 * SECONDS);
        assert_int_equal(count_tokens_beyond(&stage, 6), far);

        stage_collect(&stage, 1, 1);
        assert_true(alone || count_tokens_beyond(&stage, 6) > 0);
        int steps = steps_to_nearest_token(&stage, stage_place(&stage, 1));
        stage_run(&stage, 10 * SECONDS);
        if (alone) {
            assert_true(steps > 6);
            assert_int_equal(steps_to_nearest_token(&stage, stage_place(&stage, 1)), steps);
        } else {
            assert_int_equal(count_tokens_beyond(&stage, 6), 0);
            assert_int_equal(count_tokens_beyond(&stage, -1), 4);
        }
        stage_clear_level(&stage, 1);
        stage_close(&stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_classic_a_token_is_taken_on_entering_its_cell),
        cmocka_unit_test(in_arena_a_token_cannot_be_touched_from_the_wall),
        cmocka_unit_test(in_crawl_chests_open_on_walking_up_and_stay_open),
        cmocka_unit_test(nothing_is_taken_from_above_the_walls),
        cmocka_unit_test(the_guide_is_the_nearest_token_along_the_corridors),
        cmocka_unit_test(the_last_tenth_of_the_tokens_comes_to_a_crowd_but_not_to_someone_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
