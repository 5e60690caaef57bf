// The outlines of a hedge garden and of an ice cave, which are both made of swept meshes.
#include "client/render/maze/outlines.h"

static Instance wall_instance(const MazeRenderer *renderer, vec3s origin, Direction facing) {
    Instance instance = instance_facing(origin, facing);
    vector_store(colour_linear(renderer->lighting->wall_colour, 1), instance.tint);
    // The texture runs on from one quarter to the next along a straight wall.
    instance.uv_offset[0] = glm_vec3_dot(instance.transform[0], origin.raw) / (CELL_WIDTH / 2);
    return instance;
}

// Adds the quarter of a cell between one side and the side to its left.
static void add_quarter(const MazeRenderer *renderer, SweptSection section, Cell cell,
                        Direction side) {
    Direction left = layout_turn(side, 3);
    bool has_wall = layout_has_wall(renderer->maze, cell, side);
    bool has_left_wall = layout_has_wall(renderer->maze, cell, left);
    vec3s junction = vector_along(layout_side_middle(cell, side), layout_way(left), CELL_WIDTH / 2);
    SweptPath path = has_wall != has_left_wall ? PATH_STRAIGHT
                     : has_wall                ? PATH_INNER_CORNER
                                               : PATH_OUTER_CORNER;
    if (path == PATH_OUTER_CORNER &&
        !layout_has_pillar(renderer->maze, layout_cell_of(glms_vec3_adds(junction, 1)))) {
        return;
    }
    Instance quarter =
        has_left_wall && !has_wall
            ? wall_instance(renderer, layout_side_middle(cell, left), direction_opposite(left))
            : wall_instance(renderer, junction, direction_opposite(side));
    maze_add_mesh(renderer, &renderer->meshes->swept.walls[section][path], PART_BRICK, &quarter);
}

void cave_add_cell(const MazeRenderer *renderer, Cell cell) {
    bool overhangs = maze_is_under_roof(renderer);
    for (Direction side = NORTH; side <= WEST; side++) {
        add_quarter(renderer, overhangs ? SECTION_OVERHANG : SECTION_RIDGE, cell, side);
    }
}

static void add_topiary(const MazeRenderer *renderer, Topiary topiary, vec3s place,
                        Direction facing) {
    Instance instance = wall_instance(renderer, raised(place, WALL_TOP), facing);
    float scale = maze_skyline_scale(renderer);
    instance_scale(&instance,
                   topiary == TOPIARY_ARCH ? vector(1, scale, scale) : glms_vec3_broadcast(scale));
    maze_add_mesh(renderer, &renderer->meshes->swept.topiaries[topiary], PART_ROOF, &instance);
}

static bool has_arch(const MazeRenderer *renderer, Cell cell, Direction side) {
    const Maze *maze = renderer->maze;
    Cell beyond = cell_step(cell, side);
    bool has_posts = !layout_has_wall(maze, cell, side);
    for (int quarters = 1; quarters <= 3; quarters += 2) {
        Direction way = layout_turn(side, quarters);
        has_posts &= layout_has_wall(maze, cell, way) || layout_has_wall(maze, beyond, way) ||
                     layout_has_wall(maze, cell_step(cell, way), side);
    }
    return has_posts && maze_hash_wall(renderer, cell, side) % 5 == 0;
}

void hedges_add_cell(const MazeRenderer *renderer, Cell cell) {
    for (Direction side = NORTH; side <= WEST; side++) {
        add_quarter(renderer, SECTION_HEDGE, cell, side);
        // From above, an arch would look like a wall.
        if (renderer->uniforms->eye.y < SKYLINE_TOP && maze_owns_side(renderer, cell, side) &&
            has_arch(renderer, cell, side)) {
            add_topiary(renderer, TOPIARY_ARCH, layout_side_middle(cell, side),
                        (Direction)(side % 2));
        }
    }
}

void hedges_add_junction(const MazeRenderer *renderer, Cell junction) {
    uint64_t choice = maze_hash_place(renderer, junction, HASH_PILLAR) % 5;
    if (choice <= TOPIARY_CONE) {
        add_topiary(renderer, (Topiary)choice, layout_corner(junction), SOUTH);
    }
}
