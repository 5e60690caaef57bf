// Levers, footprints and tunnels in the world, and what snowmen make of the ground.
#include "tests/unit/game/random_play.h"

#include "common/world/doors.h"
#include "tests/support/drawn_maze.h"

static const Input eastward = {.forward = AXIS_MAX, .yaw = QUARTER_TURN};
static const Input use = {.buttons = BUTTON_USE};

static const char lever_maze[] = "+---+---+---+---+\n"
                                 "|@^Lr       | . |\n"
                                 "+bbb+---+   +   +\n"
                                 "|               |\n"
                                 "+---+---+---+---+\n";

TEST(a_lever_swaps_the_doors_after_a_moment_and_then_rests) {
    Blueprint maze = drawn_maze(lever_maze);
    Scenario scenario = scenario_open_in(&maze, scenario_empty_rules(), 1, 2);
    // The longer corridor lies behind the shut door, which is no view to start with.
    assert_int_equal(direction_of(scenario_self(&scenario, 1).mover.yaw), SOUTH);
    scenario_hold(&scenario, 1, use, DOOR_MOVE_MS * SECONDS / 1000 - 1);
    assert_false(scenario_maze(&scenario)->doors_swapped);
    scenario_hold(&scenario, 2, use, 1);
    assert_true(scenario_maze(&scenario)->doors_swapped);
    scenario_hold(&scenario, 1, use, 3 * SECONDS);
    assert_int_equal(scenario.counts[EVENT_LEVER], 1);

    scenario_hold(&scenario, 2, eastward, SECONDS);
    scenario_hold(&scenario, 2, use, 1);
    assert_int_equal(cell_of(scenario_place(&scenario, 2)).x, 1);
    assert_int_equal(scenario.counts[EVENT_LEVER], 1);
    scenario_send(&scenario, 1, (Input){0});
    scenario_hold(&scenario, 1, use, SECONDS);
    assert_false(scenario_maze(&scenario)->doors_swapped);
    scenario_close(&scenario);
    blueprint_destroy(&maze);
}

TEST(no_claim_about_lag_passes_a_door_early_or_long_after_it_has_shut) {
    const int lags[] = {-1000 * SECONDS, 1000 * SECONDS};
    const Input inputs[] = {eastward, {.forward = AXIS_MAX, .yaw = HALF_TURN}};
    const int waits[] = {0, (DOOR_MOVE_MS + MAX_REWIND_MS) * SECONDS / 1000};
    Blueprint maze = drawn_maze(lever_maze);
    for (int i = 0; i < 2; i++) {
        Scenario scenario = scenario_open_in(&maze, scenario_empty_rules(), 1, 1);
        scenario_send(&scenario, 1, use);
        scenario_run(&scenario, waits[i]);
        scenario.lag = lags[i];
        scenario_hold(&scenario, 1, inputs[i], DOOR_MOVE_MS * SECONDS / 1000 - 1);
        assert_true(cell_equal(cell_of(scenario_place(&scenario, 1)), cell_at(0, 0)));
        scenario_close(&scenario);
    }
    blueprint_destroy(&maze);
}

TEST(a_tunnel_passes_what_lies_between_and_tells_of_the_snowman_at_its_end) {
    // The far end is too far away to be on the minimap.
    Blueprint maze = drawn_maze("+---+---+---+---+---+---+---+---+---+---+---+---+\n"
                                "|@1>| .                                 |<1   S |\n"
                                "+   +   +---+---+---+---+---+---+---+---+---+---+\n"
                                "|       |###|###|###|###|###|###|###|###|###|###|\n"
                                "+---+---+---+---+---+---+---+---+---+---+---+---+\n");
    Scenario scenario = scenario_open_in(&maze, scenario_empty_rules(), 1, 1);
    EntityId snowman = scenario_find(&scenario, ENTITY_SNOWMAN).id;
    assert_int_equal(scenario_told_of(&scenario, 1, snowman).id, snowman);
    scenario_hold(&scenario, 1, eastward, SECONDS / 3);
    assert_int_equal(scenario.counts[EVENT_TUNNEL], 1);
    assert_int_equal(cell_of(scenario.last[EVENT_TUNNEL].place).x, 10);
    assert_int_equal(scenario.counts[EVENT_TOKEN] + scenario.counts[EVENT_CAUGHT], 0);
    scenario_close(&scenario);
    blueprint_destroy(&maze);
}

TEST(a_runner_is_told_of_footprints_in_deep_snow_alone_even_of_creeping_ones) {
    Blueprint maze = drawn_maze("+---+---+---+---+---+\n"
                                "| @       :       . |\n"
                                "+---+---+---+---+---+\n");
    Rules rules = scenario_empty_rules();
    rules.shared.players_per_hunter = 4;
    Scenario scenario = scenario_open_in(&maze, rules, 1, 1);
    scenario_hold(&scenario, 1, eastward, SECONDS);
    Input creeping = eastward;
    creeping.buttons = BUTTON_CREEP;
    scenario_hold(&scenario, 1, creeping, 5 * SECONDS);
    Snapshot snapshot = scenario_observe(&scenario, 1);
    assert_int_equal(snapshot.entity_count, 3);
    assert_true(scenario_count(&scenario, ENTITY_FOOTPRINT) > 3);
    for (int i = 0; i < snapshot.entity_count; i++) {
        assert_int_equal(snapshot.entities[i].kind, ENTITY_FOOTPRINT);
        assert_int_equal(cell_of(snapshot.entities[i].position).x, 2);
    }
    scenario_close(&scenario);
    blueprint_destroy(&maze);
}

static Rules searching_rules(void) {
    Rules rules = scenario_empty_rules();
    rules.shared.snowman_speed = FIXED(5);
    rules.snowmen.stillness_ms = 1000;
    return rules;
}

TEST(a_snowman_behind_a_fence_stays_there) {
    Blueprint maze = drawn_maze("+---+---+---+---+\n"
                                "| .   @ x S x   |\n"
                                "+---+---+---+---+\n");
    Scenario scenario = scenario_open_in(&maze, searching_rules(), 1, 1);
    scenario_hold(&scenario, 1, eastward, 20 * SECONDS);
    assert_int_equal(cell_of(scenario_find(&scenario, ENTITY_SNOWMAN).position).x, 2);
    assert_int_equal(scenario.counts[EVENT_CAUGHT], 0);
    scenario_close(&scenario);
    blueprint_destroy(&maze);
}

// Snowmen keep to the lines between the cells' centres, and a room has places far from those.
TEST(no_place_in_a_room_is_out_of_a_snowmans_reach) {
    Blueprint maze = drawn_maze("+---+---+---+---+\n"
                                "|             . |\n"
                                "+   +   F   +   +\n"
                                "| @             |\n"
                                "+   +   +xxx+   +\n"
                                "|             S |\n"
                                "+---+---+---+---+\n");
    Rules rules = searching_rules();
    rules.shared.catching = CAUGHT_FROZEN;
    for (int spot = 0; spot < 49; spot++) {
        Scenario scenario = scenario_open_in(&maze, rules, spot, 1);
        Point place = {FIXED(4.5) + spot % 7 * FIXED(1.5), FIXED(4.5) + spot / 7 * FIXED(1.5)};
        for (int tick = 0; tick < 30 * SECONDS && scenario.counts[EVENT_CAUGHT] == 0; tick++) {
            Point step = point_subtract(place, scenario_place(&scenario, 1));
            scenario_hold(&scenario, 1, (Input){.forward = AXIS_MAX, .yaw = point_yaw(step)}, 1);
        }
        assert_int_equal(scenario.counts[EVENT_CAUGHT], 1);
        scenario_close(&scenario);
    }
    blueprint_destroy(&maze);
}

enum { MAX_WATCHED = 256 };

// Returns how many snowmen went through a door.
static int check_snowmen(const Scenario *scenario, Entity *before) {
    Entity now[MAX_WATCHED];
    int count = int_min(world_entities(scenario->world, now, MAX_WATCHED), MAX_WATCHED);
    const Maze *maze = scenario_maze(scenario);
    int doors = 0;
    for (const Entity *it = now; it < now + count; it++) {
        if (!entity_is_snowman(it->kind)) {
            continue;
        }
        Entity *last = &before[it->id % MAX_WATCHED];
        Cell from = cell_of(last->position);
        if (last->id == it->id && !cell_equal(from, cell_of(it->position))) {
            Direction way = direction_of(it->yaw);
            assert_true(ground_ways(maze, from, TRAVELLER_SNOWMAN) >> way & 1);
            assert_true(cell_equal(cell_step(from, way), cell_of(it->position)));
            doors += ground_barrier(maze, from, way) != BARRIER_NONE;
        }
        *last = *it;
    }
    return doors;
}

TEST(snowmen_pass_no_fence_tunnel_or_shut_door_however_the_levers_are_pulled) {
    int doors = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Rules rules = scenario_peaceful(MODE_PARTY);
        rules.maze.theme = MAZE_THEME_DUNGEON;
        rules.maze.first_side = 10;
        rules.snowmen.cells_each = 12;
        rules.snowmen.lean = 0;
        Scenario scenario = scenario_open(rules, seed, 1);
        const Maze *maze = scenario_maze(&scenario);
        Cell lever = {0};
        for (int index = 0; ground_at(maze, lever).fitting != FITTING_LEVER; index++) {
            lever = maze_cell(maze, index);
        }
        scenario_walk(&scenario, 1, cell_centre(lever));
        Entity before[MAX_WATCHED] = {0};
        for (int tick = 0; tick < 60 * SECONDS; tick++) {
            scenario_hold(&scenario, 1, tick % 2 == 0 ? use : (Input){0}, 1);
            doors += check_snowmen(&scenario, before);
        }
        assert_true(scenario.counts[EVENT_LEVER] > 20);
        scenario_close(&scenario);
    }
    assert_true(doors > 50);
}

TEST(players_who_do_anything_are_predicted_exactly_on_every_ground_in_every_mode) {
    Blueprint maze = drawn_maze("+---+---+---+---+\n"
                                "|<1~  ~ r^L | : |\n"
                                "+   F   +bbb+   +\n"
                                "| ~   ~ x  ~  1>|\n"
                                "+   +xxx+rrr+   +\n"
                                "|<L   %   :   B |\n"
                                "+---+---+---+---+\n");
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Scenario scenario = scenario_open_in(&maze, scenario_peaceful(mode), mode, 0);
        random_play(&scenario, mode, 90 * SECONDS);
        assert_true(scenario.counts[EVENT_LEVER] > 0 && scenario.counts[EVENT_TUNNEL] > 0);
        scenario_close(&scenario);
    }
    blueprint_destroy(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lever_swaps_the_doors_after_a_moment_and_then_rests),
        cmocka_unit_test(no_claim_about_lag_passes_a_door_early_or_long_after_it_has_shut),
        cmocka_unit_test(a_tunnel_passes_what_lies_between_and_tells_of_the_snowman_at_its_end),
        cmocka_unit_test(a_runner_is_told_of_footprints_in_deep_snow_alone_even_of_creeping_ones),
        cmocka_unit_test(a_snowman_behind_a_fence_stays_there),
        cmocka_unit_test(no_place_in_a_room_is_out_of_a_snowmans_reach),
        cmocka_unit_test(snowmen_pass_no_fence_tunnel_or_shut_door_however_the_levers_are_pulled),
        cmocka_unit_test(
            players_who_do_anything_are_predicted_exactly_on_every_ground_in_every_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
