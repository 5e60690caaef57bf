#include "common/maze/blueprint.h"

#include "common/base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static size_t cell_count(const Blueprint *blueprint) {
    return (size_t)blueprint->maze.width * blueprint->maze.height;
}

Blueprint blueprint_copy(const Blueprint *blueprint) {
    Blueprint copy = {.maze = maze_copy(&blueprint->maze)};
    if (blueprint->contents != NULL) {
        copy.contents = memory_allocate(cell_count(blueprint), 1);
        memcpy(copy.contents, blueprint->contents, cell_count(blueprint));
    }
    return copy;
}

void blueprint_destroy(Blueprint *blueprint) {
    maze_destroy(&blueprint->maze);
    free(blueprint->contents);
    blueprint->contents = NULL;
}

void blueprint_put(Blueprint *blueprint, Cell cell, Content content) {
    assert(maze_contains(&blueprint->maze, cell));
    if (blueprint->contents == NULL) {
        blueprint->contents = memory_allocate(cell_count(blueprint), 1);
    }
    blueprint->contents[maze_index(&blueprint->maze, cell)] = (uint8_t)content;
}

int blueprint_list(const Blueprint *blueprint, Content content, Cell *out, int capacity) {
    int count = 0;
    for (size_t index = 0; blueprint->contents != NULL && index < cell_count(blueprint); index++) {
        if (blueprint->contents[index] == content && count++ < capacity) {
            out[count - 1] = maze_cell(&blueprint->maze, (int)index);
        }
    }
    return count;
}

bool blueprint_is_plain(const Blueprint *blueprint) {
    static const Content later[] = {CONTENT_PRIZE, CONTENT_STALKER, CONTENT_AMBUSHER,
                                    CONTENT_SLEEPER};
    for (size_t i = 0; i < COUNT_OF(later); i++) {
        if (blueprint_list(blueprint, later[i], NULL, 0) > 0) {
            return false;
        }
    }
    return blueprint->maze.ground == NULL;
}
