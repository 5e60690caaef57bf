// Goes through the cells that are in view, and has the theme's outline add their walls.
#include "client/render/maze/outlines.h"

typedef struct {
    void (*add_cell)(const MazeRenderer *renderer, Cell cell);
    void (*add_junction)(const MazeRenderer *renderer, Cell junction); // Optional.
    float shadow_top;
} OutlineTraits;

static const OutlineTraits outlines[OUTLINE_COUNT] = {
    [OUTLINE_MASONRY] = {masonry_add_cell, masonry_add_junction, WALL_TOP + 0.22F},
    [OUTLINE_HOUSES] = {houses_add_cell, NULL, WALL_TOP + 0.5F},
    [OUTLINE_CAVE] = {cave_add_cell, NULL, WALL_TOP - 0.3F},
    [OUTLINE_HEDGES] = {hedges_add_cell, hedges_add_junction, WALL_TOP - 0.3F},
};

static void add_solid_block(const MazeRenderer *renderer, Cell first, Cell beyond, float bottom) {
    if (first.x < beyond.x && first.z < beyond.z) {
        vec3s low = raised(layout_corner(first), bottom);
        vec3s high = raised(layout_corner(beyond), WALL_TOP + 0.28F);
        Instance block = scene_box_between(low, high);
        scene_add(renderer->scene, &renderer->scene->built_in.box,
                  renderer->theme->materials[PART_CAP], &block);
    }
}

// Half the size of a wall's box, from a half thickness and a half length.
static vec3s wall_reach(Direction side, float across, float along) {
    return side % 2 == 0 ? vector(along, 0, across) : vector(across, 0, along);
}

static void add_collision_boxes(const MazeRenderer *renderer, Cell cell) {
    for (Direction side = NORTH; side <= WEST; side++) {
        if (layout_has_wall(renderer->maze, cell, side) && maze_owns_side(renderer, cell, side)) {
            vec3s middle = layout_side_middle(cell, side);
            vec3s reach = wall_reach(side, WALL_HALF, CELL_WIDTH / 2 + WALL_HALF);
            scene_add_collision_box(renderer->scene, glms_vec3_sub(middle, reach),
                                    raised(glms_vec3_add(middle, reach), WALL_TOP));
        }
    }
}

static void add_cells(const MazeRenderer *renderer) {
    const CellSet *cells = &renderer->scene->visibility.cells;
    const OutlineTraits *outline = &outlines[renderer->theme->outline];
    bool junction_done[WINDOW_SIDE + 1][WINDOW_SIDE + 1] = {0};
    Cell first = window_cell(&cells->window, 0, 0);
    for (int i = 0; i < cells->count; i++) {
        Cell cell = cells->cells[i];
        if (layout_is_solid(renderer->maze, cell)) {
            add_solid_block(renderer, cell, cell_at(cell.x + 1, cell.z + 1), WALL_TOP);
            continue;
        }
        for (int corner = 0; outline->add_junction != NULL && corner < 4; corner++) {
            Cell junction = cell_at(cell.x + corner % 2, cell.z + corner / 2);
            bool *done = &junction_done[junction.z - first.z][junction.x - first.x];
            if (!*done && layout_has_pillar(renderer->maze, junction)) {
                outline->add_junction(renderer, junction);
            }
            *done = true;
        }
        outline->add_cell(renderer, cell);
        if (renderer->scene->options.collision_boxes) {
            add_collision_boxes(renderer, cell);
        }
    }
}

// Draws the maze beyond SIGHT_RADIUS as up to four plain blocks.
static void add_far_maze(const MazeRenderer *renderer) {
    const Maze *maze = renderer->maze;
    Cell own = renderer->scene->visibility.cells.window.centre;
    int west = int_clamp(own.x - SIGHT_RADIUS, 0, maze->width);
    int east = int_clamp(own.x + SIGHT_RADIUS + 1, 0, maze->width);
    int north = int_clamp(own.z - SIGHT_RADIUS, 0, maze->height);
    int south = int_clamp(own.z + SIGHT_RADIUS + 1, 0, maze->height);
    add_solid_block(renderer, cell_at(0, 0), cell_at(west, maze->height), 0);
    add_solid_block(renderer, cell_at(east, 0), cell_at(maze->width, maze->height), 0);
    add_solid_block(renderer, cell_at(west, 0), cell_at(east, north), 0);
    add_solid_block(renderer, cell_at(west, south), cell_at(east, maze->height), 0);
    bool is_masonry = renderer->theme->outline == OUTLINE_MASONRY;
    for (Direction facing = NORTH; is_masonry && facing <= WEST; facing++) {
        masonry_add_far_wall(renderer, facing);
    }
}

static void add_shadow_box(const MazeRenderer *renderer, vec3s middle, vec3s reach, float height) {
    Instance box = scene_box_between(glms_vec3_sub(middle, reach),
                                     raised(glms_vec3_add(middle, reach), height));
    scene_add_shadow(renderer->scene, &renderer->scene->built_in.box, &box);
}

// Adds shadow casters for the walls between the sun and the visible cells.
static void add_shadows(const MazeRenderer *renderer) {
    const FrameUniforms *uniforms = renderer->uniforms;
    const CellSet *seen = &renderer->scene->visibility.cells;
    CellSet casters = {.window.centre = seen->window.centre};
    float longest = glm_min(PILLAR_TOP / uniforms->to_sun.y, SIGHT_RADIUS * CELL_WIDTH);
    for (int i = 0; i < seen->count; i++) {
        vec3s centre = layout_centre(seen->cells[i]);
        bool mapped = maze_eye_distance(renderer, centre) < uniforms->shadow_reach + CELL_WIDTH;
        for (int step = 0; mapped && (float)step * CELL_WIDTH / 2 < longest; step++) {
            // Moved toward the sun, a cell overlaps four cells, whose walls belong to nine.
            Cell cell = layout_cell_of(vector_along(layout_corner(seen->cells[i]), uniforms->to_sun,
                                                    (float)step * CELL_WIDTH / 2));
            for (int corner = 0; corner < 9; corner++) {
                cell_set_add(&casters, cell_at(cell.x + corner % 3, cell.z + corner / 3));
            }
        }
    }
    bool has_pillars = renderer->theme->outline == OUTLINE_MASONRY;
    // Without pillars the walls' boxes meet. They stay well inside walls that may be uneven.
    float across = has_pillars ? WALL_HALF - 0.1F : WALL_HALF / 2;
    float along = CELL_WIDTH / 2 + (has_pillars ? -WALL_HALF : across);
    for (int i = 0; i < casters.count; i++) {
        Cell cell = casters.cells[i];
        for (Direction side = NORTH; side <= WEST; side += WEST) {
            if (layout_has_wall(renderer->maze, cell, side)) {
                add_shadow_box(renderer, layout_side_middle(cell, side),
                               wall_reach(side, across, along),
                               outlines[renderer->theme->outline].shadow_top);
            }
        }
        if (has_pillars && layout_has_pillar(renderer->maze, cell)) {
            add_shadow_box(renderer, layout_corner(cell),
                           vector(PILLAR_HALF - 0.03F, 0, PILLAR_HALF - 0.03F), PILLAR_TOP - 0.25F);
        }
    }
}

void maze_add_walls(const MazeRenderer *renderer) {
    add_cells(renderer);
    if (renderer->scene->visibility.sees_outside) {
        add_far_maze(renderer);
    }
    if (renderer->uniforms->shadow_reach > 0) {
        add_shadows(renderer);
    }
}
