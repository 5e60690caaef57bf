#include "server/game/level/snowman_layout.h"

#include "common/base/memory.h"
#include "server/game/expedition/lessons.h"
#include "server/game/snowmen.h"

#include <stdlib.h>

enum {
    LEAST_CELLS_EACH = 8, // Whatever the rules ask for, players must have somewhere to start.
    CLEAR_OF_STARTS = 4,  // The steps between a snowman and the starts that a blueprint gives.
    CLEAR_OF_TEAM = 8,    // The same where everybody starts in one cell.
    TRIES_TO_START_CLEAR = 16,
};

static int count_drifters(const World *world) {
    const SnowmanRules *rules = &world->rules.snowmen;
    int by_area = rules->cells_each > 0 ? world->passage_count / rules->cells_each : 0;
    return int_max(rules->least, by_area);
}

// At least one, if the rules ask for any.
static int count_by_area(const World *world, int cells_each) {
    return cells_each > 0 ? int_max(1, (world->passage_count + cells_each / 2) / cells_each) : 0;
}

// How many of that kind the rules ask for in this level.
static int count_wanted(const World *world, EntityKind kind) {
    if (!lessons_allow(world, kind)) {
        return 0;
    }
    int cells_each = rules_cells_per_snowman(&world->rules.snowmen, kind);
    return kind == ENTITY_SNOWMAN ? count_drifters(world) : count_by_area(world, cells_each);
}

// Creates those of the blueprint, and of every other kind as many as the rules ask for, until the
// maze has no room for more. Returns how many came from the blueprint.
static int create_snowmen(const World *world, Snowmen *snowmen) {
    static const EntityKind kinds[CONTENT_COUNT] = {[CONTENT_DRIFTER] = ENTITY_SNOWMAN,
                                                    [CONTENT_STALKER] = ENTITY_STALKER,
                                                    [CONTENT_AMBUSHER] = ENTITY_AMBUSHER,
                                                    [CONTENT_SLEEPER] = ENTITY_SLEEPER};
    int room = int_clamp(world->passage_count / LEAST_CELLS_EACH, 1, MAX_SNOWMEN);
    snowmen->all = memory_allocate(room, sizeof(Snowman));
    bool is_given[ENTITY_KIND_COUNT] = {false};
    for (int i = world->free_passages; i < world->passage_count && snowmen->count < room; i++) {
        EntityKind kind = kinds[blueprint_content(&world->blueprint, world->passages[i])];
        if (entity_is_snowman(kind)) {
            is_given[kind] = true;
            snowmen->all[snowmen->count++] = (Snowman){.kind = kind, .cell = world->passages[i]};
        }
    }
    int given = snowmen->count;
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        int wanted = is_given[kind] ? 0 : count_wanted(world, kind);
        for (; wanted > 0 && snowmen->count < room; wanted--) {
            snowmen->all[snowmen->count++].kind = kind;
        }
    }
    return given;
}

// The field of noise must reach the cells that he should keep out of.
static Cell starting_cell(World *world, bool on_diagonal) {
    const Maze *maze = &world->bonfires.unlit;
    if (on_diagonal) {
        int along_diagonal = random_below(&world->random, maze->width);
        Cell cell = cell_at(along_diagonal, along_diagonal);
        if (maze_sides(maze, cell) != 0) {
            return cell;
        }
    }
    for (int tries = 1;; tries++) {
        Cell cell = world->passages[random_below(&world->random, world->passage_count)];
        if (route_steps(world->snowmen.noise, cell) == ROUTE_UNREACHED ||
            tries == TRIES_TO_START_CLEAR) {
            return cell;
        }
    }
}

void snowmen_lay_out(World *world) {
    Snowmen *snowmen = &world->snowmen;
    *snowmen = (Snowmen){.history_length = 1};
    int given = create_snowmen(world, snowmen);
    while (snowmen->history_length < world_ticks(world, MAX_REWIND_MS) + 2) {
        snowmen->history_length *= 2;
    }
    snowmen->history =
        memory_allocate((size_t)snowmen->history_length * snowmen->count, sizeof(Point));
    snowmen->noise_sources = memory_allocate(world->max_players, sizeof(Cell));
    snowmen->noise = route_field_create_for(&world->bonfires.unlit, TRAVELLER_SOUND);
    snowmen->scratch = route_field_create_for(&world->bonfires.unlit, TRAVELLER_SNOWMAN);
    if (blueprint_list(&world->blueprint, CONTENT_START, NULL, 0) > 0) {
        route_field_spread(snowmen->noise, world->starts, world->start_count,
                           world->level.has_way_out ? CLEAR_OF_TEAM : CLEAR_OF_STARTS);
    }
    for (int i = 0; i < snowmen->count; i++) {
        Cell cell = i < given
                        ? snowmen->all[i].cell
                        : starting_cell(world, i == 0 && world->rules.snowmen.starts_on_diagonal);
        snowman_put(world, (EntityId)(FIRST_SNOWMAN_ID + i), cell);
    }
}

void snowmen_clear(World *world) {
    for (int i = 0; i < world->snowmen.count; i++) {
        cell_index_remove(world->index, (EntityId)(FIRST_SNOWMAN_ID + i));
    }
    free(world->snowmen.all);
    free(world->snowmen.history);
    free(world->snowmen.noise_sources);
    route_field_destroy(world->snowmen.noise);
    route_field_destroy(world->snowmen.scratch);
    world->snowmen = (Snowmen){0};
}
