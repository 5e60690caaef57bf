// The outline of brick walls between piers, under snow or under a timber roof.
#include "client/render/maze/outlines.h"

#include "common/maze/ground.h"

#include <stdlib.h>

enum { FAR_WALL_CELLS = 40 };

// Within this distance walls have 3D bricks.
static const float relief_reach[QUALITY_COUNT] = {3.2F, 9, 13};

static void add_face(const MazeRenderer *renderer, Cell cell, Direction side) {
    Instance face = instance_on_wall(cell, side);
    if (!maze_faces_eye(renderer, &face)) {
        return;
    }
    bool wooden = (int)(maze_hash_wall(renderer, cell, side) % 100) < renderer->theme->percent.wood;
    uint64_t look = maze_hash_place(renderer, cell, HASH_LOOK + (int)side);
    // The texture shifts by whole bricks or planks, so that it still fits the relief.
    face.uv_offset[0] = (float)(look % 24) / (float)(wooden ? PLANKS : BRICK_COLUMNS);
    face.uv_offset[1] = wooden ? 0 : (float)((look >> 8) % 6 * 2) / BRICK_ROWS;
    float brightness = 0.8F + 0.35F * (float)(look >> 16 & 0xff) / 255;
    float warmth = 0.2F * ((float)(look >> 24 & 0xff) / 255 - 0.5F);
    vector_store(glms_vec3_scale(vector(1 + warmth, 1, 1 - warmth), brightness), face.tint);

    const RenderOptions *options = &renderer->scene->options;
    float reach = options->relief ? relief_reach[options->quality] : 0;
    float distance = maze_eye_distance(renderer, vector_of(face.transform[3]));
    WallPiece piece = distance < maze_detail_reach(renderer) ? PIECE_FLAT_FACE : PIECE_FAR_FACE;
    if (distance < reach) {
        // The relief flattens with distance, so that the switch of mesh does not show.
        float depth = glm_max(glm_smoothstep(reach, 0.65F * reach, distance), 0.1F);
        glm_vec3_scale(face.transform[2], depth, face.transform[2]);
        piece = wooden ? PIECE_PLANK_FACE : PIECE_BRICK_FACE;
    }
    maze_add_piece(renderer, piece, wooden ? PART_WOOD : PART_BRICK, &face);
}

static void add_cap(const MazeRenderer *renderer, Cell cell, Direction side) {
    bool turned = maze_hash_wall(renderer, cell, side) >> 32 & 1;
    Direction facing = (Direction)(side % 2 + 2 * turned);
    Instance cap = instance_facing(layout_side_middle(cell, side), facing);
    bool near =
        !renderer->theme->roofed &&
        maze_eye_distance(renderer, layout_side_middle(cell, side)) < maze_detail_reach(renderer);
    maze_add_piece(renderer, near ? PIECE_WALL_CAP : PIECE_PLAIN_WALL_CAP, PART_CAP, &cap);
}

// The roof is open above a plaza, and round a landmark, which is taller than the walls.
static bool is_open_to_sky(const Maze *maze, Cell cell) {
    for (int corner = 0; corner < 4; corner++) {
        if (ground_at(maze, cell_at(cell.x - corner % 2, cell.z - corner / 2)).landmark !=
            LANDMARK_NONE) {
            return true;
        }
    }
    return ground_at(maze, cell).area == AREA_PLAZA;
}

void masonry_add_cell(const MazeRenderer *renderer, Cell cell) {
    bool under_roof = maze_is_under_roof(renderer);
    bool is_open = is_open_to_sky(renderer->maze, cell);
    for (Direction side = NORTH; side <= WEST; side++) {
        bool has_wall = layout_has_wall(renderer->maze, cell, side);
        bool owned = maze_owns_side(renderer, cell, side);
        if (has_wall) {
            add_face(renderer, cell, side);
        }
        if (has_wall && owned && !under_roof) {
            add_cap(renderer, cell, side);
        } else if (!has_wall && owned && under_roof &&
                   !(is_open && is_open_to_sky(renderer->maze, cell_step(cell, side)))) {
            Instance lintel = instance_facing(layout_side_middle(cell, side), side);
            maze_add_piece(renderer, PIECE_LINTEL, PART_ROOF, &lintel);
        }
    }
    if (under_roof && !is_open && maze_contains(renderer->maze, cell)) {
        Instance roof = instance_facing(layout_corner(cell), SOUTH);
        maze_add_piece(renderer, PIECE_ROOF, PART_ROOF, &roof);
    }
}

// Whether either cell in front of a pillar's face is in sight and not solid.
static bool shows_pillar_face(const MazeRenderer *renderer, Cell junction, Direction facing) {
    Cell first = facing == NORTH || facing == WEST ? cell_step(junction, facing) : junction;
    Cell cells[] = {first, cell_step(first, facing % 2 == 0 ? WEST : NORTH)};
    for (int i = 0; i < 2; i++) {
        if (visibility_sees_cell(&renderer->scene->visibility, cells[i]) &&
            !layout_is_solid(renderer->maze, cells[i])) {
            return true;
        }
    }
    return false;
}

static void add_pillar_face(const MazeRenderer *renderer, Cell junction, Direction facing) {
    Instance face = instance_facing(
        vector_along(layout_corner(junction), layout_way(facing), PILLAR_HALF), facing);
    if (maze_faces_eye(renderer, &face)) {
        uint64_t look = maze_hash_place(renderer, junction, HASH_PILLAR);
        // Neighbouring faces are half a brick apart, as bricks are laid round a corner.
        face.uv_offset[0] =
            ((float)(look % BRICK_COLUMNS) + 0.5F * (float)(facing % 2)) / BRICK_COLUMNS;
        bool joined = layout_has_arm(renderer->maze, junction, facing);
        maze_add_piece(renderer, joined ? PIECE_PILLAR_FLANKS : PIECE_PILLAR_FACE, PART_BRICK,
                       &face);
    }
}

static void add_pillar_ends(const MazeRenderer *renderer, Cell junction) {
    Instance ends = instance_facing(layout_corner(junction), SOUTH);
    bool under_roof = maze_is_under_roof(renderer);
    maze_add_piece(renderer, under_roof ? PIECE_PLINTH_AND_CORBEL : PIECE_PLINTH_AND_CAPSTONE,
                   PART_PILLAR, &ends);
    if (!under_roof) {
        maze_add_piece(renderer, PIECE_PILLAR_CAP, PART_CAP, &ends);
    }
}

void masonry_add_junction(const MazeRenderer *renderer, Cell junction) {
    add_pillar_ends(renderer, junction); // They hide parts of the faces, so they are drawn first.
    for (Direction facing = NORTH; facing <= WEST; facing++) {
        if (shows_pillar_face(renderer, junction, facing)) {
            add_pillar_face(renderer, junction, facing);
        }
    }
}

void masonry_add_far_wall(const MazeRenderer *renderer, Direction facing) {
    const Visibility *visibility = &renderer->scene->visibility;
    const Maze *maze = renderer->maze;
    Cell own = visibility->cells.window.centre;
    bool along_x = facing % 2 == 0;
    int line = facing == SOUTH ? maze->height : facing == EAST ? maze->width : -1;
    int middle = along_x ? own.x : own.z;
    int end = int_min(middle + FAR_WALL_CELLS, along_x ? maze->width : maze->height);
    for (int i = int_max(middle - FAR_WALL_CELLS, 0); i < end; i++) {
        Cell cell = along_x ? cell_at(i, line) : cell_at(line, i);
        Direction side = direction_opposite(facing);
        Instance face = instance_on_wall(cell, side);
        if (int_max(abs(cell.x - own.x), abs(cell.z - own.z)) <= SIGHT_RADIUS ||
            !layout_has_wall(maze, cell, side) || !maze_faces_eye(renderer, &face) ||
            !visibility_in_frustum(visibility, layout_centre(cell), 2 * CELL_WIDTH)) {
            continue;
        }
        add_face(renderer, cell, side);
        add_cap(renderer, cell, side);
        // Only the pillar at the far end is added. The cell before has added the near one.
        Cell junction = facing == NORTH || facing == WEST ? cell_step(cell, side) : cell;
        junction = i >= middle ? cell_step(junction, along_x ? EAST : SOUTH) : junction;
        for (Direction way = NORTH; way <= WEST; way++) {
            add_pillar_face(renderer, junction, way);
        }
        add_pillar_ends(renderer, junction);
    }
}
