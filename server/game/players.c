#include "server/game/players.h"

#include "server/game/expedition/lives.h"
#include "server/game/ingredients/comet.h"

enum { CHANGE_OF_SIDE_MS = 2000 };

static void begin_epoch(World *world, Player *player) {
    player->epoch++;
    player->sprint_ends = player->steps_end = 0;
    player_publish(world, player);
}

static void replace_mover(World *world, Player *player, Mover mover) {
    comet_leave_behind(world, player);
    player->mover = mover;
    player->placed_at = player->resting_since = world->now;
    player->in_firelight = false;
    player_update_side(world, player);
    player->placements++;
    player->checked_until = world->now;
    begin_epoch(world, player);
}

static void publish_buggy(World *world) {
    bool driven = world->driver != NOBODY;
    const Mover *buggy = driven ? &world->players[world->driver].mover : &world->buggy;
    cell_index_put(world->index, LAYER_THINGS,
                   (Entity){.id = BUGGY_ID,
                            .kind = ENTITY_BUGGY,
                            .flags = driven ? BUGGY_DRIVEN : 0,
                            .position = buggy->position,
                            .yaw = buggy->heading,
                            .tilt = buggy->steering});
}

void buggy_release(World *world, const Player *player) {
    if (world->driver == player->id) {
        world->buggy = player->mover;
        world->driver = NOBODY;
        publish_buggy(world);
    }
}

void player_place(World *world, Player *player, Spot spot, Status status) {
    buggy_release(world, player);
    player->status = status;
    player->followed = NOBODY;
    replace_mover(world, player,
                  (Mover){.position = spot.position, .height = spot.height, .yaw = spot.yaw});
}

void player_place_ashore(World *world, Player *player, Status status) {
    player_place(world, player, shore_arrival(player->id - 1), status);
}

void player_set_stance(World *world, Player *player, Stance stance) {
    player->mover.stance = (uint8_t)stance;
    begin_epoch(world, player);
}

void player_stagger(World *world, Player *player, int32_t milliseconds) {
    player->mover.stagger = (uint16_t)world_ticks(world, milliseconds);
    player->jolts++;
}

void player_update_side(const World *world, Player *player) {
    bool is_inside = maze_contains(&world->level.maze, cell_of(player->mover.position));
    Side side = is_inside ? player->saved.level.side : SIDE_RUNNER;
    if (player->mover.side != side) {
        player->mover.side = (uint8_t)side;
        player->jolts++;
    }
}

void player_change_side(World *world, Player *player, Side side) {
    player->saved.level.side = side;
    player->saved.level.shield_ends = player->torch_ends = 0;
    player->kit = (Kit){0};
    player_update_side(world, player);
    player_stagger(world, player, CHANGE_OF_SIDE_MS);
}

static void get_in(World *world, Player *player) {
    replace_mover(world, player,
                  (Mover){.position = world->buggy.position,
                          .yaw = world->buggy.heading,
                          .stance = STANCE_DRIVING,
                          .heading = world->buggy.heading});
}

void buggy_park(World *world) {
    Spot parking = shore_parking();
    world->buggy = (Mover){.position = parking.position, .heading = parking.yaw};
    publish_buggy(world);
}

static void get_out(World *world, Player *driver) {
    Spot door = {.position = buggy_door(&driver->mover, &world->level.maze),
                 .yaw = driver->mover.heading};
    player_place(world, driver, door, driver->status);
}

void buggy_use(World *world, Player *player) {
    if (world->driver == player->id) {
        get_out(world, player);
    } else if (world->driver == NOBODY &&
               player_state_can_board(player_state(world, player), world->buggy.position)) {
        world->driver = player->id;
        get_in(world, player);
    }
}

void buggy_tick(World *world) {
    if (world->driver == NOBODY) {
        return;
    }
    Player *driver = &world->players[world->driver];
    if (player_is_idle(world, driver)) {
        get_out(world, driver);
    }
    publish_buggy(world);
}

void player_shield(World *world, Player *player) {
    player->saved.level.shield_ends = world->now + world->rules.shared.shield_ticks;
}

void player_note_leaving(World *world, Player *player) {
    SavedLevelState *state = &player->saved.level;
    state->has_left = true;
    state->left_at = world->now;
    state->position = player->mover.position;
    state->yaw = player->mover.yaw;
    state->hindered_ticks = (uint16_t)int_max(player->mover.stagger, player->mover.slide);
    state->resting_place = player->resting_place;
    state->rested_ticks = world->now - player->resting_since;
}

void player_put_back(World *world, Player *player, Spot spot) {
    const SavedLevelState *state = &player->saved.level;
    player_place(world, player, spot, STATUS_PLAYING);
    player->mover.stagger = state->hindered_ticks;
    player->resting_place = state->resting_place;
    player->resting_since = world->now - state->rested_ticks;
}

void player_publish(World *world, const Player *player) {
    player_set_put(&world->in_maze, player->id,
                   player->status == STATUS_PLAYING || player->status == STATUS_FROZEN);
    if (player->status == STATUS_WATCHING) {
        cell_index_remove(world->index, player->id);
        return;
    }
    const Mover *mover = &player->mover;
    Entity entity =
        player_entity(player->id, player->status, player_is_shielded(world, player), mover);
    if (player_is_sprinting(world, player)) {
        entity.flags |= PLAYER_SPRINTING;
    }
    if (mover->stance == STANCE_WALKING && (player->buttons & BUTTON_CREEP)) {
        entity.flags |= PLAYER_CREEPING;
    }
    entity.flags |= (player->kit.scoop > 0 ? PLAYER_SCOOPING : 0) |
                    (world->now < player->immune_ends ? PLAYER_IMMUNE : 0) |
                    (player_has_torch(world, player) ? PLAYER_TORCH : 0);
    entity.load = (uint8_t)player->saved.level.load;
    cell_index_put(world->index, mover->stance == STANCE_HELD ? LAYER_HELD : LAYER_PLAYERS, entity);
}

void player_watch_next(const World *world, Player *watcher) {
    PlayerId next = player_set_next(&world->in_maze, watcher->followed);
    watcher->followed = next != NOBODY ? next : player_set_next(&world->in_maze, NOBODY);
}

Player *player_subject(const World *world, Player *player) {
    return player_set_has(&world->in_maze, player->followed) ? &world->players[player->followed]
                                                             : player;
}

void player_tick(World *world, Player *player) {
    if (player->status == STATUS_WATCHING && !player_set_has(&world->in_maze, player->followed)) {
        player_watch_next(world, player);
    }
    bool caught = player->saved.level.caught;
    bool idle = player_is_idle(world, player);
    // Waiting for the game is not idling.
    if (!idle && !caught && world->phase == PHASE_PLAYING) {
        player->idle_ticks++;
    }
    bool takes_part = caught || player->status == STATUS_PLAYING ||
                      (player->status == STATUS_ASHORE && world->level.maze.has_gate);
    world->census.active += takes_part && !idle;
    // With a life at stake in the ice, a player cannot yet make the level lost.
    bool is_down = lives_are_counted(world) ? lives_are_spent(player) : caught;
    world->census.uncaught += (player->status == STATUS_PLAYING && !idle) || caught != is_down;
    world->census.caught += is_down;
    player->is_in_crowd =
        takes_part && !idle && (player->is_in_crowd || world->arrivals.admits_all);
    world->census.in_crowd += player->is_in_crowd;
    world->census.caught_with_score += is_down && player->saved.score > 0;
    world->census.others_with_score += !is_down && player->saved.score > 0;
    if (player->status == STATUS_PLAYING && !idle) {
        world->census.runners += player->mover.side == SIDE_RUNNER;
        world->census.hunters += player->mover.side == SIDE_HUNTER;
        world->census.small_hunters += player->mover.side == SIDE_SMALL_HUNTER;
    }
    player_publish(world, player);
}
