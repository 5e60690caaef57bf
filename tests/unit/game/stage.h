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
} Stage;

// Arena in a fixed maze of 8 by 8, with one snowman who barely moves, no marbles, no idling, and
// more tokens than a test takes by accident.
Rules stage_rules(void);

// That mode, with nobody caught.
Rules stage_peaceful(Mode mode);

// The players get the ids from 1. The tick wraps two seconds in.
Stage stage_open(Rules rules, uint64_t seed, int players);
void stage_close(Stage *stage);

void stage_run(Stage *stage, int ticks);

// Runs until the next event of that kind, and returns the ticks that it took.
int stage_await(Stage *stage, EventKind kind);

Self stage_self(Stage *stage, PlayerId id);
Point stage_place(const Stage *stage, PlayerId id);
const Maze *stage_maze(const Stage *stage);

// The first of that kind by id. There must be one.
Entity stage_find(const Stage *stage, EntityKind kind);
int stage_count(const Stage *stage, EntityKind kind);

// Along the corridors.
int stage_steps(const Stage *stage, Point from, Point to);

// Applies an input under the player's present epoch, without ticking.
void stage_send(Stage *stage, PlayerId id, Input input);

// Sends the same input for so many ticks.
void stage_hold(Stage *stage, PlayerId id, Input input, int ticks);

// Sends one input along the route to `target`, without ticking. Returns whether they are there.
bool stage_approach(Stage *stage, PlayerId id, Point target, uint16_t buttons);

// Walks until they are there, or until the server moves or holds them.
void stage_walk(Stage *stage, PlayerId id, Point target);

// Walks up to the first snowman.
void stage_get_caught(Stage *stage, PlayerId id);

// Follows the guide until so many more tokens are taken.
void stage_collect(Stage *stage, PlayerId id, int count);

// Takes every token. The level is then in PHASE_CLEARED.
void stage_clear_level(Stage *stage, PlayerId id);
