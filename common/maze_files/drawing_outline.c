#include "common/maze_files/drawing_outline.h"

#include "common/maze/maze_text.h"
#include "common/maze_files/reading.h"

#include <string.h>

bool drawing_is_post(char character) {
    return character == '+' || character == 'o';
}

static int next_filled_line(const TextGrid *grid, int line) {
    do {
        line++;
    } while (line < grid->line_count && grid->lines[line].length == 0);
    return line;
}

// A wall may run on past the first post. A legend such as "+ post" is no line of walls.
static bool begins_with_walls(const TextGrid *grid, int line, int left) {
    FileLine text = text_grid_line(grid, line);
    if (file_line_indent(text) != left || text.length <= left + 1) {
        return false;
    }
    return drawing_is_post(text.text[left]) &&
           (strpbrk(text.text + left + 1, "-+") != NULL || file_line_count_words(text) == 0);
}

int drawing_find_top(const TextGrid *grid) {
    for (int line = 0; line < grid->line_count; line++) {
        FileLine text = grid->lines[line];
        int left = file_line_indent(text);
        if (begins_with_walls(grid, line, left) && strchr(text.text, '-') != NULL &&
            (strchr(text_grid_line(grid, next_filled_line(grid, line)).text, '|') != NULL ||
             begins_with_walls(grid, line + 2, left))) {
            return line;
        }
    }
    return -1;
}

// Returns the line of the cells below those walls, or -1 if the drawing ends there.
static int find_cell_line(const TextGrid *grid, int walls, int left) {
    int line = next_filled_line(grid, walls);
    FileLine text = text_grid_line(grid, line);
    if (begins_with_walls(grid, line, left)) {
        return line <= walls + 2 ? walls + 1 : -1; // A row with no wall at all is an empty line.
    }
    bool has_wall = strchr(text.text, '|') != NULL;
    bool is_row = (has_wall && file_line_count_words(text) == 0) ||
                  ((has_wall || line == walls + 1) &&
                   begins_with_walls(grid, next_filled_line(grid, line), left));
    return is_row ? line : -1;
}

static bool find_lines(const TextGrid *grid, DrawingOutline *outline, Problem *problem) {
    int walls = outline->lines[0];
    for (int cells; (cells = find_cell_line(grid, walls, outline->left)) >= 0;) {
        if (outline->height == MAZE_MAX_SIDE) {
            return text_grid_problem(
                problem, cells, outline->left,
                "the maze is too large: it has more than %d rows, which is the "
                "limit",
                MAZE_MAX_SIDE);
        }
        walls = next_filled_line(grid, cells);
        outline->lines[2 * outline->height + 1] = cells;
        outline->lines[2 * ++outline->height] = walls;
    }
    return true;
}

// Goes by the commonest gap between two posts, so that one mistake does not mislead it. Posts may
// be left out, so a divisor of that gap wins if it is fairly common too.
static int find_pitch(const TextGrid *grid, const DrawingOutline *outline) {
    int counts[DRAWING_WIDEST_PITCH + 1] = {0};
    for (int z = 0; z <= outline->height; z++) {
        FileLine line = text_grid_line(grid, outline_wall_line(outline, z));
        for (int last = outline->left, column = last + 1; column < line.length; column++) {
            if (drawing_is_post(line.text[column])) {
                counts[column - last <= DRAWING_WIDEST_PITCH ? column - last : 0]++;
                last = column;
            }
        }
    }
    int commonest = DRAWING_PITCH;
    for (int gap = 2; gap <= DRAWING_WIDEST_PITCH; gap++) {
        commonest = counts[gap] > counts[commonest] ? gap : commonest;
    }
    int pitch = 2;
    while (pitch < commonest && (commonest % pitch != 0 || counts[pitch] == 0 ||
                                 4 * counts[pitch] < counts[commonest])) {
        pitch++;
    }
    return pitch;
}

// The top line ends at its last post. Whatever follows is a note.
static bool find_width(const TextGrid *grid, DrawingOutline *outline, Problem *problem) {
    int top = outline->lines[0];
    FileLine line = grid->lines[top];
    int end = outline->left + 1;
    for (int column = end; column < line.length; column++) {
        char character = line.text[column];
        bool is_on_grid = (column - outline->left) % outline->pitch == 0;
        bool is_near = column - end < outline->pitch;
        if (is_near && (character == '-' || character == '+' || (character == 'o' && is_on_grid))) {
            end = column + 1;
        }
    }
    outline->width = (end - outline->left + outline->pitch - 2) / outline->pitch;
    if (outline->width > MAZE_MAX_SIDE) {
        return text_grid_problem(problem, top, outline_column(outline, MAZE_MAX_SIDE) + 1,
                                 TOO_LARGE, outline->width, "columns", MAZE_MAX_SIDE);
    }
    return (outline->width > 0 && outline->height > 0) ||
           text_grid_problem(problem, top, outline->left, NO_PASSAGE);
}

bool drawing_outline_find(const TextGrid *grid, DrawingOutline *outline, Problem *problem) {
    int top = drawing_find_top(grid);
    *outline = (DrawingOutline){.left = file_line_indent(grid->lines[top]), .lines = {top}};
    // If the real top line is damaged, its row must not be taken for a title.
    FileLine above = text_grid_line(grid, top - 1);
    if (above.length > 0 && above.text[above.length - 1] == '|' &&
        text_grid_at(grid, top - 1, outline->left) == '|') {
        return text_grid_expected(grid, top >= 2 ? top - 2 : 0, outline->left,
                                  "the top wall, as in +---+", problem);
    }
    if (!find_lines(grid, outline, problem)) {
        return false;
    }
    outline->pitch = find_pitch(grid, outline);
    return find_width(grid, outline, problem);
}
