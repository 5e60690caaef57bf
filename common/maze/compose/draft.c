#include "common/maze/compose/draft.h"

#include "common/base/integer.h"

int draft_count(const Draft *draft, GroundKind kind, int cells_each) {
    return draft->grounds & kind ? int_max(1, (draft->cell_count + cells_each / 2) / cells_each)
                                 : 0;
}

void draft_shuffle(Draft *draft) {
    for (int index = 0; index < draft->cell_count; index++) {
        int place = random_below(&draft->random, index + 1);
        draft->cells[index] = draft->cells[place];
        draft->cells[place] = maze_cell(&draft->blueprint.maze, index);
    }
}

bool draft_can_open(const Draft *draft, Cell cell) {
    const Blueprint *blueprint = &draft->blueprint;
    bool is_guarded = blueprint_content(blueprint, cell) == CONTENT_PRIZE;
    for (Direction way = NORTH; way <= WEST; way++) {
        is_guarded |= maze_is_open(&blueprint->maze, cell, way) &&
                      blueprint_content(blueprint, cell_step(cell, way)) == CONTENT_PRIZE;
    }
    return draft_is_usable(draft, cell) && !is_guarded;
}

bool draft_find_detour(Draft *draft, Cell cell, int steps, Direction *side) {
    if (!draft_can_open(draft, cell)) {
        return false;
    }
    route_field_spread(draft->field, &cell, 1, steps);
    int first = random_below(&draft->random, DIRECTION_COUNT);
    for (int turns = 0; turns < DIRECTION_COUNT; turns++) {
        *side = (Direction)((first + turns) % DIRECTION_COUNT);
        Cell beyond = cell_step(cell, *side);
        if (draft_can_open(draft, beyond) && route_steps(draft->field, beyond) == ROUTE_UNREACHED) {
            return true;
        }
    }
    return false;
}
