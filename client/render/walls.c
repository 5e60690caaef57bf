#include "client/render/scenery.h"

#include <stdlib.h>

enum { CHOOSE_KIND = 0, CHOOSE_LOOK = 4, CHOOSE_PILLAR = 8 }; // Each plus a Direction.
enum { FAR_WALL_CELLS = 40 };

// How far away faces have their relief, and their finer meshes and icicles.
static const float relief_reach[QUALITY_COUNT] = {3.2F, 9, 13};
static const float detail_reach[QUALITY_COUNT] = {16, 30, 40};

static bool is_under_roof(const Scenery *scenery) {
    return scenery->theme->roofed && scenery->frame->eye.y < WALL_TOP &&
           maze_contains(scenery->maze, layout_cell_of(scenery->frame->eye));
}

static vec3s wall_middle(Cell cell, Direction side) {
    return vector_along(layout_centre(cell), layout_way(side), CELL_WIDTH / 2);
}

// The same from both sides of the wall.
static uint64_t choose_for_wall(const Scenery *scenery, Cell cell, Direction side) {
    return side == EAST || side == SOUTH
               ? scenery_choose(scenery, cell_step(cell, side),
                                CHOOSE_KIND + (int)direction_opposite(side))
               : scenery_choose(scenery, cell, CHOOSE_KIND + (int)side);
}

static void add_face(const Scenery *scenery, Cell cell, Direction side) {
    Instance face = scenery_place_face(cell, side);
    if (!scenery_faces_eye(scenery, &face)) {
        return;
    }
    bool wooden = (int)(choose_for_wall(scenery, cell, side) % 100) < scenery->theme->percent.wood;
    uint64_t look = scenery_choose(scenery, cell, CHOOSE_LOOK + (int)side);
    // By whole bricks or planks, so that the texture still fits the relief.
    face.uv_offset[0] = (float)(look % 24) / (float)(wooden ? PLANKS : BRICK_COLUMNS);
    face.uv_offset[1] = wooden ? 0 : (float)((look >> 8) % 6 * 2) / BRICK_ROWS;
    float brightness = 0.8F + 0.35F * (float)(look >> 16 & 0xff) / 255;
    float warmth = 0.2F * ((float)(look >> 24 & 0xff) / 255 - 0.5F);
    vector_store(glms_vec3_scale(vector(1 + warmth, 1, 1 - warmth), brightness), face.tint);

    const RenderOptions *options = &scenery->scene->options;
    float reach = options->relief ? relief_reach[options->quality] : 0;
    float distance = scenery_distance(scenery, vector_of(face.transform[3]));
    Piece piece = distance < detail_reach[options->quality] ? PIECE_FLAT_FACE : PIECE_FAR_FACE;
    if (distance < reach) {
        // It sinks into the wall as it goes out of reach, so that the change does not show.
        float depth = glm_max(glm_smoothstep(reach, 0.65F * reach, distance), 0.1F);
        glm_vec3_scale(face.transform[2], depth, face.transform[2]);
        piece = wooden ? PIECE_PLANK_FACE : PIECE_BRICK_FACE;
    }
    scenery_add_piece(scenery, piece, wooden ? PART_WOOD : PART_BRICK, &face);
}

static void add_cap(const Scenery *scenery, Cell cell, Direction side) {
    bool turned = choose_for_wall(scenery, cell, side) >> 32 & 1;
    Direction facing = (Direction)(side % 2 + 2 * turned);
    Instance cap = scenery_place(wall_middle(cell, side), facing);
    bool near = !scenery->theme->roofed && scenery_distance(scenery, wall_middle(cell, side)) <
                                               detail_reach[scenery->scene->options.quality];
    scenery_add_piece(scenery, near ? PIECE_WALL_CAP : PIECE_PLAIN_WALL_CAP, PART_CAP, &cap);
}

static void add_lid(const Scenery *scenery, Cell first, Cell beyond, float bottom) {
    if (first.x < beyond.x && first.z < beyond.z) {
        vec3s low = vector_along(layout_corner(first), GLMS_YUP, bottom);
        vec3s high = vector_along(layout_corner(beyond), GLMS_YUP, WALL_TOP + 0.28F);
        Instance lid = scene_box_between(low, high);
        scene_add(scenery->scene, &scenery->scene->kit.box, scenery->theme->materials[PART_CAP],
                  &lid, CASTS_NO_SHADOW);
    }
}

// Whether this cell, rather than its neighbour, adds what the two share.
static bool owns_side(const Scenery *scenery, Cell cell, Direction side) {
    Cell neighbour = cell_step(cell, side);
    return side == NORTH || side == WEST || layout_is_solid(scenery->maze, neighbour) ||
           !visibility_sees_cell(&scenery->scene->visibility, neighbour);
}

// Half the size of a wall's box, from a half thickness and a half length.
static vec3s wall_reach(Direction side, float across, float along) {
    return side % 2 == 0 ? vector(along, 0, across) : vector(across, 0, along);
}

static void add_side(const Scenery *scenery, Cell cell, Direction side) {
    vec3s middle = wall_middle(cell, side);
    if (!layout_has_wall(scenery->maze, cell, side)) {
        if (is_under_roof(scenery) && owns_side(scenery, cell, side)) {
            Instance lintel = scenery_place(middle, side);
            scenery_add_piece(scenery, PIECE_LINTEL, PART_ROOF, &lintel);
        }
        return;
    }
    add_face(scenery, cell, side);
    if (owns_side(scenery, cell, side)) {
        if (!is_under_roof(scenery)) {
            add_cap(scenery, cell, side);
        }
        vec3s reach = wall_reach(side, WALL_HALF, CELL_WIDTH / 2 + WALL_HALF);
        scene_add_collision_box(scenery->scene, glms_vec3_sub(middle, reach).raw,
                                vector_along(glms_vec3_add(middle, reach), GLMS_YUP, WALL_TOP).raw);
    }
}

// Whether either cell in front of a pillar's face is in sight and not solid.
static bool shows_pillar_face(const Scenery *scenery, Cell joint, Direction facing) {
    Cell first = facing == NORTH || facing == WEST ? cell_step(joint, facing) : joint;
    Cell cells[] = {first, cell_step(first, facing % 2 == 0 ? WEST : NORTH)};
    for (int i = 0; i < 2; i++) {
        if (visibility_sees_cell(&scenery->scene->visibility, cells[i]) &&
            !layout_is_solid(scenery->maze, cells[i])) {
            return true;
        }
    }
    return false;
}

static void add_pillar_face(const Scenery *scenery, Cell joint, Direction facing) {
    Instance face =
        scenery_place(vector_along(layout_corner(joint), layout_way(facing), PILLAR_HALF), facing);
    if (scenery_faces_eye(scenery, &face)) {
        uint64_t look = scenery_choose(scenery, joint, CHOOSE_PILLAR);
        // Neighbouring faces are half a block apart, as stones are laid round a corner.
        face.uv_offset[0] = 0.5F * (float)(look & 1) + 0.25F * (float)(facing % 2);
        face.uv_offset[1] = 0.25F * (float)(look >> 1 & 3);
        bool joined = layout_has_arm(scenery->maze, joint, facing);
        scenery_add_piece(scenery, joined ? PIECE_PILLAR_FLANKS : PIECE_PILLAR_FACE, PART_PILLAR,
                          &face);
    }
}

static void add_pillar_top(const Scenery *scenery, Cell joint) {
    Instance top = scenery_place(layout_corner(joint), SOUTH);
    scenery_add_piece(scenery, PIECE_CAPSTONE, PART_PILLAR, &top);
    scenery_add_piece(scenery, PIECE_PILLAR_CAP, PART_CAP, &top);
}

static void add_pillar(const Scenery *scenery, Cell joint) {
    for (Direction facing = NORTH; facing <= WEST; facing++) {
        if (shows_pillar_face(scenery, joint, facing)) {
            add_pillar_face(scenery, joint, facing);
        }
    }
    if (!is_under_roof(scenery)) {
        add_pillar_top(scenery, joint);
    }
}

static void add_cells(const Scenery *scenery) {
    const CellSet *cells = &scenery->scene->visibility.cells;
    bool joint_done[WINDOW_SIDE + 1][WINDOW_SIDE + 1] = {0};
    Cell first = window_cell(&cells->window, 0, 0);
    for (int i = 0; i < cells->count; i++) {
        Cell cell = cells->cells[i];
        if (layout_is_solid(scenery->maze, cell)) {
            add_lid(scenery, cell, cell_at(cell.x + 1, cell.z + 1), WALL_TOP);
            continue;
        }
        for (int corner = 0; corner < 4; corner++) {
            Cell joint = cell_at(cell.x + corner % 2, cell.z + corner / 2);
            bool *done = &joint_done[joint.z - first.z][joint.x - first.x];
            if (!*done && layout_has_pillar(scenery->maze, joint)) {
                add_pillar(scenery, joint);
            }
            *done = true;
        }
        for (Direction side = NORTH; side <= WEST; side++) {
            add_side(scenery, cell, side);
        }
        if (is_under_roof(scenery) && maze_contains(scenery->maze, cell)) {
            Instance roof = scenery_place(layout_corner(cell), SOUTH);
            scenery_add_piece(scenery, PIECE_ROOF, PART_ROOF, &roof);
        }
    }
}

// From outside, the outer wall shows farther than the fog lets anyone see inside.
static void add_far_outer_wall(const Scenery *scenery, Direction facing) {
    const Visibility *visibility = &scenery->scene->visibility;
    const Maze *maze = scenery->maze;
    Cell own = visibility->cells.window.centre;
    bool along_x = facing % 2 == 0;
    int line = facing == SOUTH ? maze->height : facing == EAST ? maze->width : -1;
    int middle = along_x ? own.x : own.z;
    int end = int_min(middle + FAR_WALL_CELLS, along_x ? maze->width : maze->height);
    for (int i = int_max(middle - FAR_WALL_CELLS, 0); i < end; i++) {
        Cell cell = along_x ? cell_at(i, line) : cell_at(line, i);
        Direction side = direction_opposite(facing);
        Instance face = scenery_place_face(cell, side);
        if (int_max(abs(cell.x - own.x), abs(cell.z - own.z)) <= SIGHT_RADIUS ||
            !layout_has_wall(maze, cell, side) || !scenery_faces_eye(scenery, &face) ||
            !visibility_in_frustum(visibility, layout_centre(cell), 2 * CELL_WIDTH)) {
            continue;
        }
        add_face(scenery, cell, side);
        add_cap(scenery, cell, side);
        // The pillar at the far end; the one at the near end belongs to the cell before.
        Cell joint = facing == NORTH || facing == WEST ? cell_step(cell, side) : cell;
        joint = i >= middle ? cell_step(joint, along_x ? EAST : SOUTH) : joint;
        for (Direction way = NORTH; way <= WEST; way++) {
            add_pillar_face(scenery, joint, way);
        }
        add_pillar_top(scenery, joint);
    }
}

// The maze beyond the cells in sight, as up to four plain blocks.
static void add_far_maze(const Scenery *scenery) {
    const Maze *maze = scenery->maze;
    Cell own = scenery->scene->visibility.cells.window.centre;
    int west = int_clamp(own.x - SIGHT_RADIUS, 0, maze->width);
    int east = int_clamp(own.x + SIGHT_RADIUS + 1, 0, maze->width);
    int north = int_clamp(own.z - SIGHT_RADIUS, 0, maze->height);
    int south = int_clamp(own.z + SIGHT_RADIUS + 1, 0, maze->height);
    add_lid(scenery, cell_at(0, 0), cell_at(west, maze->height), 0);
    add_lid(scenery, cell_at(east, 0), cell_at(maze->width, maze->height), 0);
    add_lid(scenery, cell_at(west, 0), cell_at(east, north), 0);
    add_lid(scenery, cell_at(west, south), cell_at(east, maze->height), 0);
    for (Direction facing = NORTH; facing <= WEST; facing++) {
        add_far_outer_wall(scenery, facing);
    }
}

static void add_shadow_box(const Scenery *scenery, vec3s middle, vec3s reach, float height) {
    Instance box = scene_box_between(glms_vec3_sub(middle, reach),
                                     vector_along(glms_vec3_add(middle, reach), GLMS_YUP, height));
    scene_add_shadow(scenery->scene, &scenery->scene->kit.box, &box);
}

// Of the walls between the sun and the cells in sight.
static void add_shadows(const Scenery *scenery) {
    const FrameBlock *frame = scenery->frame;
    const CellSet *seen = &scenery->scene->visibility.cells;
    CellSet casters = {.window.centre = seen->window.centre};
    float longest = glm_min(PILLAR_TOP / frame->to_sun.y, SIGHT_RADIUS * CELL_WIDTH);
    for (int i = 0; i < seen->count; i++) {
        vec3s centre = layout_centre(seen->cells[i]);
        bool mapped = scenery_distance(scenery, centre) < frame->shadow_reach + CELL_WIDTH;
        for (int step = 0; mapped && (float)step * CELL_WIDTH / 2 < longest; step++) {
            // A cell moved toward the sun lies in four, whose walls and pillars nine cells own.
            Cell cell = layout_cell_of(vector_along(layout_corner(seen->cells[i]), frame->to_sun,
                                                    (float)step * CELL_WIDTH / 2));
            for (int corner = 0; corner < 9; corner++) {
                cell_set_add(&casters, cell_at(cell.x + corner % 3, cell.z + corner / 3));
            }
        }
    }
    for (int i = 0; i < casters.count; i++) {
        Cell cell = casters.cells[i];
        for (Direction side = NORTH; side <= WEST; side += WEST) {
            if (layout_has_wall(scenery->maze, cell, side)) {
                add_shadow_box(scenery, wall_middle(cell, side),
                               wall_reach(side, WALL_HALF - 0.1F, CELL_WIDTH / 2 - WALL_HALF),
                               WALL_TOP + 0.22F);
            }
        }
        if (layout_has_pillar(scenery->maze, cell)) {
            add_shadow_box(scenery, layout_corner(cell),
                           vector(PILLAR_HALF - 0.03F, 0, PILLAR_HALF - 0.03F), PILLAR_TOP - 0.25F);
        }
    }
}

void scenery_add_walls(const Scenery *scenery) {
    add_cells(scenery);
    if (scenery->scene->visibility.sees_outside) {
        add_far_maze(scenery);
    }
    if (scenery->frame->shadow_reach > 0) {
        add_shadows(scenery);
    }
}
