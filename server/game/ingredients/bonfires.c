#include "server/game/ingredients/bonfires.h"

#include <limits.h>
#include <stdlib.h>

enum {
    LEAST_CELLS_EACH = 16,
    LONGEST_DETOUR = 24, // In steps, for a snowman who has to go round a bonfire.
    MAX_THINGS_NEAR = 64,
};

static void set_sides(Maze *maze, Cell cell, unsigned sides, bool open) {
    for (; sides != 0; sides &= sides - 1) {
        Direction way = (Direction)__builtin_ctz(sides);
        uint8_t *here = &maze->sides[maze_index(maze, cell)];
        uint8_t *there = &maze->sides[maze_index(maze, cell_step(cell, way))];
        *here = (uint8_t)((*here & ~(1U << way)) | (unsigned)open << way);
        *there = (uint8_t)((*there & ~(1U << direction_opposite(way))) |
                           (unsigned)open << direction_opposite(way));
    }
}

// The maze as a snowman can count on it: with a wall for every fence and door.
static Maze copy_with_barriers_as_walls(const Maze *maze) {
    Maze copy = maze_copy(maze);
    for (int index = 0; maze->ground != NULL && index < maze->width * maze->height; index++) {
        const Ground *ground = &maze->ground[index];
        set_sides(&copy, maze_cell(maze, index),
                  (ground->east != BARRIER_NONE ? 1U << EAST : 0) |
                      (ground->south != BARRIER_NONE ? 1U << SOUTH : 0),
                  false);
    }
    return copy;
}

typedef struct {
    const Blueprint *blueprint;
    Maze unlit;
    RouteField *field;
} Search;

// Walls the cell off, unless it is taken, or that would part its neighbours or leave one of them
// with no exit.
static bool try_to_light(Search *search, Cell cell) {
    Maze *unlit = &search->unlit;
    RouteField *field = search->field;
    unsigned sides = maze_sides(unlit, cell);
    if (sides == 0 || ground_at(unlit, cell).fitting != FITTING_NONE ||
        blueprint_content(search->blueprint, cell) != CONTENT_NONE) {
        return false;
    }
    set_sides(unlit, cell, sides, false);
    Cell first = cell_step(cell, (Direction)__builtin_ctz(sides));
    route_field_spread(field, &first, 1, LONGEST_DETOUR);
    bool joined = maze_sides(unlit, first) != 0;
    for (unsigned left = sides; left != 0; left &= left - 1) {
        joined &=
            route_steps(field, cell_step(cell, (Direction)__builtin_ctz(left))) != ROUTE_UNREACHED;
    }
    if (!joined) {
        set_sides(unlit, cell, sides, true);
    }
    return joined;
}

// Tries ever wider diamonds of cells, up to `reach` steps from `middle`.
static bool light_near(Search *search, Cell middle, int reach, Cell *lit) {
    for (int steps = 0; steps <= reach; steps++) {
        for (int x = -steps; x <= steps; x++) {
            for (int sign = -1; sign <= 1; sign += 2) {
                *lit = cell_at(middle.x + x, middle.z + sign * (steps - abs(x)));
                if (try_to_light(search, *lit)) {
                    return true;
                }
            }
        }
    }
    return false;
}

// The maze is divided into equal blocks, each with a bonfire near its middle.
static int light_blocks(const World *world, Cell *cells) {
    Search search = {&world->blueprint, .unlit = copy_with_barriers_as_walls(&world->level.maze)};
    const Maze *unlit = &search.unlit;
    int cells_each = world->rules.maze.cells_per_bonfire;
    int wanted =
        cells_each > 0 ? unlit->width * unlit->height / int_max(cells_each, LEAST_CELLS_EACH) : 1;
    int columns = 1;
    while (columns * columns < wanted) {
        columns++;
    }
    int rows = int_max(1, (wanted + columns / 2) / columns);
    search.field = route_field_create_for(unlit, TRAVELLER_SNOWMAN);
    int count = 0;
    for (int block = 0; block < columns * rows; block++) {
        Cell middle = cell_at((2 * (block % columns) + 1) * unlit->width / (2 * columns),
                              (2 * (block / columns) + 1) * unlit->height / (2 * rows));
        // The first one may go anywhere. If no cell will do for it, none will for another.
        int reach = count == 0 ? unlit->width + unlit->height : unlit->width / columns;
        count += light_near(&search, middle, reach, &cells[count]);
        if (count == 0) {
            break;
        }
    }
    route_field_destroy(search.field);
    maze_destroy(&search.unlit);
    return count;
}

// For a maze such as one long ring, where any bonfire is in the snowmen's way.
static Cell any_passage(const Blueprint *blueprint) {
    const Maze *maze = &blueprint->maze;
    Cell found = {0};
    for (int index = 0; index < maze->width * maze->height; index++) {
        found = maze->sides[index] != 0 ? maze_cell(maze, index) : found;
        if (maze->sides[index] != 0 && blueprint_content(blueprint, found) == CONTENT_NONE) {
            break;
        }
    }
    return found;
}

// Returns how many there are. That is at least one, and leaves a passage for a token.
static int choose_cells(const World *world, Cell *cells) {
    const Maze *maze = &world->level.maze;
    int passages = 0;
    for (int index = 0; index < maze->width * maze->height; index++) {
        passages += maze->sides[index] != 0;
    }
    int given = blueprint_list(&world->blueprint, CONTENT_BONFIRE, cells, MAX_BONFIRES);
    int count = given > 0 ? int_min(given, int_min(MAX_BONFIRES, passages - 1))
                          : light_blocks(world, cells);
    if (count == 0) {
        cells[count++] = any_passage(&world->blueprint);
    }
    return count;
}

void bonfires_lay_out(World *world) {
    Bonfires *bonfires = &world->bonfires;
    *bonfires = (Bonfires){.unlit = maze_copy(&world->level.maze)};
    if (world->rules.shared.carry == 0) {
        return;
    }
    Cell *cells = memory_allocate(MAX_BONFIRES, sizeof(Cell));
    bonfires->cells = cells;
    bonfires->count = choose_cells(world, cells);
    for (int i = 0; i < bonfires->count; i++) {
        set_sides(&bonfires->unlit, cells[i], maze_sides(&bonfires->unlit, cells[i]), false);
        cell_index_put(world->index, LAYER_THINGS,
                       (Entity){.id = (EntityId)(FIRST_BONFIRE_ID + i),
                                .kind = ENTITY_BONFIRE,
                                .position = cell_centre(cells[i])});
    }
    bonfires->nearest = route_field_create(&world->level.maze);
    bonfires_find_routes(world);
}

void bonfires_find_routes(World *world) {
    Bonfires *bonfires = &world->bonfires;
    if (bonfires->nearest != NULL) {
        route_field_spread(bonfires->nearest, bonfires->cells, bonfires->count, INT_MAX);
    }
}

void bonfires_clear(World *world) {
    for (int i = 0; i < world->bonfires.count; i++) {
        cell_index_remove(world->index, (EntityId)(FIRST_BONFIRE_ID + i));
    }
    free(world->bonfires.cells);
    route_field_destroy(world->bonfires.nearest);
    maze_destroy(&world->bonfires.unlit);
    world->bonfires = (Bonfires){0};
}

Cell bonfires_nearest(const World *world, Cell from) {
    const RouteField *field = world->bonfires.nearest;
    if (field == NULL) {
        return cell_at(0, 0);
    }
    if (route_steps(field, from) == ROUTE_UNREACHED) {
        from = MAZE_GATE_CELL;
    }
    return route_steps(field, from) != ROUTE_UNREACHED ? route_goal(field, from) : cell_at(0, 0);
}

EntityId bonfires_id(const World *world, Cell cell) {
    EntityId things[MAX_THINGS_NEAR];
    int count =
        cell_index_near(world->index, LAYER_THINGS, cell_centre(cell), 0, things, MAX_THINGS_NEAR);
    for (int i = 0; i < count; i++) {
        if (cell_index_find(world->index, things[i])->kind == ENTITY_BONFIRE) {
            return things[i];
        }
    }
    return NOBODY;
}
