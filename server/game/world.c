#include "server/game/world.h"

#include "common/base/memory.h"
#include "server/game/balls.h"
#include "server/game/catching.h"
#include "server/game/expedition/lives.h"
#include "server/game/expedition/par.h"
#include "server/game/expedition/way_out.h"
#include "server/game/ids_in_use.h"
#include "server/game/ingredients/hunters.h"
#include "server/game/ingredients/ingredients.h"
#include "server/game/level/levels.h"
#include "server/game/levers.h"
#include "server/game/match.h"
#include "server/game/pickups.h"
#include "server/game/players.h"
#include "server/game/snowmen.h"
#include "server/game/tokens.h"

#include <assert.h>
#include <stdlib.h>

World *world_create(const WorldDef *def) {
    assert(def->max_players >= 1 && def->max_players <= MAX_PLAYERS);
    World *world = memory_allocate(1, sizeof(World));
    world->rules = def->rules;
    world->random = (Random){def->seed};
    world->now = def->first_tick;
    world->arrivals.is_first_wave = true;
    world->lobby_ms = def->lobby_ms;
    world->given = def->mazes;
    world->today = def->today;
    world->max_players = def->max_players;
    world->players = memory_allocate(def->max_players + 1, sizeof(Player));
    for (int id = 1; id <= def->max_players; id++) {
        player_set_put(&world->vacant, (PlayerId)id, true);
    }
    world->index = cell_index_create();
    balls_lay_out_shore(world);
    buggy_park(world);
    world_restart(world, &def->rules, def->first_level);
    return world;
}

void world_destroy(World *world) {
    if (world == NULL) {
        return;
    }
    levels_clear(world);
    blueprint_destroy(&world->plan.blueprint);
    cell_index_destroy(world->index);
    free(world->players);
    free(world->events);
    free(world);
}

void world_restart(World *world, const Rules *rules, int level) {
    world->rules = *rules;
    world->podiums_at_restart = world->podiums;
    world->arrivals.admits_all = true;
    blueprint_destroy(&world->plan.blueprint);
    world->plan = (LevelPlan){.number = int_max(level, 1), .new_match = true};
    levels_prepare(world);
    levels_begin(world);
    if (level > 1 || !match_open_lobby(world)) {
        hunters_appoint(world);
    }
}

void world_give_mazes(World *world, BlueprintList mazes) {
    world->given = mazes;
    world->given_index = -1; // It was a place in the old list.
}

int world_given_maze(const World *world) {
    return world->given_index;
}

void world_set_today(World *world, Date today) {
    world->today = today;
}

void world_end_results(World *world) {
    if (world->phase == PHASE_LOST && lives_are_counted(world)) {
        world->phase_ends = world->now;
    }
}

void world_prolong_lobby(World *world) {
    if (world->phase == PHASE_LOBBY) {
        world->phase_ends = world->now + world_ticks(world, world->lobby_ms);
    }
}

void world_start_countdown(World *world) {
    if (world->phase == PHASE_LOBBY) {
        world->phase_ends = world->now;
    }
}

// Pushing against a wall is not activity, because a key can be held down with nobody there.
static bool is_activity(const Player *player, const Mover *before, uint16_t buttons_before) {
    const Mover *after = &player->mover;
    return after->position.x != before->position.x || after->position.z != before->position.z ||
           after->yaw != before->yaw || player->buttons != buttons_before;
}

// The gate cannot be shut for one player, because movement is the same function for everyone and
// part of the protocol. So a player who is out and enters the corridors is put back on the shore.
static bool is_trespassing(const World *world, const Player *player) {
    return player->status == STATUS_OUT && player->mover.height < WALL_HEIGHT &&
           maze_contains(&world->level.maze, cell_of(player->mover.position));
}

// Cocoa and a hunter's pace are the same whatever is pressed, and make no noise.
static bool can_sprint(const Mover *mover) {
    return mover->stance == STANCE_WALKING && mover->side == SIDE_RUNNER && mover->cocoa == 0;
}

// Returns where the step began, which after a tunnel is at its far end.
static Point take_step(World *world, Player *player, TimedInput input) {
    Mover before = player->mover;
    uint16_t buttons_before = player->buttons;
    player->buttons = input.input.buttons;
    Maze maze = levers_maze_as_seen(world, input.seen);
    mover_step(&player->mover, input.input, &maze, &world->rules.shared.move);
    Point from = mover_step_start(&before, &player->mover);
    if (player->mover.tunnels != before.tunnels) {
        player->placed_at = world->now; // Nobody can hit or catch them at the other end any more.
        world_emit(world, (Event){.kind = EVENT_TUNNEL, .actor = player->id, .place = from});
    }
    if (is_activity(player, &before, buttons_before)) {
        player->idle_ticks = 0;
    }
    return from;
}

static void note_move(World *world, Player *player, Input input, Point from) {
    ingredients_note_move(world, player, input, from);
    if (input_sprints(input) && can_sprint(&player->mover)) {
        player->sprint_ends = world->now + 1 + world_ticks(world, LISTENING_PERIOD_MS);
    }
    if (player_is_flying(player)) {
        world->sets_records = false;
    }
    player->status =
        player_state_status_after_move(player_state(world, player), &world->level.maze);
}

static void meet_things(World *world, Player *player, Point from) {
    balls_meet_player(world, player, from);
    if (player_state_is_in_play(player_state(world, player))) {
        tokens_collect(world, player, from);
        pickups_collect(world, player, from);
        catching_rescue(world, player);
        way_out_meet_player(world, player, from);
    }
}

void world_apply_input(World *world, PlayerId id, TimedInput input) {
    Player *player = player_of(world, id);
    if (input.epoch != player->epoch || player->status == STATUS_WATCHING) {
        return;
    }
    bool uses = (input.input.buttons & ~player->buttons & BUTTON_USE) != 0;
    Point from = take_step(world, player, input);
    KitAction action = kit_step(&player->kit, &player->mover, input.input, &world->level.rules);
    note_move(world, player, input.input, from);
    if (is_trespassing(world, player)) {
        player_place_ashore(world, player, STATUS_OUT);
        return;
    }
    meet_things(world, player, from);
    catching_check_input(world, player, from, input.seen);
    ingredients_act(world, player, action, from);
    if (uses) {
        levers_pull(world, player);
        buggy_use(world, player);
    }
}

void world_tick(World *world) {
    world->now++;
    levers_tick(world);
    snowmen_tick(world);
    balls_tick(world);
    world->census = (Census){0};
    FOR_EACH_PLAYER(player, world) {
        catching_tick(world, player);
        player_tick(world, player);
    }
    buggy_tick(world);
    ingredients_tick(world);
    tokens_regrow(world);
    tokens_relocate(world);
    tokens_update_guide(world);
    lives_tick(world);
    way_out_tick(world);
    par_tick(world);
    match_tick(world);
}

const Event *world_take_events(World *world, int *count) {
    *count = world->event_count;
    world->event_count = 0;
    return world->events;
}

const Level *world_level(const World *world) {
    return &world->level;
}

const Blueprint *world_blueprint(const World *world) {
    return &world->blueprint;
}

Tick world_now(const World *world) {
    return (Tick)world->now;
}

Progress world_progress(const World *world) {
    bool has_clock = world_has_rounds(world) && world->phase == PHASE_PLAYING;
    return (Progress){.level_serial = world->level.serial,
                      .phase = (uint8_t)world->phase,
                      .phase_ends = (Tick)world->phase_ends,
                      .tokens_left = world->tokens_left,
                      .round_ends =
                          has_clock ? (Tick)(world->now + world_round_ticks_left(world)) : 0,
                      .blizzard = world_has_blizzard(world),
                      .doors = world->doors,
                      .played_ms = world->par.alone_ms > 0 ? world_played_ms(world) : 0,
                      .par_ms = par_ms(world)};
}

PlayerSummary world_player(const World *world, PlayerId id) {
    const Player *player = player_of(world, id);
    return (PlayerSummary){.status = player->status,
                           .score = player->saved.score,
                           .side = player->saved.level.side,
                           .tokens_taken = player->saved.tokens_taken,
                           .tokens_this_match = player->saved.tokens_this_match,
                           .tokens_this_level = player->saved.level.tokens,
                           .points_this_level = player->saved.level.points,
                           .position = player->mover.position};
}

bool world_has_token(const World *world, Cell cell) {
    return maze_contains(&world->level.maze, cell) && cell_bits_has(&world->tokens, cell);
}

int world_snowman_count(const World *world) {
    return world->snowmen.count;
}

int world_entities(const World *world, Entity *out, int capacity) {
    IdsInUse ids = ids_in_use(world);
    int count = 0;
    for (int family = 0; family < ENTITY_FAMILY_COUNT; family++) {
        IdRange range = ids.families[family];
        for (int id = range.first; id < range.first + range.count; id++) {
            const Entity *entity = cell_index_find(world->index, (EntityId)id);
            if (entity != NULL && count++ < capacity) {
                out[count - 1] = *entity;
            }
        }
    }
    return count;
}

int world_version_for_maze(const World *world) {
    return world->has_plain_maze ? 1 : 2;
}

bool world_sets_records(const World *world) {
    return world->sets_records;
}
