#include "server/game/match.h"

#include "server/game/balls.h"
#include "server/game/expedition/lives.h"
#include "server/game/ingredients/hunters.h"
#include "server/game/level/crowd.h"
#include "server/game/level/levels.h"
#include "server/game/players.h"
#include "server/game/spawning.h"

enum {
    COUNTDOWN_MS = 3000,
    RIVAL_DIVISOR = 8,    // A rival has at least this part of the leader's score.
    STALL_IDLE_TIMES = 3, // So many times `idle_ms` without a token, and those who are out return.
    LAST_LEVEL = 1000000,
};

static void begin_phase(World *world, Phase phase, int32_t milliseconds) {
    world->phase = phase;
    world->phase_ends = world->now + world_ticks(world, milliseconds);
}

// One player's run is not a match, so a newcomer who scores next to nothing does not end it.
static bool has_rival(const World *world) {
    int32_t best = 0;
    int32_t second = 0;
    FOR_EACH_PLAYER(player, world) {
        second = int_max(second, int_min(best, player->saved.score));
        best = int_max(best, player->saved.score);
    }
    return second > 0 && second >= best / RIVAL_DIVISOR;
}

static int32_t best_score(const World *world) {
    int32_t best = 0;
    FOR_EACH_PLAYER(player, world) {
        best = int_max(best, player->saved.score);
    }
    return best;
}

// A run that has passed the last level alone goes on for as long as its leader stays.
static bool ends_as_match(World *world) {
    bool is_alone = world->census.active <= 1;
    int32_t best = best_score(world);
    bool is_run = false;
    FOR_EACH_PLAYER(player, world) {
        player->saved.runs_alone |= is_alone && best > 0 && player->saved.score == best;
        is_run |= player->saved.runs_alone;
    }
    return !is_alone && !is_run && has_rival(world);
}

static void plan_next_level(World *world) {
    begin_phase(world, PHASE_CLEARED, world->rules.pause_ms);
    int32_t last = world->rules.shared.match_levels;
    bool match_over = last > 0 && world->level.number >= last &&
                      (world_has_rounds(world) || ends_as_match(world));
    world->plan = match_over ? (LevelPlan){.number = 1, .new_match = true}
                             : (LevelPlan){.number = int_min(world->level.number, LAST_LEVEL) + 1};
}

static void clear_level(World *world) {
    crowd_finish_level(world);
    world->has_progress = true;
    world_emit(world, (Event){.kind = EVENT_CLEARED, .value = world_played_ms(world)});
    plan_next_level(world);
}

static void end_round(World *world) {
    Event over = {.kind = EVENT_ROUND_OVER, .value = world->level.number};
    int32_t most = 0;
    FOR_EACH_PLAYER(player, world) {
        if (player->saved.level.points > most) {
            most = player->saved.level.points;
            over.actor = player->id;
        }
    }
    world_emit(world, over);
    plan_next_level(world);
}

static void lose_level(World *world) {
    world_emit(world, (Event){.kind = EVENT_LOST, .value = world->level.number});
    // A run on lives ends with its results, which take as long to read as a podium.
    begin_phase(world, PHASE_LOST,
                lives_are_counted(world) ? world->rules.podium_ms : world->rules.pause_ms);
    world->plan = (LevelPlan){.number = 1, .new_match = true};
}

// Losing takes everybody's level and score, so those who have none cannot lose for those who have.
static bool is_lost(const World *world) {
    const Census *census = &world->census;
    return census->caught > 0 && census->uncaught == 0 && census->others_with_score == 0 &&
           (census->caught_with_score > 0 || !world->has_progress);
}

// Asked of a level that is not lost. A parked second client would otherwise be endless lives.
static bool is_leader_spared(const World *world) {
    if (world->census.caught_with_score == 0 || world->census.uncaught > 0) {
        return false;
    }
    int32_t best = best_score(world);
    FOR_EACH_PLAYER(player, world) {
        if (player->saved.level.caught && player->saved.score == best) {
            return true;
        }
    }
    return false;
}

static void bring_back_those_out(World *world) {
    FOR_EACH_PLAYER(player, world) {
        player->saved.level.caught &= player->status == STATUS_FROZEN;
        if (player->status == STATUS_OUT) {
            spawning_start(world, player);
            world_emit(world, (Event){.kind = EVENT_RESPAWN,
                                      .actor = player->id,
                                      .place = player->mover.position});
        }
    }
}

// Those who are out wait for the others to clear the level, but not for others who do not try.
static void end_stall(World *world) {
    bool waits = (world->rules.shared.catching == CAUGHT_OUT || lives_are_counted(world)) &&
                 world->census.caught > 0 && world->tokens_left == world->tokens_left_before;
    world->stalled_ticks = waits ? world->stalled_ticks + 1 : 0;
    world->tokens_left_before = world->tokens_left;
    int32_t longest_ms = world->census.uncaught > 0 ? STALL_IDLE_TIMES * world->rules.idle_ms
                                                    : world->rules.pause_ms;
    if (world->stalled_ticks > world_ticks(world, longest_ms)) {
        bring_back_those_out(world);
    }
}

// Whoever comes to an empty server gets a run of their own, unless they return to their last one.
static bool is_run_left_over(const World *world) {
    bool has_begun = world->has_progress || world->played_ticks > world_tick_rate(world);
    return lives_are_counted(world) && world->arrivals.is_first_wave &&
           (has_begun || world->level.date != world_daily_date(world)) && best_score(world) == 0;
}

static void play(World *world) {
    bool had_blizzard = world_has_blizzard(world);
    world->played_ticks += !world_awaits_first_step(world);
    if (world_has_blizzard(world) && !had_blizzard) {
        world_emit(world, (Event){.kind = EVENT_BLIZZARD});
    }
    bool all_changed_sides = world->census.small_hunters > 0 && world->census.runners == 0;
    if (world_has_rounds(world)) {
        if (world_round_ticks_left(world) <= 0 || all_changed_sides) {
            end_round(world);
        } else if (world->arrivals.ticks_left > 0) {
            crowd_fit_maze(world); // Later, a new maze would start the clock again.
        }
    } else if (is_run_left_over(world)) {
        world->plan = (LevelPlan){.number = 1, .new_match = true};
        levels_prepare(world);
    } else if (world->level.has_way_out ? world->way_out.is_reached : world->tokens_left == 0) {
        clear_level(world);
    } else if (all_changed_sides || is_lost(world)) {
        lose_level(world);
    } else {
        world->sets_records = world->sets_records && !is_leader_spared(world);
        end_stall(world);
        crowd_fit_maze(world);
    }
}

// The players who share a score.
typedef struct {
    int32_t score;
    int count;
    Player *first[SHORE_STEP_ROOM]; // By rising id.
} Tie;

// Finds the players with the best score below `limit`. A score of 0 wins nothing, so the count may
// be 0.
static Tie best_below(const World *world, int64_t limit) {
    Tie tie = {.score = 1};
    FOR_EACH_PLAYER(player, world) {
        int32_t score = player->saved.score;
        if (score >= limit || score < tie.score) {
            continue;
        }
        if (score > tie.score) {
            tie = (Tie){.score = score};
        }
        if (tie.count < SHORE_STEP_ROOM) {
            tie.first[tie.count] = player;
        }
        tie.count++;
    }
    return tie;
}

// A watcher keeps their rank, but has no body to stand on the step.
static void stand_on_step(World *world, const Tie *tie, int rank) {
    int count = int_min(tie->count, SHORE_STEP_ROOM);
    for (int i = 0; i < count; i++) {
        Player *winner = tie->first[i];
        if (winner->status != STATUS_WATCHING) {
            player_place(world, winner, shore_winner_among(rank, i, count), winner->status);
            player_set_stance(world, winner, STANCE_HELD);
        }
    }
}

static void gather_ashore(World *world) {
    balls_lay_out_shore(world);
    int arrivals = 0;
    FOR_EACH_PLAYER(player, world) {
        if (player->saved.level.caught || player->status == STATUS_PLAYING) {
            player->saved.level.caught = false;
            player->saved.level.side = SIDE_RUNNER;
            player->saved.level.load = 0;
            player_place(world, player, shore_arrival(arrivals++), STATUS_PLAYING);
        } else if (player->status == STATUS_ASHORE && player->mover.stance == STANCE_HELD) {
            player_place_ashore(world, player, STATUS_ASHORE); // They come down from the podium.
        }
    }
}

// Ends a match: everyone goes to the shore, and the best stand on the podium.
static void podium_gather(World *world) {
    world->podiums++;
    gather_ashore(world);
    Tie tie = best_below(world, INT64_MAX);
    if (tie.count > 0) {
        world_emit(world, (Event){.kind = EVENT_MATCH_OVER,
                                  .actor = tie.first[0]->id,
                                  .place = shore_winner(0).position,
                                  .value = tie.score});
    }
    // After two players who share the first place, the next gets the third.
    for (int rank = 0; rank < SHORE_WINNERS && tie.count > 0;) {
        stand_on_step(world, &tie, rank);
        rank += tie.count;
        tie = best_below(world, tie.score);
    }
}

bool match_open_lobby(World *world) {
    if (world->lobby_ms == 0 || !world_has_rounds(world)) {
        return false;
    }
    begin_phase(world, PHASE_LOBBY, world->lobby_ms);
    world->plan = (LevelPlan){.number = 1, .new_match = true};
    gather_ashore(world);
    return true;
}

static void wait_out_phase(World *world) {
    bool podium_follows = world->phase == PHASE_CLEARED && world->plan.new_match;
    // A level's maze is made a tick before it begins.
    if (world->now + !podium_follows < world->phase_ends) {
        return;
    }
    if (podium_follows) {
        begin_phase(world, PHASE_PODIUM, world->rules.podium_ms);
        podium_gather(world);
    } else if (world->phase == PHASE_LOBBY) {
        begin_phase(world, PHASE_COUNTDOWN, COUNTDOWN_MS);
    } else if (world->phase != PHASE_PODIUM || !match_open_lobby(world)) {
        levels_prepare(world);
    }
}

void match_tick(World *world) {
    bool empty = player_set_next(&world->present, NOBODY) == NOBODY;
    if (world->plan.blueprint.maze.sides != NULL) {
        levels_begin(world);
        hunters_appoint(world);
    } else if (world->phase != PHASE_PLAYING) {
        wait_out_phase(world);
    } else if (!empty) {
        play(world);
    }
    if (empty) {
        world->arrivals.is_first_wave = world->arrivals.admits_all = true;
        world->arrivals.crowd = 0;
    }
}
