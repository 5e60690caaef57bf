// Autopilots that play in a real World, with snapshots that may reach them late.
#pragma once

#include "common/autopilot/autopilot.h"
#include "common/base/memory.h"
#include "server/game/world.h"

#include <stdlib.h>

typedef struct {
    Rules rules;
    uint64_t seed;
    int first_level;
    int players;
    Skill skill;
    int delay_ms;
    BlueprintList mazes;
} MatchDef;

typedef struct {
    PlayerId id;
    Autopilot *pilot;
    Snapshot *snapshots; // A ring, with the oldest at the match's tick.
    Input input;
} MatchBot;

typedef struct {
    World *world;
    MatchBot *bots;
    int bot_count, snapshot_count, tick;
    int events[EVENT_KIND_COUNT];
    uint64_t input_hash;
    int input_changes;
    int sharpest_turn; // In one tick.
} Match;

static inline Match match_create(MatchDef def) {
    Match match = {.world = world_create(&(WorldDef){.rules = def.rules,
                                                     .seed = def.seed,
                                                     .first_level = def.first_level,
                                                     .max_players = def.players,
                                                     .mazes = def.mazes}),
                   .bots = memory_allocate(def.players, sizeof(MatchBot)),
                   .bot_count = def.players,
                   .snapshot_count = 1 + def.delay_ms * def.rules.shared.move.tick_rate / 1000};
    for (int i = 0; i < def.players; i++) {
        match.bots[i] =
            (MatchBot){.id = world_join(match.world, NULL),
                       .pilot = autopilot_create(def.skill, def.seed * 10000 + i),
                       .snapshots = memory_allocate(match.snapshot_count, sizeof(Snapshot))};
    }
    return match;
}

static inline void match_destroy(Match *match) {
    for (int i = 0; i < match->bot_count; i++) {
        autopilot_destroy(match->bots[i].pilot);
        free(match->bots[i].snapshots);
    }
    free(match->bots);
    world_destroy(match->world);
    match->bots = NULL;
    match->world = NULL;
}

// The pilot knows where it is itself, as a client does from its prediction.
static inline void match_steer(Match *match, MatchBot *bot) {
    Snapshot *latest = &bot->snapshots[match->tick % match->snapshot_count];
    world_observe(match->world, bot->id, latest);
    const Snapshot *known = &bot->snapshots[(match->tick + 1) % match->snapshot_count];
    if (match->tick + 1 < match->snapshot_count || known->self.epoch != latest->self.epoch) {
        bot->input = (Input){.yaw = latest->self.mover.yaw};
        return;
    }
    Input last = bot->input;
    Input input =
        autopilot_steer(bot->pilot, world_level(match->world), known, &latest->self.mover);
    match->input_changes += input.yaw != last.yaw || input.forward != last.forward ||
                            input.right != last.right || input.buttons != last.buttons;
    int turn = abs(angle_between(latest->self.mover.yaw, input.yaw));
    match->sharpest_turn = turn > match->sharpest_turn ? turn : match->sharpest_turn;
    bot->input = input;
    match->input_hash =
        random_mix(match->input_hash ^ (uint64_t)input.buttons << 32 ^ (uint64_t)input.yaw << 16 ^
                   (uint64_t)(uint8_t)input.forward << 8 ^ (uint8_t)input.right);
    world_apply_input(match->world, bot->id, (TimedInput){input, known->self.epoch, known->tick});
}

static inline void match_tick(Match *match) {
    for (int i = 0; i < match->bot_count; i++) {
        match_steer(match, &match->bots[i]);
    }
    world_tick(match->world);
    match->tick++;
    int count = 0;
    const Event *events = world_take_events(match->world, &count);
    for (int i = 0; i < count; i++) {
        match->events[events[i].kind]++;
    }
}

// Returns whether that many levels were cleared in time.
static inline bool match_play(Match *match, int levels, int most_seconds) {
    int last_tick = most_seconds * world_level(match->world)->rules.move.tick_rate;
    while (match->events[EVENT_CLEARED] < levels && match->tick < last_tick) {
        match_tick(match);
    }
    return match->events[EVENT_CLEARED] >= levels;
}
