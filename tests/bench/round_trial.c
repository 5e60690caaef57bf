// Has the autopilot play matches of party or hunt in simulated time, and prints a line of
// JSON for each round. tuning.py makes a table of them.
#include "common/autopilot/autopilot.h"
#include "common/base/memory.h"
#include "common/motion/walls.h"
#include "server/game/world.h"
#include "tests/bench/trial.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TICK_RATE = 30, // Half of the usual, which halves the cost.
    MOST_PLAYERS = 64,
    MAX_GAPS = 4096,
    MATCHES_IN_A_ROW = 4, // In one world, so that each theme has its turn in each round of a match.
    CHASE_RANGE = 2 * CELL_SIZE,     // An angry snowman this near, and in sight, is an encounter.
    ENCOUNTER_TICKS = 2 * TICK_RATE, // What follows within this time is the same encounter.
    LAST_CALL_TICKS = 15 * TICK_RATE,
};

// A habit is imposed on an ordinary pilot by changing what it is told.
typedef enum { ADAPT, BANK_AT_ONCE, FILL_UP, ONLY_THROW, NEVER_THROW, HIDE } Habit;

static const char *const habit_names[] = {"adapt",       "bank_at_once", "fill_up", "only_throw",
                                          "never_throw", "hide",         NULL};

typedef struct {
    Mode mode;
    int32_t players, rounds, seed;
    Skill skill;
    int32_t group;
    Habit habit;
    Skill group_skill;
    Rules rules;
} Trial;

typedef struct {
    Autopilot *pilot;
    Habit habit;
    int32_t earlier_score; // From the match's earlier rounds.
    int catches, hits;
    int first_catch, last_encounter; // In ticks. The first is negative until then.
} Bot;

typedef struct {
    World *world;
    int tick;
    PlayerId players;
    Bot bots[MOST_PLAYERS + 1]; // By id.
    PlayerId leader;
    int last_lead_change;
    int gap_count;
    int gaps[MAX_GAPS];
} Round;

static const Setting table[] = {
    {"mode", SETTING_CHOICE, SETTING_FIELD(Trial, mode), .initial = "party", .choices = mode_names,
     .help = "The mode, which must have rounds."},
    {"players", SETTING_INT, SETTING_FIELD(Trial, players), .initial = "4", .min = 1,
     .max = MOST_PLAYERS, .help = "How many play."},
    {"rounds", SETTING_INT, SETTING_FIELD(Trial, rounds), .initial = "1", .min = 1, .max = 10000,
     .help = "How many rounds to play."},
    {"seed", SETTING_INT, SETTING_FIELD(Trial, seed), .max = 100000000,
     .help = "The first world's seed."},
    {"skill", SETTING_CHOICE, SETTING_FIELD(Trial, skill), .initial = "normal",
     .choices = skill_names, .help = "The skill of those outside the group."},
    {"group", SETTING_INT, SETTING_FIELD(Trial, group), .max = MOST_PLAYERS,
     .help = "The first so many players are the group."},
    {"habit", SETTING_CHOICE, SETTING_FIELD(Trial, habit), .initial = "adapt",
     .choices = habit_names, .help = "The group's habit."},
    {"group_skill", SETTING_CHOICE, SETTING_FIELD(Trial, group_skill), .initial = "normal",
     .choices = skill_names, .help = "The group's skill."},
    {"rules", SETTING_GROUP, SETTING_FIELD(Trial, rules), .members = RULE_SETTINGS,
     .help = "Changes to the mode's rules."},
    {0},
};

static void derive_defaults(void *values) {
    Trial *trial = values;
    trial->rules = rules_of_mode(trial->mode);
}

static void impose_habit(Habit habit, Level *level, Snapshot *known) {
    Self *self = &known->self;
    bool is_last_call = ticks_between(known->tick, known->progress.round_ends) < LAST_CALL_TICKS;
    if (habit == BANK_AT_ONCE) {
        level->rules.carry = 1;
    } else if (habit == FILL_UP && self->load < level->rules.carry && !is_last_call) {
        self->load = 0;
    } else if (habit == ONLY_THROW) {
        known->tokens = (CellWindow){.centre = known->tokens.centre};
        self->has_guide = false;
    } else if (habit == NEVER_THROW) {
        level->rules.snowballs = self->kit.snowballs = 0;
    }
}

// Presses into a corner of the cell, or against a wall, as far from a snowman's path as one can be.
static Input hide(const Maze *maze, const Mover *mover) {
    Cell cell = cell_of(mover->position);
    Point corner = point_add(cell_centre(cell), (Point){FIXED(1.4), FIXED(1.4)});
    if (!maze_contains(maze, cell) || point_is_near(mover->position, corner, FIXED_ONE / 8)) {
        return (Input){.yaw = (Angle)(mover->yaw + 1)}; // Looking about is not being idle.
    }
    return (Input){.forward = AXIS_MAX, .yaw = point_yaw(point_subtract(corner, mover->position))};
}

static void note_encounter(Round *round, EntityId id) {
    if (id == NOBODY || id > round->players) {
        return;
    }
    int gap = round->tick - round->bots[id].last_encounter;
    if (gap > ENCOUNTER_TICKS && round->gap_count < MAX_GAPS) {
        round->gaps[round->gap_count++] = gap;
    }
    round->bots[id].last_encounter = round->tick;
}

static bool is_chased(const Level *level, const Snapshot *known) {
    Point place = known->self.mover.position;
    for (const Entity *entity = known->entities; entity < known->entities + known->entity_count;
         entity++) {
        if (entity_is_snowman(entity->kind) &&
            (entity->flags & (SNOWMAN_ANGRY | SNOWMAN_AMBUSHING)) &&
            point_is_near(entity->position, place, CHASE_RANGE) &&
            walls_allow_sight(&level->maze, entity->position, place)) {
            return true;
        }
    }
    return false;
}

static void steer(Round *round, PlayerId id) {
    const Bot *bot = &round->bots[id];
    Level level = *world_level(round->world);
    Snapshot known;
    world_observe(round->world, id, &known);
    if (round->tick % (TICK_RATE / 4) == 0 && is_chased(&level, &known)) {
        note_encounter(round, id);
    }
    impose_habit(bot->habit, &level, &known);
    Input input = bot->habit == HIDE
                      ? hide(&level.maze, &known.self.mover)
                      : autopilot_steer(bot->pilot, &level, &known, &known.self.mover);
    world_apply_input(round->world, id, (TimedInput){input, known.self.epoch, known.tick});
}

// To take the lead, a player must pass the leader.
static void note_lead(Round *round) {
    for (PlayerId id = 1; id <= round->players; id++) {
        if (world_player(round->world, id).score >
            world_player(round->world, round->leader).score) {
            round->leader = id;
            round->last_lead_change = round->tick;
        }
    }
}

static void note_events(Round *round) {
    int count = 0;
    const Event *events = world_take_events(round->world, &count);
    for (const Event *event = events; event < events + count; event++) {
        Bot *actor = &round->bots[event->actor];
        if (event->kind == EVENT_CAUGHT) {
            actor->first_catch = actor->catches++ == 0 ? round->tick : actor->first_catch;
        } else if (event->kind == EVENT_HIT) {
            actor->hits++;
            note_encounter(round, event->actor);
            note_encounter(round, event->other);
        }
    }
    if (count > 0) {
        note_lead(round);
    }
}

static void report(const Round *round) {
    printf("{\"seconds\":%.2f,\"last_lead_change\":%.2f,\"gaps\":[",
           (double)round->tick / TICK_RATE, (double)round->last_lead_change / TICK_RATE);
    for (int i = 0; i < round->gap_count; i++) {
        printf("%s%.1f", i > 0 ? "," : "", (double)round->gaps[i] / TICK_RATE);
    }
    printf("],\"players\":[");
    for (PlayerId id = 1; id <= round->players; id++) {
        const Bot *bot = &round->bots[id];
        Snapshot known;
        world_observe(round->world, id, &known);
        printf("%s{\"score\":%d,\"catches\":%d,\"first_catch\":%.2f,\"hits\":%d,\"side\":%d}",
               id > 1 ? "," : "", known.self.score - bot->earlier_score, bot->catches,
               (double)bot->first_catch / TICK_RATE, bot->hits, known.self.mover.side);
    }
    puts("]}");
}

static void tick(Round *round) {
    for (PlayerId id = 1; id <= round->players; id++) {
        steer(round, id);
    }
    world_tick(round->world);
    note_events(round);
    round->tick++;
}

// The lead is the match's, as the scoreboard shows it. All else is counted afresh.
static void play_round(Round *round) {
    while (world_progress(round->world).phase != PHASE_PLAYING) {
        tick(round);
    }
    round->tick = round->last_lead_change = round->gap_count = 0;
    for (PlayerId id = 1; id <= round->players; id++) {
        Bot *bot = &round->bots[id];
        *bot = (Bot){.pilot = bot->pilot,
                     .habit = bot->habit,
                     .earlier_score = world_player(round->world, id).score,
                     .first_catch = -TICK_RATE};
    }
    while (world_progress(round->world).phase == PHASE_PLAYING) {
        tick(round);
    }
    for (PlayerId id = 1; id <= round->players; id++) {
        note_encounter(round, id); // The wait since the last one is a gap too.
    }
    report(round);
}

static void play_evening(const Trial *trial, int seed, int rounds) {
    Rules rules = rules_finish(trial->rules, TICK_RATE, false);
    Round *round = memory_allocate(1, sizeof(Round));
    round->world = world_create(&(WorldDef){
        .rules = rules, .seed = (uint64_t)seed, .first_level = 1, .max_players = trial->players});
    round->players = (PlayerId)trial->players;
    round->leader = 1;
    for (int i = 0; i < trial->players; i++) {
        bool in_group = i < trial->group;
        round->bots[world_join(round->world, NULL)] =
            (Bot){.pilot = autopilot_create(in_group ? trial->group_skill : trial->skill,
                                            (uint64_t)seed * MAX_PLAYERS + i),
                  .habit = in_group ? trial->habit : ADAPT};
    }
    world_tick(round->world); // So that the players have been counted.
    world_restart(round->world, &rules, 1);
    for (int i = 0; i < rounds; i++) {
        play_round(round);
    }
    for (PlayerId id = 1; id <= round->players; id++) {
        autopilot_destroy(round->bots[id].pilot);
    }
    world_destroy(round->world);
    free(round);
}

static void run(const void *values) {
    const Trial *trial = values;
    const SharedRules *rules = &trial->rules.shared;
    int each = MATCHES_IN_A_ROW * int_max(1, rules->match_levels);
    for (int played = 0; played < trial->rounds && rules->round_ms > 0; played += each) {
        play_evening(trial, trial->seed + played, int_min(each, trial->rounds - played));
    }
}

int main(int argc, char **argv) {
    SettingsDef def = {.program = "round_trial",
                       .summary = "Measures party and hunt with the autopilot.",
                       .table = table,
                       .size = sizeof(Trial),
                       .derive_defaults = derive_defaults};
    return trial_main(def, run, argc, argv);
}
