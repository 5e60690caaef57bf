// The grid. x grows to the east and z to the south; cell (0, 0) is the north-west corner.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAZE_MAX_SIDE = 256 };

typedef enum { NORTH, EAST, SOUTH, WEST } Direction;
enum { DIRECTION_COUNT = 4 };

// Negative on the shore, which lies outside the grid.
typedef struct {
    int16_t x, z;
} Cell;

// The look that a maze asks for. These values are on the wire.
typedef enum {
    MAZE_THEME_NONE, // The client chooses one by the level's number.
    MAZE_THEME_VILLAGE,
    MAZE_THEME_DUNGEON,
    MAZE_THEME_ICE_CAVE,
    MAZE_THEME_GARDEN,
    MAZE_THEME_COUNT,
} MazeTheme;

typedef struct Ground Ground; // See ground.h.

typedef struct {
    int width, height;
    // Row by row: bit `1 << Direction` is set where that side is open. Neighbours agree, no side
    // opens outward, and a solid block has none.
    uint8_t *sides;
    // Whether players can pass between the shore and MAZE_GATE_CELL through that cell's west side.
    bool has_gate;
    bool doors_swapped; // The one thing that changes during a level.
    MazeTheme theme;
    Ground *ground; // One for each cell, or NULL if the maze has only walls.
} Maze;

#define MAZE_GATE_CELL ((Cell){0, 1})

// The walkable part of the shore, in cells: flat, at height 0, along the maze's west wall.
enum { SHORE_WEST = -10, SHORE_NORTH = -3, SHORE_WIDTH = 10, SHORE_DEPTH = 9 };

// A maze with every side closed.
Maze maze_create(int width, int height);
Maze maze_copy(const Maze *maze);
void maze_destroy(Maze *maze);

// Opens the wall between a cell and its neighbour, both of which must be in the maze.
void maze_open(Maze *maze, Cell cell, Direction side);
void maze_close(Maze *maze, Cell cell, Direction side);

// The open sides of a cell outside the maze. The shore is a room whose cells open into each other.
uint8_t maze_shore_exits(const Maze *maze, Cell cell);

static inline Cell cell_at(int x, int z) {
    return (Cell){(int16_t)x, (int16_t)z};
}

static inline bool cell_equal(Cell a, Cell b) {
    return a.x == b.x && a.z == b.z;
}

static inline Cell cell_step(Cell cell, Direction way) {
    return cell_at(cell.x + (way == EAST) - (way == WEST),
                   cell.z + (way == SOUTH) - (way == NORTH));
}

static inline bool cell_is_ashore(Cell cell) {
    return cell.x >= SHORE_WEST && cell.x < SHORE_WEST + SHORE_WIDTH && cell.z >= SHORE_NORTH &&
           cell.z < SHORE_NORTH + SHORE_DEPTH;
}

static inline Direction direction_opposite(Direction way) {
    return (Direction)((way + 2) % DIRECTION_COUNT);
}

static inline bool maze_contains(const Maze *maze, Cell cell) {
    return cell.x >= 0 && cell.z >= 0 && cell.x < maze->width && cell.z < maze->height;
}

static inline int maze_index(const Maze *maze, Cell cell) {
    return cell.z * maze->width + cell.x;
}

static inline Cell maze_cell(const Maze *maze, int index) {
    return cell_at(index % maze->width, index / maze->width);
}

// Returns the cell's open sides as bits. A cell outside the maze has none.
static inline uint8_t maze_sides(const Maze *maze, Cell cell) {
    return maze_contains(maze, cell) ? maze->sides[maze_index(maze, cell)] : 0;
}

// The gate needs a test of its own, because its side counts as closed in `sides`.
static inline bool maze_is_gate(const Maze *maze, Cell cell, Direction side) {
    return maze->has_gate && side == WEST && cell_equal(cell, MAZE_GATE_CELL);
}

static inline bool maze_is_open(const Maze *maze, Cell cell, Direction side) {
    return (maze_sides(maze, cell) >> side & 1) != 0;
}

// Like maze_sides, for the whole island, where the gate joins the shore to the maze.
static inline uint8_t maze_exits(const Maze *maze, Cell cell) {
    if (!maze_contains(maze, cell)) {
        return maze_shore_exits(maze, cell);
    }
    return (uint8_t)(maze->sides[maze_index(maze, cell)] | maze_is_gate(maze, cell, WEST) << WEST);
}
