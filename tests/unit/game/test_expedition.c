// Lives, the way out, par times, the lessons and the daily maze.
#include "common/maze/maze_text.h"
#include "common/world/medal.h"
#include "common/world/rule_table.h"
#include "tests/support/drawn_maze.h"
#include "tests/unit/game/scenario.h"

#include <stdlib.h>

// The drifter barely moves, so he catches only those who walk up to him.
static const char corridors[] = "+---+---+---+---+---+---+\n"
                                "| @       E       .   . |\n"
                                "+   +---+---+---+---+---+\n"
                                "|                     S |\n"
                                "+---+---+---+---+---+---+\n";
static const Cell way_out = {2, 0};

typedef struct {
    Blueprint maze;
    Scenario scenario;
} Expedition;

static Scenario *set_out(Expedition *expedition, int players) {
    Rules rules = rules_of_mode(MODE_EXPEDITION);
    rules.shared.snowman_speed = FIXED(0.02);
    rules.idle_ms = 3600 * 1000;
    expedition->maze = drawn_maze(corridors);
    expedition->scenario = scenario_open_in(&expedition->maze, rules, 1, players);
    scenario_run(&expedition->scenario, 1);
    return &expedition->scenario;
}

static void finish(Expedition *expedition) {
    scenario_close(&expedition->scenario);
    blueprint_destroy(&expedition->maze);
}

static void clear_level(Scenario *scenario, PlayerId id) {
    scenario_collect(scenario, id, world_progress(scenario->world).tokens_left);
    scenario_walk(scenario, id, cell_centre(way_out));
    assert_int_equal(world_progress(scenario->world).phase, PHASE_CLEARED);
    scenario_await(scenario, EVENT_LEVEL);
}

// Returns the ticks from the catch to the loss.
static int lose_life(Scenario *scenario, PlayerId id) {
    scenario_get_caught(scenario, id);
    return scenario_await(scenario, EVENT_LIFE_LOST);
}

TEST(the_way_out_opens_with_the_last_token_and_takes_everyone_on) {
    Expedition expedition;
    Scenario *scenario = set_out(&expedition, 2);
    assert_true(point_equal(scenario_place(scenario, 1), scenario_place(scenario, 2)));
    scenario_collect(scenario, 1, 1); // Over the way out, which is shut.
    assert_int_equal(scenario_find(scenario, ENTITY_WAY_OUT).flags, 0);
    scenario_collect(scenario, 1, 1);
    scenario_run(scenario, 5 * SECONDS);
    assert_int_equal(scenario->counts[EVENT_WAY_OUT_OPEN], 1);
    assert_int_equal(scenario_find(scenario, ENTITY_WAY_OUT).flags, WAY_OUT_OPEN);
    assert_true(cell_equal(scenario_self(scenario, 2).guide, way_out));
    assert_int_equal(scenario->counts[EVENT_CLEARED], 0);
    clear_level(scenario, 2);
    assert_int_equal(world_level(scenario->world)->number, 2);
    assert_true(cell_equal(cell_of(scenario_place(scenario, 1)), cell_at(0, 0)));
    finish(&expedition);
}

TEST(three_catches_end_a_run_and_the_next_has_three_lives_again) {
    Expedition expedition;
    Scenario *scenario = set_out(&expedition, 1);
    lose_life(scenario, 1);
    clear_level(scenario, 1);
    assert_int_equal(scenario_self(scenario, 1).lives, 2);
    assert_in_range(lose_life(scenario, 1), 2 * SECONDS, 3 * SECONDS); // Nobody could thaw them.
    assert_true(scenario->last[EVENT_LIFE_LOST].value == 1 && scenario->counts[EVENT_LOST] == 0);
    lose_life(scenario, 1);
    scenario_run(scenario, 2);
    assert_true(scenario->counts[EVENT_LOST] == 1 && scenario->last[EVENT_LOST].value == 2);
    assert_true(scenario_self(scenario, 1).lives == 0 && scenario_self(scenario, 1).score == 2);
    world_end_results(scenario->world);
    assert_in_range(scenario_await(scenario, EVENT_LEVEL), 1, 3);
    assert_true(world_level(scenario->world)->number == 1 && scenario_self(scenario, 1).lives == 3);
    finish(&expedition);
}

TEST(a_thaw_saves_the_life) {
    Expedition expedition;
    Scenario *scenario = set_out(&expedition, 2);
    scenario_get_caught(scenario, 1);
    while (scenario->counts[EVENT_THAW] == 0) {
        scenario_approach(scenario, 2, scenario_place(scenario, 1), 0);
        scenario_run(scenario, 1);
    }
    assert_true(scenario->counts[EVENT_LIFE_LOST] == 0 && scenario_self(scenario, 1).lives == 3);
    assert_int_equal(scenario_self(scenario, 1).status, STATUS_PLAYING);
    finish(&expedition);
}

TEST(a_player_who_is_out_of_lives_comes_back_with_one_at_the_next_level) {
    Expedition expedition;
    Scenario *scenario = set_out(&expedition, 2);
    for (int life = 0; life < 3; life++) {
        assert_in_range(lose_life(scenario, 1), 14 * SECONDS, 15 * SECONDS);
    }
    assert_int_equal(scenario_self(scenario, 1).status, STATUS_OUT);
    clear_level(scenario, 2);
    Self back = scenario_self(scenario, 1);
    assert_true(back.status == STATUS_PLAYING && back.lives == 1);
    assert_true(scenario_self(scenario, 2).lives == 3 && scenario->counts[EVENT_LOST] == 0);
    finish(&expedition);
}

TEST(leaving_or_stepping_aside_while_frozen_does_not_save_the_life) {
    Expedition expedition;
    Scenario *scenario = set_out(&expedition, 2);
    scenario_collect(scenario, 2, 1);
    scenario_get_caught(scenario, 1);
    SavedPlayer saved = world_leave(scenario->world, 1);
    scenario_run(scenario, 20 * SECONDS);
    PlayerId id = world_join(scenario->world, &saved);
    scenario_run(scenario, 16 * SECONDS);
    assert_int_equal(scenario_self(scenario, id).lives, 2);

    scenario_get_caught(scenario, id);
    world_request(scenario->world, id, REQUEST_SHORE);
    world_request(scenario->world, id, REQUEST_WATCH);
    scenario_run(scenario, 20 * SECONDS);
    world_request(scenario->world, id, REQUEST_PLAY);
    scenario_run(scenario, 16 * SECONDS);
    assert_int_equal(scenario_self(scenario, id).lives, 1);
    finish(&expedition);
}

TEST(the_clock_and_the_snowmen_wait_for_the_first_step) {
    Scenario scenario = scenario_open(rules_of_mode(MODE_EXPEDITION), 1, 1);
    Point drifter = scenario_find(&scenario, ENTITY_SNOWMAN).position;
    scenario_hold(&scenario, 1, (Input){.yaw = HALF_TURN}, 10 * SECONDS);
    assert_int_equal(world_progress(scenario.world).played_ms, 0);
    assert_true(point_equal(scenario_find(&scenario, ENTITY_SNOWMAN).position, drifter));
    scenario_hold(&scenario, 1, (Input){.forward = AXIS_MAX}, 1);
    scenario_run(&scenario, SECONDS - 1);
    assert_int_equal(world_progress(scenario.world).played_ms, 1000);
    assert_true(scenario_find(&scenario, ENTITY_SNOWMAN).position.x < drifter.x - 3 * FIXED_ONE);
    scenario_close(&scenario);
}

// Five cells out and three back take 8 seconds at a walk.
TEST(par_is_half_as_much_again_as_the_walk_and_less_for_a_team) {
    const int32_t pars[] = {12000, 10000, 8000, 7000, 7000};
    for (int players = 1; players <= 5; players++) {
        Expedition expedition;
        assert_int_equal(world_progress(set_out(&expedition, players)->world).par_ms,
                         pars[players - 1]);
        finish(&expedition);
    }
    assert_true(medal_for(12000, 12000) == MEDAL_GOLD && medal_for(12001, 12000) == MEDAL_SILVER);
    assert_true(medal_for(24000, 12000) == MEDAL_BRONZE && medal_for(24001, 12000) == MEDAL_NONE);
    assert_true(medal_for(5000, 3000) == MEDAL_SILVER && medal_for(5001, 3000) == MEDAL_BRONZE);
    assert_int_equal(medal_for(0, 0), MEDAL_NONE);
}

// Whether the cell has what that lesson is about.
static bool shows(const World *world, Cell cell, Lesson lesson) {
    static const EntityKind snowmen[LESSON_COUNT] = {[LESSON_DRIFTER] = ENTITY_SNOWMAN,
                                                     [LESSON_STALKER] = ENTITY_STALKER,
                                                     [LESSON_SLEEPER] = ENTITY_SLEEPER,
                                                     [LESSON_AMBUSHER] = ENTITY_AMBUSHER};
    Ground ground = ground_at(&world_level(world)->maze, cell);
    bool has[LESSON_COUNT] = {[LESSON_FENCE] =
                                  ground.east == BARRIER_FENCE || ground.south == BARRIER_FENCE,
                              [LESSON_ICE] = ground.floor == FLOOR_ICE,
                              [LESSON_TUNNEL] = ground.fitting == FITTING_TUNNEL,
                              [LESSON_DOOR] = ground.fitting == FITTING_LEVER,
                              [LESSON_DEEP_SNOW] = ground.floor == FLOOR_DEEP_SNOW};
    Entity entities[128];
    int count = entity_is_snowman(snowmen[lesson]) ? world_entities(world, entities, 128) : 0;
    for (int i = 0; i < count; i++) {
        has[lesson] |=
            entities[i].kind == snowmen[lesson] && cell_equal(cell_of(entities[i].position), cell);
    }
    return has[lesson];
}

static int count_showing(const World *world, int rows, int columns, Lesson lesson) {
    int count = 0;
    for (int index = 0; index < rows * columns; index++) {
        count += shows(world, cell_at(index % columns, index / columns), lesson);
    }
    return count;
}

TEST(each_level_brings_one_thing_which_the_start_faces) {
    Rules rules = rules_of_mode(MODE_EXPEDITION);
    for (uint64_t seed = 0; seed < 10; seed++) {
        Scenario scenario = scenario_open(rules, seed, 1);
        const Level *level = world_level(scenario.world);
        MazeTheme before = MAZE_THEME_NONE;
        for (int number = 1; number <= LESSON_COUNT; number++) {
            world_restart(scenario.world, &rules, number);
            assert_int_equal(level->lesson, number % LESSON_COUNT);
            assert_int_not_equal(level->maze.theme, before);
            before = level->maze.theme;
            for (Lesson lesson = LESSON_DRIFTER; lesson < LESSON_COUNT; lesson++) {
                int count =
                    count_showing(scenario.world, level->maze.height, level->maze.width, lesson);
                assert_int_equal(count > 0, (int)lesson <= number);
            }
            if (level->lesson != LESSON_NONE) {
                Mover start = scenario_self(&scenario, 1).mover;
                assert_true(cell_equal(cell_of(start.position), cell_at(0, 0)));
                assert_int_equal(direction_of(start.yaw), EAST);
                assert_true(count_showing(scenario.world, 1, 5, level->lesson) > 0);
            }
        }
        scenario_close(&scenario);
    }
}

TEST(a_lesson_is_left_out_with_its_subject) {
    Rules rules = rules_of_mode(MODE_EXPEDITION);
    rules.maze.fences = false;
    rules.snowmen.cells_per_stalker = 0;
    Scenario scenario = scenario_open(rules, 1, 1);
    const Lesson expected[] = {LESSON_DRIFTER, LESSON_NONE, LESSON_ICE, LESSON_NONE,
                               LESSON_SLEEPER};
    for (int number = 1; number <= 5; number++) {
        world_restart(scenario.world, &rules, number);
        assert_int_equal(world_level(scenario.world)->lesson, expected[number - 1]);
        assert_int_equal(count_showing(scenario.world, 10, 10, LESSON_FENCE), 0);
        assert_false(world_level(scenario.world)->is_standard);
    }
    scenario_close(&scenario);
}

TEST(angry_snowmen_gain_speed_with_each_level_but_never_outrun_a_sprint) {
    Rules rules = rules_of_mode(MODE_EXPEDITION);
    assert_int_equal(rules_of_level(&rules, 5).snowman_hurried_speed,
                     rules.shared.snowman_hurried_speed + 4 * rules.snowmen.hurried_speed_growth);
    assert_int_equal(rules_of_level(&rules, 1000000).snowman_hurried_speed, FIXED(10));
    rules.shared.snowman_hurried_speed = FIXED(15);
    assert_int_equal(rules_of_level(&rules, 5).snowman_hurried_speed, FIXED(15));
}

// A digest of the walls, the ground, the tokens in sight and all that stands in that level.
static uint64_t daily_level(Date date, uint64_t seed, int players, int number) {
    Rules rules = rules_of_mode(MODE_EXPEDITION);
    Scenario scenario = scenario_open(rules, seed, players);
    scenario_hold(&scenario, 1, (Input){.forward = AXIS_MAX}, (int)seed);
    world_set_today(scenario.world, date);
    world_restart(scenario.world, &rules, number);
    const Level *level = world_level(scenario.world);
    assert_true(level->date == date && level->is_standard);
    uint64_t digest = level->scenery_seed;
    char *drawing = maze_to_text(&level->maze, NULL);
    for (const char *mark = drawing; *mark != '\0'; mark++) {
        digest = random_mix(digest ^ (uint8_t)*mark);
    }
    free(drawing);
    Snapshot known = scenario_observe(&scenario, 1);
    for (int row = 0; row < WINDOW_SIDE; row++) {
        digest = random_mix(digest ^ known.tokens.rows[row]);
    }
    Entity entities[128];
    int count = world_entities(scenario.world, entities, 128);
    for (const Entity *it = entities; it < entities + count; it++) {
        uint32_t place = (uint32_t)(it->position.x + 7 * it->position.z + it->yaw);
        digest +=
            it->kind != ENTITY_PLAYER && it->position.x > 0 ? random_mix(place + it->kind) : 0;
    }
    scenario_close(&scenario);
    return digest;
}

TEST(the_daily_maze_depends_on_the_date_alone) {
    for (int number = 1; number <= 10; number += 3) {
        uint64_t digest = daily_level(20270131, 1, 1, number);
        assert_int_equal(daily_level(20270131, 200, 6, number), digest);
        assert_int_not_equal(daily_level(20270201, 1, 1, number), digest);
    }
}

TEST(a_run_keeps_its_date_past_midnight) {
    Rules rules = scenario_peaceful(MODE_EXPEDITION);
    Scenario scenario = scenario_open(rules, 1, 1);
    world_set_today(scenario.world, 20270131);
    scenario_run(&scenario, SECONDS);
    assert_int_equal(world_level(scenario.world)->date, 20270131);
    world_set_today(scenario.world, 20270201);
    while (scenario.counts[EVENT_CLEARED] == 0) {
        scenario_approach(&scenario, 1, cell_centre(scenario_self(&scenario, 1).guide), 0);
        scenario_run(&scenario, 1);
    }
    scenario_await(&scenario, EVENT_LEVEL);
    assert_int_equal(world_level(scenario.world)->date, 20270131);
    world_restart(scenario.world, &rules, 1);
    assert_int_equal(world_level(scenario.world)->date, 20270201);
    scenario_close(&scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_out_opens_with_the_last_token_and_takes_everyone_on),
        cmocka_unit_test(three_catches_end_a_run_and_the_next_has_three_lives_again),
        cmocka_unit_test(a_thaw_saves_the_life),
        cmocka_unit_test(a_player_who_is_out_of_lives_comes_back_with_one_at_the_next_level),
        cmocka_unit_test(leaving_or_stepping_aside_while_frozen_does_not_save_the_life),
        cmocka_unit_test(the_clock_and_the_snowmen_wait_for_the_first_step),
        cmocka_unit_test(par_is_half_as_much_again_as_the_walk_and_less_for_a_team),
        cmocka_unit_test(each_level_brings_one_thing_which_the_start_faces),
        cmocka_unit_test(a_lesson_is_left_out_with_its_subject),
        cmocka_unit_test(angry_snowmen_gain_speed_with_each_level_but_never_outrun_a_sprint),
        cmocka_unit_test(the_daily_maze_depends_on_the_date_alone),
        cmocka_unit_test(a_run_keeps_its_date_past_midnight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
