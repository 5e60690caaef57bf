#include "client/hud/hud_state.h"
#include "common/base/memory.h"
#include "common/maze/generate.h"
#include "common/maze/ground.h"
#include "common/maze/sight.h"
#include "common/motion/dimensions.h"
#include "tests/support/test.h"

static void stand_in(View *view, Cell cell) {
    view->subject.position[0] = fixed_to_units(cell_centre(cell).x);
    view->subject.position[2] = fixed_to_units(cell_centre(cell).z);
    view->tokens = (CellWindow){.centre = cell};
}

TEST(the_minimap_follows_smoothly_and_stops_at_the_edges) {
    Maze maze = {.width = 20, .height = 20};
    MapArea area = map_area_of_minimap(&maze, (float[]){61.5F, 0, 3});
    assert_float_equal(area.side, MINIMAP_SIDE, 0);
    assert_float_equal(area.west, 10.25F - 3.5F, 0.001F);
    assert_float_equal(area.north, 0, 0);
    assert_float_equal(map_area_of_minimap(&maze, (float[]){118, 0, 3}).west, 13, 0);

    Maze small = {.width = 4, .height = 4};
    area = map_area_of_minimap(&small, (float[]){21, 0, 3});
    assert_true(area.west == 0 && area.north == 0 && area.side == 4);

    area = map_area_of_minimap(&maze, (float[]){-20, 0, 3});
    assert_true(area.west < SHORE_WEST && area.west + area.side > 0);
    assert_true(area.north < SHORE_NORTH && area.north + area.side > SHORE_NORTH + SHORE_DEPTH);
}

TEST(explored_cells_are_remembered_until_the_next_maze) {
    Level level = {.maze = maze_create(MAZE_MAX_SIDE, MAZE_MAX_SIDE)};
    View view = {.level = &level};
    Hud *hud = hud_create();
    const uint8_t *token = &hud->explored.cells[maze_index(&level.maze, cell_at(2, 2))];
    stand_in(&view, cell_at(0, 0));
    window_set(&view.tokens, cell_at(2, 2), true);
    hud_update(hud, &view, 0.1F);
    stand_in(&view, cell_at(255, 255));
    hud_update(hud, &view, 0.1F);
    assert_int_equal(hud->explored.seen_count, 2 * MINIMAP_SIDE * MINIMAP_SIDE);
    assert_int_equal(hud->explored.cells[0], EXPLORED_SEEN | EXPLORED_WALKED);
    assert_int_equal(*token, EXPLORED_SEEN | EXPLORED_TOKEN);
    stand_in(&view, cell_at(1, 1));
    hud_update(hud, &view, 0.1F);
    assert_int_equal(*token, EXPLORED_SEEN);

    level.serial++;
    stand_in(&view, cell_at(-3, 0));
    hud_update(hud, &view, 0.1F);
    assert_int_equal(hud->explored.seen_count, 0);
    hud_destroy(hud);
    maze_destroy(&level.maze);
}

TEST(following_the_arrow_brings_a_token_onto_the_minimap) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = {seed};
        Level level = {.maze =
                           maze_generate(seed % 2 ? MAZE_PERFECT : MAZE_LOOPS, 30, 30, &random)};
        View view = {.level = &level, .has_guide = true, .guide = {28, 27}};
        RouteGuide guide = {0};
        route_guide_reset(&guide, &level.maze);
        Cell cell = {0, 0};
        for (int steps = 0;; steps++) {
            assert_in_range(steps, 0, 30 * 30);
            stand_in(&view, cell);
            window_set(&view.tokens, view.guide, true);
            route_guide_update(&guide, &view, false);
            if (guide.kind == GUIDE_NOWHERE) {
                break;
            }
            Direction way = (Direction)(lroundf(guide.yaw / ICON_QUARTER_TURN) % DIRECTION_COUNT);
            assert_true(maze_is_open(&level.maze, cell, way));
            cell = cell_step(cell, way);
        }
        assert_true(cell.x >= 25 && cell.z >= 24);
        route_guide_destroy(&guide);
        maze_destroy(&level.maze);
    }
}

static float danger_from(Hud *hud, View *view, float east, float south, uint8_t flags) {
    view->entity_count = 1;
    view->entities[0] =
        (ViewEntity){.kind = ENTITY_SNOWMAN, .flags = flags, .position = {3 + east, 0, 3 + south}};
    hud_update(hud, view, 10);
    return hud->danger;
}

TEST(frost_warns_only_of_a_snowman_who_can_get_here) {
    // A corridor to the east, with a turning to the south after two cells.
    Level level = {.maze = maze_create(8, 2)};
    for (int x = 0; x < 7; x++) {
        maze_open(&level.maze, cell_at(x, 0), EAST);
    }
    maze_open(&level.maze, cell_at(2, 0), SOUTH);
    View view = {.level = &level};
    stand_in(&view, cell_at(0, 0));
    Hud *hud = hud_create();
    assert_float_equal(danger_from(hud, &view, 3, 0, 0), 1, 0.01F);
    assert_float_equal(hud->danger_yaw, ICON_QUARTER_TURN, 0.01F);
    assert_float_equal(danger_from(hud, &view, 12, 0, 0), 0.5F, 0.01F);
    assert_true(danger_from(hud, &view, 12, 0, SNOWMAN_ANGRY) > 0.6F);
    assert_true(danger_from(hud, &view, 12, 6, 0) > 0.1F);
    assert_true(danger_from(hud, &view, 30, 0, 0) < 0.01F);
    assert_true(danger_from(hud, &view, 0, 6, 0) < 0.01F);
    assert_true(danger_from(hud, &view, 3, 0, SNOWMAN_STUNNED) < 0.01F);
    view.subject.position[1] = 30;
    assert_true(danger_from(hud, &view, 3, 0, 0) < 0.01F);
    hud_destroy(hud);
    maze_destroy(&level.maze);
}

static Hint hint_after(Hints *hints, const View *view, float danger, float seconds) {
    for (int i = 0; i < (int)(seconds * 10); i++) {
        hints_update(hints, view, danger, false, 0.1F);
    }
    return hints->current;
}

TEST(hints_wait_for_the_player_and_come_to_an_end) {
    Level level = {0};
    View view = {.level = &level};
    Hints hints = {0};
    assert_int_equal(hint_after(&hints, &view, 0, 60), HINT_MOVE);
    view.subject.speed = 6;
    assert_int_equal(hint_after(&hints, &view, 0, 2), HINT_COLLECT);
    // Hugging the wall helps only against a drifter, so other dangers do not bring that hint.
    assert_int_equal(hint_after(&hints, &view, 1, 0.1F), HINT_COLLECT);
    view.entities[view.entity_count++] = (ViewEntity){.kind = ENTITY_SNOWMAN};
    assert_int_equal(hint_after(&hints, &view, 1, 0.1F), HINT_SNOWMAN);
    assert_int_equal(hint_after(&hints, &view, 1, 60), HINT_NONE);
}

TEST(each_ground_brings_its_hint_once_when_the_player_comes_to_it) {
    Level level = {.maze = maze_create(12, 2)};
    Maze *maze = &level.maze;
    for (int x = 0; x < 11; x++) {
        maze_open(maze, cell_at(x, 0), EAST);
    }
    ground_edit(maze, cell_at(0, 1))->floor = FLOOR_ICE; // Behind a wall.
    ground_edit(maze, cell_at(2, 0))->floor = FLOOR_ICE;
    ground_edit(maze, cell_at(5, 0))->floor = FLOOR_DEEP_SNOW;
    ground_put_barrier(maze, cell_at(7, 0), SOUTH, BARRIER_FENCE);
    ground_put_barrier(maze, cell_at(8, 0), SOUTH, BARRIER_BLUE_DOOR);
    ground_put_barrier(maze, cell_at(9, 0), SOUTH, BARRIER_RED_DOOR);
    ground_put_tunnel(maze, cell_at(10, 0), NORTH, cell_at(3, 1));
    static const Hint expected[] = {HINT_NONE,      HINT_ICE,       HINT_NONE,  HINT_NONE,
                                    HINT_DEEP_SNOW, HINT_NONE,      HINT_NONE,  HINT_FENCE,
                                    HINT_NONE,      HINT_SHUT_DOOR, HINT_TUNNEL};
    View view = {.level = &level, .subject.speed = 6};
    Hints hints = {0};
    stand_in(&view, cell_at(0, 0));
    for (size_t x = 0; x < COUNT_OF(expected); x++) {
        hint_after(&hints, &view, 0, 60);
        stand_in(&view, cell_at((int)x, 0));
        assert_int_equal(hint_after(&hints, &view, 0, 1), expected[x]);
    }
    // Nobody could guess the lever's key, so it shows every time.
    view.can_pull_lever = true;
    assert_int_equal(hint_after(&hints, &view, 0, 60), HINT_DOOR);
    maze_destroy(maze);
}

TEST(a_prompt_shows_only_while_the_server_would_allow_what_it_offers) {
    const struct {
        Hint hint;
        ViewEntity entity;
        Status status;
    } prompts[] = {
        {HINT_BUGGY, {.kind = ENTITY_BUGGY, .position = {-15, 0, 0}}, STATUS_ASHORE},
        {HINT_THAW,
         {.kind = ENTITY_PLAYER, .flags = PLAYER_FROZEN, .position = {3, 0, 0}},
         STATUS_PLAYING},
    };
    for (size_t i = 0; i < sizeof prompts / sizeof prompts[0]; i++) {
        Level level = {0};
        View view = {.level = &level,
                     .status = prompts[i].status,
                     .entity_count = 1,
                     .entities = {prompts[i].entity}};
        view.subject = (ViewEntity){.position = {prompts[i].entity.position[0] + 2}, .speed = 6};
        Hints hints = {.walked = 1};
        assert_int_equal(hint_after(&hints, &view, 0, 0.5F), prompts[i].hint);
        view.subject.position[1] = 30;
        view.stance = STANCE_FLYING;
        assert_int_not_equal(hint_after(&hints, &view, 0, 3), prompts[i].hint);
        view.stance = STANCE_WALKING; // Falling.
        assert_int_not_equal(hint_after(&hints, &view, 0, 3), prompts[i].hint);
    }
}

// A corridor to the east, with a turning to the south at its end.
static Level blank_level(void) {
    Level level = {.maze = maze_create(6, 6), .rules.unexplored_map = true, .has_way_out = true};
    for (int x = 0; x < 3; x++) {
        maze_open(&level.maze, cell_at(x, 0), EAST);
    }
    maze_open(&level.maze, cell_at(3, 0), SOUTH);
    return level;
}

TEST(a_blank_map_learns_only_what_is_in_sight) {
    Level level = blank_level();
    View view = {.level = &level, .tokens_left = 1, .entity_count = 1};
    view.entities[0] = (ViewEntity){.kind = ENTITY_WAY_OUT, .position = {21, 0, 9}};
    Hud *hud = hud_create();
    stand_in(&view, cell_at(0, 0));
    hud_update(hud, &view, 0.1F);
    assert_true(hud->explored.seen_count == 4 && !hud->explored.knows_way_out);
    stand_in(&view, cell_at(3, 0));
    hud_update(hud, &view, 0.1F);
    assert_true(hud->explored.seen_count == 5 && hud->explored.knows_way_out);
    hud_destroy(hud);
    maze_destroy(&level.maze);
}

TEST(on_a_blank_map_the_arrow_waits_until_the_player_is_lost_or_the_way_out_is_open) {
    Level level = blank_level();
    View view = {.level = &level, .tokens_left = 2, .has_guide = true, .guide = {3, 1}};
    Hud *hud = hud_create();
    stand_in(&view, cell_at(0, 0));
    hud_update(hud, &view, 0);
    hud_update(hud, &view, 19);
    assert_int_equal(hud->guide.kind, GUIDE_NOWHERE);
    hud_update(hud, &view, 2);
    assert_int_equal(hud->guide.kind, GUIDE_TO_TOKEN);
    view.tokens_left = 1;
    hud_update(hud, &view, 0.1F);
    assert_int_equal(hud->guide.kind, GUIDE_NOWHERE);
    view.tokens_left = 0;
    hud_update(hud, &view, 0.1F);
    assert_true(hud->guide.kind == GUIDE_TO_WAY_OUT && hud->explored.knows_way_out);
    hud_destroy(hud);
    maze_destroy(&level.maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_minimap_follows_smoothly_and_stops_at_the_edges),
        cmocka_unit_test(explored_cells_are_remembered_until_the_next_maze),
        cmocka_unit_test(following_the_arrow_brings_a_token_onto_the_minimap),
        cmocka_unit_test(frost_warns_only_of_a_snowman_who_can_get_here),
        cmocka_unit_test(hints_wait_for_the_player_and_come_to_an_end),
        cmocka_unit_test(each_ground_brings_its_hint_once_when_the_player_comes_to_it),
        cmocka_unit_test(a_prompt_shows_only_while_the_server_would_allow_what_it_offers),
        cmocka_unit_test(a_blank_map_learns_only_what_is_in_sight),
        cmocka_unit_test(
            on_a_blank_map_the_arrow_waits_until_the_player_is_lost_or_the_way_out_is_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
