// Weighs the goals that lie within a search from the player's cell, and picks the cheapest.
#pragma once

#include "common/autopilot/plan.h"

enum { ESCAPE_STEPS = 8 };

typedef struct {
    GoalKind kind;
    Point place;
    int node;
    int cost;
} GoalCandidate;

// Marks the nodes that a snowman or a rival would reach first.
void goal_mark_claims(SearchTree *search, const PilotContext *context);

// A token left in a dead end costs somebody a long walk later, whereas others lie on the way.
void goal_mark_dead_ends(SearchTree *search, const Maze *maze);

// Whether the search has that node, and no angry snowman would reach it first.
bool goal_is_safe(const SearchTree *search, int node);

// Whether the player has the comet, or their load cannot grow, or the round will be over soon after
// a walk of so many steps.
bool goal_must_bank(const PilotContext *context, int steps);

// Its kind is GOAL_NONE if nothing nearby is worth going to.
GoalCandidate goal_best(const Plan *plan, const SearchTree *search, const PilotContext *context);

// Picks one of the farthest cells that no angry snowman would reach first.
GoalCandidate goal_farthest_safe(const SearchTree *search, GoalKind kind, Random *random);
