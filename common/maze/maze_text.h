// A maze as plain text, north at the top, and the marks that it is drawn with. docs/mazes.md
// explains them, and common/maze_files reads them back.
#pragma once

#include "common/maze/blueprint.h"

// The columns from one post to the next. A drawing is wider only if some cell's marks need it.
enum { DRAWING_PITCH = 4, DRAWING_WIDEST_PITCH = 10 };

// Each holds the mark of every value of an enum, in order.
extern const char content_marks[], floor_marks[], area_marks[], landmark_marks[], barrier_marks[];
extern const char arrow_marks[]; // By Direction. An arrow points at the wall that holds a fitting.

#define SOLID_MARK '#'
#define LEVER_MARK 'L'
#define CHEST_MARK '$'
#define FROZEN_MARK '*'
#define THEME_LABEL "theme:"

// Returns the value that has this mark, or -1 if none has.
int mark_index(const char *marks, char mark);

// Takes a theme's name in any case, and with a space or a hyphen for an underscore.
bool theme_of_name(const char *name, MazeTheme *theme);

// Lines that each end in a newline; release them with free(). `marks` is NULL, or holds a character
// for each cell in the order of maze_index, 0 for none. The gate is a gap in the west wall.
char *maze_to_text(const Maze *maze, const char *marks);

// The same, with the blueprint's contents for marks.
char *blueprint_to_text(const Blueprint *blueprint);
