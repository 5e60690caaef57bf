#include "client/view/ground_colours.h"

#include "common/base/integer.h"
#include "common/base/memory.h"

uint32_t tunnel_colour(const Maze *maze, Cell mouth) {
    static const uint32_t colours[] = {0x40f060, 0xff50e0, 0xff8820, 0x30e8ff,
                                       0x9860ff, 0xffffff, 0xd0ff30, 0xff9ca8};
    // Tunnels are counted row by row, each at the first of its mouths.
    int first = int_min(maze_index(maze, mouth), maze_index(maze, ground_at(maze, mouth).far_end));
    int earlier = 0;
    for (int i = 0; i < first; i++) {
        const Ground *ground = &maze->ground[i];
        earlier += ground->fitting == FITTING_TUNNEL && maze_index(maze, ground->far_end) > i;
    }
    return colours[earlier % COUNT_OF(colours)];
}
