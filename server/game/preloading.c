// Brings the world into the processor's cache. A crowd reads nearly all of the maze's tables in
// every tick, in random order, and little of them is still cached from the tick before.
#include "common/base/prefetch.h"
#include "server/game/ids_in_use.h"
#include "server/game/world.h"

// With fewer players, or more room for each, most of what was preloaded would not be read.
enum { FEWEST_PLAYERS = 16, MOST_CELLS_PER_PLAYER = 64 };

void world_preload(const World *world) {
    const Maze *maze = &world->level.maze;
    int cells = maze->width * maze->height;
    if (world->census.active < FEWEST_PLAYERS ||
        cells > MOST_CELLS_PER_PLAYER * world->census.active) {
        return;
    }
    preload(maze->sides, cells);
    if (maze->ground != NULL) {
        preload(maze->ground, cells * sizeof(Ground));
    }
    route_field_preload(world->guide.field);
    if (world->bonfires.nearest != NULL) {
        route_field_preload(world->bonfires.nearest);
    }
    cell_index_preload_cells(world->index, maze);
    IdsInUse ids = ids_in_use(world);
    for (int family = 0; family < ENTITY_FAMILY_COUNT; family++) {
        cell_index_preload_entities(world->index, ids.families[family]);
    }
}

void world_prefetch_player(const World *world, PlayerId id) {
    prefetch(&world->players[id], sizeof(Player));
}
