#include "client/view/ground_colours.h"

#include "common/base/integer.h"
#include "common/base/memory.h"

// A tunnel begins at the first of its mouths, row by row. This counts in a range of cells' indices.
static int count_beginnings(const Maze *maze, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) {
        const Ground *ground = &maze->ground[i];
        count += ground->fitting == FITTING_TUNNEL && maze_index(maze, ground->far_end) > i;
    }
    return count;
}

uint32_t tunnel_colour(TunnelCounts *counts, const Maze *maze, Cell mouth) {
    static const uint32_t colours[] = {0x40f060, 0xff50e0, 0xff8820, 0x30e8ff,
                                       0x9860ff, 0xffffff, 0xd0ff30, 0xff9ca8};
    int first = int_min(maze_index(maze, mouth), maze_index(maze, ground_at(maze, mouth).far_end));
    int row = first / maze->width;
    for (; counts->last_row < row; counts->last_row++) {
        int start = counts->last_row * maze->width;
        counts->above[counts->last_row + 1] =
            counts->above[counts->last_row] + count_beginnings(maze, start, start + maze->width);
    }
    int earlier = counts->above[row] + count_beginnings(maze, row * maze->width, first);
    return colours[earlier % COUNT_OF(colours)];
}
