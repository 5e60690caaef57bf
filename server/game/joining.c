// Joining and leaving the game, and requests to go to the maze, to the shore or to watch. However a
// player leaves and comes back, they are no better off than if they had stayed.
#include "common/motion/walls.h"
#include "server/game/catching.h"
#include "server/game/ingredients/comet.h"
#include "server/game/ingredients/ingredients.h"
#include "server/game/players.h"
#include "server/game/spawning.h"
#include "server/game/world.h"

// A player who was away for less than this gets no new shield, and comes back to the same place.
enum { FRESH_START_MS = 10000 };

static void enter_maze(World *world, Player *player) {
    const SavedLevelState *state = &player->saved.level;
    Spot left = {.position = walls_clear_place(&world->level.maze, state->position, PLAYER_RADIUS),
                 .yaw = state->yaw};
    if (phase_is_ashore(world->phase)) {
        player_place_ashore(world, player, STATUS_PLAYING);
    } else if (state->caught) {
        player_place(world, player, left, STATUS_PLAYING);
        catching_apply_penalty(world, player);
    } else if (!state->has_left ||
               world->now - state->left_at >= world_ticks(world, FRESH_START_MS)) {
        spawning_start(world, player);
    } else {
        player_put_back(world, player,
                        spawning_is_safe(world, left.position) ? left : spawning_choose(world));
    }
}

static void leave_maze(World *world, Player *player) {
    if (player_set_has(&world->in_maze, player->id)) {
        player_note_leaving(world, player);
    }
}

PlayerId world_join(World *world, const SavedPlayer *returning) {
    PlayerId id = player_set_next(&world->vacant, NOBODY);
    assert(id != NOBODY);
    player_set_put(&world->vacant, id, false);
    player_set_put(&world->present, id, true);
    Player *player = &world->players[id];
    *player = (Player){.id = id, .saved = returning != NULL ? *returning : (SavedPlayer){0}};
    if (player->saved.unique_id == 0) {
        player->saved.unique_id = ++world->last_unique_id;
    }
    saved_player_expire(&player->saved, world->match_number, world->maze_number);
    ingredients_equip(world, player);
    // A given maze may have a lever or a tunnel where the way to the gate would be.
    bool lacks_gate = world->rules.maze.has_gate && !world->level.maze.has_gate;
    if (world->rules.start_ashore && !lacks_gate && !player->saved.level.caught) {
        player_place_ashore(world, player, STATUS_ASHORE);
    } else {
        enter_maze(world, player);
    }
    return id;
}

SavedPlayer world_leave(World *world, PlayerId id) {
    Player *player = player_of(world, id);
    if (catching_is_cornered(world, player)) {
        catching_mark_caught(world, player);
    }
    leave_maze(world, player);
    buggy_release(world, player);
    comet_leave_behind(world, player);
    cell_index_remove(world->index, id);
    player_set_put(&world->in_maze, id, false);
    player_set_put(&world->present, id, false);
    player_set_put(&world->vacant, id, true);
    return player->saved;
}

static void request_play(World *world, Player *player) {
    if (player->status == STATUS_ASHORE && phase_is_ashore(world->phase)) {
        player->status = STATUS_PLAYING;
    } else if (player->status == STATUS_ASHORE || player->status == STATUS_WATCHING) {
        enter_maze(world, player);
    }
}

static void request_shore(World *world, Player *player) {
    if (player->status == STATUS_PLAYING && phase_is_ashore(world->phase)) {
        player->status = STATUS_ASHORE;
    } else if (player->status == STATUS_PLAYING || player->status == STATUS_WATCHING) {
        leave_maze(world, player);
        player_place_ashore(world, player, player->saved.level.caught ? STATUS_OUT : STATUS_ASHORE);
    }
}

static void request_watch(World *world, Player *player) {
    if (player->status != STATUS_WATCHING) {
        leave_maze(world, player);
        player_place_ashore(world, player, STATUS_WATCHING);
        player_set_stance(world, player, STANCE_HELD);
    }
    player_watch_next(world, player);
}

void world_request(World *world, PlayerId id, RequestKind kind) {
    Player *player = player_of(world, id);
    PlayerState state = player_state(world, player);
    state.side = player->saved.level.side; // A hunter who is ashore is still a hunter.
    if (!player_state_may_leave(state, catching_is_cornered(world, player),
                                kind == REQUEST_WATCH)) {
        return;
    }
    if (kind == REQUEST_PLAY) {
        player->idle_ticks = 0;
        request_play(world, player);
    } else if (kind == REQUEST_SHORE) {
        request_shore(world, player);
    } else if (kind == REQUEST_WATCH) {
        request_watch(world, player);
    }
    player_publish(world, player);
}

bool world_step_aside(World *world, PlayerId id) {
    Player *player = player_of(world, id);
    bool is_at_risk = player->status == STATUS_PLAYING && !phase_is_ashore(world->phase) &&
                      world->rules.shared.catching != CAUGHT_NEVER && !world_has_rounds(world);
    if (is_at_risk) {
        request_shore(world, player);
    }
    return is_at_risk;
}
