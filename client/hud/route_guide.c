#include "client/hud/route_guide.h"

#include "client/hud/map/map_area.h"
#include "client/view/proximity.h"
#include "common/motion/dimensions.h"

#include <stddef.h>

enum { FIRST_REACH = 32, WHOLE_MAZE = MAZE_MAX_SIDE * MAZE_MAX_SIDE };

void route_guide_destroy(RouteGuide *guide) {
    if (guide->routes != NULL) {
        route_field_destroy(guide->routes);
    }
    *guide = (RouteGuide){0};
}

void route_guide_reset(RouteGuide *guide, const Maze *maze) {
    route_guide_destroy(guide);
    guide->routes = route_field_create(maze);
}

// Searches again only when the goal or the doors move, or the player leaves the area searched.
static int steps_to(RouteGuide *guide, const Maze *maze, Cell from, Cell goal) {
    if (!cell_equal(goal, guide->goal) || maze->doors_swapped != guide->doors_swapped) {
        guide->doors_swapped = maze->doors_swapped;
        guide->goal = goal;
        guide->reach = 0;
    }
    while (guide->reach == 0 ||
           (route_steps(guide->routes, from) == ROUTE_UNREACHED && guide->reach < WHOLE_MAZE)) {
        guide->reach = int_max(FIRST_REACH, guide->reach * 4);
        route_field_spread(guide->routes, &goal, 1, guide->reach);
    }
    return route_steps(guide->routes, from);
}

static void aim(RouteGuide *guide, GuideGoal kind, Point from, Cell next) {
    guide->kind = kind;
    guide->yaw = angle_to_radians(point_yaw(point_subtract(cell_centre(next), from)));
}

static void lead(RouteGuide *guide, GuideGoal kind, const View *view, Cell goal) {
    const Maze *maze = &view->level->maze;
    Point place = point_under(view->subject.position);
    Cell cell = cell_of(place);
    if (!maze_contains(maze, cell) || !maze_contains(maze, goal)) {
        return;
    }
    guide->steps = steps_to(guide, maze, cell, goal);
    if (guide->steps > 0) {
        aim(guide, kind, place, cell_step(cell, route_direction(guide->routes, cell)));
    }
}

static bool needs_way_to_token(const View *view, bool seems_lost) {
    MapArea minimap = map_area_of_minimap(&view->level->maze, view->subject.position);
    return view->level->rules.unexplored_map ? seems_lost
                                             : !map_area_shows_token(minimap, &view->tokens);
}

void route_guide_update(RouteGuide *guide, const View *view, bool seems_lost) {
    const Maze *maze = &view->level->maze;
    Point place = point_under(view->subject.position);
    Cell cell = cell_of(place);
    guide->kind = GUIDE_NOWHERE;
    // The buggy cannot go through the gate, and the arrow would cover it.
    if (view->phase != PHASE_PLAYING || view->stance == STANCE_DRIVING ||
        (view->status != STATUS_PLAYING && view->status != STATUS_ASHORE)) {
        return;
    }
    if (map_is_ashore(view->subject.position) && maze->has_gate) {
        Cell doorstep = cell_step(MAZE_GATE_CELL, WEST);
        aim(guide, GUIDE_TO_GATE, place, cell_equal(cell, doorstep) ? MAZE_GATE_CELL : doorstep);
        return;
    }
    if (view->subject.load > 0 || view_subject_has_comet(view)) {
        lead(guide, GUIDE_TO_BONFIRE, view, view->bonfire);
    } else if (view->has_guide && view_way_out_is_open(view)) {
        lead(guide, GUIDE_TO_WAY_OUT, view, view->guide);
    } else if (view->has_guide && view->side == SIDE_RUNNER &&
               needs_way_to_token(view, seems_lost)) {
        lead(guide, GUIDE_TO_TOKEN, view, view->guide);
    }
}
