#include "client/view/nearby.h"

#include "common/motion/walls.h"

#include <math.h>
#include <stddef.h>

enum { FARTHEST_STEPS = 8 };

void nearby_destroy(Nearby *nearby) {
    if (nearby->routes != NULL) {
        route_field_destroy(nearby->routes);
        maze_destroy(&nearby->level.maze);
    }
    *nearby = (Nearby){0};
}

bool nearby_update(Nearby *nearby, const View *view) {
    bool is_new = nearby->routes == NULL || nearby->level.serial != view->level->serial;
    if (is_new) {
        nearby_destroy(nearby);
        nearby->level = *view->level;
        nearby->level.maze = maze_copy(&view->level->maze);
        nearby->routes = route_field_create(&nearby->level.maze);
    }
    nearby->origin = point_under(view->subject.position);
    Cell cell = cell_of(nearby->origin);
    route_field_spread(nearby->routes, &cell, maze_contains(&nearby->level.maze, cell) ? 1 : 0,
                       FARTHEST_STEPS);
    return is_new;
}

static float units_between(Point a, Point b) {
    return fixed_to_units(point_length(point_subtract(a, b)));
}

// Through the centres of the cells between the two ends, so that it changes smoothly as they move.
static float walking_distance(const Nearby *nearby, Point place) {
    Cell cell = cell_of(place);
    int steps = maze_contains(&nearby->level.maze, cell) ? route_steps(nearby->routes, cell)
                                                         : ROUTE_UNREACHED;
    if (steps == ROUTE_UNREACHED) {
        return INFINITY;
    }
    float distance = 0;
    for (; steps > 1; steps--) {
        cell = cell_step(cell, route_direction(nearby->routes, cell));
        distance += units_between(place, cell_centre(cell));
        place = cell_centre(cell);
    }
    return distance + units_between(place, nearby->origin);
}

Nearness nearby_measure(const Nearby *nearby, const float position[3]) {
    Point place = point_under(position);
    Nearness nearness = {
        .straight = units_between(place, nearby->origin),
        .in_sight = walls_allow_sight(&nearby->level.maze, nearby->origin, place),
    };
    nearness.walking = nearness.in_sight ? nearness.straight : walking_distance(nearby, place);
    return nearness;
}

bool nearby_is_cornered(const View *view) {
    if (view->phase != PHASE_PLAYING || view->status != STATUS_PLAYING || view->shield_left > 0 ||
        view->level->rules.catching == CAUGHT_NEVER || view->stance == STANCE_GHOST ||
        view->subject.position[1] >= fixed_to_units(WALL_HEIGHT)) {
        return false;
    }
    Point centre = cell_centre(cell_of(point_under(view->subject.position)));
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        Point other = cell_centre(cell_of(point_under(it->position)));
        if (it->kind == ENTITY_SNOWMAN && !(it->flags & SNOWMAN_STUNNED) &&
            point_is_near(centre, other, CELL_SIZE + 1) &&
            walls_allow_sight(&view->level->maze, centre, other)) {
            return true;
        }
    }
    return false;
}
