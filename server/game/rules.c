#include "server/game/rules.h"

#include "common/base/integer.h"

enum { DEFAULT_TICK_RATE = 60 };

static Rules classic(void) {
    return (Rules){
        .shared = {.move = {.walk_speed = FIXED(4),
                            .sprint_speed = FIXED(8.6),
                            .creep_speed = FIXED(2),
                            .jump_speed = FIXED(8),
                            .gravity = FIXED(24)},
                   .collecting = COLLECT_BY_ENTERING,
                   .catching = CAUGHT_OUT,
                   .controls = CONTROLS_MOUSE_LOOK,
                   .pickup_radius = FIXED(1),
                   .catch_radius = FIXED(1.1)},
        .maze = {.style = MAZE_PERFECT, .first_side = 4, .growth = 1, .token_percent = 50},
        .snowmen = {.least = 1,
                    .starts_on_diagonal = true,
                    .hurried_by_any_sprint = true,
                    .speed = FIXED(3.333),
                    .hurried_speed = FIXED(7.167),
                    .lean = FIXED(1),
                    .anger_ms = 3000,
                    .stun_ms = 2500},
        .thaw_points = 2,
        .freeze_ms = 10000,
        .idle_ms = 20000,
        .pause_ms = 2500,
        .podium_ms = 12000,
    };
}

static Rules arena(void) {
    Rules rules = classic();
    rules.shared.move.walk_speed = FIXED(6);
    rules.shared.move.sprint_speed = FIXED(10);
    rules.shared.move.creep_speed = FIXED(3);
    rules.shared.collecting = COLLECT_BY_TOUCH;
    rules.shared.catching = CAUGHT_FROZEN;
    rules.shared.hearing_steps = 4;
    rules.shared.match_levels = 5;
    rules.maze.style = MAZE_LOOPS;
    rules.maze.fits_crowd = true;
    rules.maze.stray_percent = 10;
    rules.maze.cells_per_marble = 48;
    rules.snowmen.cells_each = 32;
    rules.snowmen.starts_on_diagonal = false;
    rules.snowmen.hurried_by_any_sprint = false;
    rules.snowmen.speed = FIXED(5);
    rules.snowmen.hurried_speed = FIXED(8.333);
    rules.shield_ms = 3000;
    return rules;
}

static Rules without_snowmen(Rules rules) {
    rules.shared.catching = CAUGHT_NEVER;
    rules.shared.match_levels = 0;
    rules.snowmen.least = 0;
    rules.snowmen.cells_each = 0;
    rules.shield_ms = 0;
    return rules;
}

static Rules crawl(void) {
    Rules rules = without_snowmen(classic());
    rules.shared.collecting = COLLECT_CHESTS;
    rules.shared.controls = CONTROLS_CRAWLER;
    rules.shared.pickup_radius = FIXED(2.5);
    rules.maze = (MazeRules){.style = MAZE_BLOCKS, .first_side = 8, .growth = 2};
    rules.maze.token_percent = 12;
    return rules;
}

static Rules sandbox(void) {
    Rules rules = without_snowmen(arena());
    rules.shared.move.cheats = true;
    rules.maze.has_gate = true;
    rules.start_ashore = true;
    return rules;
}

Rules rules_of_mode(Mode mode) {
    static Rules (*const modes[MODE_COUNT])(void) = {[MODE_CLASSIC] = classic,
                                                     [MODE_ARENA] = arena,
                                                     [MODE_CRAWL] = crawl,
                                                     [MODE_SANDBOX] = sandbox};
    Rules rules = modes[mode]();
    rules.shared.mode = mode;
    rules_set_tick_rate(&rules, DEFAULT_TICK_RATE);
    return rules;
}

void rules_set_tick_rate(Rules *rules, int tick_rate) {
    rules->shared.move.tick_rate = tick_rate;
    rules->shared.freeze_ticks = rules_ticks(rules, rules->freeze_ms);
    rules->shared.shield_ticks = rules_ticks(rules, rules->shield_ms);
}

int rules_maze_side(const Rules *rules, int level, int players) {
    int growth = rules->maze.growth * int_min(level - 1, MAZE_MAX_SIDE);
    int side = int_min(rules->maze.first_side + growth, MAZE_MAX_SIDE);
    int area = side * side * (rules->maze.fits_crowd ? players : 1);
    while (side < MAZE_MAX_SIDE && side * side < area) {
        side++;
    }
    return side;
}
