#include "common/maze/maze_text.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/base/string_builder.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char content_marks[] = " @.%SKAZB?E";
const char floor_marks[] = " ~:";
const char area_marks[] = " ,_";
const char landmark_marks[] = "+FTCSIMWL";
const char barrier_marks[] = " xrb";
const char arrow_marks[] = "^>v<";

static_assert(sizeof content_marks == CONTENT_COUNT + 1 && sizeof floor_marks == FLOOR_COUNT + 1 &&
                  sizeof area_marks == AREA_COUNT + 1 &&
                  sizeof landmark_marks == LANDMARK_COUNT + 1,
              "each value has a mark");

static const char *const theme_names[MAZE_THEME_COUNT] = {"none", "village", "dungeon", "ice_cave",
                                                          "garden"};

int mark_index(const char *marks, char mark) {
    const char *found = strchr(marks, mark);
    return found != NULL && mark != '\0' ? (int)(found - marks) : -1;
}

static bool is_named(const char *typed, const char *name) {
    for (; *name != '\0'; name++, typed++) {
        if (tolower(*typed) != *name && !(*name == '_' && (*typed == ' ' || *typed == '-'))) {
            return false;
        }
    }
    return !isalnum(*typed);
}

bool theme_of_name(const char *name, MazeTheme *theme) {
    for (MazeTheme each = 0; each < MAZE_THEME_COUNT; each++) {
        if (is_named(name, theme_names[each])) {
            *theme = each;
            return true;
        }
    }
    return false;
}

typedef struct {
    const Maze *maze;
    const char *marks;
    int *tunnels; // For each cell, the number of its tunnel.
    int width;    // Of a cell, between its walls. It is odd.
    StringBuilder text;
} Drawing;

typedef struct {
    char text[DRAWING_WIDEST_PITCH + 2];
} CellText;

static int *number_tunnels(const Maze *maze) {
    int *numbers = memory_allocate((size_t)maze->width * maze->height, sizeof(int));
    for (int index = 0, count = 0; index < maze->width * maze->height; index++) {
        Ground ground = ground_at(maze, maze_cell(maze, index));
        if (ground.fitting == FITTING_TUNNEL && numbers[index] == 0) {
            numbers[index] = numbers[maze_index(maze, ground.far_end)] = ++count;
        }
    }
    return numbers;
}

// A fitting and its arrow take the place of the room that a cell's marks otherwise have.
static CellText fitting_cell(const Drawing *drawing, Ground ground, int index, char mark) {
    char label[8] = {LEVER_MARK};
    if (ground.fitting == FITTING_TUNNEL) {
        snprintf(label, sizeof label, "%d", drawing->tunnels[index]);
    }
    char others[4] = "";
    const char each[] = {floor_marks[ground.floor], mark, area_marks[ground.area]};
    for (size_t i = 0, count = 0; i < sizeof each; i++) {
        if (each[i] != ' ') {
            others[count++] = each[i];
        }
    }
    CellText cell;
    char arrow = arrow_marks[ground.fitting_side];
    if (ground.fitting_side == EAST) {
        snprintf(cell.text, sizeof cell.text, "%s%s%c", others, label, arrow);
    } else {
        snprintf(cell.text, sizeof cell.text, "%c%s%s", arrow, label, others);
    }
    return cell;
}

// The floor is on the left and the area on the right. If there is only one, it is on both sides.
static CellText cell_text(const Drawing *drawing, Cell cell) {
    int index = maze_index(drawing->maze, cell);
    Ground ground = ground_at(drawing->maze, cell);
    bool is_solid = maze_exits(drawing->maze, cell) == 0;
    char mark = is_solid ? SOLID_MARK : ' ';
    if (drawing->marks != NULL && drawing->marks[index] != 0) {
        mark = drawing->marks[index];
    }
    if (is_solid) {
        return (CellText){{SOLID_MARK, mark, SOLID_MARK}};
    }
    if (ground.fitting != FITTING_NONE) {
        return fitting_cell(drawing, ground, index, mark);
    }
    char floor = floor_marks[ground.floor];
    char area = area_marks[ground.area];
    return (CellText){
        {(char)(floor != ' ' ? floor : area), mark, (char)(area != ' ' ? area : floor)}};
}

static void add_repeated(Drawing *drawing, char mark, int count) {
    for (int i = 0; i < count; i++) {
        string_add(&drawing->text, (char[]){mark, '\0'});
    }
}

static char side_mark(const Maze *maze, Cell cell, Direction side, char wall) {
    bool is_open = maze_is_open(maze, cell, side) || maze_is_gate(maze, cell, side);
    return (char)(is_open ? barrier_marks[ground_barrier(maze, cell, side)] : wall);
}

// The walls on the north side of row `z`, which may be the row past the last.
static void add_walls(Drawing *drawing, int z) {
    const Maze *maze = drawing->maze;
    for (int x = 0; x < maze->width; x++) {
        add_repeated(drawing, landmark_marks[ground_at(maze, cell_at(x - 1, z - 1)).landmark], 1);
        add_repeated(drawing, side_mark(maze, cell_at(x, z), NORTH, '-'), drawing->width);
    }
    string_add(&drawing->text, "+\n");
}

static void add_cells(Drawing *drawing, int z) {
    for (int x = 0; x < drawing->maze->width; x++) {
        CellText cell = cell_text(drawing, cell_at(x, z));
        int room = drawing->width - (int)strlen(cell.text);
        int before = (room + (strchr(cell.text, arrow_marks[EAST]) != NULL)) / 2;
        char padding = cell.text[0] == SOLID_MARK ? SOLID_MARK : ' ';
        add_repeated(drawing, side_mark(drawing->maze, cell_at(x, z), WEST, '|'), 1);
        add_repeated(drawing, padding, before);
        string_add(&drawing->text, cell.text);
        add_repeated(drawing, padding, room - before);
    }
    string_add(&drawing->text, "|\n");
}

char *maze_to_text(const Maze *maze, const char *marks) {
    Drawing drawing = {maze, marks, number_tunnels(maze), .width = DRAWING_PITCH - 1};
    for (int index = 0; index < maze->width * maze->height; index++) {
        int needed = (int)strlen(cell_text(&drawing, maze_cell(maze, index)).text);
        drawing.width = int_max(drawing.width, needed | 1);
    }
    for (int z = 0; z < maze->height; z++) {
        add_walls(&drawing, z);
        add_cells(&drawing, z);
    }
    add_walls(&drawing, maze->height);
    if (maze->theme != MAZE_THEME_NONE) {
        string_printf(&drawing.text, THEME_LABEL " %s\n", theme_names[maze->theme]);
    }
    free(drawing.tunnels);
    return string_finish(&drawing.text);
}

char *blueprint_to_text(const Blueprint *blueprint) {
    const Maze *maze = &blueprint->maze;
    char *marks = memory_allocate((size_t)maze->width * maze->height, 1);
    for (int index = 0; index < maze->width * maze->height; index++) {
        Content content = blueprint_content(blueprint, maze_cell(maze, index));
        marks[index] = (char)(content != CONTENT_NONE ? content_marks[content] : '\0');
    }
    char *text = maze_to_text(maze, marks);
    free(marks);
    return text;
}
