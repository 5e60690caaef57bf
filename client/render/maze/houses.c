// The outline of a village: each side of a wall is a house's front, and each wall has a roof.
#include "client/render/maze/outlines.h"

#include "common/base/memory.h"

// How far a wall's face goes from its middle toward one end.
typedef struct {
    float reach;
    bool is_bare; // No other wall meets it there, so its end shows.
} FaceEnd;

static FaceEnd face_end(const Maze *maze, Cell cell, Direction side, Direction way) {
    if (layout_has_wall(maze, cell, way)) {
        return (FaceEnd){CELL_WIDTH / 2 - WALL_HALF, false};
    }
    if (layout_has_wall(maze, cell_step(cell, way), side)) {
        return (FaceEnd){CELL_WIDTH / 2, false};
    }
    return (FaceEnd){CELL_WIDTH / 2 + WALL_HALF,
                     !layout_has_wall(maze, cell_step(cell, side), way)};
}

// A roof stops in the middle of one that goes on or across, and otherwise overhangs its wall's end.
static float roof_reach(const Maze *maze, Cell cell, Direction side, Direction way) {
    bool is_met =
        layout_has_wall(maze, cell_step(cell, way), side) ||
        (layout_has_wall(maze, cell, way) && layout_has_wall(maze, cell_step(cell, side), way));
    return CELL_WIDTH / 2 + (is_met ? 0 : WALL_HALF + 0.2F);
}

// Makes a mesh that is a cell wide reach that far to the left and to the right.
static void stretch(Instance *instance, float left, float right) {
    glm_vec3_muladds(instance->transform[0], (right - left) / 2, instance->transform[3]);
    instance_scale(instance, vector((left + right) / CELL_WIDTH, 1, 1));
}

// Both sides of a wall and its gables have one colour. None is near the tokens' yellow.
static void paint(Instance *instance, uint64_t wall) {
    static const uint32_t colours[] = {0xfff4e4, 0xf09c8c, 0x90bce8, 0x9ccca4,
                                       0xf4ecec, 0xc4a4dc, 0xd05c50, 0x70b8c0};
    vector_store(colour_linear(colours[(wall >> 8) % COUNT_OF(colours)], 1), instance->tint);
}

static void add_front(const MazeRenderer *renderer, Cell cell, Direction side) {
    Instance front = instance_on_wall(cell, side);
    FaceEnd left = face_end(renderer->maze, cell, side, layout_turn(side, 3));
    FaceEnd right = face_end(renderer->maze, cell, side, layout_turn(side, 1));
    uint64_t wall = maze_hash_wall(renderer, cell, side);
    const HouseMeshes *meshes = &renderer->meshes->houses;
    for (int quarters = 1; quarters <= 3; quarters += 2) {
        Direction way = layout_turn(side, quarters);
        Instance end = instance_facing(vector_along(layout_side_middle(cell, side), layout_way(way),
                                                    CELL_WIDTH / 2 + WALL_HALF),
                                       way);
        if ((quarters == 1 ? right : left).is_bare && maze_owns_side(renderer, cell, side)) {
            paint(&end, wall);
            maze_add_mesh(renderer, &meshes->end, PART_WOOD, &end);
        }
    }
    if (maze_faces_eye(renderer, &front)) {
        stretch(&front, left.reach, right.reach);
        paint(&front, wall);
        uint64_t look = maze_hash_place(renderer, cell, HASH_LOOK + (int)side);
        bool wooden = (int)(wall % 100) < renderer->theme->percent.wood;
        HouseFront kind = maze_has_fitting(renderer, cell, side) ? FRONT_BLANK
                          : wooden                               ? FRONT_CABIN
                                                                 : (HouseFront)(look % FRONT_CABIN);
        bool near = maze_eye_distance(renderer, vector_of(front.transform[3])) <
                    maze_detail_reach(renderer);
        front.uv_offset[0] = (float)(look >> 8 & 0xff) / 256;
        maze_add_mesh(renderer, near ? &meshes->fronts[kind] : &meshes->far_fronts[kind],
                      PART_BRICK, &front);
    }
}

static void add_roof(const MazeRenderer *renderer, Cell cell, Direction side) {
    uint64_t wall = maze_hash_wall(renderer, cell, side);
    // Whichever cell adds the roof, it faces the same way.
    if (side == EAST || side == SOUTH) {
        cell = cell_step(cell, side);
        side = direction_opposite(side);
    }
    Instance roof =
        instance_facing(raised(layout_side_middle(cell, side), WALL_TOP), direction_opposite(side));
    stretch(&roof, roof_reach(renderer->maze, cell, side, layout_turn(side, 3)),
            roof_reach(renderer->maze, cell, side, layout_turn(side, 1)));
    float height = 0.85F + 0.2F * (float)(wall >> 16 & 0xff) / 255;
    instance_scale(&roof, vector(1, height * maze_skyline_scale(renderer), height / 4 + 0.76F));
    paint(&roof, wall);
    static const HouseRoof kinds[] = {ROOF_GABLE, ROOF_GABLE, ROOF_GABLE, ROOF_DORMER,
                                      ROOF_CHIMNEY};
    bool wooden = (int)(wall % 100) < renderer->theme->percent.wood;
    const Mesh *mesh = &renderer->meshes->houses
                            .roofs[wooden ? ROOF_CHIMNEY : kinds[(wall >> 24) % COUNT_OF(kinds)]];
    maze_add_mesh(renderer, mesh, PART_ROOF, &roof);
}

void houses_add_cell(const MazeRenderer *renderer, Cell cell) {
    for (Direction side = NORTH; side <= WEST; side++) {
        if (layout_has_wall(renderer->maze, cell, side)) {
            add_front(renderer, cell, side);
            if (maze_owns_side(renderer, cell, side)) {
                add_roof(renderer, cell, side);
            }
        }
    }
}
