// Players without a body, who follow someone in the maze.
#pragma once

#include "server/game/state.h"

// The next by id, round and round; NOBODY if the maze is empty.
void watching_follow_next(const World *world, Player *watcher);

// Moves a watcher on when the one they follow has left the maze.
void watching_tick(const World *world, Player *player);

// Whose eyes this player sees through.
Player *watching_subject(const World *world, Player *player);
