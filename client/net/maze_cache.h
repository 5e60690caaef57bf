// Remembers the last maze that was unpacked. A large one takes a few milliseconds, so a crowd of
// clients on one thread shares a cache, or each new level would hold them all up for seconds.
#pragma once

#include "common/protocol/packed_maze.h"

// A zeroed one is empty.
typedef struct {
    uint8_t *packed;
    size_t length;
    Maze maze;
} MazeCache;

void maze_cache_clear(MazeCache *cache);

// Does what maze_unpack does. `cache` may be NULL.
bool maze_cache_unpack(MazeCache *cache, Maze *maze, bool has_ground, const uint8_t *bytes,
                       size_t length);
