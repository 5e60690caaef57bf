#include "server/game/rule_settings.h"

#define RULE(member) SETTING_FIELD(Rules, member)

enum { MAX_SPEED = 20, MINUTE_MS = 60 * 1000 };

static const char *const maze_styles[] = {
    [MAZE_PERFECT] = "perfect", [MAZE_LOOPS] = "loops", [MAZE_BLOCKS] = "blocks", NULL};
static const char *const ways_to_collect[] = {[COLLECT_BY_ENTERING] = "entering",
                                              [COLLECT_BY_TOUCH] = "touch",
                                              [COLLECT_CHESTS] = "chests",
                                              NULL};
static const char *const fates[] = {
    [CAUGHT_OUT] = "out", [CAUGHT_FROZEN] = "frozen", [CAUGHT_NEVER] = "never", NULL};
static const char *const control_styles[] = {
    [CONTROLS_MOUSE_LOOK] = "mouse_look", [CONTROLS_CRAWLER] = "crawler", NULL};

const Setting rule_table[] = {
    {"maze", SETTING_CHOICE, RULE(maze.style), .choices = maze_styles,
     .help = "One route between any two cells, the same with half of its dead ends opened, or "
             "passages between solid blocks."},
    {"maze_side", SETTING_INT, RULE(maze.first_side), .min = 4, .max = MAZE_MAX_SIDE,
     .help = "Cells along each side of the maze at level 1."},
    {"maze_growth", SETTING_INT, RULE(maze.growth), .max = 32,
     .help = "Cells that each level adds to the side."},
    {"maze_fits_crowd", SETTING_BOOL, RULE(maze.fits_crowd),
     .help = "Multiply the maze's area by the number of active players."},
    {"gate", SETTING_BOOL, RULE(maze.has_gate),
     .help = "Open a gate between the maze and the shore."},
    {"start_ashore", SETTING_BOOL, RULE(start_ashore),
     .help = "Players who join start on the shore."},

    {"collect", SETTING_CHOICE, RULE(shared.collecting), .choices = ways_to_collect,
     .help = "Take tokens by entering their cell or by touching them, or open chests instead."},
    {"token_percent", SETTING_INT, RULE(maze.token_percent), .min = 1, .max = 90,
     .help = "The share of the cells that hold a token or a chest."},
    {"stray_percent", SETTING_INT, RULE(maze.stray_percent), .max = 50,
     .help = "With several players and only this share of the tokens left, those that are far from "
             "everyone move near the players; 0 for never."},
    {"pickup_radius", SETTING_FIXED, RULE(shared.pickup_radius), .min = 0.5, .max = 3,
     .help = "How near counts as touching a token or a chest. A cell is 6 units wide."},
    {"cells_per_marble", SETTING_INT, RULE(maze.cells_per_marble), .max = 65536,
     .help = "One marble lies in the maze for every so many cells; 0 for none."},

    {"controls", SETTING_CHOICE, RULE(shared.controls), .choices = control_styles,
     .help = "Look with the mouse, or walk and turn with the arrow keys."},
    {"walk_speed", SETTING_FIXED, RULE(shared.move.walk_speed), .min = 1, .max = MAX_SPEED,
     .help = "Walking speed, in units a second."},
    {"sprint_speed", SETTING_FIXED, RULE(shared.move.sprint_speed), .min = 1, .max = MAX_SPEED,
     .help = "Sprinting speed, in units a second."},
    {"creep_speed", SETTING_FIXED, RULE(shared.move.creep_speed), .min = 1, .max = MAX_SPEED,
     .help = "Creeping speed, in units a second."},
    // The highest jump that these two allow, 2.25 units, does not lift the eye above the walls.
    {"jump_speed", SETTING_FIXED, RULE(shared.move.jump_speed), .max = 9,
     .help = "The upward speed of a jump, in units a second; 0 for no jumping."},
    {"gravity", SETTING_FIXED, RULE(shared.move.gravity), .min = 18, .max = 100,
     .help = "Gravity, in units a second squared."},

    {"snowmen", SETTING_INT, RULE(snowmen.least), .max = 1024,
     .help = "The least number of snowmen. A maze holds at most one for every 8 cells."},
    {"cells_per_snowman", SETTING_INT, RULE(snowmen.cells_each), .max = 65536,
     .help = "One snowman roams for every so many cells, if that makes more; 0 to add none."},
    {"snowman_on_diagonal", SETTING_BOOL, RULE(snowmen.starts_on_diagonal),
     .help = "The first snowman starts on the maze's diagonal."},
    {"snowman_speed", SETTING_FIXED, RULE(snowmen.speed), .min = 0.5, .max = MAX_SPEED,
     .help = "A calm snowman's speed, in units a second."},
    {"snowman_hurried_speed", SETTING_FIXED, RULE(snowmen.hurried_speed), .min = 0.5,
     .max = MAX_SPEED, .help = "His speed when a sprint has hurried or angered him."},
    {"any_sprint_hurries", SETTING_BOOL, RULE(snowmen.hurried_by_any_sprint),
     .help = "Every snowman hurries for as long as anyone sprints, heard or not."},
    {"hearing_steps", SETTING_INT, RULE(shared.hearing_steps), .max = 12,
     .help = "A sprint angers the snowmen within so many cells along the corridors; 0 for none."},
    {"anger_ms", SETTING_INT, RULE(snowmen.anger_ms), .min = 200, .max = MINUTE_MS,
     .help = "The milliseconds of quiet after which an angry snowman calms down."},
    {"snowman_lean", SETTING_FIXED, RULE(snowmen.lean), .max = 1.4,
     .help = "How far an angry snowman leans from the corridor's middle toward his prey."},
    {"stun_ms", SETTING_INT, RULE(snowmen.stun_ms), .min = 100, .max = MINUTE_MS,
     .help = "The milliseconds for which a marble stuns a snowman."},

    {"caught", SETTING_CHOICE, RULE(shared.catching), .choices = fates,
     .help = "A caught player is out until the next level or frozen, or nobody is caught."},
    {"catch_radius", SETTING_FIXED, RULE(shared.catch_radius), .min = 0.25, .max = 2.5,
     .help = "A snowman catches within this distance. Beyond 1.4, hugging a wall is no escape."},
    {"freeze_ms", SETTING_INT, RULE(freeze_ms), .min = 1000, .max = 2 * MINUTE_MS,
     .help = "The milliseconds after which a frozen player respawns."},
    {"shield_ms", SETTING_INT, RULE(shield_ms), .max = MINUTE_MS,
     .help = "The milliseconds of safety after joining, thawing, respawning or a new level."},
    {"thaw_points", SETTING_INT, RULE(thaw_points), .max = 100,
     .help = "The points for thawing a player, once for each pair in a level."},

    {"match_levels", SETTING_INT, RULE(shared.match_levels), .max = 100,
     .help = "With several players, a podium and a new match follow this level; 0 for never."},
    {"pause_ms", SETTING_INT, RULE(pause_ms), .min = 200, .max = MINUTE_MS,
     .help = "The milliseconds between a level's end and what follows."},
    {"podium_ms", SETTING_INT, RULE(podium_ms), .min = 200, .max = 5 * MINUTE_MS,
     .help = "The milliseconds that the podium lasts."},
    {"idle_ms", SETTING_INT, RULE(idle_ms), .min = 1000, .max = 60 * MINUTE_MS,
     .help = "A player who does nothing for so many milliseconds no longer holds the others up."},
    {0},
};

Rules rules_finish(Rules given, int tick_rate, bool cheats) {
    given.shared.move.cheats = cheats;
    rules_set_tick_rate(&given, tick_rate);
    return given;
}
