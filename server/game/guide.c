#include "server/game/guide.h"

#include "server/game/tokens.h"

#include <limits.h>

enum { CELLS_SEARCHED_PER_MS = 64 }; // Of game time, on average.

void guide_lay_out(World *world) {
    world->guide = (TokenGuide){.field = route_field_create(&world->level.maze)};
}

void guide_clear(World *world) {
    route_field_destroy(world->guide.field);
    world->guide = (TokenGuide){0};
}

void guide_tick(World *world) {
    TokenGuide *guide = &world->guide;
    if (guide->is_current || world->now < guide->fresh_until) {
        return;
    }
    route_field_spread(guide->field, tokens_list(world), world->tokens_left, INT_MAX);
    guide->is_current = true;
    guide->fresh_until =
        world->now + world_ticks(world, world->passage_count / CELLS_SEARCHED_PER_MS);
}

bool guide_find(const World *world, Cell from, Cell *token) {
    if (world->level.maze.has_gate && cell_is_ashore(from)) {
        from = MAZE_GATE_CELL;
    }
    if (route_steps(world->guide.field, from) == ROUTE_UNREACHED) {
        return false;
    }
    Cell goal = route_goal(world->guide.field, from);
    if (!cell_bits_has(&world->tokens, goal)) {
        return false;
    }
    *token = goal;
    return true;
}
