#include "common/autopilot/search_tree.h"

#include <string.h>

// Returns whether the cell is new.
static bool visit(uint8_t *visited, const Maze *maze, Cell cell) {
    int index = maze_index(maze, cell);
    uint8_t bit = (uint8_t)(1 << index % 8);
    bool is_new = (visited[index / 8] & bit) == 0;
    visited[index / 8] |= bit;
    return is_new;
}

static unsigned ways_from(const SearchTree *search, const Maze *maze, const SearchNode *node,
                          bool pulls) {
    if (pulls && (!search->pulls_levers || ground_at(maze, node->cell).fitting != FITTING_LEVER)) {
        return 0;
    }
    Maze then = *maze;
    then.doors_swapped = node->doors_swapped != pulls;
    return ground_ways(&then, node->cell, search->traveller);
}

void search_tree_spread(SearchTree *search, const Maze *maze, Cell from, int max_steps) {
    uint8_t visited[MAZE_MAX_SIDE * MAZE_MAX_SIDE / 8];
    memset(visited, 0, (maze->width * maze->height + 7) / 8);
    visit(visited, maze, from);
    SearchNode *nodes = search->nodes;
    nodes[0] = (SearchNode){.cell = from, .doors_swapped = maze->doors_swapped};
    int count = 1;
    for (int next = 0; next < count && nodes[next].steps < max_steps; next++) {
        unsigned open = ways_from(search, maze, &nodes[next], false);
        unsigned sides = open | ways_from(search, maze, &nodes[next], true);
        for (; sides != 0 && count < search->capacity; sides &= sides - 1) {
            Direction way = (Direction)__builtin_ctz(sides);
            Cell cell = ground_step(maze, nodes[next].cell, way);
            bool pulls = (open >> way & 1) == 0;
            if (visit(visited, maze, cell)) {
                nodes[count++] = (SearchNode){.cell = cell,
                                              .parent = (uint16_t)next,
                                              .steps = (uint16_t)(nodes[next].steps + 1),
                                              .way = (uint8_t)way,
                                              .doors_swapped = nodes[next].doors_swapped != pulls};
            }
        }
    }
    search->count = count;
}

int search_tree_find(const SearchTree *search, Cell cell) {
    for (int node = 0; node < search->count; node++) {
        if (cell_equal(search->nodes[node].cell, cell)) {
            return node;
        }
    }
    return NO_NODE;
}

void search_tree_claim(SearchTree *search, int node, uint8_t mark) {
    if (node == NO_NODE || node == 0) {
        return;
    }
    // Whoever is at `node` reaches every cell past the middle of the route to it before we do.
    SearchNode *nodes = search->nodes;
    int half_way = nodes[node].steps / 2;
    while (nodes[node].steps > half_way + 1) {
        node = nodes[node].parent;
    }
    nodes[node].marks |= mark;
    for (node++; node < search->count; node++) {
        nodes[node].marks |= nodes[nodes[node].parent].marks;
    }
}
