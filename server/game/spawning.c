#include "server/game/spawning.h"

#include "common/maze/sight.h"
#include "server/game/players.h"
#include "server/game/snowmen.h"

// Distances from the nearest snowman.
enum { AMPLE_ROOM = 2 * CELL_SIZE, ENOUGH_ROOM = 3 * CELL_SIZE / 4 };
enum { TRIES_FOR_AMPLE_ROOM = 16 }; // After trying so many cells, ENOUGH_ROOM will do.

// Returns the squared distance to the nearest snowman, up to that of AMPLE_ROOM.
static int64_t room_at(const World *world, Point place) {
    EntityId near[MAX_SNOWMEN_NEAR];
    int count =
        cell_index_near(world->index, LAYER_SNOWMEN, place, AMPLE_ROOM, near, MAX_SNOWMEN_NEAR);
    int64_t room = (int64_t)AMPLE_ROOM * AMPLE_ROOM;
    for (int i = 0; i < count; i++) {
        int64_t distance = point_distance_squared(place, snowman_place(world, near[i], world->now));
        room = distance < room ? distance : room;
    }
    return room;
}

bool spawning_is_safe(const World *world, Point place) {
    return room_at(world, place) >= (int64_t)ENOUGH_ROOM * ENOUGH_ROOM;
}

// Takes the starts in turn, so that players begin apart. If none of them will do, it goes on
// through all the passages.
static Cell candidate(World *world, int attempt) {
    int starts = world->start_count;
    return attempt < starts ? world->starts[world->spawn_turn++ % starts]
                            : world->passages[attempt - starts];
}

static Cell roomy_cell(World *world) {
    Cell best = {0};
    int64_t best_room = -1;
    for (int attempt = 0; attempt < world->passage_count; attempt++) {
        bool wants_ample = attempt < int_min(TRIES_FOR_AMPLE_ROOM, world->start_count);
        int64_t wanted = wants_ample ? AMPLE_ROOM : ENOUGH_ROOM;
        if (best_room >= wanted * wanted) {
            break;
        }
        Cell cell = candidate(world, attempt);
        int64_t room = room_at(world, cell_centre(cell));
        if (room > best_room) {
            best = cell;
            best_room = room;
        }
    }
    return best;
}

// The longest view makes the best first impression, and shows what is coming.
Spot spawning_choose(World *world) {
    Cell cell = roomy_cell(world);
    Direction way = sight_longest_view(&world->level.maze, cell).way;
    return (Spot){.position = cell_centre(cell), .yaw = (Angle)(way * QUARTER_TURN)};
}

void spawning_start(World *world, Player *player) {
    player_shield(world, player);
    player_place(world, player, spawning_choose(world), STATUS_PLAYING);
}
