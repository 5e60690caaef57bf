// Makes the walls: first the rooms, then corridors that treat each room as one cell, then loops.
#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/maze/compose/draft.h"

#include <stdlib.h>

enum { SHORTEST_LOOP = 5 }; // In steps, round the wall that is opened.

typedef struct {
    int west, north, width, height;
} Room;

typedef struct {
    bool *is_dug; // For each cell.
    Cell *trail;
    int length;
} Digger;

static Cell mirror_of(const Draft *draft, Cell cell) {
    return draft->is_mirrored ? cell_at(draft->blueprint.maze.width - 1 - cell.x, cell.z) : cell;
}

static void open_with_mirror(Draft *draft, Cell cell, Direction side) {
    bool flips = draft->is_mirrored && (side == EAST || side == WEST);
    maze_open(&draft->blueprint.maze, cell, side);
    maze_open(&draft->blueprint.maze, mirror_of(draft, cell),
              flips ? direction_opposite(side) : side);
}

static bool is_in_room(const Draft *draft, Cell cell) {
    return ground_at(&draft->blueprint.maze, cell).area != AREA_CORRIDOR;
}

// A corridor's width must be left round it. Among solid blocks, a passage must lead to it.
static bool room_fits(const Draft *draft, Room room, bool needs_passage) {
    const Maze *maze = &draft->blueprint.maze;
    int east_limit = draft->is_mirrored ? (maze->width - 1) / 2 : maze->width;
    if (room.west + room.width > east_limit || room.north + room.height > maze->height) {
        return false;
    }
    for (int z = room.north - 1; z <= room.north + room.height; z++) {
        for (int x = room.west - 1; x <= room.west + room.width; x++) {
            if (is_in_room(draft, cell_at(x, z)) || draft_is_reserved(draft, cell_at(x, z))) {
                return false;
            }
        }
    }
    return !needs_passage || maze_sides(maze, cell_at(room.west, room.north)) != 0;
}

// A ragged room lacks its north-east and south-west corners, where no landmark stands.
static bool room_has(Room room, bool is_ragged, int x, int z) {
    bool is_cut = (x == room.width - 1 && z == 0) || (x == 0 && z == room.height - 1);
    return x < room.width && z < room.height && !(is_ragged && is_cut);
}

static void build_room(Draft *draft, Room room, int number) {
    const Layout *layout = draft->layout;
    Maze *maze = &draft->blueprint.maze;
    bool is_ragged = layout->has_ragged_rooms && room.width > 2 && room.height > 2;
    for (int index = 0; index < room.width * room.height; index++) {
        int x = index % room.width;
        int z = index / room.width;
        Cell cell = cell_at(room.west + x, room.north + z);
        if (!room_has(room, is_ragged, x, z)) {
            continue;
        }
        ground_edit(maze, cell)->area = (uint8_t)layout->area;
        if (room_has(room, is_ragged, x + 1, z)) {
            maze_open(maze, cell, EAST);
        }
        if (room_has(room, is_ragged, x, z + 1)) {
            maze_open(maze, cell, SOUTH);
        }
    }
    Cell middle = cell_at(room.west + room.width / 2 - 1, room.north + room.height / 2 - 1);
    ground_edit(maze, middle)->landmark =
        (uint8_t)layout->landmarks[number % (int)COUNT_OF(layout->landmarks)];
}

static int room_side(Draft *draft, int maze_side) {
    int side = random_between(&draft->random, draft->layout->least_room_side,
                              draft->layout->greatest_room_side);
    return int_min(side, int_max(2, maze_side / 3));
}

// The landmarks are taken in turn, so that few rooms share one.
static void build_rooms(Draft *draft, bool needs_passage) {
    const Maze *maze = &draft->blueprint.maze;
    int wanted = draft_count(draft, GROUND_ROOMS, draft->layout->cells_per_room);
    int built = 0;
    if (wanted > 0 && draft->is_mirrored) {
        int width = (maze->width >= 12 ? 4 : 2) + maze->width % 2;
        int height = maze->height >= 12 ? 4 : 2;
        build_room(draft,
                   (Room){(maze->width - width) / 2, (maze->height - height) / 2, width, height},
                   built++);
    }
    for (int i = 0; i < draft->cell_count && built < wanted; i++) {
        Room room = {.west = draft->cells[i].x, .north = draft->cells[i].z};
        room.width = room_side(draft, maze->width);
        room.height = room_side(draft, maze->height);
        if (!room_fits(draft, room, needs_passage)) {
            continue;
        }
        build_room(draft, room, built++);
        if (draft->is_mirrored) {
            room.west = maze->width - room.west - room.width;
            build_room(draft, room, built++);
        }
    }
}

static bool can_dig(const Draft *draft, const Digger *digger, Cell cell) {
    const Maze *maze = &draft->blueprint.maze;
    return maze_contains(maze, cell) && !digger->is_dug[maze_index(maze, cell)] &&
           !draft_is_reserved(draft, cell);
}

static void add_to_trail(const Draft *draft, Digger *digger, Cell cell) {
    const Maze *maze = &draft->blueprint.maze;
    digger->is_dug[maze_index(maze, cell)] = true;
    digger->is_dug[maze_index(maze, mirror_of(draft, cell))] = true;
    digger->trail[digger->length++] = cell;
}

// Entering a room enters all of it, so that corridors do not riddle its walls.
static void enter(const Draft *draft, Digger *digger, Cell cell) {
    int next = digger->length;
    for (add_to_trail(draft, digger, cell); next < digger->length; next++) {
        Cell from = digger->trail[next];
        for (Direction way = NORTH; way <= WEST; way++) {
            if (maze_is_open(&draft->blueprint.maze, from, way) &&
                can_dig(draft, digger, cell_step(from, way))) {
                add_to_trail(draft, digger, cell_step(from, way));
            }
        }
    }
}

// Goes on along `*way`, or changes it. Returns false in a dead end.
static bool choose_way(Draft *draft, const Digger *digger, Cell cell, Direction *way) {
    if (can_dig(draft, digger, cell_step(cell, *way)) &&
        random_chance(&draft->random, draft->layout->straight_percent)) {
        return true;
    }
    Direction choices[DIRECTION_COUNT];
    int count = 0;
    for (Direction side = NORTH; side <= WEST; side++) {
        if (can_dig(draft, digger, cell_step(cell, side))) {
            choices[count++] = side;
        }
    }
    *way = count > 0 ? choices[random_below(&draft->random, count)] : *way;
    return count > 0;
}

static void dig_corridors(Draft *draft) {
    Maze *maze = &draft->blueprint.maze;
    Digger digger = {.is_dug = memory_allocate(draft->cell_count, sizeof(bool)),
                     .trail = memory_allocate(draft->cell_count, sizeof(Cell))};
    Cell middle = cell_at((maze->width - 1) / 2, maze->height / 2);
    Direction way = NORTH;
    for (enter(draft, &digger, middle); digger.length > 0;) {
        Cell cell = digger.trail[digger.length - 1];
        if (choose_way(draft, &digger, cell, &way)) {
            open_with_mirror(draft, cell, way);
            enter(draft, &digger, cell_step(cell, way));
        } else {
            digger.length--;
        }
    }
    // Two halves that have no column in common are not joined yet.
    if (draft->is_mirrored && maze->width % 2 == 0) {
        maze_open(maze, middle, EAST);
    }
    free(digger.is_dug);
    free(digger.trail);
}

// A room's landmark marks the cell from which that room gets a further exit.
void carve_loops(Draft *draft) {
    for (int i = 0; i < draft->cell_count; i++) {
        Cell cell = draft->cells[i];
        int percent = draft->layout->loop_percent / (draft->is_mirrored ? 2 : 1);
        bool wants_exit =
            (draft_exit_count(draft, cell) == 1 && random_chance(&draft->random, percent)) ||
            ground_at(&draft->blueprint.maze, cell).landmark != LANDMARK_NONE;
        Direction side;
        if (wants_exit && draft_find_detour(draft, cell, SHORTEST_LOOP - 1, &side) &&
            draft_can_open(draft, mirror_of(draft, cell)) &&
            draft_can_open(draft, mirror_of(draft, cell_step(cell, side)))) {
            open_with_mirror(draft, cell, side);
        }
    }
}

void carve_passages(Draft *draft, MazeStyle style) {
    build_rooms(draft, style == MAZE_BLOCKS);
    if (style != MAZE_BLOCKS) {
        dig_corridors(draft);
    }
}
