// The live maze as text.
#pragma once

#include "common/base/string_builder.h"
#include "server/game/world.h"

// Draws the maze with north at the top, and then a legend.
void map_text_write(const World *world, StringBuilder *out);

// For a level that nobody has joined. It also shows the starts and the way out that the maze has
// of its own, so that it reads back as the same maze.
void map_text_write_fresh(const World *world, const Rules *rules, StringBuilder *out);
