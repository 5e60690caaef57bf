// Every value that shapes the game. A mode is nothing but a set of these.
#pragma once

#include "common/maze/generate.h"
#include "common/world/level.h"

typedef struct {
    MazeStyle style;
    int32_t first_side, growth; // Cells along a side at level 1, and added by each level.
    bool fits_crowd;            // The area is multiplied by the number of active players.
    bool has_gate;
    int32_t token_percent;    // Of the cells that can be walked in.
    int32_t stray_percent;    // Of the tokens: these last ones come to a crowd. See strays.h.
    int32_t cells_per_marble; // 0 for none.
} MazeRules;

typedef struct {
    int32_t least;              // However small the maze.
    int32_t cells_each;         // 0 for no more than `least`.
    bool starts_on_diagonal;    // The first of them.
    bool hurried_by_any_sprint; // Heard or not. That alone does not make them angry.
    Fixed speed, hurried_speed; // Per second.
    Fixed lean;                 // How far an angry one reaches from the centre line.
    int32_t anger_ms, stun_ms;
} SnowmanRules;

typedef struct {
    SharedRules shared; // Its counts of ticks come from rules_set_tick_rate.
    MazeRules maze;
    SnowmanRules snowmen;
    bool start_ashore;
    int32_t thaw_points;
    int32_t freeze_ms, shield_ms;
    int32_t idle_ms; // A player who does nothing for this long holds nobody up.
    int32_t pause_ms, podium_ms;
} Rules;

// A mode's own values, at 60 ticks a second.
Rules rules_of_mode(Mode mode);

// Derives the counts of ticks. Call it after changing `freeze_ms` or `shield_ms` too.
void rules_set_tick_rate(Rules *rules, int tick_rate);

// Rounded up, so that nothing that takes time takes no ticks.
static inline int32_t rules_ticks(const Rules *rules, int32_t milliseconds) {
    return (int32_t)(((int64_t)milliseconds * rules->shared.move.tick_rate + 999) / 1000);
}

// The cells along each side of that level's maze, for so many active players.
int rules_maze_side(const Rules *rules, int level, int players);
