#include "tests/image/viewpoint.h"

#include "client/render/maze_layout.h"

const char *const motif_names[MOTIF_COUNT + 1] = {
    "nothing",   "fountain", "fir",       "clock_tower", "statue", "spire", "windmill", "well",
    "lamp_post", "ice",      "deep_snow", "fence",       "door",   "lever", "tunnel",   NULL};

// Whether the cell has the thing, and if so where.
static bool locate(const Maze *maze, Cell cell, Motif motif, vec3s *place) {
    Ground ground = ground_at(maze, cell);
    if (motif == MOTIF_ICE || motif == MOTIF_DEEP_SNOW) {
        *place = layout_centre(cell);
        return ground.floor == (motif == MOTIF_ICE ? FLOOR_ICE : FLOOR_DEEP_SNOW);
    }
    if (motif == MOTIF_FENCE || motif == MOTIF_DOOR) {
        Barrier barrier = motif == MOTIF_FENCE ? BARRIER_FENCE : BARRIER_RED_DOOR;
        *place = layout_side_middle(cell, ground.east == barrier ? EAST : SOUTH);
        return ground.east == barrier || ground.south == barrier;
    }
    if (motif == MOTIF_LEVER || motif == MOTIF_TUNNEL) {
        *place = vector_along(layout_centre(cell), layout_way(ground.fitting_side), 2);
        return ground.fitting == (motif == MOTIF_LEVER ? FITTING_LEVER : FITTING_TUNNEL);
    }
    *place = layout_corner(cell_at(cell.x + 1, cell.z + 1));
    return ground.landmark == motif;
}

// Whether nothing hides the point, or the ground on either side of it.
static bool is_in_plain_view(const Maze *maze, vec3s from, vec3s at) {
    vec3s aside = glms_vec3_crossn(glms_vec3_sub(at, from), GLMS_YUP);
    bool is_clear = true;
    for (int side = -1; side <= 1; side++) {
        vec3s point = vector_along(at, aside, 1.8F * (float)side);
        is_clear &= layout_clearance(maze, raised(from, 1), raised(point, 1)) == 1;
    }
    return is_clear;
}

bool viewpoint_find(const Maze *maze, Motif motif, float distance, Viewpoint *viewpoint) {
    int cell_count = maze->width * maze->height;
    float least_error = INFINITY;
    for (int i = 0; i < cell_count; i++) {
        vec3s at;
        bool has_motif = locate(maze, maze_cell(maze, i), motif, &at);
        for (int j = 0; has_motif && j < cell_count; j++) {
            vec3s from = layout_centre(maze_cell(maze, j));
            float error = fabsf(glms_vec3_distance(from, at) - distance);
            if (error < least_error && is_in_plain_view(maze, from, at)) {
                least_error = error;
                *viewpoint = (Viewpoint){from, at};
            }
        }
    }
    return least_error < INFINITY;
}
