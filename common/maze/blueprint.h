// A maze together with what its generator or its author has put in it. Only the server has one. The
// rules supply every kind of content of which a blueprint has none.
#pragma once

#include "common/maze/ground.h"

typedef enum {
    CONTENT_NONE,
    CONTENT_START,
    CONTENT_TOKEN,
    CONTENT_PRIZE, // A heap of spilled tokens, which are a bonus: no level waits for them.
    CONTENT_DRIFTER,
    CONTENT_STALKER,
    CONTENT_AMBUSHER,
    CONTENT_SLEEPER,
    CONTENT_BONFIRE,
    CONTENT_GIFT_BOX,
    CONTENT_WAY_OUT,
    CONTENT_COUNT,
} Content;

typedef struct {
    Maze maze;
    uint8_t *contents; // A Content for each cell in the order of maze_index, or NULL for none.
} Blueprint;

// It does not own them.
typedef struct {
    const Blueprint *all;
    int count;
} BlueprintList;

Blueprint blueprint_copy(const Blueprint *blueprint);
void blueprint_destroy(Blueprint *blueprint);

static inline Content blueprint_content(const Blueprint *blueprint, Cell cell) {
    return blueprint->contents != NULL && maze_contains(&blueprint->maze, cell)
               ? (Content)blueprint->contents[maze_index(&blueprint->maze, cell)]
               : CONTENT_NONE;
}

// A cell holds one thing, so this replaces what was there.
void blueprint_put(Blueprint *blueprint, Cell cell, Content content);

// Writes up to `capacity` of the cells with that content, row by row, and returns how many exist.
int blueprint_list(const Blueprint *blueprint, Content content, Cell *out, int capacity);

// Whether it has only what release 1.0 knew: walls, starts, tokens and drifters. Bonfires, gift
// boxes and the way out do not count, because they stand only under rules that ask for them.
bool blueprint_is_plain(const Blueprint *blueprint);
