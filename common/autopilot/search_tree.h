// A breadth-first search outward from one player, kept as a tree. Unlike a RouteField it holds
// nothing for the cells that it does not reach, so thousands of pilots can afford one.
#pragma once

#include "common/maze/ground.h"

typedef struct {
    Cell cell;
    uint16_t parent;
    uint16_t steps;
    uint8_t way;        // From the parent to here.
    uint8_t marks;      // For the caller; see search_tree_claim.
    bool doors_swapped; // As they would be on arriving here.
} SearchNode;

typedef struct {
    SearchNode
        *nodes; // Nearest first, so the root is node 0 and parents come before their children.
    int capacity;
    int count;
    Traveller traveller;
    bool pulls_levers; // A shut door is then a way on from a cell that has a lever.
} SearchTree;

enum { NO_NODE = -1 };

// Spreads from a cell of the maze until the nodes run out or `max_steps` are taken.
void search_tree_spread(SearchTree *search, const Maze *maze, Cell from, int max_steps);

int search_tree_find(const SearchTree *search, Cell cell);

// Marks the cells that somebody who stands in that node would reach before the root's player.
void search_tree_claim(SearchTree *search, int node, uint8_t mark);
