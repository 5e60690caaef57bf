// A world with scripted players, who know everything and act only through world.h.
#pragma once

#include "common/motion/dimensions.h"
#include "server/game/world.h"

enum { SECONDS = 60 }; // In ticks: 3 * SECONDS.

typedef struct {
    World *world;
    int lag;   // How many ticks behind the present the players say that they see the snowmen.
    int ticks; // Run so far. A script that never gets what it waits for fails, rather than hangs.
    int counts[EVENT_KIND_COUNT];
    Event last[EVENT_KIND_COUNT];
    uint64_t behaviour_hash; // Of every event, and of every snapshot from scenario_observe.
} Scenario;

// Arena in a fixed maze of 8 by 8, with one snowman who barely moves, no marbles, no idling, and
// more tokens than a test takes by accident.
Rules scenario_rules(void);

// That mode, with nobody caught.
Rules scenario_peaceful(Mode mode);

// The players get the ids from 1. The tick wraps two seconds in.
Scenario scenario_open(Rules rules, uint64_t seed, int players);
// The same in a maze that is given. It must outlive the scenario.
Scenario scenario_open_in(const Blueprint *maze, Rules rules, uint64_t seed, int players);
void scenario_close(Scenario *scenario);

void scenario_run(Scenario *scenario, int ticks);

// Runs until the next event of that kind, and returns the ticks that it took.
int scenario_await(Scenario *scenario, EventKind kind);

// Takes a snapshot, and mixes all of it into `behaviour_hash`.
Snapshot scenario_observe(Scenario *scenario, PlayerId id);

Self scenario_self(Scenario *scenario, PlayerId id);
Point scenario_place(const Scenario *scenario, PlayerId id);
const Maze *scenario_maze(const Scenario *scenario);

// The first of that kind by id. There must be one.
Entity scenario_find(const Scenario *scenario, EntityKind kind);
int scenario_count(const Scenario *scenario, EntityKind kind);

// Along the corridors, with no fence or tunnel. The scripted players walk the same way.
int scenario_steps(const Scenario *scenario, Point from, Point to);

// Applies an input under the player's present epoch, without ticking.
void scenario_send(Scenario *scenario, PlayerId id, Input input);

// Sends the same input for so many ticks.
void scenario_hold(Scenario *scenario, PlayerId id, Input input, int ticks);

// Sends one input along the route to `target`, without ticking. Returns whether they are there.
bool scenario_approach(Scenario *scenario, PlayerId id, Point target, uint16_t buttons);

// Walks until they are there, or until the server moves or holds them.
void scenario_walk(Scenario *scenario, PlayerId id, Point target);

// Walks up to the first snowman.
void scenario_get_caught(Scenario *scenario, PlayerId id);

// Follows the guide until so many more tokens are taken.
void scenario_collect(Scenario *scenario, PlayerId id, int count);

// Takes every token. The level is then in PHASE_CLEARED.
void scenario_clear_level(Scenario *scenario, PlayerId id);

// Like scenario_rules, with no snowman and no shields: a place to try one ingredient.
Rules scenario_empty_rules(void);

// Walks `id` to `place`, and `other` to the centre of a cell next to it.
void scenario_face_off(Scenario *scenario, PlayerId id, PlayerId other, Point place);

// Throws at a place, and runs until the snowball is gone and the next could be thrown.
void scenario_throw(Scenario *scenario, PlayerId id, Point target);

// The entity with that id as the player is told of it, or one whose id is NOBODY.
Entity scenario_told_of(Scenario *scenario, PlayerId id, EntityId entity);
