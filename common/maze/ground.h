// What a maze has besides its walls: floors, rooms, landmarks, fences, doors, levers and tunnels.
// None of it blocks sight or sound, so a side with a fence or a door is open in `Maze.sides`, and
// the side that holds a lever or a tunnel's mouth is a wall there.
#pragma once

#include "common/maze/maze.h"

#include <stddef.h>

// The values of these five are on the wire.
typedef enum { FLOOR_PLAIN, FLOOR_ICE, FLOOR_DEEP_SNOW, FLOOR_COUNT } Floor;

// This changes only the look. A room is one because its cells have no walls between them.
typedef enum { AREA_CORRIDOR, AREA_ROOM, AREA_PLAZA, AREA_COUNT } AreaKind;

typedef enum {
    LANDMARK_NONE,
    LANDMARK_FOUNTAIN,
    LANDMARK_FIR,
    LANDMARK_CLOCK_TOWER,
    LANDMARK_STATUE,
    LANDMARK_SPIRE,
    LANDMARK_WINDMILL,
    LANDMARK_WELL,
    LANDMARK_LAMP_POST,
    LANDMARK_COUNT,
} Landmark;

typedef enum {
    BARRIER_NONE,
    BARRIER_FENCE,
    BARRIER_RED_DOOR,  // Shut when a level begins.
    BARRIER_BLUE_DOOR, // Open when a level begins. Any lever swaps all the doors.
} Barrier;

typedef enum { FITTING_NONE, FITTING_LEVER, FITTING_TUNNEL, FITTING_COUNT } Fitting;

// The ground of one cell. Zeroed, it is a plain corridor.
struct Ground {
    uint8_t floor, area;
    uint8_t landmark;    // It stands on the joint at the cell's south-east corner.
    uint8_t east, south; // The Barrier on each of those sides.
    uint8_t fitting;
    uint8_t fitting_side; // The Direction of the wall that holds the fitting.
    // Where a tunnel comes out. The mouth there is in the opposite wall, so that nobody is turned
    // round by going through.
    Cell far_end;
};

// Whom a way must let through.
typedef enum {
    TRAVELLER_RUNNER,  // Jumps fences and takes tunnels. So does a small hunter.
    TRAVELLER_HUNTER,  // Takes tunnels.
    TRAVELLER_SNOWMAN, // Does neither.
    TRAVELLER_SOUND,   // Is stopped only by walls, and takes no tunnel.
} Traveller;

// Returns plain ground for a cell outside the maze, and for a maze without any.
static inline Ground ground_at(const Maze *maze, Cell cell) {
    return maze->ground != NULL && maze_contains(maze, cell) ? maze->ground[maze_index(maze, cell)]
                                                             : (Ground){0};
}

// The ground of a cell in the maze, for changing it. From then on the maze has ground.
Ground *ground_edit(Maze *maze, Cell cell);

bool ground_equal(Ground a, Ground b);

Barrier ground_barrier(const Maze *maze, Cell cell, Direction side);

// Opens the wall between two cells of the maze, and puts the barrier there.
void ground_put_barrier(Maze *maze, Cell cell, Direction side, Barrier barrier);

static inline bool barrier_is_shut_door(Barrier barrier, bool doors_swapped) {
    return barrier == (doors_swapped ? BARRIER_BLUE_DOOR : BARRIER_RED_DOOR);
}

// Puts one mouth in that wall of `from`, and the other in the opposite wall of `to`.
void ground_put_tunnel(Maze *maze, Cell from, Direction side, Cell to);

static inline bool ground_has_tunnel(const Maze *maze, Cell cell, Direction side) {
    Ground ground = ground_at(maze, cell);
    return ground.fitting == FITTING_TUNNEL && ground.fitting_side == side;
}

// Whether no wall meets the joint at the cell's south-east corner. No pillar stands there.
bool ground_joint_is_free(const Maze *maze, Cell cell);

// Like maze_sides, for the ways that this traveller can take while the doors are as they are.
uint8_t ground_ways(const Maze *maze, Cell cell, Traveller traveller);

// Like cell_step, but through a tunnel if that side has one.
static inline Cell ground_step(const Maze *maze, Cell cell, Direction way) {
    return ground_has_tunnel(maze, cell, way) ? ground_at(maze, cell).far_end
                                              : cell_step(cell, way);
}

// Looks for ground that does not fit the walls, such as a lever with no wall to hold it. Returns
// NULL, or a sentence that says what is wrong with the cell `*where`.
const char *ground_find_fault(const Maze *maze, Cell *where);
