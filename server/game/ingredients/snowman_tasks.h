// What gives a snowman a task: his character, a snowball, a torch, or a player who keeps still.
// snowmen.c carries the tasks out.
#pragma once

#include "server/game/state.h"

// Call it after snowmen_tick.
void snowman_tasks_tick(World *world);

// Makes a snowman angry with a player.
void snowman_tasks_provoke(World *world, EntityId id, const Player *player);

// Draws the snowmen who hear a noise at that place in the maze.
void snowman_tasks_hear(World *world, Point place);
