#include "common/protocol/ground_piece.h"

#include "common/maze/ground.h"

// A run is its length less one and two bytes of ground. A tunnel's has two more, for its far end.
enum { LONGEST_RUN = 256, RUN_BYTES = 3, TUNNEL_RUN_BYTES = 5 };

static void write_run(MazePiece *piece, int length, Ground ground) {
    uint8_t *out = &piece->bytes[piece->length];
    out[0] = (uint8_t)(length - 1);
    out[1] = (uint8_t)(ground.floor | ground.area << 2 | ground.east << 4 | ground.south << 6);
    out[2] = (uint8_t)(ground.landmark | ground.fitting << 4 | ground.fitting_side << 6);
    if (ground.fitting == FITTING_TUNNEL) {
        out[3] = (uint8_t)ground.far_end.x;
        out[4] = (uint8_t)ground.far_end.z;
    }
    piece->length += ground.fitting == FITTING_TUNNEL ? TUNNEL_RUN_BYTES : RUN_BYTES;
}

MazePiece ground_piece_cut(const Maze *maze, int *next) {
    int cells = maze->width * maze->height;
    MazePiece piece = {0};
    while (*next < cells && piece.length + TUNNEL_RUN_BYTES <= MAZE_PIECE_BYTES) {
        Ground ground = maze->ground[*next];
        int length = 1;
        while (length < LONGEST_RUN && *next + length < cells &&
               ground_equal(maze->ground[*next + length], ground)) {
            length++;
        }
        write_run(&piece, length, ground);
        *next += length;
    }
    return piece;
}

// Returns the run's size in bytes, or 0 if it is cut short or has an unknown value.
static int read_run(const uint8_t *in, int left, Ground *ground) {
    if (left < RUN_BYTES) {
        return 0;
    }
    *ground = (Ground){.floor = in[1] & 3,
                       .area = in[1] >> 2 & 3,
                       .east = in[1] >> 4 & 3,
                       .south = in[1] >> 6,
                       .landmark = in[2] & 15,
                       .fitting = in[2] >> 4 & 3,
                       .fitting_side = in[2] >> 6};
    if (ground->floor >= FLOOR_COUNT || ground->area >= AREA_COUNT ||
        ground->landmark >= LANDMARK_COUNT || ground->fitting >= FITTING_COUNT) {
        return 0;
    }
    if (ground->fitting != FITTING_TUNNEL) {
        return RUN_BYTES;
    }
    if (left < TUNNEL_RUN_BYTES) {
        return 0;
    }
    ground->far_end = cell_at(in[3], in[4]);
    return TUNNEL_RUN_BYTES;
}

bool ground_piece_apply(Maze *maze, int *next, const MazePiece *piece) {
    int cells = maze->width * maze->height;
    for (int at = 0; at < piece->length;) {
        Ground ground;
        int size = read_run(&piece->bytes[at], piece->length - at, &ground);
        int end = *next + piece->bytes[at] + 1;
        if (size == 0 || end > cells) {
            return false;
        }
        for (; *next < end; ++*next) {
            *ground_edit(maze, maze_cell(maze, *next)) = ground;
        }
        at += size;
    }
    Cell where;
    return *next < cells || ground_find_fault(maze, &where) == NULL;
}
