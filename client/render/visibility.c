#include "client/render/visibility.h"

#include <stdlib.h>

// From any higher, pillars can be seen over the walls in front of them.
#define WALLS_OCCLUDE_BELOW (WALL_TOP - 0.7F)

// The directions from `left` clockwise to `right`, seen from above: less than half a turn.
typedef struct {
    vec2s left, right;
} Wedge;

static bool cell_in_frustum(const Visibility *visibility, Cell cell) {
    const vec3s half = {{CELL_WIDTH / 2 + 1, SKYLINE_TOP / 2, CELL_WIDTH / 2 + 1}};
    vec3s centre = layout_centre(cell);
    centre.y = half.y;
    for (int i = 0; i < 6; i++) {
        vec3s normal = glms_vec3(visibility->planes[i]);
        if (glms_vec3_dot(normal, centre) + visibility->planes[i].w <
            -glms_vec3_dot(glms_vec3_abs(normal), half)) {
            return false;
        }
    }
    return true;
}

static bool is_clockwise(vec2s from, vec2s to) {
    return glms_vec2_cross(from, to) > 0;
}

static Wedge wedge_through(vec3s eye, Cell cell, Direction side) {
    vec3s out = layout_way(side);
    vec3s middle = glms_vec3_sub(vector_along(layout_centre(cell), out, CELL_WIDTH / 2), eye);
    vec2s half = {{-out.z * CELL_WIDTH / 2, out.x * CELL_WIDTH / 2}};
    return (Wedge){{{middle.x - half.x, middle.z - half.y}},
                   {{middle.x + half.x, middle.z + half.y}}};
}

// Follows the lines of sight in `wedge` out through the cell's open sides. NULL means all of them.
// NOLINTNEXTLINE(misc-no-recursion): each step leads away from the eye, and the window ends it.
static void look_from(Visibility *visibility, vec3s eye, Cell cell, const Wedge *wedge) {
    cell_set_add(&visibility->cells, cell);
    if (!visibility_sees_cell(visibility, cell)) {
        visibility->sees_outside = true;
        return;
    }
    for (Direction side = NORTH; side <= WEST; side++) {
        Wedge next = wedge_through(eye, cell, side);
        if (layout_has_wall(visibility->maze, cell, side) || !is_clockwise(next.left, next.right)) {
            continue;
        }
        if (wedge != NULL) {
            next.left = is_clockwise(next.left, wedge->left) ? wedge->left : next.left;
            next.right = is_clockwise(wedge->right, next.right) ? wedge->right : next.right;
        }
        Cell beyond = cell_step(cell, side);
        if (is_clockwise(next.left, next.right) && cell_in_frustum(visibility, beyond)) {
            look_from(visibility, eye, beyond, &next);
        }
    }
}

static void look_over_walls(Visibility *visibility) {
    for (int row = 0; row < WINDOW_SIDE; row++) {
        for (int bit = 0; bit < WINDOW_SIDE; bit++) {
            Cell cell = window_cell(&visibility->cells.window, row, bit);
            if (cell_in_frustum(visibility, cell)) {
                cell_set_add(&visibility->cells, cell);
            }
        }
    }
}

// Whether the eye is inside a wall, or so close that the near plane could cut into one.
static bool is_in_wall(const Maze *maze, Cell cell, vec3s eye) {
    const float margin = 1.25F; // From a wall's centre line. No player's eye gets that near.
    Cell junction = layout_cell_of(glms_vec3_adds(eye, CELL_WIDTH / 2));
    vec3s away = glms_vec3_sub(eye, layout_corner(junction));
    bool on_north_line = fabsf(away.z) < margin;
    bool on_west_line = fabsf(away.x) < margin;
    return layout_is_solid(maze, cell) ||
           (on_north_line && on_west_line && layout_has_pillar(maze, junction)) ||
           (on_north_line && layout_has_arm(maze, junction, away.x > 0 ? EAST : WEST)) ||
           (on_west_line && layout_has_arm(maze, junction, away.z > 0 ? SOUTH : NORTH));
}

typedef struct {
    float distance;
    Cell cell;
} DistantCell;

static void sort_cells(CellSet *set, vec3s eye) {
    DistantCell ranked[WINDOW_SIDE * WINDOW_SIDE];
    for (int i = 0; i < set->count; i++) {
        ranked[i] =
            (DistantCell){glms_vec3_distance2(layout_centre(set->cells[i]), eye), set->cells[i]};
    }
    qsort(ranked, set->count, sizeof *ranked, nearer_first);
    for (int i = 0; i < set->count; i++) {
        set->cells[i] = ranked[i].cell;
    }
}

void visibility_find(Visibility *visibility, const Maze *maze, vec3s eye, mat4s world_to_clip) {
    Cell own = layout_cell_of(eye);
    *visibility = (Visibility){
        .maze = maze,
        .eye = eye,
        .cells.window.centre = own,
        .walls_occlude = eye.y > 0 && eye.y < WALLS_OCCLUDE_BELOW && !is_in_wall(maze, own, eye),
    };
    glms_frustum_planes(world_to_clip, visibility->planes);
    if (visibility->walls_occlude) {
        // The eye is nudged off the cell's sides, where a wedge would be half a turn wide.
        look_from(visibility, glms_vec3_lerp(eye, layout_centre(own), 0.002F), own, NULL);
    } else {
        look_over_walls(visibility);
    }
    sort_cells(&visibility->cells, eye);

    visibility->sees_outside |= !visibility->walls_occlude;
    for (int i = 0; i < visibility->cells.count; i++) {
        visibility->sees_outside |= !maze_contains(maze, visibility->cells.cells[i]);
    }
}

bool visibility_in_frustum(const Visibility *visibility, vec3s centre, float radius) {
    for (int i = 0; i < 6; i++) {
        vec4s plane = visibility->planes[i];
        if (glms_vec3_dot(glms_vec3(plane), centre) + plane.w < -radius) {
            return false;
        }
    }
    return true;
}

bool visibility_sees_sphere(const Visibility *visibility, vec3s centre, float radius) {
    if (!visibility_in_frustum(visibility, centre, radius)) {
        return false;
    }
    if (centre.y + radius > PILLAR_TOP + 1) {
        return true;
    }
    Cell low = layout_cell_of(glms_vec3_subs(centre, radius));
    Cell high = layout_cell_of(glms_vec3_adds(centre, radius));
    if (visibility->sees_outside &&
        (!maze_contains(visibility->maze, low) || !maze_contains(visibility->maze, high))) {
        return true;
    }
    Cell own = visibility->cells.window.centre;
    for (int z = int_max(low.z, own.z - SIGHT_RADIUS); z <= int_min(high.z, own.z + SIGHT_RADIUS);
         z++) {
        for (int x = int_max(low.x, own.x - SIGHT_RADIUS);
             x <= int_min(high.x, own.x + SIGHT_RADIUS); x++) {
            if (visibility_sees_cell(visibility, cell_at(x, z))) {
                return true;
            }
        }
    }
    return false;
}

static const ScreenBounds whole_picture = {{{-1, -1}}, {{1, 1}}};

static void include_point(ScreenBounds *bounds, vec4s clip) {
    if (clip.w <= 0) {
        *bounds = whole_picture;
        return;
    }
    vec2s point = glms_vec2_clamp((vec2s){{clip.x / clip.w, clip.y / clip.w}}, -1, 1);
    bounds->low = glms_vec2_minv(bounds->low, point);
    bounds->high = glms_vec2_maxv(bounds->high, point);
}

// Includes the part of the edge that is below the top of the picture.
static void include_edge(ScreenBounds *bounds, vec4s from, vec4s to) {
    float from_room = from.w - from.y;
    float to_room = to.w - to.y;
    if (from_room > 0) {
        include_point(bounds, from);
    }
    if ((from_room > 0) != (to_room > 0)) {
        include_point(bounds, glms_vec4_lerp(from, to, from_room / (from_room - to_room)));
    }
}

// From inside the maze, a line of sight can only reach the sky through the top of a visible cell.
ScreenBounds visibility_sky_bounds(const Visibility *visibility, mat4s world_to_clip) {
    if (visibility->sees_outside) {
        return whole_picture;
    }
    ScreenBounds bounds = {whole_picture.high, whole_picture.low};
    for (int i = 0; i < visibility->cells.count; i++) {
        vec4s corners[DIRECTION_COUNT];
        Cell junction = visibility->cells.cells[i];
        for (Direction side = NORTH; side <= WEST; side++) {
            vec3s corner = raised(layout_corner(junction), WALL_TOP);
            corners[side] = glms_mat4_mulv(world_to_clip, glms_vec4(corner, 1));
            junction = cell_step(junction, (side + 1) % DIRECTION_COUNT);
        }
        for (Direction side = NORTH; side <= WEST; side++) {
            include_edge(&bounds, corners[side], corners[(side + 1) % DIRECTION_COUNT]);
        }
    }
    return bounds;
}
