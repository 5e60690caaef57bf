// A maze while it is being composed, and the steps that compose it. Only this folder includes it.
#pragma once

#include "common/maze/compose/compose.h"
#include "common/maze/route.h"

// What makes one theme's layout differ from another's. Each `cells_per_` gives one such thing for
// every so many cells.
typedef struct {
    int straight_percent; // How often a corridor goes straight on where it could turn.
    int loop_percent;     // The share of the dead ends that are opened.
    bool is_symmetric;    // The east half mirrors the west, round a room in the middle.
    AreaKind area;
    Floor room_floor;
    int least_room_side, greatest_room_side;
    bool has_ragged_rooms;
    Landmark landmarks[4];
    int cells_per_room, cells_per_ice, cells_per_snow;
    int cells_per_fence, cells_per_tunnel, cells_per_door_pair;
} Layout;

typedef struct {
    Blueprint blueprint;
    const Layout *layout;
    unsigned grounds;
    bool has_lesson, is_mirrored;
    Random random;
    int cell_count;
    Cell *cells;       // All of them, in random order.
    RouteField *field; // It passes fences and doors, so it measures what the walls alone allow.
} Draft;

static inline bool draft_is_reserved(const Draft *draft, Cell cell) {
    return draft->has_lesson && cell.z == 0 && cell.x < LESSON_LENGTH;
}

// Whether the cell is a passage outside the lesson.
static inline bool draft_is_usable(const Draft *draft, Cell cell) {
    return maze_sides(&draft->blueprint.maze, cell) != 0 && !draft_is_reserved(draft, cell);
}

// Whether a step may give it a new exit or a fitting. A prize and its sleeper's post get neither.
bool draft_can_open(const Draft *draft, Cell cell);

static inline int draft_exit_count(const Draft *draft, Cell cell) {
    return __builtin_popcount(maze_sides(&draft->blueprint.maze, cell));
}

// How many things of a kind to make: none if that ground is not wanted, and otherwise at least one.
int draft_count(const Draft *draft, GroundKind kind, int cells_each);

// Puts `cells` in a new order, so that two steps do not favour the same cells.
void draft_shuffle(Draft *draft);

// Finds a wall of the cell that has a passage behind it which is more than `steps` steps away.
bool draft_find_detour(Draft *draft, Cell cell, int steps, Direction *side);

// The steps, in their order.
void carve_passages(Draft *draft, MazeStyle style);
void carve_loops(Draft *draft);
void lesson_lay_out(Draft *draft, unsigned lesson);
void shortcuts_add(Draft *draft);
void floors_add(Draft *draft);

// Joins that wall by a tunnel to a far cell. Returns false if none is suitable.
bool shortcuts_dig_tunnel(Draft *draft, Cell cell, Direction side);
