#include "client/render/ground/floors.h"

#include "common/maze/ground.h"

// Whether a floor ends at that side of a cell, seen from either side. Ice stops at a wall, whereas
// snow lies against it.
static bool ends_at(const Maze *maze, Floor floor, Cell cell, Direction side) {
    if (layout_has_wall(maze, cell, side)) {
        return floor == FLOOR_ICE;
    }
    return (ground_at(maze, cell).floor == floor) !=
           (ground_at(maze, cell_step(cell, side)).floor == floor);
}

void floors_add_cell(const MazeRenderer *renderer, const Mesh *quarter, const Material *material,
                     Cell cell) {
    const Maze *maze = renderer->maze;
    Floor floor = ground_at(maze, cell).floor;
    for (Direction along_z = NORTH; along_z <= WEST; along_z++) {
        Direction along_x = layout_turn(along_z, 3);
        bool ends_x = ends_at(maze, floor, cell, along_x);
        bool ends_z = ends_at(maze, floor, cell, along_z);
        // All four cells at a corner ask about the same four sides, so their quarters meet.
        bool ends_corner = ends_x || ends_z ||
                           ends_at(maze, floor, cell_step(cell, along_x), along_z) ||
                           ends_at(maze, floor, cell_step(cell, along_z), along_x);
        Instance instance = instance_facing(layout_centre(cell), along_z);
        vector_store(vector((float)!ends_x, (float)!ends_z, (float)!ends_corner), instance.tint);
        scene_add(renderer->scene, quarter, material, &instance);
    }
}
