// A text file as an editor shows it: lines with one byte for each column.
#pragma once

#include "common/base/problem.h"

#include <stddef.h>

// Stands for any character that has no ASCII likeness, and for bytes that are not UTF-8.
#define OTHER_CHARACTER '\x7F'

typedef struct {
    const char *text; // It ends with a NUL.
    int length;       // Without the spaces at its end.
    int typed_length; // With them.
} FileLine;

typedef struct {
    FileLine *lines;
    int line_count;
    char *columns; // Holds the text of every line.
} TextGrid;

// Takes any kind of line ending and a byte-order mark, and expands tabs. Box-drawing and block
// characters become + - | and #. It fails on a control character, since that is no text file.
bool text_grid_read(TextGrid *grid, const char *bytes, size_t length, Problem *problem);
void text_grid_destroy(TextGrid *grid);

// Lines and columns count from 0. Outside the text, lines are empty and characters are spaces.
FileLine text_grid_line(const TextGrid *grid, int line);
char text_grid_at(const TextGrid *grid, int line, int column);

// The number of spaces that the line begins with.
int file_line_indent(FileLine line);

// Counts the runs of three or more letters that are not all capitals. Titles and legends have such
// words, and mazes do not.
int file_line_count_words(FileLine line);

// Sets a problem that begins with the place, counted from 1, and returns false.
__attribute__((format(printf, 4, 5))) bool text_grid_problem(Problem *problem, int line, int column,
                                                             const char *format, ...);

// Sets the problem that `wanted` should be at that place, and says what is there. Returns false.
bool text_grid_expected(const TextGrid *grid, int line, int column, const char *wanted,
                        Problem *problem);
