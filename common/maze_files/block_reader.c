// Reads a maze that has a character for each block, as roguelikes do. Nearly any line could be a
// row of one, so most of this file tells the rows from the titles and legends around them.
#include "common/maze_files/readers.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/maze_files/reading.h"

#include <stdlib.h>
#include <string.h>

#define WALLS "#*"
#define STARTS "P@"

typedef struct {
    int lines[MAZE_MAX_SIDE];
    int count;
    int left, right; // The first column of any row, and the one past the last.
} Rows;

static bool is_wall(char block) {
    return strchr(WALLS, block) != NULL;
}

static bool is_between_walls(FileLine line) {
    return line.length > 0 && is_wall(line.text[file_line_indent(line)]) &&
           is_wall(line.text[line.length - 1]);
}

static bool is_comment(FileLine line) {
    const char *text = line.text + file_line_indent(line);
    return text[0] == ';' || strncmp(text, "//", 2) == 0;
}

// A line such as "# 21 x 21" or "# = WALL".
static bool is_caption(FileLine line) {
    const char *text = line.text + file_line_indent(line);
    return is_wall(text[0]) && (text[1] == ' ' || text[1] == ':' || text[1] == '=') &&
           strpbrk(text + 1, WALLS) == NULL && line.length > text - line.text + 1;
}

// Whether the line can be the maze's first row or its last.
static bool is_outer_row(FileLine line) {
    if (line.length == 0 || is_comment(line) || is_caption(line)) {
        return false;
    }
    if (strpbrk(line.text, WALLS) == NULL) {
        return (int)strspn(line.text, " ." STARTS) == line.typed_length;
    }
    int words = file_line_count_words(line);
    return words == 0 || (words == 1 && is_between_walls(line) && strchr(line.text, ' ') == NULL);
}

// Between those two, a line is a row unless it is clearly something else.
static bool is_inner_row(FileLine line, int width) {
    if (line.length == 0) {
        return line.typed_length >= width;
    }
    return !is_comment(line) && (file_line_count_words(line) < 2 || is_between_walls(line));
}

static bool find_rows(const TextGrid *grid, Rows *rows, Problem *problem) {
    int first = 0;
    int last = grid->line_count - 1;
    while (first <= last && !is_outer_row(grid->lines[first])) {
        first++;
    }
    while (first <= last && !is_outer_row(grid->lines[last])) {
        last--;
    }
    *rows = (Rows){.left = INT32_MAX};
    for (int line = first; line <= last; line++) {
        FileLine text = grid->lines[line];
        if (!is_inner_row(text, grid->lines[first].length)) {
            continue;
        }
        if (rows->count == MAZE_MAX_SIDE) {
            return text_grid_problem(problem, line, 0, TOO_LARGE, last - first + 1, "rows",
                                     MAZE_MAX_SIDE);
        }
        rows->lines[rows->count++] = line;
        rows->left = int_min(rows->left, file_line_indent(text));
        rows->right = int_max(rows->right, text.length);
    }
    return rows->count > 0 ||
           text_grid_problem(
               problem, 0, 0,
               "no maze was found: one is drawn with +---+ and |, or with # for walls");
}

static bool check_width(const TextGrid *grid, const Rows *rows, Problem *problem) {
    for (int z = 0; z < rows->count; z++) {
        int width = grid->lines[rows->lines[z]].length - rows->left;
        if (width > MAZE_MAX_SIDE) {
            return text_grid_problem(problem, rows->lines[z], rows->left + MAZE_MAX_SIDE, TOO_LARGE,
                                     width, "columns", MAZE_MAX_SIDE);
        }
    }
    return true;
}

bool blocks_read(const TextGrid *grid, Blueprint *out, Problem *problem) {
    Rows rows;
    if (!find_rows(grid, &rows, problem) || !check_width(grid, &rows, problem)) {
        return false;
    }
    *out = reading_create_blueprint(rows.right - rows.left, rows.count);
    bool *is_floor = memory_allocate((size_t)out->maze.width * out->maze.height, sizeof(bool));
    for (int z = 0; z < rows.count; z++) {
        // Spaces at the end of a line are floor, since a corridor may run out through the border.
        FileLine line = grid->lines[rows.lines[z]];
        for (int column = rows.left; column < int_min(line.typed_length, rows.right); column++) {
            Cell cell = cell_at(column - rows.left, z);
            is_floor[maze_index(&out->maze, cell)] = !is_wall(line.text[column]);
            if (strchr(STARTS, line.text[column]) != NULL) {
                blueprint_put(out, cell, CONTENT_START);
            }
        }
    }
    reading_join_floor(out, is_floor);
    free(is_floor);
    return reading_fill_pockets(out) ||
           text_grid_problem(problem, rows.lines[0], rows.left, NO_PASSAGE);
}
