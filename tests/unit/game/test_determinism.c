// The same seed and the same inputs give the same world, whatever the compiler and its options.
#include "tests/unit/game/random_play.h"

#include "server/game/state.h"
#include "tests/support/test.h"

// A difference between compilers or machines is a fault. The first hash is of what players are
// told, so it changes only when the game does. The second is of the world's whole state, and also
// changes when that is stored differently.
#define BEHAVIOUR_HASH UINT64_C(0x3206952df8dd4b7c)
#define STATE_HASH UINT64_C(0x2dcb73d2b7f29195)

// Small and quick, so that a short run has many levels.
static Rules quick_rules(Mode mode) {
    Rules rules = rules_of_mode(mode);
    rules.maze.fits_crowd = mode == MODE_SANDBOX;
    rules.maze.start_view = 0;
    rules.maze.token_percent = 15;
    rules.maze.stray_percent = 50;
    rules.maze.cells_per_marble = 4;
    rules.shared.match_levels = 2;
    rules.freeze_ms = 2000;
    rules.pause_ms = rules.podium_ms = 500;
    return rules;
}

TEST(the_modes_of_1_0_played_across_the_wrap_of_the_tick_gives_one_hash) {
    uint64_t behaviour = 0;
    uint64_t whole = 0;
    int counts[EVENT_KIND_COUNT] = {0};
    for (Mode mode = 0; mode <= MODE_SANDBOX; mode++) {
        Scenario scenario = scenario_open(quick_rules(mode), 2024, 0);
        Tick first = world_now(scenario.world);
        random_play(&scenario, mode, 150 * SECONDS);
        assert_true(world_now(scenario.world) < first);
        behaviour = random_mix(behaviour ^ scenario.behaviour_hash);
        whole = random_mix(whole ^ world_hash(scenario.world));
        for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
            counts[kind] += scenario.counts[kind];
        }
        scenario_close(&scenario);
    }
    for (EventKind kind = EVENT_LEVEL; kind <= EVENT_STUN; kind++) {
        assert_true(counts[kind] > 0);
    }
    assert_int_equal(behaviour, BEHAVIOUR_HASH);
    assert_int_equal(whole, STATE_HASH);
}

TEST(another_seed_gives_another_world_and_observing_changes_nothing) {
    Scenario scenarios[] = {scenario_open(scenario_rules(), 1, 2),
                            scenario_open(scenario_rules(), 1, 2),
                            scenario_open(scenario_rules(), 2, 2)};
    for (int tick = 0; tick < 100; tick++) {
        scenario_self(&scenarios[0], 1);
        for (int i = 0; i < 3; i++) {
            scenario_run(&scenarios[i], 1);
        }
    }
    assert_int_equal(world_hash(scenarios[0].world), world_hash(scenarios[1].world));
    assert_int_not_equal(world_hash(scenarios[0].world), world_hash(scenarios[2].world));
    for (int i = 0; i < 3; i++) {
        scenario_close(&scenarios[i]);
    }
}

TEST(the_hash_covers_the_turn_of_the_themes_and_a_par_time_in_any_mode) {
    Rules rules = scenario_rules();
    rules.maze.theme = THEMES_IN_TURN;
    rules.par_percent = 100;
    Scenario scenario = scenario_open(rules, 1, 1);
    uint64_t first = world_hash(scenario.world);
    scenario.world->podiums++;
    uint64_t second = world_hash(scenario.world);
    scenario.world->par.players++;
    assert_int_not_equal(first, second);
    assert_int_not_equal(second, world_hash(scenario.world));
    scenario_close(&scenario);
}

TEST(party_and_hunt_give_one_hash) {
    uint64_t hash = 0;
    for (Mode mode = MODE_PARTY; mode <= MODE_HUNT; mode++) {
        Rules rules = rules_of_mode(mode);
        rules.shared.round_ms = 40000;
        Scenario scenario = scenario_open(rules, 2024, 0);
        random_play(&scenario, mode, 120 * SECONDS);
        assert_true(scenario.counts[EVENT_SPLAT] > 0 && scenario.counts[EVENT_TOKEN] > 0);
        hash = random_mix(hash ^ scenario.behaviour_hash ^ world_hash(scenario.world));
        scenario_close(&scenario);
    }
    assert_int_equal(hash, UINT64_C(0x17867c8c033d6fd6));
}

TEST(an_expedition_gives_one_hash) {
    Rules rules = rules_of_mode(MODE_EXPEDITION);
    Scenario scenario = scenario_open(rules, 2024, 0);
    world_restart(scenario.world, &rules, LESSON_DOOR);
    random_play(&scenario, MODE_EXPEDITION, 120 * SECONDS);
    assert_true(scenario.counts[EVENT_LIFE_LOST] > 0 && scenario.counts[EVENT_TOKEN] > 0);
    assert_int_equal(scenario.behaviour_hash ^ world_hash(scenario.world),
                     UINT64_C(0x61ef05c4a3d7d7e3));
    scenario_close(&scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_modes_of_1_0_played_across_the_wrap_of_the_tick_gives_one_hash),
        cmocka_unit_test(another_seed_gives_another_world_and_observing_changes_nothing),
        cmocka_unit_test(the_hash_covers_the_turn_of_the_themes_and_a_par_time_in_any_mode),
        cmocka_unit_test(party_and_hunt_give_one_hash),
        cmocka_unit_test(an_expedition_gives_one_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
