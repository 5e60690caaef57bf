#include "common/world/rule_table.h"

#include "common/base/integer.h"

#include <assert.h>

// The values after the member are for classic, arena, crawl, sandbox, party, hunt and
// expedition, in that order.
#define RULE(member, ...)                                                                          \
    SETTING_FIELD(Rules, member), .extra = (&(const RuleTraits){.modes = __VA_ARGS__})
#define ALWAYS(value)                                                                              \
    { value, value, value, value, value, value, value }
// A rule of the modes with rounds has a value for party and one for hunt, and is off in the others.
#define ROUNDS_RULE(member, party, hunt, ...)                                                      \
    RULE(member, {[MODE_PARTY] = (party), [MODE_HUNT] = (hunt)}, .protocol_version = 2, __VA_ARGS__)
#define EXPEDITION_RULE(member, value, ...)                                                        \
    RULE(member, {[MODE_EXPEDITION] = (value)}, .protocol_version = 2, __VA_ARGS__)
// A rule for generated mazes has one value in party, hunt and expedition.
#define GROUND_RULE(member, value)                                                                 \
    RULE(member, {[MODE_PARTY] = (value), [MODE_HUNT] = (value), [MODE_EXPEDITION] = (value)},     \
         .protocol_version = 2)
#define SENT_AS(member) .wire_offset = offsetof(SharedRules, member)

static_assert(MODE_COUNT == 7, "ALWAYS and the rows need a value for each mode");

enum { MAX_SPEED = 20, MINUTE_MS = 60 * 1000, USUAL_WIRE_MAX = 1 << 20 };

static const char *const maze_styles[] = {
    [MAZE_PERFECT] = "perfect", [MAZE_LOOPS] = "loops", [MAZE_BLOCKS] = "blocks", NULL};
static const char *const maze_themes[] = {[MAZE_THEME_NONE] = "none",
                                          [MAZE_THEME_VILLAGE] = "village",
                                          [MAZE_THEME_DUNGEON] = "dungeon",
                                          [MAZE_THEME_ICE_CAVE] = "ice_cave",
                                          [MAZE_THEME_GARDEN] = "garden",
                                          [THEMES_IN_TURN] = "in_turn",
                                          NULL};
static const char *const ways_to_collect[] = {[COLLECT_BY_ENTERING] = "entering",
                                              [COLLECT_BY_TOUCH] = "touch",
                                              [COLLECT_CHESTS] = "chests",
                                              NULL};
static const char *const ways_to_be_caught[] = {
    [CAUGHT_OUT] = "out", [CAUGHT_FROZEN] = "frozen", [CAUGHT_NEVER] = "never", NULL};
static const char *const control_styles[] = {
    [CONTROLS_MOUSE_LOOK] = "mouse_look", [CONTROLS_CRAWLER] = "crawler", NULL};

// Add rows at the end: the key of a leaderboard for changed rules depends on their order.
const Setting rule_table[] = {
    {"tick_rate", SETTING_INT,
     RULE(shared.move.tick_rate, ALWAYS(60), .wire_place = 1, .wire_min = MIN_TICK_RATE,
          .wire_max = MAX_TICK_RATE)},
    {"cheats", SETTING_BOOL,
     RULE(shared.move.cheats, {false, false, false, true, false, false, false}, .wire_place = 7)},
    {"mode", SETTING_CHOICE,
     RULE(shared.mode,
          {MODE_CLASSIC, MODE_ARENA, MODE_CRAWL, MODE_SANDBOX, MODE_PARTY, MODE_HUNT,
           MODE_EXPEDITION},
          .wire_place = 8),
     .choices = mode_names},

    {"maze", SETTING_CHOICE,
     RULE(maze.style,
          {MAZE_PERFECT, MAZE_LOOPS, MAZE_BLOCKS, MAZE_LOOPS, MAZE_LOOPS, MAZE_LOOPS, MAZE_LOOPS}),
     .choices = maze_styles,
     .help = "One route between any two cells, the same with half of its dead ends opened, or "
             "passages between solid blocks."},
    {"maze_side", SETTING_INT, RULE(maze.first_side, {4, 4, 8, 4, 5, 14, 6}), .min = 4,
     .max = MAZE_MAX_SIDE, .help = "Cells along each side of the maze at level 1."},
    {"maze_growth", SETTING_INT, RULE(maze.growth, {1, 1, 2, 1, 0, 0, 1}), .max = 32,
     .help = "Cells that each level adds to the side."},
    {"maze_fits_crowd", SETTING_BOOL,
     RULE(maze.fits_crowd, {false, true, false, true, true, false, true}),
     .help = "Multiply the maze's area by the number of active players."},
    {"gate", SETTING_BOOL, RULE(maze.has_gate, {false, false, false, true, false, false, false}),
     .help = "Open a gate between the maze and the shore."},
    {"start_ashore", SETTING_BOOL,
     RULE(start_ashore, {false, false, false, true, false, false, false}),
     .help = "Players who join start on the shore."},

    {"collect", SETTING_CHOICE,
     RULE(shared.collecting,
          {COLLECT_BY_ENTERING, COLLECT_BY_TOUCH, COLLECT_CHESTS, COLLECT_BY_TOUCH,
           COLLECT_BY_TOUCH, COLLECT_BY_TOUCH, COLLECT_BY_TOUCH},
          .wire_place = 9),
     .choices = ways_to_collect,
     .help = "Take tokens by entering their cell or by touching them, or open chests instead."},
    {"token_percent", SETTING_INT, RULE(maze.token_percent, {50, 50, 12, 50, 50, 50, 15}), .min = 1,
     .max = 90, .help = "The share of the cells that hold a token or a chest."},
    {"stray_percent", SETTING_INT, RULE(maze.stray_percent, {0, 10, 0, 10, 0, 0, 0}), .max = 50,
     .help = "With several players and only this share of the tokens left, those that are far from "
             "everyone move near the players; 0 for never."},
    // A token and an avatar overlap up to 1.35 apart, and a wall holds a player 1.4 from the token.
    {"pickup_radius", SETTING_FIXED,
     RULE(shared.pickup_radius, {1.375, 1.375, 2.5, 1.375, 1.375, 1.375, 1.375}, .wire_place = 12),
     .min = 0.5, .max = 3,
     .help = "How near counts as touching a token or a chest. A cell is 6 units wide."},
    {"cells_per_marble", SETTING_INT, RULE(maze.cells_per_marble, {0, 48, 0, 48, 0, 0, 0}),
     .max = 65536, .help = "One marble lies in the maze for every so many cells; 0 for none."},

    {"controls", SETTING_CHOICE,
     RULE(shared.controls, {[MODE_CRAWL] = CONTROLS_CRAWLER}, .wire_place = 11),
     .choices = control_styles,
     .help = "Look with the mouse, or walk and turn with the arrow keys."},
    {"walk_speed", SETTING_FIXED,
     RULE(shared.move.walk_speed, {4, 6, 4, 6, 6, 6, 6}, .wire_place = 2), .min = 1,
     .max = MAX_SPEED, .help = "Walking speed, in units a second."},
    {"sprint_speed", SETTING_FIXED,
     RULE(shared.move.sprint_speed, {8.6, 10, 8.6, 10, 10, 8, 10}, .wire_place = 3), .min = 1,
     .max = MAX_SPEED, .help = "Sprinting speed, in units a second."},
    {"creep_speed", SETTING_FIXED,
     RULE(shared.move.creep_speed, {2, 3, 2, 3, 3, 3, 3}, .wire_place = 4), .min = 1,
     .max = MAX_SPEED, .help = "Creeping speed, in units a second."},
    // The highest jump that these two allow, 2.25 units, does not lift the eye above the walls.
    {"jump_speed", SETTING_FIXED, RULE(shared.move.jump_speed, ALWAYS(8), .wire_place = 5),
     .max = 9, .help = "The upward speed of a jump, in units a second; 0 for no jumping."},
    {"gravity", SETTING_FIXED, RULE(shared.move.gravity, ALWAYS(24), .wire_place = 6), .min = 18,
     .max = 100, .help = "Gravity, in units a second squared."},

    {"snowmen", SETTING_INT, RULE(snowmen.least, {1, 1, 0, 0, 1, 0, 3}), .max = 1024,
     .help = "The least number of snowmen. A maze holds at most one for every 8 cells."},
    {"cells_per_snowman", SETTING_INT, RULE(snowmen.cells_each, {0, 32, 0, 0, 48, 0, 37}),
     .max = 65536,
     .help = "One snowman roams for every so many cells, if that makes more; 0 to add none."},
    {"snowman_on_diagonal", SETTING_BOOL,
     RULE(snowmen.starts_on_diagonal, {true, false, true, false, false, false, false}),
     .help = "The first snowman starts on the maze's diagonal."},
    {"snowman_speed", SETTING_FIXED,
     RULE(shared.snowman_speed, {3.333, 5, 3.333, 5, 5, 5, 4.25}, .wire_place = 18), .min = 0.5,
     .max = MAX_SPEED, .help = "A calm snowman's speed, in units a second."},
    {"snowman_hurried_speed", SETTING_FIXED,
     RULE(shared.snowman_hurried_speed, {7.167, 8.333, 7.167, 8.333, 8.333, 8.333, 4.25},
          .wire_place = 19),
     .min = 0.5, .max = MAX_SPEED, .help = "His speed when a sprint has hurried or angered him."},
    {"any_sprint_hurries", SETTING_BOOL,
     RULE(shared.any_sprint_hurries, {true, false, true, false, false, false, false},
          .wire_place = 20),
     .help = "Every snowman hurries for as long as anyone sprints, heard or not."},
    {"hearing_steps", SETTING_INT,
     RULE(shared.hearing_steps, {0, 4, 0, 4, 3, 0, 3}, .wire_place = 14,
          .wire_max = MAZE_MAX_SIDE * MAZE_MAX_SIDE),
     .max = 12,
     .help = "A sprint angers the snowmen within so many cells along the corridors; 0 for none."},
    {"anger_ms", SETTING_INT, RULE(snowmen.anger_ms, ALWAYS(3000)), .min = 200, .max = MINUTE_MS,
     .help = "The milliseconds of quiet after which an angry snowman calms down."},
    {"snowman_lean", SETTING_FIXED, RULE(snowmen.lean, ALWAYS(1)), .max = 1.4,
     .help = "How far an angry snowman leans from the corridor's middle toward his prey."},
    {"stun_ms", SETTING_INT, RULE(snowmen.stun_ms, ALWAYS(2500)), .min = 100, .max = MINUTE_MS,
     .help = "The milliseconds for which a marble stuns a snowman."},

    {"caught", SETTING_CHOICE,
     RULE(shared.catching,
          {CAUGHT_OUT, CAUGHT_FROZEN, CAUGHT_NEVER, CAUGHT_NEVER, CAUGHT_FROZEN, CAUGHT_FROZEN,
           CAUGHT_FROZEN},
          .wire_place = 10),
     .choices = ways_to_be_caught,
     .help = "A caught player is out until the next level or frozen, or nobody is caught."},
    {"catch_radius", SETTING_FIXED, RULE(shared.catch_radius, ALWAYS(1.1), .wire_place = 13),
     .min = 0.25, .max = 2.5,
     .help = "A snowman catches within this distance. Beyond 1.4, hugging a wall is no escape."},
    {"freeze_ms", SETTING_INT,
     RULE(freeze_ms, {10000, 10000, 10000, 10000, 4000, 4000, 15000}, .wire_place = 15,
          SENT_AS(freeze_ticks)),
     .min = 1000, .max = 2 * MINUTE_MS,
     .help = "The milliseconds after which a frozen player respawns."},
    {"shield_ms", SETTING_INT,
     RULE(shield_ms, {0, 3000, 0, 0, 3000, 3000, 3000}, .wire_place = 16, SENT_AS(shield_ticks)),
     .max = MINUTE_MS,
     .help = "The milliseconds of safety after joining, thawing, respawning or a new level."},
    {"thaw_points", SETTING_INT, RULE(thaw_points, ALWAYS(2)), .max = 100,
     .help = "The points for thawing a player, once for each pair in a level."},

    {"match_levels", SETTING_INT,
     RULE(shared.match_levels, {0, 5, 0, 0, 3, 4, 0}, .wire_place = 17), .max = 100,
     .help = "With several players, a podium and a new match follow this level; 0 for never."},
    {"pause_ms", SETTING_INT, RULE(pause_ms, {2500, 2500, 2500, 2500, 7000, 7000, 5000}),
     .min = 200, .max = MINUTE_MS,
     .help = "The milliseconds between a level's end and what follows."},
    {"podium_ms", SETTING_INT, RULE(podium_ms, {12000, 12000, 12000, 12000, 18000, 18000, 20000}),
     .min = 200, .max = 5 * MINUTE_MS,
     .help = "The milliseconds that the podium lasts, or the results of a run on lives."},
    {"idle_ms", SETTING_INT, RULE(idle_ms, ALWAYS(20000)), .min = 1000, .max = 60 * MINUTE_MS,
     .help = "A player who does nothing for so many milliseconds no longer holds the others up."},

    {"round_ms", SETTING_INT, ROUNDS_RULE(shared.round_ms, 150000, 90000, .wire_place = 21),
     .max = 15 * MINUTE_MS,
     .help = "A level is a round that ends after so many milliseconds; 0 for no clock."},
    {"blizzard_ms", SETTING_INT, ROUNDS_RULE(shared.blizzard_ms, 30000, 0, .wire_place = 22),
     .max = 15 * MINUTE_MS,
     .help =
         "For a round's last so many milliseconds, tokens pay double and every snowman is angry."},
    {"snowballs", SETTING_INT, ROUNDS_RULE(shared.snowballs, 3, 1, .wire_place = 23), .max = 9,
     .help = "How many snowballs a player can hold; 0 for none."},
    {"carry", SETTING_INT, ROUNDS_RULE(shared.carry, 10, 0, .wire_place = 24), .max = 20,
     .help =
         "Players carry up to so many tokens, which score only at a bonfire; 0 to score at once."},
    {"cells_per_bonfire", SETTING_INT, ROUNDS_RULE(maze.cells_per_bonfire, 48, 0, ), .max = 65536,
     .help =
         "Where tokens are carried, one bonfire burns for every so many cells; 0 for only one."},
    {"regrow_ms", SETTING_INT, ROUNDS_RULE(maze.regrow_ms, 15000, 20000, ), .max = 15 * MINUTE_MS,
     .help = "In a round, a token grows back after so many milliseconds; 0 for never."},
    {"cells_per_gift", SETTING_INT, ROUNDS_RULE(shared.cells_per_gift, 32, 0, .wire_place = 25),
     .max = 65536, .help = "One gift box stands in the maze for every so many cells; 0 for none."},
    {"cells_per_stalker", SETTING_INT,
     RULE(snowmen.cells_per_stalker, {[MODE_PARTY] = 96, [MODE_EXPEDITION] = 200},
          .protocol_version = 2),
     .max = 65536, .help = "One snowman for every so many cells follows whom he sees; 0 for none."},
    {"cells_per_ambusher", SETTING_INT,
     RULE(snowmen.cells_per_ambusher, {[MODE_PARTY] = 96, [MODE_EXPEDITION] = 130},
          .protocol_version = 2),
     .max = 65536,
     .help = "One snowman for every so many cells heads for where a player is going; 0 for none."},
    {"cells_per_sleeper", SETTING_INT,
     RULE(snowmen.cells_per_sleeper, {[MODE_PARTY] = 96, [MODE_EXPEDITION] = 200},
          .protocol_version = 2),
     .max = 65536,
     .help = "One snowman for every so many cells sleeps in front of a prize; 0 for none."},
    {"stillness_ms", SETTING_INT, ROUNDS_RULE(snowmen.stillness_ms, 6000, 6000, ), .max = MINUTE_MS,
     .help = "Staying in one place outside the firelight for so many milliseconds draws a snowman; "
             "0 for never."},
    {"players_per_hunter", SETTING_INT,
     ROUNDS_RULE(shared.players_per_hunter, 0, 4, .wire_place = 26), .max = 4000,
     .help = "One player in every so many is a snowman, and the caught join them; 0 for none."},
    {"hunter_speed", SETTING_FIXED,
     ROUNDS_RULE(shared.move.hunter_speed, 0, 8.1875, .wire_place = 27), .max = MAX_SPEED,
     .help = "The speed of a player who is a snowman, in units a second; 0 for that of a sprint."},
    {"cells_per_player", SETTING_INT, RULE(maze.cells_per_player, {[MODE_HUNT] = 3}), .max = 1024,
     .help = "Cells that each active player adds to the maze's area."},

    {"theme", SETTING_CHOICE, GROUND_RULE(maze.theme, THEMES_IN_TURN), .choices = maze_themes,
     .help = "The look of a generated maze and the character of its layout, or each of the four in "
             "turn. With none, clients choose a look by the level."},
    {"rooms", SETTING_BOOL, GROUND_RULE(maze.rooms, true),
     .help = "Generated mazes have rooms and plazas, each with a landmark."},
    {"ice", SETTING_BOOL, GROUND_RULE(maze.ice, true),
     .help = "Generated mazes have floors of ice, on which players are slow to turn and to stop."},
    {"deep_snow", SETTING_BOOL, GROUND_RULE(maze.deep_snow, true),
     .help = "Generated mazes have deep snow, which slows runners and shows their footprints."},
    {"fences", SETTING_BOOL, GROUND_RULE(maze.fences, true),
     .help = "Generated mazes have low fences, which a runner can jump and a snowman cannot pass."},
    {"tunnels", SETTING_BOOL, GROUND_RULE(maze.tunnels, true),
     .help = "Generated mazes have tunnels, which take a player to a far place at once."},
    {"doors", SETTING_BOOL, GROUND_RULE(maze.doors, true),
     .help = "Generated mazes have red and blue doors, and levers that swap which are open."},
    {"prizes", SETTING_BOOL, GROUND_RULE(maze.prizes, true),
     .help = "Generated mazes have heaps of tokens at the ends of their longest dead ends."},

    {"players_per_area", SETTING_INT, RULE(maze.players_per_area, {[MODE_EXPEDITION] = 4}),
     .max = 64, .help = "Under maze_fits_crowd, so many players count as one; 0 is the same as 1."},
    {"lives", SETTING_INT,
     EXPEDITION_RULE(shared.lives, 3, .wire_place = 28, .wire_max = MAX_LIVES), .max = MAX_LIVES,
     .help = "Each player's lives for a run. A catch costs one, unless somebody thaws them; 0 to "
             "count none."},
    {"unexplored_map", SETTING_BOOL, EXPEDITION_RULE(shared.unexplored_map, true, .wire_place = 29),
     .help = "The maps show only what the player has seen, and never a snowman."},
    {"way_out", SETTING_BOOL, EXPEDITION_RULE(maze.has_way_out, true, ),
     .help = "Everyone starts together, and a level with no clock ends at a way out that opens "
             "when the tokens are in."},
    {"lessons", SETTING_BOOL, EXPEDITION_RULE(has_lessons, true, ),
     .help =
         "The kinds of snowman and of ground come in one at a time, each with a level of its own."},
    {"par_percent", SETTING_INT, EXPEDITION_RULE(par_percent, 150, ), .max = 1000,
     .help = "The time for a gold medal, as a share of a walk to every token and on to the way "
             "out; 0 for no medals."},
    {"start_view", SETTING_INT, RULE(maze.start_view, ALWAYS(2)), .max = 8,
     .help =
         "Players start where they can look down so many cells of corridor, if the maze has such "
         "a place; 0 for anywhere."},
    {"hurried_speed_growth", SETTING_FIXED,
     RULE(snowmen.hurried_speed_growth, {[MODE_EXPEDITION] = 0.375}), .max = 2,
     .help = "What each level adds to snowman_hurried_speed, up to the speed of a sprint."},

    {"comet_points", SETTING_INT, ROUNDS_RULE(comet_points, 5, 0, ), .max = 20,
     .help = "In a round where tokens are carried, a comet falls that pays so many points for each "
             "player, up to 12 players; 0 for no comet."},
    {0},
};

// A rule is a bool, or else 32 bits wide.
static int32_t load(const Setting *row, const void *field) {
    return row->type == SETTING_BOOL ? *(const bool *)field : *(const int32_t *)field;
}

static void store_value_of_mode(const Setting *row, Mode mode, void *field) {
    double value = rule_traits(row)->modes[mode];
    if (row->type == SETTING_BOOL) {
        *(bool *)field = value != 0;
    } else {
        *(int32_t *)field = row->type == SETTING_FIXED ? FIXED(value) : (int32_t)value;
    }
}

int32_t rule_value(const Setting *row, const Rules *rules) {
    return load(row, (const char *)rules + row->offset);
}

Rules rules_of_mode(Mode mode) {
    Rules rules = {0};
    for (const Setting *row = rule_table; row->name != NULL; row++) {
        store_value_of_mode(row, mode, (char *)&rules + row->offset);
    }
    rules_set_tick_rate(&rules, rules.shared.move.tick_rate);
    return rules;
}

int rule_table_least_version(const Setting *table, const Rules *rules) {
    int version = 1;
    for (const Setting *row = table; row->name != NULL; row++) {
        if (rule_value(row, rules) != 0) {
            version = int_max(version, rule_traits(row)->protocol_version);
        }
    }
    return version;
}

bool rules_are_standard(const Rules *rules) {
    Rules standard = rules_of_mode(rules->shared.mode);
    rules_set_tick_rate(&standard, rules->shared.move.tick_rate);
    for (const Setting *row = rule_table; row->name != NULL; row++) {
        if (rule_value(row, rules) != rule_value(row, &standard)) {
            return false;
        }
    }
    return true;
}

int rules_least_protocol_version(const Rules *rules) {
    return rule_table_least_version(rule_table, rules);
}

static bool is_known_choice(const Setting *row, int32_t value) {
    int count = 0;
    while (row->choices[count] != NULL) {
        count++;
    }
    return value >= 0 && value < count;
}

static bool accept_rule(const Setting *row, void *field) {
    const RuleTraits *traits = rule_traits(row);
    if (row->type == SETTING_CHOICE && !is_known_choice(row, load(row, field))) {
        store_value_of_mode(row, MODE_ARENA, field);
    }
    int32_t value = load(row, field);
    return value >= traits->wire_min &&
           value <= (traits->wire_max != 0 ? traits->wire_max : USUAL_WIRE_MAX);
}

SharedRules rules_complete(SharedRules received) {
    if (received.snowman_speed == 0) {
        SharedRules usual = rules_of_mode(received.mode).shared;
        received.snowman_speed = usual.snowman_speed;
        received.snowman_hurried_speed = usual.snowman_hurried_speed;
        received.any_sprint_hurries = usual.any_sprint_hurries;
    }
    return received;
}

bool rules_accept(SharedRules *received) {
    for (const Setting *row = rule_table; row->name != NULL; row++) {
        if (rule_traits(row)->wire_place != 0 &&
            !accept_rule(row, (char *)received + rule_wire_offset(row))) {
            return false;
        }
    }
    return true;
}
