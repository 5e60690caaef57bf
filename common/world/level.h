// What stays the same for a whole level. The server sends it once; clients never generate it.
#pragma once

#include "common/maze/maze.h"
#include "common/motion/move.h"

// A mode only names a set of rules. Nothing but labels and records may depend on it.
typedef enum { MODE_CLASSIC, MODE_ARENA, MODE_CRAWL, MODE_SANDBOX, MODE_COUNT } Mode;

typedef enum {
    COLLECT_BY_ENTERING, // A token is taken on entering its cell,
    COLLECT_BY_TOUCH,    // or within `pickup_radius` of the cell's centre.
    COLLECT_CHESTS,      // Each token is a chest entity, taken within `pickup_radius` of it.
} Collecting;

typedef enum { CAUGHT_OUT, CAUGHT_FROZEN, CAUGHT_NEVER } Catching;

typedef enum { CONTROLS_MOUSE_LOOK, CONTROLS_CRAWLER } ControlStyle;

// The rules that a client needs in order to predict, draw and play well.
typedef struct {
    MoveRules move;
    Mode mode;
    Collecting collecting;
    Catching catching;
    ControlStyle controls;
    Fixed pickup_radius, catch_radius;
    int32_t hearing_steps; // How far a sprint is heard, along corridors; 0 if it is not.
    int32_t freeze_ticks, shield_ticks;
    int32_t match_levels; // A podium follows this level; 0 for never.
} SharedRules;

typedef struct {
    uint16_t serial; // Changes with every maze, and wraps.
    int32_t number;  // As shown to players, from 1.
    int32_t token_total;
    uint32_t scenery_seed; // Varies the look alone; it says nothing about the server's own seed.
    SharedRules rules;
    Maze maze;
} Level;

// "classic" and so on, indexed by Mode and ending with NULL.
extern const char *const mode_names[MODE_COUNT + 1];
