#include "server/game/levers.h"

#include "common/world/doors.h"
#include "server/game/ingredients/bonfires.h"
#include "server/game/ingredients/traces.h"
#include "server/game/players.h"
#include "server/game/snowmen.h"

#include <assert.h>

static_assert((int)DOOR_REST_MS > (int)MAX_REWIND_MS, "no input may look back past two swaps");

Maze levers_maze_as_seen(const World *world, Tick seen) {
    Tick now = (Tick)world->now;
    int behind = int_clamp(ticks_between(seen, now), 0, world_ticks(world, MAX_REWIND_MS));
    return doors_maze_at(&world->level.maze, world->doors, now - (Tick)behind);
}

void levers_pull(World *world, const Player *player) {
    if (!player_state_can_pull_lever(player_state(world, player), &world->level.maze,
                                     world->doors)) {
        return;
    }
    Tick due = (Tick)(world->now + world_ticks(world, DOOR_MOVE_MS));
    world->doors = (Doors){.swapped = !world->doors.swapped, .swap_tick = due != 0 ? due : 1};
    Point place = cell_centre(cell_of(player->mover.position));
    traces_make_noise(world, place);
    world_emit(world, (Event){.kind = EVENT_LEVER, .actor = player->id, .place = place});
}

void levers_tick(World *world) {
    if (world->doors.swap_tick == 0) {
        return;
    }
    int since_swap = ticks_between(world->doors.swap_tick, (Tick)world->now);
    if (since_swap == 0) {
        world->level.maze.doors_swapped = world->doors.swapped;
        world->bonfires.unlit.doors_swapped = world->doors.swapped;
        world->guide.is_current = false;
        bonfires_find_routes(world);
        snowmen_avoid_shut_doors(world);
    } else if (since_swap >= world_ticks(world, DOOR_REST_MS)) {
        world->doors.swap_tick = 0;
    }
}
