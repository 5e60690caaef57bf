// Reads a map of the Moving AI benchmarks: the lines "type", "height", "width" and "map", and then
// a character for each block.
#include "common/maze_files/readers.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/maze_files/reading.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define FLOOR ".GS"
#define NOT_FLOOR "@OTW"

typedef struct {
    int width, height;
    int map_line; // The line that says "map".
} Header;

// Returns the column of what follows that word, or 0 if the line does not begin with it.
static int after_word(FileLine line, const char *word) {
    int start = file_line_indent(line);
    int end = start + (int)strlen(word);
    return text_starts_with_any_case(line.text + start, word) && !isalnum(line.text[end])
               ? end + (int)strspn(line.text + end, " :=")
               : 0;
}

static int find_type_line(const TextGrid *grid) {
    for (int line = 0; line < grid->line_count; line++) {
        int column = after_word(grid->lines[line], "type");
        if (column > 0 && text_starts_with_any_case(grid->lines[line].text + column, "octile")) {
            return line;
        }
    }
    return -1;
}

bool moving_ai_is_in(const TextGrid *grid) {
    return find_type_line(grid) >= 0;
}

// Does nothing unless the line begins with that word.
static bool read_side(const TextGrid *grid, int line, const char *word, int *side,
                      Problem *problem) {
    FileLine text = grid->lines[line];
    int column = after_word(text, word);
    if (column == 0) {
        return true;
    }
    char *end = NULL;
    long number = strtol(text.text + column, &end, 10);
    if (number < 1 || end != text.text + text.length) {
        return text_grid_problem(problem, line, column, "the %s must be a whole number from 1",
                                 word);
    }
    if (number > MAZE_MAX_SIDE) {
        return text_grid_problem(
            problem, line, column,
            "the maze is too large: its %s is %.20s, and the limit is %d cells a "
            "side",
            word, text.text + column, MAZE_MAX_SIDE);
    }
    *side = (int)number;
    return true;
}

static bool read_header(const TextGrid *grid, Header *header, Problem *problem) {
    int line = find_type_line(grid) + 1;
    for (; after_word(text_grid_line(grid, line), "map") == 0; line++) {
        FileLine text = text_grid_line(grid, line);
        if (line == grid->line_count ||
            (text.length > 0 && file_line_count_words(text) == 0 &&
             strchr(FLOOR NOT_FLOOR, text.text[0]) != NULL && strchr(text.text, ' ') == NULL)) {
            return text_grid_expected(grid, line, 0, "the word \"map\"", problem);
        }
        if (!read_side(grid, line, "height", &header->height, problem) ||
            !read_side(grid, line, "width", &header->width, problem)) {
            return false;
        }
    }
    header->map_line = line;
    return (header->width > 0 && header->height > 0) ||
           text_grid_problem(problem, line, 0, "the map's %s must be given before it",
                             header->width == 0 ? "width" : "height");
}

static int skip_empty_lines(const TextGrid *grid, int line) {
    while (line < grid->line_count && grid->lines[line].length == 0) {
        line++;
    }
    return line;
}

static bool read_row(const TextGrid *grid, int line, int width, bool *is_floor, Problem *problem) {
    int left = file_line_indent(text_grid_line(grid, line));
    for (int x = 0; x < width; x++) {
        char block = text_grid_at(grid, line, left + x);
        if (strchr(FLOOR NOT_FLOOR, block) == NULL) {
            return text_grid_expected(grid, line, left + x, "a block, one of " FLOOR NOT_FLOOR,
                                      problem);
        }
        is_floor[x] = strchr(FLOOR, block) != NULL;
    }
    return grid->lines[line].length == left + width ||
           text_grid_problem(problem, line, left + width, "the row is longer than the width of %d",
                             width);
}

static bool read_rows(const TextGrid *grid, Header header, int stride, bool *is_floor,
                      Problem *problem) {
    int line = skip_empty_lines(grid, header.map_line + 1);
    for (int z = 0; z < header.height; z++) {
        if (!read_row(grid, line, header.width, &is_floor[z * stride], problem)) {
            return false;
        }
        line = skip_empty_lines(grid, line + 1);
    }
    FileLine next = text_grid_line(grid, line);
    return (int)strspn(next.text, FLOOR NOT_FLOOR) != header.width ||
           text_grid_problem(problem, line, 0, "the map has more rows than its height of %d",
                             header.height);
}

bool moving_ai_read(const TextGrid *grid, Blueprint *out, Problem *problem) {
    Header header = {0};
    if (!read_header(grid, &header, problem)) {
        return false;
    }
    *out = reading_create_blueprint(header.width, header.height);
    bool *is_floor = memory_allocate((size_t)out->maze.width * out->maze.height, sizeof(bool));
    bool ok = read_rows(grid, header, out->maze.width, is_floor, problem);
    reading_join_floor(out, is_floor);
    free(is_floor);
    return ok && (reading_fill_pockets(out) ||
                  text_grid_problem(problem, header.map_line + 1, 0, NO_PASSAGE));
}
