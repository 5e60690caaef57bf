// Has the autopilot play expedition's levels alone in simulated time, and prints a line of JSON for
// each. tuning.py makes a table of them.
#include "common/autopilot/autopilot.h"
#include "common/world/medal.h"
#include "common/world/rule_table.h"
#include "server/game/world.h"
#include "tests/bench/trial.h"

#include <stdio.h>

enum { TICK_RATE = 60, LEVEL_LIMIT = 900 * TICK_RATE };

typedef struct {
    int32_t level, trials, seed;
    int32_t skill; // A Skill.
    Rules rules;
} Trial;

static const Setting table[] = {
    {"level", SETTING_INT, SETTING_FIELD(Trial, level), .initial = "1", .min = 1, .max = 100,
     .help = "The level to play."},
    {"trials", SETTING_INT, SETTING_FIELD(Trial, trials), .initial = "1", .min = 1, .max = 100000,
     .help = "How often to play it, each time from another seed."},
    {"seed", SETTING_INT, SETTING_FIELD(Trial, seed), .max = INT32_MAX, .help = "The first seed."},
    {"skill", SETTING_CHOICE, SETTING_FIELD(Trial, skill), .initial = "normal",
     .choices = skill_names, .help = "How well the autopilot plays."},
    {"rules", SETTING_GROUP, SETTING_FIELD(Trial, rules), .members = RULE_SETTINGS,
     .help = "Changes to expedition's rules."},
    {0},
};

static void derive_defaults(void *values) {
    ((Trial *)values)->rules = rules_of_mode(MODE_EXPEDITION);
}

// Nobody could thaw a player who is alone, so the first catch settles that a life is lost.
static const char *play(World *world, PlayerId id, Autopilot *pilot) {
    for (int tick = 0; tick < LEVEL_LIMIT; tick++) {
        Snapshot known;
        world_observe(world, id, &known);
        if (known.progress.phase == PHASE_CLEARED || known.self.status == STATUS_FROZEN) {
            return known.progress.phase == PHASE_CLEARED ? "cleared" : "caught";
        }
        Input input = autopilot_steer(pilot, world_level(world), &known, &known.self.mover);
        world_apply_input(world, id, (TimedInput){input, known.self.epoch, known.tick});
        world_tick(world);
        int event_count = 0;
        world_take_events(world, &event_count);
    }
    return "unfinished";
}

static void run_trial(const Trial *trial, uint64_t seed) {
    World *world = world_create(&(WorldDef){.rules = rules_finish(trial->rules, TICK_RATE, false),
                                            .seed = seed,
                                            .first_level = trial->level,
                                            .max_players = 1});
    Autopilot *pilot = autopilot_create((Skill)trial->skill, seed);
    const char *outcome = play(world, world_join(world, NULL), pilot);
    Progress progress = world_progress(world);
    printf("{\"outcome\":\"%s\",\"ms\":%d,\"par_ms\":%d,\"medal\":%d,\"side\":%d}\n", outcome,
           progress.played_ms, progress.par_ms, (int)medal_for(progress.played_ms, progress.par_ms),
           world_level(world)->maze.width);
    autopilot_destroy(pilot);
    world_destroy(world);
}

static void run(const void *values) {
    const Trial *trial = values;
    for (int i = 0; i < trial->trials; i++) {
        run_trial(trial, (uint64_t)trial->level << 32 | ((uint64_t)trial->seed + (uint64_t)i));
    }
}

int main(int argc, char **argv) {
    SettingsDef def = {.program = "expedition_trial",
                       .summary = "Measures expedition with the autopilot.",
                       .table = table,
                       .size = sizeof(Trial),
                       .derive_defaults = derive_defaults};
    return trial_main(def, run, argc, argv);
}
