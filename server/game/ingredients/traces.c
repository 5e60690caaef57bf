#include "server/game/ingredients/traces.h"

#include "common/motion/walls.h"
#include "server/game/ingredients/transients.h"
#include "server/game/players.h"

enum {
    NOISE_MS = 1000,
    FOOTPRINT_SPACING = 3 * CELL_SIZE / 4,
    DEEP_FOOTPRINT_SPACING = CELL_SIZE / 3,
    FOOTPRINT_MS = 7000,
    FOOTPRINT_DELAY_MS = 1500, // A fresher one would show where the runner is now.
    PEEK = 5 * FIXED_ONE / 2,  // About how far a hunter's own screen is ahead of the server.
};

void traces_make_noise(World *world, Point place) {
    if (world->rules.shared.players_per_hunter > 0) {
        transients_add(world, LAYER_NOISES,
                       (Entity){.kind = ENTITY_NOISE, .position = cell_centre(cell_of(place))},
                       NOISE_MS);
    }
}

// Deep snow shows every step, even a creeping one. Elsewhere only a hunter can make out a
// footprint.
static bool leaves_footprint(const World *world, const Player *player) {
    Point place = player->mover.position;
    if (traces_are_deep_at(world, place)) {
        return player->mover.height == 0 &&
               !point_is_near(place, player->last_footprint, DEEP_FOOTPRINT_SPACING);
    }
    return world->rules.shared.players_per_hunter > 0 && player_steps_are_heard(world, player) &&
           !point_is_near(place, player->last_footprint, FOOTPRINT_SPACING);
}

void traces_tick(World *world, Player *player) {
    Point place = player->mover.position;
    if (!player_state_is_exposed(player_state(world, player))) {
        return;
    }
    if ((player_is_loud(world, player) || player_is_still(world, player)) &&
        world_every(world, NOISE_MS)) {
        traces_make_noise(world, place);
    }
    if (leaves_footprint(world, player)) {
        player->last_footprint = place;
        transients_add(world, LAYER_FOOTPRINTS,
                       (Entity){.kind = ENTITY_FOOTPRINT,
                                .position = place,
                                .yaw = (Angle)(player->heading * QUARTER_TURN)},
                       FOOTPRINT_MS);
    }
}

bool traces_hunter_sees(const World *world, const Player *hunter, Point place) {
    const Maze *maze = &world->level.maze;
    Point eye = hunter->mover.position;
    if (walls_allow_sight(maze, place, eye)) {
        return true;
    }
    Point ahead = point_add(eye, point_toward((Angle)(hunter->heading * QUARTER_TURN), PEEK));
    return walls_allow_sight(maze, place, walls_sweep(maze, eye, ahead, PLAYER_RADIUS / 2));
}

bool traces_hunter_knows(const World *world, const Player *hunter, const Entity *entity) {
    if (entity->kind == ENTITY_FOOTPRINT) {
        return transients_has_lasted(world, entity->id, FOOTPRINT_DELAY_MS);
    }
    // Anything else that a runner can move or change would give them away.
    return entity->kind == ENTITY_NOISE || entity->kind == ENTITY_BONFIRE ||
           entity->kind == ENTITY_COMET || entity_is_hunter(entity->kind, entity->flags) ||
           traces_hunter_sees(world, hunter, entity->position);
}
