#include "common/motion/walls.h"

#include "common/motion/box.h"

#include <assert.h>
#include <stdlib.h>

enum {
    FACE = CELL_SIZE / 2 - WALL_HALF_THICKNESS, // From a cell's centre to its walls.
    SWEEP_STEP = FIXED_ONE / 4,
    ROUNDING = 8, // More than a point on a sweep's line can be off.
};

typedef uint8_t Exits(const Maze *maze, Cell cell);

// As maze_exits, without the shore's invisible bounds.
static uint8_t visible_exits(const Maze *maze, Cell cell) {
    uint8_t exits = maze_exits(maze, cell);
    if (!maze_contains(maze, cell)) {
        for (Direction side = NORTH; side <= WEST; side++) {
            exits |= (uint8_t)(!maze_contains(maze, cell_step(cell, side)) << side);
        }
    }
    return exits;
}

// Pushes a circle back from the walls of `cell`, and from the pillar that is nearest to it.
static inline Point push_into_cell(const Maze *maze, Exits *exits_of, Cell cell, Point centre,
                                   Fixed radius) {
    assert(radius > 0 && radius <= WALLS_MAX_RADIUS);
    Point middle = cell_centre(cell);
    Direction across = centre.x < middle.x ? WEST : EAST;
    Direction down = centre.z < middle.z ? NORTH : SOUTH;
    // Mirrored, so that the nearest joint is the one to the south-east.
    Point offset = {abs(centre.x - middle.x), abs(centre.z - middle.z)};
    Fixed limit = FACE - radius;
    unsigned exits = exits_of(maze, cell);
    if ((exits >> across & 1) == 0) {
        offset.x = int_min(offset.x, limit);
    }
    if ((exits >> down & 1) == 0) {
        offset.z = int_min(offset.z, limit);
    }
    if (offset.x > limit && offset.z > limit &&
        ((exits_of(maze, cell_step(cell, across)) >> down & 1) == 0 ||
         (exits_of(maze, cell_step(cell, down)) >> across & 1) == 0)) {
        Box pillar = {.low = {FACE, FACE}, .high = {CELL_SIZE - FACE, CELL_SIZE - FACE}};
        offset = box_push_out(pillar, offset, radius);
    }
    return (Point){middle.x + (across == WEST ? -offset.x : offset.x),
                   middle.z + (down == NORTH ? -offset.z : offset.z)};
}

static Cell clamp_cell(Cell cell, int west, int north, int width, int height) {
    return cell_at(int_clamp(cell.x, west, west + width - 1),
                   int_clamp(cell.z, north, north + height - 1));
}

// Blocks are never more than a few cells thick, so the search ends soon.
static Cell nearest_passage(const Maze *maze, Point point) {
    Cell start = clamp_cell(cell_of(point), 0, 0, maze->width, maze->height);
    Cell best = start;
    int64_t best_distance = INT64_MAX;
    int last_reach = int_max(maze->width, maze->height);
    for (int reach = 1; reach <= last_reach && best_distance == INT64_MAX; reach *= 2) {
        for (int z = start.z - reach; z <= start.z + reach; z++) {
            for (int x = start.x - reach; x <= start.x + reach; x++) {
                int64_t distance = point_distance_squared(point, cell_centre(cell_at(x, z)));
                if (maze_sides(maze, cell_at(x, z)) != 0 && distance < best_distance) {
                    best = cell_at(x, z);
                    best_distance = distance;
                }
            }
        }
    }
    return best;
}

// Finds the nearest walkable place to a point that is in a solid block or out of bounds.
static Point nearest_floor(const Maze *maze, Point point) {
    Cell cell = nearest_passage(maze, point);
    Cell ashore = clamp_cell(cell_of(point), SHORE_WEST, SHORE_NORTH, SHORE_WIDTH, SHORE_DEPTH);
    if (!maze_contains(maze, cell_of(point)) &&
        point_distance_squared(point, cell_centre(ashore)) <
            point_distance_squared(point, cell_centre(cell))) {
        cell = ashore;
    }
    Point middle = cell_centre(cell);
    return (Point){int_clamp(point.x, middle.x - FACE, middle.x + FACE),
                   int_clamp(point.z, middle.z - FACE, middle.z + FACE)};
}

Point walls_clear_place(const Maze *maze, Point centre, Fixed radius) {
    Cell cell = cell_of(centre);
    if (maze_sides(maze, cell) == 0 && !cell_is_ashore(cell)) {
        centre = nearest_floor(maze, centre);
        cell = cell_of(centre);
    }
    return push_into_cell(maze, maze_exits, cell, centre, radius);
}

static bool touches_wall(const Maze *maze, Point centre, Fixed radius) {
    Cell cell = cell_of(centre);
    return visible_exits(maze, cell) == 0 ||
           !point_equal(centre, push_into_cell(maze, visible_exits, cell, centre, radius));
}

// How many whole strides a circle that touches no wall can go, in any direction, before it could.
static int free_strides(Point centre, Fixed radius) {
    Point offset = point_subtract(centre, cell_centre(cell_of(centre)));
    Fixed room = FACE - radius - ROUNDING - int_max(abs(offset.x), abs(offset.z));
    return room / SWEEP_STEP;
}

Point walls_sweep(const Maze *maze, Point from, Point to, Fixed radius) {
    Point line = point_subtract(to, from);
    Fixed length = point_length(line);
    Point reached = from;
    Fixed done = 0;
    // Once a stride is blocked, ever shorter ones close in on the wall.
    for (Fixed stride = SWEEP_STEP; stride > 0 && done < length;) {
        int strides = done > 0 ? int_max(1, free_strides(reached, radius)) : 1;
        Fixed next = int_min(done + strides * stride, length);
        Point place = point_add(from, point_scale(line, next, length));
        if (touches_wall(maze, place, radius)) {
            stride /= 2;
        } else {
            reached = place;
            done = next;
        }
    }
    return reached;
}

// Whether a line between two places in the maze leaves some cell by a closed side. Most lines that
// are blocked do, and this costs a step for each cell, where a sweep takes up to 24.
static bool crosses_closed_side(const Maze *maze, Point from, Point to) {
    Cell cell = cell_of(from);
    Cell last = cell_of(to);
    if (!maze_contains(maze, cell) || !maze_contains(maze, last)) {
        return false;
    }
    Point line = point_subtract(to, from);
    while (!cell_equal(cell, last)) {
        Point corner = point_add(cell_centre(cell), (Point){(line.x < 0 ? -1 : 1) * CELL_SIZE / 2,
                                                            (line.z < 0 ? -1 : 1) * CELL_SIZE / 2});
        bool meets_x_first = (int64_t)abs(corner.x - from.x) * abs(line.z) <
                             (int64_t)abs(corner.z - from.z) * abs(line.x);
        bool goes_across = cell.z == last.z || (cell.x != last.x && meets_x_first);
        Direction way = goes_across ? (line.x < 0 ? WEST : EAST) : (line.z < 0 ? NORTH : SOUTH);
        if (!maze_is_open(maze, cell, way)) {
            return true;
        }
        cell = cell_step(cell, way);
    }
    return false;
}

bool walls_allow_sight(const Maze *maze, Point from, Point to) {
    return !crosses_closed_side(maze, from, to) && point_equal(walls_sweep(maze, from, to, 1), to);
}
