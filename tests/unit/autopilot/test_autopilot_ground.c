// Pilots on ice, at fences, in tunnels and at levers.
#include "tests/support/drawn_maze.h"
#include "tests/unit/autopilot/match.h"

static Rules peaceful_rules(void) {
    Rules rules = rules_of_mode(MODE_ARENA);
    rules.snowmen.least = rules.snowmen.cells_each = 0;
    return rules;
}

// Every skill must take the maze's token in that time, on fresh snapshots and on old ones.
static void assert_cleared_in(int seconds, EventKind by, const char *drawing) {
    Blueprint maze = drawn_maze(drawing);
    for (int i = 0; i < 2 * SKILL_COUNT; i++) {
        Match match = match_create((MatchDef){.rules = peaceful_rules(),
                                              .seed = i,
                                              .players = 1,
                                              .skill = (Skill)(i / 2),
                                              .delay_ms = i % 2 * 300,
                                              .mazes = {&maze, 1}});
        assert_true(match_play(&match, 1, seconds));
        assert_int_equal(match.events[by], 1);
        match_destroy(&match);
    }
    blueprint_destroy(&maze);
}

TEST(a_pilot_jumps_fences) {
    assert_cleared_in(5, EVENT_TOKEN,
                      "+---+---+---+\n"
                      "| @ x   x . |\n"
                      "+---+---+---+\n");
}

TEST(a_pilot_takes_a_tunnel) {
    assert_cleared_in(5, EVENT_TUNNEL,
                      "+---+---+---+---+\n"
                      "| @  1^ | .  1v |\n"
                      "+---+---+---+---+\n");
}

TEST(a_pilot_pulls_a_lever_that_saves_it_the_way_round) {
    assert_cleared_in(5, EVENT_LEVER,
                      "+---+---+---+---+---+\n"
                      "|@^L                |\n"
                      "+rrr+---+---+---+   +\n"
                      "| .                 |\n"
                      "+---+---+---+---+---+\n");
}

TEST(a_pilot_follows_a_winding_way_over_ice) {
    assert_cleared_in(12, EVENT_TOKEN,
                      "+---+---+---+---+\n"
                      "|@~   ~ | ~   ~ |\n"
                      "+---+   +   F   +\n"
                      "|###| ~   ~  .~ |\n"
                      "+---+---+---+---+\n");
}

// Returns the most seconds for which a pilot who was free to move stayed in one cell.
static int longest_stay_in_round(MatchDef def, int events[EVENT_KIND_COUNT]) {
    enum { MAX_BOTS = 8 };
    Match match = match_create(def);
    Cell cells[MAX_BOTS] = {0};
    int since[MAX_BOTS] = {0};
    int longest = 0;
    while (match.events[EVENT_ROUND_OVER] == 0) {
        match_tick(&match);
        for (int i = 0; i < match.bot_count; i++) {
            PlayerSummary bot = world_player(match.world, match.bots[i].id);
            if (bot.status != STATUS_PLAYING || !cell_equal(cell_of(bot.position), cells[i])) {
                cells[i] = cell_of(bot.position);
                since[i] = match.tick;
            }
            longest = int_max(longest, match.tick - since[i]);
        }
    }
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        events[kind] += match.events[kind];
    }
    match_destroy(&match);
    return longest / def.rules.shared.move.tick_rate;
}

TEST(no_runner_or_hunter_gets_stuck_in_any_theme) {
    int events[EVENT_KIND_COUNT] = {0};
    for (int seed = 0; seed < 24; seed++) {
        MatchDef def = {.rules = rules_of_mode(seed / 4 % 2 == 0 ? MODE_PARTY : MODE_HUNT),
                        .seed = seed,
                        .players = 6,
                        .skill = (Skill)(seed % SKILL_COUNT),
                        .delay_ms = 100};
        def.rules.maze.theme = MAZE_THEME_VILLAGE + seed % 4;
        rules_set_tick_rate(&def.rules, 30);
        assert_in_range(longest_stay_in_round(def, events), 0, 20);
    }
    assert_true(events[EVENT_LEVER] > 12 && events[EVENT_TUNNEL] > 24);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pilot_jumps_fences),
        cmocka_unit_test(a_pilot_takes_a_tunnel),
        cmocka_unit_test(a_pilot_pulls_a_lever_that_saves_it_the_way_round),
        cmocka_unit_test(a_pilot_follows_a_winding_way_over_ice),
        cmocka_unit_test(no_runner_or_hunter_gets_stuck_in_any_theme),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
