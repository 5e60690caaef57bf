// The mazes that the host has given, from files, to be played in place of generated ones.
#pragma once

#include "server/game/state.h"

// The place in the list of the maze for the planned level, or -1 if that is to be generated.
// After a podium, the next match goes on from where the last one ended.
int given_mazes_next_index(const World *world);

// The copy has that theme if it had none, and a way to the gate if the rules have one. It has no
// fences if the rules let nobody jump one, since a fence may be the only way to a token.
Blueprint given_mazes_copy(const World *world, int index, MazeTheme theme);
