// A straight line never turns back in x or in z. So whatever is in sight can be reached by a path
// that uses only two directions, and following those paths is far cheaper than casting rays.
#include "common/maze/sight.h"

#include "common/base/integer.h"
#include "common/maze/ground.h"

static void add_quadrant(CellWindow *seen, const Maze *maze, Cell from, Direction across,
                         Direction down) {
    uint32_t row = 1; // Bit n: the cell n steps across is reached.
    for (int depth = 0; row != 0 && depth <= SIGHT_RADIUS; depth++) {
        uint32_t next_row = 0;
        for (; row != 0; row &= row - 1) {
            int steps = __builtin_ctz(row);
            Cell cell = cell_at(from.x + (across == EAST ? steps : -steps), from.z);
            unsigned exits = maze_exits(maze, cell);
            window_set(seen, cell, true);
            next_row |= (exits >> down & 1) << steps;
            if (steps < SIGHT_RADIUS) {
                row |= (exits >> across & 1) << (steps + 1);
            }
        }
        row = next_row;
        from = cell_step(from, down);
    }
}

static void add_sight(CellWindow *seen, const Maze *maze, Cell from) {
    add_quadrant(seen, maze, from, EAST, NORTH);
    add_quadrant(seen, maze, from, EAST, SOUTH);
    add_quadrant(seen, maze, from, WEST, NORTH);
    add_quadrant(seen, maze, from, WEST, SOUTH);
}

CellWindow sight_from_cell(const Maze *maze, Cell from) {
    CellWindow seen = {.centre = from};
    add_sight(&seen, maze, from);
    return seen;
}

// Adds every cell that is one step from a cell of `seen`.
static void add_neighbours(CellWindow *into, const CellWindow *seen, const Maze *maze) {
    for (int row = 0; row < WINDOW_SIDE; row++) {
        into->rows[row] |= seen->rows[row];
        for (uint32_t bits = seen->rows[row]; bits != 0; bits &= bits - 1) {
            Cell cell = window_cell(seen, row, __builtin_ctz(bits));
            for (unsigned exits = maze_exits(maze, cell); exits != 0; exits &= exits - 1) {
                window_set(into, cell_step(cell, (Direction)__builtin_ctz(exits)), true);
            }
        }
    }
}

typedef struct {
    int first, last;
} Interval;

// The cells along one axis that the minimap can show. It scrolls smoothly, so that is one more at
// each end than it holds at once.
static Interval minimap_span(int cell, int maze_side) {
    int reach = MINIMAP_SIDE / 2 + 1;
    return (Interval){int_max(0, int_min(cell - reach, maze_side - MINIMAP_SIDE)),
                      int_min(maze_side - 1, int_max(cell + reach, MINIMAP_SIDE - 1))};
}

static void add_minimap(CellWindow *into, const Maze *maze, Cell from) {
    if (!maze_contains(maze, from)) {
        return;
    }
    Interval across = minimap_span(from.x, maze->width);
    Interval down = minimap_span(from.z, maze->height);
    uint32_t bits = ((2U << (across.last - across.first)) - 1)
                    << (across.first - into->centre.x + SIGHT_RADIUS);
    for (int z = down.first; z <= down.last; z++) {
        into->rows[z - into->centre.z + SIGHT_RADIUS] |= bits;
    }
}

CellWindow sight_interest(const Maze *maze, Cell from) {
    CellWindow interest = {.centre = from};
    CellWindow seen = sight_from_cell(maze, from);
    add_minimap(&interest, maze, from);
    for (unsigned exits = maze_exits(maze, from); exits != 0; exits &= exits - 1) {
        Cell next = cell_step(from, (Direction)__builtin_ctz(exits));
        // Every cell of the shore has the same cells in sight.
        if (!cell_is_ashore(from) || !cell_is_ashore(next)) {
            add_sight(&seen, maze, next);
            add_minimap(&interest, maze, next);
        }
    }
    add_neighbours(&interest, &seen, maze);
    return interest;
}

StraightView sight_longest_view(const Maze *maze, Cell from) {
    StraightView best = {NORTH, 0};
    for (Direction way = NORTH; way <= WEST; way++) {
        StraightView view = {way, 0};
        for (Cell cell = from;
             maze_is_open(maze, cell, way) &&
             !barrier_is_shut_door(ground_barrier(maze, cell, way), maze->doors_swapped);
             cell = cell_step(cell, way)) {
            view.cells++;
        }
        best = view.cells > best.cells ? view : best;
    }
    return best;
}
