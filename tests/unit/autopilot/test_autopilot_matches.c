#include "tests/support/test.h"
#include "tests/unit/autopilot/match.h"

enum { PATIENCE_S = 900, WORST_DELAY_MS = 700 };

static MatchDef match_of(Mode mode, int players, Skill skill, int delay_ms, int seed) {
    return (MatchDef){.rules = rules_of_mode(mode),
                      .seed = (uint64_t)seed,
                      .first_level = 1,
                      .players = players,
                      .skill = skill,
                      .delay_ms = delay_ms};
}

// Returns the match's counts; its world is gone.
static Match finish(MatchDef def, int levels) {
    Match match = match_create(def);
    assert_true(match_play(&match, levels, PATIENCE_S));
    match_destroy(&match);
    return match;
}

TEST(every_skill_finishes_every_mode_on_fresh_or_old_snapshots) {
    for (Mode mode = 0; mode <= MODE_SANDBOX; mode++) {
        for (int seed = 0; seed < 2 * SKILL_COUNT; seed++) {
            finish(match_of(mode, 1, (Skill)(seed / 2), seed % 2 * WORST_DELAY_MS, seed), 3);
        }
    }
}

TEST(any_tick_rate_will_do) {
    for (int round = 0; round < 2 * (MODE_SANDBOX + 1); round++) {
        MatchDef def = match_of((Mode)(round / 2), 2, SKILL_NORMAL, WORST_DELAY_MS, round);
        rules_set_tick_rate(&def.rules, round % 2 == 0 ? 10 : 240);
        finish(def, 1);
    }
}

TEST(eight_finish_three_classic_levels_without_losing) {
    for (int seed = 0; seed < 6; seed++) {
        Match match = finish(match_of(MODE_CLASSIC, 8, SKILL_NORMAL, seed * 140, seed), 3);
        assert_int_equal(match.events[EVENT_LOST], 0);
    }
}

TEST(more_skill_is_faster_and_safer) {
    int ticks[SKILL_COUNT] = {0};
    int catches[SKILL_COUNT] = {0};
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        for (int seed = 0; seed < 10; seed++) {
            Match match = finish(match_of(MODE_ARENA, 1, skill, 100, seed), 4);
            ticks[skill] += match.tick;
            catches[skill] += match.events[EVENT_CAUGHT];
        }
    }
    assert_true(ticks[SKILL_EASY] > ticks[SKILL_NORMAL] && ticks[SKILL_NORMAL] > ticks[SKILL_HARD]);
    assert_true(catches[SKILL_EASY] > 2 * catches[SKILL_HARD]);
}

TEST(a_team_splits_up) {
    int ticks[2] = {0};
    for (int round = 0; round < 8; round++) {
        MatchDef def = match_of(MODE_CLASSIC, round % 2 == 0 ? 1 : 4, SKILL_HARD, 0, round / 2);
        def.first_level = 7;
        def.rules.shared.catching = CAUGHT_NEVER;
        ticks[round % 2] += finish(def, 1).tick;
    }
    assert_true(ticks[1] < ticks[0] / 2);
}

TEST(teammates_thaw_each_other) {
    int more_thaws = 0;
    for (int seed = 0; seed < 6; seed++) {
        Match match = finish(match_of(MODE_ARENA, 12, SKILL_EASY, 100, seed), 3);
        more_thaws += match.events[EVENT_THAW] - match.events[EVENT_RESPAWN];
    }
    assert_true(more_thaws > 0);
}

TEST(the_view_never_jumps_and_the_input_often_rests) {
    Match match = finish(match_of(MODE_ARENA, 1, SKILL_NORMAL, 100, 1), 4);
    assert_in_range(match.sharpest_turn, 1, FULL_TURN / 60);
    assert_in_range(match.input_changes, 1, match.tick * 55 / 100);
}

// This changes when the autopilot or the game does. Then run `./run bench tuning` again.
TEST(the_same_seed_gives_the_same_inputs) {
    uint64_t hash = 0;
    for (Mode mode = 0; mode <= MODE_SANDBOX; mode++) {
        for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
            hash = random_mix(hash ^ finish(match_of(mode, 4, skill, 100, 7), 2).input_hash);
        }
    }
    assert_int_equal(hash, UINT64_C(0x80033631039a9e73));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_skill_finishes_every_mode_on_fresh_or_old_snapshots),
        cmocka_unit_test(any_tick_rate_will_do),
        cmocka_unit_test(eight_finish_three_classic_levels_without_losing),
        cmocka_unit_test(more_skill_is_faster_and_safer),
        cmocka_unit_test(a_team_splits_up),
        cmocka_unit_test(teammates_thaw_each_other),
        cmocka_unit_test(the_view_never_jumps_and_the_input_often_rests),
        cmocka_unit_test(the_same_seed_gives_the_same_inputs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
