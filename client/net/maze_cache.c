#include "client/net/maze_cache.h"

#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

void maze_cache_clear(MazeCache *cache) {
    free(cache->packed);
    maze_destroy(&cache->maze);
    *cache = (MazeCache){0};
}

static bool holds(const MazeCache *cache, const Maze *maze, bool has_ground, const uint8_t *bytes,
                  size_t length) {
    const Maze *known = &cache->maze;
    return cache->packed != NULL && known->width == maze->width && known->height == maze->height &&
           known->has_gate == maze->has_gate && known->theme == maze->theme &&
           (known->ground != NULL) == has_ground && cache->length == length &&
           memcmp(cache->packed, bytes, length) == 0;
}

bool maze_cache_unpack(MazeCache *cache, Maze *maze, bool has_ground, const uint8_t *bytes,
                       size_t length) {
    if (cache != NULL && holds(cache, maze, has_ground, bytes, length)) {
        maze_destroy(maze);
        *maze = maze_copy(&cache->maze);
        return true;
    }
    if (!maze_unpack(maze, has_ground, bytes, length)) {
        return false;
    }
    if (cache != NULL && length > 0) {
        maze_cache_clear(cache);
        *cache = (MazeCache){memory_allocate(length, 1), length, maze_copy(maze)};
        memcpy(cache->packed, bytes, length);
    }
    return true;
}
