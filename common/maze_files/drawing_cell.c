#include "common/maze_files/drawing_cell.h"

#include "common/base/memory.h"
#include "common/maze/maze_text.h"

#include <ctype.h>

// The marks that the server's live map and other programs use for the same things.
static const struct {
    char mark;
    Content content;
} other_marks[] = {
    {CHEST_MARK, CONTENT_TOKEN},
    {FROZEN_MARK, CONTENT_START},
    {'P', CONTENT_START},
    {'G', CONTENT_WAY_OUT},
};

static int content_of(char mark) {
    for (size_t i = 0; i < COUNT_OF(other_marks); i++) {
        if (other_marks[i].mark == mark) {
            return (int)other_marks[i].content;
        }
    }
    return mark_index(content_marks, mark);
}

// Returns false if the cell has another value already.
static bool set_once(uint8_t *field, int value) {
    bool is_free = *field == 0 || *field == value;
    *field = (uint8_t)value;
    return is_free;
}

// What has been read of a cell. Each field is 0 until a mark sets it.
typedef struct {
    uint8_t content, floor, area, fitting;
    uint8_t arrow; // 1 + its Direction.
    int tunnel;
    bool is_solid;
} Marks;

// Returns NULL, or what is wrong with the mark.
static const char *add_mark(Marks *marks, char mark) {
    bool fits = true;
    if (mark == SOLID_MARK) {
        marks->is_solid = true;
    } else if (content_of(mark) > 0) {
        return set_once(&marks->content, content_of(mark)) ? NULL : "a cell holds only one thing";
    } else if (mark_index(floor_marks, mark) > 0) {
        fits = set_once(&marks->floor, mark_index(floor_marks, mark));
    } else if (mark_index(area_marks, mark) > 0) {
        fits = set_once(&marks->area, mark_index(area_marks, mark));
    } else if (mark_index(arrow_marks, mark) >= 0) {
        fits = set_once(&marks->arrow, 1 + mark_index(arrow_marks, mark));
    } else if (mark == LEVER_MARK) {
        fits = set_once(&marks->fitting, FITTING_LEVER);
    } else if (isdigit(mark)) {
        fits = set_once(&marks->fitting, FITTING_TUNNEL);
        marks->tunnel = 10 * marks->tunnel + mark - '0';
    } else if (mark == '|') {
        return "this wall is not in line with the posts";
    } else if (mark != ' ') {
        return "this is none of the marks that a cell can hold";
    }
    if (marks->tunnel > MAX_TUNNEL_NUMBER) {
        return "this tunnel's number is too large";
    }
    return fits ? NULL : "this mark contradicts another in its cell";
}

bool drawing_cell_read(const TextGrid *grid, int line, int column, int width, DrawingCell *out,
                       Problem *problem) {
    Marks marks = {0};
    for (int at = column; at < column + width; at++) {
        char mark = text_grid_at(grid, line, at);
        const char *fault = add_mark(&marks, mark);
        if (fault != NULL) {
            return mark == OTHER_CHARACTER
                       ? text_grid_problem(problem, line, at, "%s", fault)
                       : text_grid_problem(problem, line, at, "\"%c\": %s", mark, fault);
        }
    }
    if ((marks.arrow == 0) != (marks.fitting == FITTING_NONE)) {
        return text_grid_problem(
            problem, line, column,
            "a lever (L) or a tunnel's number goes with an arrow (^ v < >) that "
            "points at its wall");
    }
    *out =
        (DrawingCell){.is_solid = marks.is_solid,
                      .content = (Content)marks.content,
                      .ground = {.floor = marks.floor,
                                 .area = marks.area,
                                 .fitting = marks.fitting,
                                 .fitting_side = (uint8_t)(marks.arrow > 0 ? marks.arrow - 1 : 0)},
                      .tunnel = marks.tunnel};
    return true;
}
