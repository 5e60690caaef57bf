// Reads a drawing of posts and walls, with the marks that maze_text.h lists.
#include "common/maze_files/readers.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/maze/maze_text.h"
#include "common/maze/reach.h"
#include "common/maze_files/drawing_cell.h"
#include "common/maze_files/drawing_outline.h"
#include "common/maze_files/reading.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const TextGrid *grid;
    DrawingOutline outline;
    bool is_micromouse;
    Blueprint *out;
    bool *is_solid;
    // For each tunnel's number, 1 + the index of the cell with its first mouth, or 0 before that.
    int *first_mouths;
    Problem *problem;
} Reader;

bool drawing_is_in(const TextGrid *grid) {
    return drawing_find_top(grid) >= 0;
}

static bool expected(const Reader *reader, int line, int column, const char *wanted) {
    return text_grid_expected(reader->grid, line, column, wanted, reader->problem);
}

static bool cell_problem(const Reader *reader, Cell cell, const char *cause) {
    const DrawingOutline *outline = &reader->outline;
    return text_grid_problem(reader->problem, outline_cell_line(outline, cell.z),
                             outline_column(outline, cell.x) + outline->pitch / 2, "%s", cause);
}

// Joins a cell to its neighbour, unless `mark` is a wall. The border is always one.
static void put_side(Reader *reader, Cell cell, Direction side, char mark) {
    Maze *maze = &reader->out->maze;
    Cell other = cell_step(cell, side);
    if (mark == '-' || mark == '|' || other.x < 0 || other.z < 0 ||
        cell.x == reader->outline.width || cell.z == reader->outline.height ||
        reader->is_solid[maze_index(maze, cell)] || reader->is_solid[maze_index(maze, other)]) {
        return;
    }
    if (mark == ' ') {
        maze_open(maze, cell, side);
    } else {
        ground_put_barrier(maze, cell, side, (Barrier)mark_index(barrier_marks, mark));
    }
}

// People mark the way in and out of a maze in its border, with an arrow or a letter.
static bool read_north_side(Reader *reader, Cell cell) {
    const DrawingOutline *outline = &reader->outline;
    int line = outline_wall_line(outline, cell.z);
    bool is_border = cell.z == 0 || cell.z == outline->height;
    char side = ' ';
    for (int column = outline_column(outline, cell.x) + 1;
         column < outline_column(outline, cell.x + 1); column++) {
        char mark = text_grid_at(reader->grid, line, column);
        if (is_border && strchr("^vSE", mark) != NULL) {
            continue;
        }
        if (mark != '-' && mark_index(barrier_marks, mark) < 0) {
            return expected(reader, line, column,
                            "a wall (-), a gap, a fence (x) or a door (r, b)");
        }
        // A barrier may be drawn between two stumps of wall.
        side = (char)(mark == ' ' || (mark == '-' && side != ' ') ? side : mark);
    }
    put_side(reader, cell, NORTH, side);
    return true;
}

// The post at the cell's north-west corner. Only the four outermost must be drawn.
static bool read_post(Reader *reader, Cell cell) {
    const DrawingOutline *outline = &reader->outline;
    int line = outline_wall_line(outline, cell.z);
    int column = outline_column(outline, cell.x);
    char mark = text_grid_at(reader->grid, line, column);
    bool is_at_side = cell.x == 0 || cell.x == outline->width;
    int landmark = mark_index(landmark_marks, mark);
    if (landmark > 0 && !is_at_side && cell.z > 0 && cell.z < outline->height) {
        ground_edit(&reader->out->maze, cell_at(cell.x - 1, cell.z - 1))->landmark =
            (uint8_t)landmark;
        return true;
    }
    return drawing_is_post(mark) || mark == '|' || (!is_at_side && (mark == ' ' || mark == '-')) ||
           expected(reader, line, column, reader->is_micromouse ? "a post (o)" : "a post (+)");
}

static bool read_west_side(Reader *reader, Cell cell) {
    const DrawingOutline *outline = &reader->outline;
    int line = outline_cell_line(outline, cell.z);
    int column = outline_column(outline, cell.x);
    char mark = text_grid_at(reader->grid, line, column);
    if ((cell.x == 0 || cell.x == outline->width) && strchr("<>SE", mark) != NULL) {
        return true;
    }
    if (mark != '|' && mark_index(barrier_marks, mark) < 0) {
        return expected(reader, line, column, "a wall (|), a gap, a fence (x) or a door (r, b)");
    }
    put_side(reader, cell, WEST, mark);
    return true;
}

// A note may stand beside the drawing, after a space. More walls may not.
static bool check_line_end(const Reader *reader, int line) {
    int end = outline_column(&reader->outline, reader->outline.width) + 1;
    FileLine text = text_grid_line(reader->grid, line);
    if (text.length <= end) {
        return true;
    }
    FileLine rest = {text.text + end, text.length - end, text.length - end};
    bool is_note = (rest.text[0] == ' ' || rest.text[0] == '>') &&
                   (file_line_count_words(rest) > 0 || strpbrk(rest.text, "|+") == NULL);
    return is_note || text_grid_problem(reader->problem, line, end + file_line_indent(rest),
                                        "this line is longer than the top one");
}

static bool put_mouth(Reader *reader, Cell cell, const DrawingCell *marks) {
    Maze *maze = &reader->out->maze;
    int *first = &reader->first_mouths[marks->tunnel];
    // Until its other mouth is found, a tunnel leads to itself, which ground_find_fault refuses.
    ground_edit(maze, cell)->far_end = cell;
    if (*first == 0) {
        *first = 1 + maze_index(maze, cell);
        return true;
    }
    Cell other = maze_cell(maze, *first - 1);
    if (!cell_equal(ground_at(maze, other).far_end, other)) {
        return cell_problem(reader, cell, "this tunnel has two mouths already");
    }
    ground_edit(maze, other)->far_end = cell;
    ground_edit(maze, cell)->far_end = other;
    return true;
}

static bool read_cell(Reader *reader, Cell cell) {
    const DrawingOutline *outline = &reader->outline;
    DrawingCell marks;
    if (!drawing_cell_read(reader->grid, outline_cell_line(outline, cell.z),
                           outline_column(outline, cell.x) + 1, outline->pitch - 1, &marks,
                           reader->problem)) {
        return false;
    }
    Maze *maze = &reader->out->maze;
    reader->is_solid[maze_index(maze, cell)] = marks.is_solid;
    if (marks.content != CONTENT_NONE) {
        bool starts = reader->is_micromouse && marks.content == CONTENT_DRIFTER;
        blueprint_put(reader->out, cell, starts ? CONTENT_START : marks.content);
    }
    if (!ground_equal(marks.ground, (Ground){0})) {
        *ground_edit(maze, cell) = marks.ground;
    }
    return marks.ground.fitting != FITTING_TUNNEL || put_mouth(reader, cell, &marks);
}

// A row's cells are read before the walls to their north, which may only join cells that are not
// solid. `z` may be the row past the last.
static bool read_row(Reader *reader, int z) {
    const DrawingOutline *outline = &reader->outline;
    for (int x = 0; x <= outline->width && z < outline->height; x++) {
        if ((x < outline->width && !read_cell(reader, cell_at(x, z))) ||
            !read_west_side(reader, cell_at(x, z))) {
            return false;
        }
    }
    for (int x = 0; x <= outline->width; x++) {
        if (!read_post(reader, cell_at(x, z)) ||
            (x < outline->width && !read_north_side(reader, cell_at(x, z)))) {
            return false;
        }
    }
    return check_line_end(reader, outline_wall_line(outline, z)) &&
           (z == outline->height || check_line_end(reader, outline_cell_line(outline, z)));
}

// Reads a line such as "theme: ice_cave", wherever it stands.
static bool read_theme(const TextGrid *grid, MazeTheme *theme, Problem *problem) {
    for (int line = 0; line < grid->line_count; line++) {
        FileLine text = grid->lines[line];
        int column = file_line_indent(text);
        if (!text_starts_with_any_case(text.text + column, THEME_LABEL)) {
            continue;
        }
        column += (int)strlen(THEME_LABEL);
        column += (int)strspn(text.text + column, " ");
        if (!theme_of_name(text.text + column, theme)) {
            return text_grid_problem(problem, line, column,
                                     "the theme must be village, dungeon, ice_cave or garden");
        }
    }
    return true;
}

static bool check_ground(const Reader *reader) {
    Cell cell;
    const char *fault = ground_find_fault(&reader->out->maze, &cell);
    if (fault == NULL) {
        return true;
    }
    Problem cause; // It becomes the end of a sentence.
    problem_set(&cause, "%c%.*s", fault[0] - 'A' + 'a', (int)strlen(fault) - 2, fault + 1);
    return cell_problem(reader, cell, cause.text);
}

static Cell first_start(const Blueprint *blueprint) {
    Cell cell = {0, 0};
    if (blueprint_list(blueprint, CONTENT_START, &cell, 1) == 0) {
        for (int index = 0; maze_sides(&blueprint->maze, cell) == 0; index++) {
            cell = maze_cell(&blueprint->maze, index);
        }
    }
    return cell;
}

static bool check_doors(const Reader *reader) {
    const Maze *maze = &reader->out->maze;
    uint8_t *reach = reach_from(maze, first_start(reader->out), TRAVELLER_RUNNER);
    bool ok = true;
    for (int index = 0; ok && index < maze->width * maze->height; index++) {
        ok = maze->sides[index] == 0 || reach[index] == REACH_ALWAYS ||
             cell_problem(reader, maze_cell(maze, index),
                          "the doors could shut a player in or out here. Every cell needs a way "
                          "in while the red doors are shut, and while the blue ones are");
    }
    free(reach);
    return ok;
}

bool drawing_read(const TextGrid *grid, Blueprint *out, Problem *problem) {
    Reader reader = {.grid = grid, .out = out, .problem = problem};
    DrawingOutline *outline = &reader.outline;
    if (!drawing_outline_find(grid, outline, problem)) {
        return false;
    }
    *out = reading_create_blueprint(outline->width, outline->height);
    reader.is_micromouse = text_grid_at(grid, outline->lines[0], outline->left) == 'o';
    reader.is_solid = memory_allocate((size_t)out->maze.width * out->maze.height, sizeof(bool));
    reader.first_mouths = memory_allocate(MAX_TUNNEL_NUMBER + 1, sizeof(int));
    bool ok = true;
    for (int z = 0; ok && z <= outline->height; z++) {
        ok = read_row(&reader, z);
    }
    free(reader.is_solid);
    free(reader.first_mouths);
    return ok && read_theme(grid, &out->maze.theme, problem) && check_ground(&reader) &&
           (reading_fill_pockets(out) || cell_problem(&reader, cell_at(0, 0), NO_PASSAGE)) &&
           check_doors(&reader);
}
