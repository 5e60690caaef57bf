// The shortest routes from the start to every token and to the way out form a tree. A walk that
// visits all of it and ends at the way out takes each of its steps twice, except those that lead to
// the way out. That is near the best that somebody with the whole map could do, and unlike the best
// it takes only one search to find.
#include "server/game/expedition/par.h"

#include <limits.h>
#include <stdlib.h>

enum { LARGEST_TEAM = 4 }; // More players than this get a larger maze instead of a shorter time.

// Adds the route from `cell` to the tree, and returns by how many steps that has grown.
static int add_branch(const Maze *maze, const RouteField *to_start, bool *in_tree, Cell cell) {
    int steps = 0;
    for (; route_steps(to_start, cell) > 0 && !in_tree[maze_index(maze, cell)]; steps++) {
        in_tree[maze_index(maze, cell)] = true;
        cell = ground_step(maze, cell, route_direction(to_start, cell));
    }
    return steps;
}

static int tour_steps(const World *world) {
    const Maze *maze = &world->level.maze;
    bool has_way_out = world->level.has_way_out;
    RouteField *to_start = route_field_create(maze);
    route_field_spread(to_start, has_way_out ? &world->way_out.start : world->token_cells, 1,
                       INT_MAX);
    bool *in_tree = memory_allocate((size_t)maze->width * maze->height, sizeof(bool));
    int steps = has_way_out ? add_branch(maze, to_start, in_tree, world->way_out.cell) : 0;
    for (int i = 0; i < world->tokens_listed; i++) {
        steps += 2 * add_branch(maze, to_start, in_tree, world->token_cells[i]);
    }
    free(in_tree);
    route_field_destroy(to_start);
    return steps;
}

void par_measure(World *world) {
    world->par = (Par){.players = 1};
    if (world->rules.par_percent > 0 && !world_has_rounds(world)) {
        int64_t walk_ms =
            (int64_t)tour_steps(world) * CELL_SIZE * 1000 / world->rules.shared.move.walk_speed;
        int64_t milliseconds = walk_ms * world->rules.par_percent / 100;
        world->par.alone_ms =
            (int32_t)(milliseconds < INT32_MAX / 2 ? milliseconds : INT32_MAX / 2);
    }
}

void par_tick(World *world) {
    if (world->phase == PHASE_PLAYING) {
        world->par.players = int_clamp(world->census.active, world->par.players, LARGEST_TEAM);
    }
}

// A team sets out together and cannot share the work evenly, so two get 4/5 of the time and four
// 4/7.
int32_t par_ms(const World *world) {
    int64_t milliseconds = 4 * (int64_t)world->par.alone_ms / (3 + world->par.players);
    return (int32_t)((milliseconds + 999) / 1000 * 1000);
}
