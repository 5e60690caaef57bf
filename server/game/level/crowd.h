// Keeps the maze the right size for those who play in it.
//
// A larger maze is more work and a rebuilt one undoes a level's progress, so a stranger must not be
// able to cause either by coming and going. Everyone counts who is there when a game begins. After
// that a player counts only from the level after one in which they took a fair share of the tokens,
// and stops counting as soon as they leave the maze or go idle. The others are bystanders, who get
// room only when they are so many that the crush would cost much traffic.
#pragma once

#include "server/game/state.h"

// Plans a new maze for the same level if the crowd has outgrown or deserted this one.
void crowd_fit_maze(World *world);

// Decides who counts for the next level.
void crowd_finish_level(World *world);
