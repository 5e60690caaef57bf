// Has the autopilot play arena's levels in simulated time, and prints a line of JSON for each.
// tuning.py makes a table of them.
#include "common/autopilot/autopilot.h"
#include "common/base/memory.h"
#include "common/world/rule_table.h"
#include "server/game/world.h"
#include "tests/bench/trial.h"

#include <stdio.h>
#include <stdlib.h>

enum { TICK_RATE = 60, LEVELS = 5, LEVEL_LIMIT = 600 * TICK_RATE };

typedef struct {
    int32_t players, always, never, matches;
    Rules rules;
} Trial;

// All in ticks.
typedef struct {
    int played;
    int last_tenth; // With a tenth of the tokens left, or fewer.
    int frozen;     // Summed over the players.
} Timing;

static const Setting table[] = {
    {"players", SETTING_INT, SETTING_FIELD(Trial, players), .initial = "4", .min = 1,
     .max = MAX_PLAYERS, .help = "How many play."},
    {"always", SETTING_INT, SETTING_FIELD(Trial, always), .max = MAX_PLAYERS,
     .help = "The first so many players always sprint."},
    {"never", SETTING_INT, SETTING_FIELD(Trial, never), .max = MAX_PLAYERS,
     .help = "The next so many never do."},
    {"matches", SETTING_INT, SETTING_FIELD(Trial, matches), .initial = "1", .min = 1, .max = 10000,
     .help = "How often to play levels 1 to 5, each time from another seed."},
    {"rules", SETTING_GROUP, SETTING_FIELD(Trial, rules), .members = RULE_SETTINGS,
     .help = "Changes to arena's rules."},
    {0},
};

static void derive_defaults(void *values) {
    ((Trial *)values)->rules = rules_of_mode(MODE_ARENA);
}

static void steer(World *world, const Trial *trial, PlayerId id, Autopilot *pilot) {
    Snapshot known;
    world_observe(world, id, &known);
    Input input = autopilot_steer(pilot, world_level(world), &known, &known.self.mover);
    if (id <= trial->always) {
        input.buttons |= BUTTON_SPRINT;
    } else if (id <= trial->always + trial->never) {
        input.buttons &= (uint16_t)~BUTTON_SPRINT;
    }
    world_apply_input(world, id, (TimedInput){input, known.self.epoch, known.tick});
}

static Timing play_level(World *world, const Trial *trial, Autopilot *const *pilots) {
    Timing timing = {0};
    while (world_progress(world).phase == PHASE_PLAYING && timing.played < LEVEL_LIMIT) {
        timing.played++;
        timing.last_tenth +=
            world_progress(world).tokens_left * 10 <= world_level(world)->token_total;
        for (PlayerId id = 1; id <= trial->players; id++) {
            steer(world, trial, id, pilots[id - 1]);
            timing.frozen += world_player(world, id).status == STATUS_FROZEN;
        }
        world_tick(world);
        int event_count = 0;
        world_take_events(world, &event_count);
    }
    return timing;
}

static void report(const World *world, const Trial *trial, int match, Timing timing) {
    static const char *const outcomes[] = {
        [PHASE_PLAYING] = "unfinished", [PHASE_CLEARED] = "cleared", [PHASE_LOST] = "lost"};
    printf("{\"match\":%d,\"level\":%d,\"outcome\":\"%s\",\"seconds\":%.2f,\"last_tenth\":%.2f,"
           "\"frozen\":%.2f,\"scores\":[",
           match, world_level(world)->number, outcomes[world_progress(world).phase],
           (double)timing.played / TICK_RATE, (double)timing.last_tenth / TICK_RATE,
           (double)timing.frozen / TICK_RATE / trial->players);
    for (PlayerId id = 1; id <= trial->players; id++) {
        printf("%s%d", id > 1 ? "," : "", world_player(world, id).score);
    }
    puts("]}");
}

// Every level is played whatever became of the last, or the early ones would be counted more often.
static void play_match(const Trial *trial, int match) {
    Rules rules = rules_finish(trial->rules, TICK_RATE, false);
    World *world = world_create(&(WorldDef){
        .rules = rules, .seed = (uint64_t)match, .first_level = 1, .max_players = trial->players});
    Autopilot **pilots = memory_allocate(trial->players, sizeof(Autopilot *));
    for (int i = 0; i < trial->players; i++) {
        world_join(world, NULL);
        pilots[i] = autopilot_create(SKILL_NORMAL, (uint64_t)match * MAX_PLAYERS + i);
    }
    world_tick(world); // So that the players have been counted.
    for (int level = 1; level <= LEVELS; level++) {
        world_restart(world, &rules, level);
        report(world, trial, match, play_level(world, trial, pilots));
    }
    for (int i = 0; i < trial->players; i++) {
        autopilot_destroy(pilots[i]);
    }
    free(pilots);
    world_destroy(world);
}

static void run(const void *values) {
    const Trial *trial = values;
    for (int match = 0; match < trial->matches; match++) {
        play_match(trial, match);
    }
}

int main(int argc, char **argv) {
    SettingsDef def = {.program = "arena_trial",
                       .summary = "Measures arena with the autopilot.",
                       .table = table,
                       .size = sizeof(Trial),
                       .derive_defaults = derive_defaults};
    return trial_main(def, run, argc, argv);
}
