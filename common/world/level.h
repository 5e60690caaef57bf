// What stays the same for a whole level. The server sends it once; clients never generate it.
#pragma once

#include "common/base/date.h"
#include "common/maze/maze.h"
#include "common/world/rules.h"

// What is new in a level, under `rules.lessons`. Each has the number of the level that brings it.
typedef enum {
    LESSON_NONE,
    LESSON_DRIFTER,
    LESSON_FENCE,
    LESSON_ICE,
    LESSON_STALKER,
    LESSON_SLEEPER,
    LESSON_TUNNEL,
    LESSON_DEEP_SNOW,
    LESSON_AMBUSHER,
    LESSON_DOOR,
    LESSON_COUNT,
} Lesson;

typedef struct {
    uint16_t serial; // Changes with every maze, and wraps.
    int32_t number;  // As shown to players, from 1.
    int32_t token_total;
    uint32_t scenery_seed; // Varies the look alone; it says nothing about the server's own seed.
    bool has_ground; // Whether the maze has any, which a client must know before it has arrived.
    bool has_way_out;
    // Whether its maze and its rules are expedition's own, so that it counts for personal bests.
    bool is_standard;
    Lesson lesson;
    Date date; // Of a daily maze.
    SharedRules rules;
    Maze maze;
} Level;
