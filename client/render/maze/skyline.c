// Adds what stands tall enough to be seen over the walls, and so helps to tell the way: a turret in
// each district of masonry, and trees in a garden.
#include "client/render/maze/maze_renderer.h"

#include "common/base/memory.h"

#define TURRET_BASE (2 * PILLAR_SHAFT)
#define TREE_RADIUS 5.0F

enum { TREES_PER_DISTRICT = 2 };

// Picks one of the district's inner junctions. False if nothing there would be seen.
static bool choose_junction(const MazeRenderer *renderer, Cell district, uint64_t choice,
                            float radius, Cell *junction) {
    *junction = cell_at(district.x * DISTRICT_SIDE + 1 + (int)(choice % 3),
                        district.z * DISTRICT_SIDE + 1 + (int)((choice >> 8) % 3));
    vec3s middle = raised(layout_corner(*junction), TURRET_BASE);
    return maze_eye_distance(renderer, middle) <= SIGHT_RADIUS * CELL_WIDTH &&
           layout_has_pillar(renderer->maze, *junction) &&
           visibility_in_frustum(&renderer->scene->visibility, middle, radius);
}

static void add_turret(const MazeRenderer *renderer, Cell district) {
    Cell junction;
    if (!choose_junction(renderer, district, maze_hash_place(renderer, district, HASH_TURRET),
                         PILLAR_SHAFT + 1, &junction)) {
        return;
    }
    vec3s base = raised(layout_corner(junction), TURRET_BASE);
    Instance top = instance_facing(base, SOUTH);
    vector_store(maze_district_colour(renderer, junction), top.tint);
    scene_add(renderer->scene, &renderer->meshes->decor[WALL_DECOR_TURRET],
              renderer->scene->built_in.matte, &top);
    scene_add_light(renderer->scene,
                    (Light){raised(base, TURRET_LAMP_HEIGHT), colour_linear(0xffa850, 1), 0, 3});
    for (Direction facing = NORTH; facing <= WEST; facing++) {
        vec3s foot = raised(base, -PILLAR_SHAFT);
        Instance face =
            instance_facing(vector_along(foot, layout_way(facing), PILLAR_HALF), facing);
        if (maze_faces_eye(renderer, &face)) {
            maze_add_piece(renderer, PIECE_PILLAR_FACE, PART_BRICK, &face);
        }
    }
}

static void add_tree(const MazeRenderer *renderer, Cell district, int index) {
    static const uint32_t crowns[] = {0xffb4d0, 0xf4f4ff, 0xe86058, 0xc8a8ff};
    uint64_t choice = maze_hash_place(renderer, district, HASH_TREE + index);
    Cell junction;
    if (!choose_junction(renderer, district, choice, TREE_RADIUS, &junction)) {
        return;
    }
    Instance tree =
        instance_facing(raised(layout_corner(junction), WALL_TOP), (Direction)(choice >> 16 & 3));
    float size = glm_pow2(maze_skyline_scale(renderer)) * (1.2F - 0.25F * (float)index);
    instance_scale(&tree, glms_vec3_broadcast(size));
    scene_add(renderer->scene, &renderer->meshes->decor[WALL_DECOR_TRUNK],
              renderer->scene->built_in.matte, &tree);
    vector_store(colour_linear(crowns[(choice >> 24) % COUNT_OF(crowns)], 1.6F), tree.tint);
    tree.glow = 0.1F;
    maze_add_mesh(renderer, &renderer->meshes->swept.topiaries[TOPIARY_CROWN], PART_ROOF, &tree);
}

void maze_add_skyline(const MazeRenderer *renderer) {
    const Theme *theme = renderer->theme;
    Cell own = renderer->scene->visibility.cells.window.centre;
    Cell low = maze_district_of(cell_at(own.x - SIGHT_RADIUS, own.z - SIGHT_RADIUS));
    Cell high = maze_district_of(cell_at(own.x + SIGHT_RADIUS, own.z + SIGHT_RADIUS));
    for (int z = low.z; !theme->roofed && z <= high.z; z++) {
        for (int x = low.x; x <= high.x; x++) {
            if (theme->outline == OUTLINE_MASONRY) {
                add_turret(renderer, cell_at(x, z));
            }
            for (int i = 0; theme->outline == OUTLINE_HEDGES && i < TREES_PER_DISTRICT; i++) {
                add_tree(renderer, cell_at(x, z), i);
            }
        }
    }
}
