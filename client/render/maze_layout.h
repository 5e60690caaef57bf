// The maze's geometry in world units: where walls and pillars stand, and ray casts against them.
#pragma once

#include "client/render/vectors.h"
#include "common/maze/cell_window.h"
#include "common/motion/dimensions.h"

// In world units.
#define CELL_WIDTH ((float)CELL_SIZE / FIXED_ONE)
#define WALL_TOP ((float)WALL_HEIGHT / FIXED_ONE)
#define WALL_HALF 0.6F
#define PILLAR_HALF 0.8F
#define PILLAR_TOP 5.9F  // Including the snow on it.
#define SKYLINE_TOP 8.5F // Of any gable, topiary or overhang.

// Works for any cell, including those outside the maze.
bool layout_has_wall(const Maze *maze, Cell cell, Direction side);

bool layout_is_solid(const Maze *maze, Cell cell);

// A junction is a corner where cells meet. It is given as the cell whose north-west corner it is.
bool layout_has_pillar(const Maze *maze, Cell junction);

// Whether a wall runs from the junction in that direction.
bool layout_has_arm(const Maze *maze, Cell junction, Direction way);

Cell layout_cell_of(vec3s point);

// The cell's north-west corner, at ground level.
static inline vec3s layout_corner(Cell cell) {
    return vector((float)cell.x * CELL_WIDTH, 0, (float)cell.z * CELL_WIDTH);
}

static inline vec3s layout_centre(Cell cell) {
    return glms_vec3_add(layout_corner(cell), vector(CELL_WIDTH / 2, 0, CELL_WIDTH / 2));
}

static inline vec3s layout_way(Direction way) {
    return vector((float)((way == EAST) - (way == WEST)), 0,
                  (float)((way == SOUTH) - (way == NORTH)));
}

// On the ground, and on the centre line of any wall there.
static inline vec3s layout_side_middle(Cell cell, Direction side) {
    return vector_along(layout_centre(cell), layout_way(side), CELL_WIDTH / 2);
}

// The direction after that many quarter turns clockwise.
static inline Direction layout_turn(Direction way, int quarters) {
    return (Direction)(((int)way + quarters) % DIRECTION_COUNT);
}

// Returns 0 if a wall blocks the line between two points, and 1 if it is clear. The result fades
// from 1 to 0 as the line nears a pillar, which gives soft shadows.
float layout_clearance(const Maze *maze, vec3s from, vec3s to);

// How far a horizontal ray goes before it hits a wall's face, or `limit` if that is less.
float layout_free_distance(const Maze *maze, vec3s from, vec3s way, float limit);

typedef struct {
    int count;
    Cell cells[WINDOW_SIDE * WINDOW_SIDE];
    CellWindow window; // The same cells as bits, for quick look-up.
} CellSet;

// Does nothing if the cell is in the set already, or is outside its window.
void cell_set_add(CellSet *set, Cell cell);

// Adds every neighbour of the set's cells that no wall separates from them.
void cell_set_spread(CellSet *set, const Maze *maze);
