#include "common/world/rules.h"

#include "common/base/integer.h"

#include <stddef.h>

const char *const mode_names[MODE_COUNT + 1] = {"classic", "arena", "crawl",      "sandbox",
                                                "party",   "hunt",  "expedition", NULL};

const char *const mode_titles[MODE_COUNT + 1] = {
    [MODE_CLASSIC] = "Classic",       [MODE_ARENA] = "Arena", [MODE_CRAWL] = "Crawl",
    [MODE_SANDBOX] = "Sandbox",       [MODE_PARTY] = "Party", [MODE_HUNT] = "Hunt",
    [MODE_EXPEDITION] = "Expedition",
};

void rules_set_tick_rate(Rules *rules, int tick_rate) {
    rules->shared.move.tick_rate = tick_rate;
    rules->shared.freeze_ticks = rules_ticks(rules, rules->freeze_ms);
    rules->shared.shield_ticks = rules_ticks(rules, rules->shield_ms);
}

Rules rules_finish(Rules given, int tick_rate, bool cheats) {
    given.shared.move.cheats = cheats;
    rules_set_tick_rate(&given, tick_rate);
    return given;
}

int32_t rules_cells_per_snowman(const SnowmanRules *rules, EntityKind kind) {
    const int32_t cells_each[ENTITY_KIND_COUNT] = {[ENTITY_SNOWMAN] = rules->cells_each,
                                                   [ENTITY_STALKER] = rules->cells_per_stalker,
                                                   [ENTITY_AMBUSHER] = rules->cells_per_ambusher,
                                                   [ENTITY_SLEEPER] = rules->cells_per_sleeper};
    return cells_each[kind];
}

SharedRules rules_of_level(const Rules *rules, int level) {
    SharedRules shared = rules->shared;
    Fixed room = int_max(0, shared.move.sprint_speed - shared.snowman_hurried_speed);
    int64_t growth = (int64_t)rules->snowmen.hurried_speed_growth * (level - 1);
    shared.snowman_hurried_speed += growth < room ? (Fixed)growth : room;
    return shared;
}

int rules_maze_side(const Rules *rules, int level, int players) {
    int growth = rules->maze.growth * int_min(level - 1, MAZE_MAX_SIDE);
    int side = int_min(rules->maze.first_side + growth, MAZE_MAX_SIDE);
    int group = int_max(1, rules->maze.players_per_area);
    int area = side * side * (rules->maze.fits_crowd ? (players + group - 1) / group : 1) +
               rules->maze.cells_per_player * players;
    while (side < MAZE_MAX_SIDE && side * side < area) {
        side++;
    }
    return side;
}
