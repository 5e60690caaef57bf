// Generates mazes that have ground, with a different layout for each theme.
//
// Every passage can be reached from every other in both states of the doors, even by a snowman.
// Fences, doors and tunnels are therefore shortcuts, and never the only way.
#pragma once

#include "common/maze/blueprint.h"
#include "common/maze/generate.h"

typedef enum {
    GROUND_ROOMS = 1 << 0, // With their landmarks.
    GROUND_ICE = 1 << 1,
    GROUND_DEEP_SNOW = 1 << 2,
    GROUND_FENCES = 1 << 3,
    GROUND_TUNNELS = 1 << 4,
    GROUND_DOORS = 1 << 5, // With their levers.
    GROUND_ALL = (1 << 6) - 1,
} GroundKind;

typedef struct {
    uint64_t seed;
    int width, height; // Each is from 4 to MAZE_MAX_SIDE.
    MazeStyle style;
    MazeTheme theme;  // MAZE_THEME_NONE is laid out as a village is.
    unsigned grounds; // GroundKind bits. A small maze may have no room for some of them.
    bool has_prizes;
    bool has_way_out; // It then has one start too, far from the way out.
    // One GroundKind other than rooms, LESSON_OF_NO_GROUND, or 0 for no lesson. If
    // compose_has_lesson, the start faces a corridor that is laid out to show what that ground
    // does.
    unsigned lesson;
} ComposeDef;

// A lesson's corridor takes so many cells of the north row, from the start in the west corner. Its
// fence, door or tunnel is in the east side of the second.
enum { LESSON_LENGTH = 5, LESSON_OF_NO_GROUND = GROUND_ALL + 1 };

static inline bool compose_has_lesson(const ComposeDef *def) {
    return def->lesson != 0 && def->has_way_out && def->style != MAZE_BLOCKS &&
           def->width > LESSON_LENGTH && def->height > LESSON_LENGTH;
}

Blueprint maze_compose(const ComposeDef *def);
