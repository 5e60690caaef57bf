#include "server/game/expedition/way_out.h"

#include "common/maze/sight.h"
#include "server/game/players.h"

#include <limits.h>

enum { WAY_OUT_RADIUS = 3 * FIXED_ONE / 2 };

static void publish(World *world) {
    cell_index_put(world->index, LAYER_THINGS,
                   (Entity){.id = WAY_OUT_ID,
                            .kind = ENTITY_WAY_OUT,
                            .flags = world->way_out.is_open ? WAY_OUT_OPEN : 0,
                            .position = cell_centre(world->way_out.cell)});
}

// Returns the first passage with that content, or NULL.
static const Cell *passage_with(const World *world, Content content) {
    for (int i = 0; i < world->passage_count; i++) {
        if (blueprint_content(&world->blueprint, world->passages[i]) == content) {
            return &world->passages[i];
        }
    }
    return NULL;
}

// Puts that content in a cell of the blueprint, unless the cell holds something else.
static Cell claim(World *world, Cell cell, Content content) {
    if (blueprint_content(&world->blueprint, cell) == CONTENT_NONE) {
        blueprint_put(&world->blueprint, cell, content);
    }
    return cell;
}

// Returns the first whose view is as long as the rules ask, or else the nearest to that, or NULL.
static const Cell *empty_passage_with_view(const World *world) {
    const Cell *best = NULL;
    int best_view = -1;
    for (int i = 0; i < world->passage_count && best_view < world->rules.maze.start_view; i++) {
        int view = sight_longest_view(&world->level.maze, world->passages[i]).cells;
        if (blueprint_content(&world->blueprint, world->passages[i]) == CONTENT_NONE &&
            view > best_view) {
            best = &world->passages[i];
            best_view = view;
        }
    }
    return best;
}

static Cell choose_start(World *world) {
    const Cell *given = passage_with(world, CONTENT_START);
    const Cell *start = given != NULL ? given : empty_passage_with_view(world);
    return claim(world, start != NULL ? *start : world->passages[0], CONTENT_START);
}

// It is the farthest of the empty passages, or of all of them if none is empty.
static Cell choose_way_out(World *world, Cell start) {
    RouteField *field = route_field_create(&world->level.maze);
    route_field_spread(field, &start, 1, INT_MAX);
    Cell best = start;
    int best_merit = 0;
    for (int i = 0; i < world->passage_count; i++) {
        Cell cell = world->passages[i];
        int steps = route_steps(field, cell);
        bool is_empty = blueprint_content(&world->blueprint, cell) == CONTENT_NONE;
        int merit = steps + (is_empty && steps > 0 ? world->passage_count : 0);
        if (merit > best_merit) {
            best = cell;
            best_merit = merit;
        }
    }
    route_field_destroy(field);
    return claim(world, best, CONTENT_WAY_OUT);
}

void way_out_lay_out(World *world) {
    world->way_out = (WayOut){0};
    world->level.has_way_out = world_has_way_out(world);
    if (!world->level.has_way_out) {
        return;
    }
    world->way_out.start = choose_start(world);
    const Cell *given = passage_with(world, CONTENT_WAY_OUT);
    world->way_out.cell = given != NULL ? *given : choose_way_out(world, world->way_out.start);
    publish(world);
}

void way_out_clear(World *world) {
    cell_index_remove(world->index, WAY_OUT_ID);
}

void way_out_meet_player(World *world, const Player *player, Point from) {
    Point centre = cell_centre(world->way_out.cell);
    world->way_out.has_set_out |= !point_equal(from, player->mover.position);
    world->way_out.is_reached |=
        world->way_out.is_open && player->mover.side == SIDE_RUNNER &&
        sweep_touches(point_subtract(from, centre), point_subtract(player->mover.position, centre),
                      WAY_OUT_RADIUS);
}

void way_out_tick(World *world) {
    if (world->level.has_way_out && !world->way_out.is_open && world->tokens_left == 0) {
        world->way_out.is_open = true;
        publish(world);
        world_emit(world,
                   (Event){.kind = EVENT_WAY_OUT_OPEN, .place = cell_centre(world->way_out.cell)});
    }
}
