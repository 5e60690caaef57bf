#include "client/view/proximity.h"

#include "common/motion/walls.h"

#include <math.h>
#include <stddef.h>

enum { FARTHEST_STEPS = 8 };

void proximity_destroy(Proximity *proximity) {
    if (proximity->routes != NULL) {
        route_field_destroy(proximity->routes);
        maze_destroy(&proximity->level.maze);
    }
    *proximity = (Proximity){0};
}

bool proximity_update(Proximity *proximity, const View *view) {
    bool is_new = proximity->routes == NULL || proximity->level.serial != view->level->serial;
    if (is_new) {
        proximity_destroy(proximity);
        proximity->level = *view->level;
        proximity->level.maze = maze_copy(&view->level->maze);
        proximity->routes = route_field_create_for(&proximity->level.maze, TRAVELLER_SOUND);
    }
    proximity->origin = point_under(view->subject.position);
    Cell cell = cell_of(proximity->origin);
    route_field_spread(proximity->routes, &cell,
                       maze_contains(&proximity->level.maze, cell) ? 1 : 0, FARTHEST_STEPS);
    return is_new;
}

static float units_between(Point a, Point b) {
    return fixed_to_units(point_length(point_subtract(a, b)));
}

// It measures through the centres of the cells on the way, so it changes smoothly as both ends
// move.
static float walking_distance(const Proximity *proximity, Point place) {
    Cell cell = cell_of(place);
    int steps = maze_contains(&proximity->level.maze, cell) ? route_steps(proximity->routes, cell)
                                                            : ROUTE_UNREACHED;
    if (steps == ROUTE_UNREACHED) {
        return INFINITY;
    }
    float distance = 0;
    for (; steps > 1; steps--) {
        cell = cell_step(cell, route_direction(proximity->routes, cell));
        distance += units_between(place, cell_centre(cell));
        place = cell_centre(cell);
    }
    return distance + units_between(place, proximity->origin);
}

Distances proximity_measure(const Proximity *proximity, const float position[3]) {
    Point place = point_under(position);
    Distances distances = {
        .straight = units_between(place, proximity->origin),
        .in_sight = walls_allow_sight(&proximity->level.maze, proximity->origin, place),
    };
    distances.walking =
        distances.in_sight ? distances.straight : walking_distance(proximity, place);
    return distances;
}

bool proximity_is_cornered(const View *view) {
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        if (entity_threatens(it->kind, it->flags) &&
            player_state_is_cornered(view_player_state(view), view->level,
                                     point_under(it->position))) {
            return true;
        }
    }
    return false;
}

bool proximity_uses_buggy(const View *view) {
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        if (it->kind == ENTITY_BUGGY && !(it->flags & BUGGY_DRIVEN)) {
            return player_state_can_board(view_player_state(view), point_under(it->position));
        }
    }
    return view->stance == STANCE_DRIVING;
}
