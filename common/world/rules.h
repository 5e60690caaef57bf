// Every value that shapes the game. Each has a row in rule_table.c, which says what it means.
#pragma once

#include "common/maze/generate.h"
#include "common/motion/move.h"
#include "common/world/entity.h"

enum { MIN_TICK_RATE = 10, MAX_TICK_RATE = 240, MAX_LIVES = 9 };

// A mode only names a set of rule values. Nothing but labels and records may depend on it.
typedef enum {
    MODE_CLASSIC,
    MODE_ARENA,
    MODE_CRAWL,
    MODE_SANDBOX,
    MODE_PARTY,
    MODE_HUNT,
    MODE_EXPEDITION,
    MODE_COUNT,
} Mode;

// Both are indexed by Mode and end with NULL. Settings say "classic", and screens "Classic".
extern const char *const mode_names[MODE_COUNT + 1], *const mode_titles[MODE_COUNT + 1];

typedef enum {
    COLLECT_BY_ENTERING, // A token is taken on entering its cell.
    COLLECT_BY_TOUCH,    // A token is taken within `pickup_radius` of its cell's centre.
    COLLECT_CHESTS,      // Each token is a chest entity, taken within `pickup_radius` of it.
} Collecting;

typedef enum { CAUGHT_OUT, CAUGHT_FROZEN, CAUGHT_NEVER } Catching;

typedef enum { CONTROLS_MOUSE_LOOK, CONTROLS_CRAWLER } ControlStyle;

// The rules that clients are sent, because they need them to predict, draw or play well.
typedef struct {
    MoveRules move;
    Mode mode;
    Collecting collecting;
    Catching catching;
    ControlStyle controls;
    Fixed pickup_radius, catch_radius;
    int32_t hearing_steps;
    int32_t freeze_ticks, shield_ticks; // Derived by rules_set_tick_rate.
    int32_t match_levels;
    // A server of release 1.0 does not send these three, so they arrive as 0.
    Fixed snowman_speed, snowman_hurried_speed;
    bool any_sprint_hurries;
    // From version 2 of the protocol. Each is 0 where the rules do without it.
    int32_t round_ms, blizzard_ms; // A level with a clock is a round.
    int32_t snowballs;             // How many a player can hold.
    int32_t carry;                 // The greatest load.
    int32_t cells_per_gift;
    int32_t players_per_hunter;
    int32_t lives;
    bool unexplored_map;
} SharedRules;

enum { THEMES_IN_TURN = MAZE_THEME_COUNT };

typedef struct {
    MazeStyle style;
    int32_t first_side, growth, cells_per_player;
    bool fits_crowd, has_gate;
    int32_t token_percent, stray_percent;
    int32_t cells_per_marble, cells_per_bonfire;
    int32_t regrow_ms;
    int32_t start_view;
    int32_t theme; // A MazeTheme, or THEMES_IN_TURN.
    bool rooms, ice, deep_snow, fences, tunnels, doors, prizes;
    int32_t players_per_area;
    bool has_way_out;
} MazeRules;

typedef struct {
    int32_t least, cells_each;
    bool starts_on_diagonal;
    Fixed lean, hurried_speed_growth;
    int32_t anger_ms, stun_ms;
    int32_t cells_per_stalker, cells_per_ambusher, cells_per_sleeper;
    int32_t stillness_ms;
} SnowmanRules;

typedef struct {
    SharedRules shared; // It comes first, so that its fields have the same offsets in both structs.
    MazeRules maze;
    SnowmanRules snowmen;
    bool start_ashore;
    int32_t thaw_points, comet_points;
    bool has_lessons;
    int32_t par_percent;
    int32_t freeze_ms, shield_ms, idle_ms, pause_ms, podium_ms;
} Rules;

// Also derives the counts of ticks, so call it after changing `freeze_ms` or `shield_ms` too.
void rules_set_tick_rate(Rules *rules, int tick_rate);

// Completes the `rules.*` settings with the two rules that are set outside that group.
Rules rules_finish(Rules given, int tick_rate, bool cheats);

static inline int32_t rules_ticks(const Rules *rules, int32_t milliseconds) {
    return move_ticks(&rules->shared.move, milliseconds);
}

// From this load on, a player jingles unless they creep or stand still.
enum { JINGLING_LOAD = 5 };

enum { BLIZZARD_PAY_FACTOR = 2 };

// The points for banking a load outside a blizzard: 5 pay 6, and 10 pay 15.
static inline int32_t rules_pay(int32_t load) {
    return load + load * load / 20;
}

// The cells for each snowman of that kind, or 0 if their number does not depend on the maze's area.
int32_t rules_cells_per_snowman(const SnowmanRules *rules, EntityKind kind);

// What clients are sent for that level, in which the snowmen may be faster than in the first.
SharedRules rules_of_level(const Rules *rules, int level);

// The cells along each side of that level's maze, for so many active players.
int rules_maze_side(const Rules *rules, int level, int players);
