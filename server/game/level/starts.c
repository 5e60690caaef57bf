// A level with a way out has one start for everybody. In any other, a blueprint's own starts are
// used as they are. If it has none, the candidates are the passages that have no token, and a
// corridor to look down. In a round, where a second's lead counts, only those are kept that are
// most alike.
#include "server/game/level/starts.h"

#include "common/maze/sight.h"

#include <stdlib.h>

enum {
    LEAST_STARTS = 6,
    PASSAGES_PER_START = 16,
    NEAR_STEPS = 3,    // The tokens within so many steps are a start's own.
    BONFIRE_STEPS = 3, // From an ideal start.
    // What each flaw counts for. Too many or too few tokens or steps count for their square.
    PRIZE_FLAW = 4,
    DEAD_END_FLAW = 4,
    FLOOR_FLAW = 2,
};

typedef struct {
    Cell cell;
    int order; // Among equals. It is random, since that of the passages is.
    int tokens, flaws;
} Candidate;

// The limit keeps it from overflowing.
static int square(int error) {
    int size = int_min(abs(error), MAZE_MAX_SIDE);
    return size * size;
}

static int flaws_of_cell(const World *world, Cell cell) {
    const Maze *maze = &world->level.maze;
    const RouteField *bonfires = world->bonfires.nearest;
    return (__builtin_popcount(ground_ways(maze, cell, TRAVELLER_SNOWMAN)) < 2 ? DEAD_END_FLAW
                                                                               : 0) +
           (ground_at(maze, cell).floor != FLOOR_PLAIN ? FLOOR_FLAW : 0) +
           (bonfires != NULL ? square(route_steps(bonfires, cell) - BONFIRE_STEPS) : 0);
}

static Candidate appraise(const World *world, RouteField *field, int order) {
    Cell start = world->starts[order];
    Candidate candidate = {start, order, .flaws = flaws_of_cell(world, start)};
    route_field_spread(field, &start, 1, NEAR_STEPS);
    int count = 0;
    const Cell *near = route_reached(field, &count);
    for (int i = 0; i < count; i++) {
        candidate.tokens += cell_bits_has(&world->tokens, near[i]);
        candidate.flaws +=
            blueprint_content(&world->blueprint, near[i]) == CONTENT_PRIZE ? PRIZE_FLAW : 0;
    }
    return candidate;
}

static int compare_candidates(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;
    return a->flaws != b->flaws ? a->flaws - b->flaws : a->order - b->order;
}

static void keep_fair_starts(World *world) {
    int count = world->start_count;
    Candidate *candidates = memory_allocate(count, sizeof(Candidate));
    RouteField *field = route_field_create(&world->level.maze);
    int tokens = 0;
    for (int i = 0; i < count; i++) {
        candidates[i] = appraise(world, field, i);
        tokens += candidates[i].tokens;
    }
    for (int i = 0; i < count; i++) {
        candidates[i].flaws += square(candidates[i].tokens - (tokens + count / 2) / count);
    }
    qsort(candidates, count, sizeof(Candidate), compare_candidates);
    world->start_count =
        int_min(count, int_max(LEAST_STARTS, world->passage_count / PASSAGES_PER_START));
    for (int i = 0; i < world->start_count; i++) {
        world->starts[i] = candidates[i].cell;
    }
    route_field_destroy(field);
    free(candidates);
}

static void list_candidates(World *world, int least_view) {
    for (int i = world->level.token_total; i < world->free_passages; i++) {
        if (least_view == 0 ||
            sight_longest_view(&world->level.maze, world->passages[i]).cells >= least_view) {
            world->starts[world->start_count++] = world->passages[i];
        }
    }
}

void starts_lay_out(World *world) {
    world->starts = memory_allocate(world->passage_count, sizeof(Cell));
    if (world->level.has_way_out) {
        world->starts[0] = world->way_out.start;
        world->start_count = 1;
        return;
    }
    // A bonfire may have taken the place of one.
    int given =
        blueprint_list(&world->blueprint, CONTENT_START, world->starts, world->passage_count);
    world->start_count = int_min(given, world->passage_count);
    if (world->start_count > 0) {
        return;
    }
    for (int view = world->rules.maze.start_view; view >= 0 && world->start_count == 0; view--) {
        list_candidates(world, view);
    }
    if (world->start_count > 0 && world_has_rounds(world)) {
        keep_fair_starts(world);
    }
}
