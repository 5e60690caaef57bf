#include "client/render/scenery.h"

#include "common/base/memory.h"

enum { CHOOSE_ORNAMENT = 16, CHOOSE_TURRET = 20 }; // The first plus a Direction.

// Each square of this many cells has one turret, and its banners have the colour of that roof.
enum { DISTRICT_SIDE = 5 };

#define TURRET_BASE (2 * PILLAR_SHAFT)

static Cell district_of(Cell cell) {
    return cell_at(int_floor_divide(cell.x, DISTRICT_SIDE),
                   int_floor_divide(cell.z, DISTRICT_SIDE));
}

// No two districts that touch have the same.
static vec3s district_colour(const Scenery *scenery, Cell district) {
    static const uint32_t colours[] = {0xb82830, 0x2858b8, 0x208858, 0x8838a8, 0xd07820, 0x2098a8};
    return colour_linear(colours[(scenery->seed + district.x + 2 * district.z) % COUNT_OF(colours)],
                         1);
}

static vec3s point_on(const Instance *instance, vec3s local) {
    vec3s point = vector_of(instance->transform[3]);
    for (int axis = 0; axis < 3; axis++) {
        point = vector_along(point, vector_of(instance->transform[axis]), local.raw[axis]);
    }
    return point;
}

static void add_light(const Scenery *scenery, vec3s position, vec3s colour, float range,
                      float flare) {
    Light light = {.range = range, .flare = flare};
    vector_store(position, light.position);
    vector_store(colour, light.colour);
    scene_add_light(scenery->scene, &light);
}

static void add_glow(const Scenery *scenery, vec3s position, uint32_t colour, float radius,
                     float opacity) {
    Sprite glow = {.radius = radius, .opacity = opacity, .additive = true};
    vector_store(position, glow.position);
    vector_store(colour_shown(colour), glow.colour);
    if (scenery->scene->options.flares) {
        scene_add_sprite(scenery->scene, &glow);
    }
}

// From -1 to 1, out of step for each `phase`.
static float flicker(const Scenery *scenery, float phase) {
    float time = scenery->frame->time + phase;
    return 0.5F * sinf(7.3F * time) + 0.3F * sinf(12.9F * time) + 0.2F * sinf(21.1F * time);
}

static void light_ornament(const Scenery *scenery, Ornament ornament, const Instance *face,
                           float phase, bool seen) {
    if (ornament == ORNAMENT_TORCH) {
        float flame = 1 + 0.12F * flicker(scenery, phase);
        add_light(scenery, point_on(face, vector_along(TORCH_FLAME, GLMS_ZUP, 0.45F)),
                  colour_linear(0xffac60, 4.2F * flame), 9, 0);
        add_light(scenery, point_on(face, TORCH_FLAME), colour_linear(0xff9840, 1), 0,
                  1.1F * flame);
    } else if (ornament == ORNAMENT_WINDOW) {
        add_light(scenery, point_on(face, vector(0, 2.6F, 1.1F)), colour_linear(0xffc078, 2), 7, 0);
    } else if (ornament == ORNAMENT_FESTOON) {
        add_light(scenery, point_on(face, vector(0, 3.6F, 0.9F)), colour_linear(0xffd0a8, 1.1F), 6,
                  0);
        for (int i = 0; seen && i < FESTOON_BULBS; i++) {
            float twinkle = 0.6F + 0.3F * sinf(2 * scenery->frame->time + phase + 2.4F * (float)i);
            add_glow(scenery,
                     point_on(face, vector_along(ornament_bulb_position(i), GLMS_ZUP, 0.1F)),
                     ornament_bulb_colour(i), 0.34F, twinkle);
        }
    }
}

static bool choose_ornament(const Theme *theme, uint64_t choice, Ornament *ornament) {
    static const Ornament outdoors[] = {ORNAMENT_BANNER, ORNAMENT_BANNER, ORNAMENT_WREATH,
                                        ORNAMENT_WINDOW, ORNAMENT_FESTOON};
    int percent = (int)(choice % 100);
    *ornament = percent < theme->percent.torches ? ORNAMENT_TORCH
                : theme->roofed                  ? ORNAMENT_BANNER
                                                 : outdoors[(choice >> 32) % COUNT_OF(outdoors)];
    return percent < theme->percent.torches + theme->percent.ornaments;
}

static void add_ornament(const Scenery *scenery, Cell cell, Direction side) {
    uint64_t choice = scenery_choose(scenery, cell, CHOOSE_ORNAMENT + (int)side);
    Ornament ornament = ORNAMENT_TORCH;
    if (!choose_ornament(scenery->theme, choice, &ornament)) {
        return;
    }
    Instance face = scenery_place_face(cell, side);
    bool seen = visibility_sees_cell(&scenery->scene->visibility, cell) &&
                (ornament == ORNAMENT_TORCH || scenery_faces_eye(scenery, &face));
    light_ornament(scenery, ornament, &face, (float)(choice >> 48) / 1000, seen);
    if (seen) {
        Cell inside = maze_contains(scenery->maze, cell) ? cell : cell_step(cell, side);
        vector_store(district_colour(scenery, district_of(inside)), face.tint);
        scene_add(scenery->scene, &scenery->kit->ornaments[ornament], scenery->scene->kit.matte,
                  &face, CASTS_NO_SHADOW);
    }
}

static void add_turret(const Scenery *scenery, Cell district) {
    uint64_t choice = scenery_choose(scenery, district, CHOOSE_TURRET);
    Cell joint = cell_at(district.x * DISTRICT_SIDE + 1 + (int)(choice % 3),
                         district.z * DISTRICT_SIDE + 1 + (int)((choice >> 8) % 3));
    vec3s base = vector_along(layout_corner(joint), GLMS_YUP, TURRET_BASE);
    if (scenery_distance(scenery, base) > SIGHT_RADIUS * CELL_WIDTH ||
        !layout_has_pillar(scenery->maze, joint) ||
        !visibility_in_frustum(&scenery->scene->visibility, base, PILLAR_SHAFT + 1)) {
        return;
    }
    Instance top = scenery_place(base, SOUTH);
    vector_store(district_colour(scenery, district), top.tint);
    scene_add(scenery->scene, &scenery->kit->ornaments[ORNAMENT_TURRET], scenery->scene->kit.matte,
              &top, CASTS_NO_SHADOW);
    add_light(scenery, vector_along(base, GLMS_YUP, TURRET_LAMP_HEIGHT), colour_linear(0xffa850, 1),
              0, 3);
    for (Direction facing = NORTH; facing <= WEST; facing++) {
        vec3s foot = vector_along(base, GLMS_YUP, -PILLAR_SHAFT);
        Instance face = scenery_place(vector_along(foot, layout_way(facing), PILLAR_HALF), facing);
        if (scenery_faces_eye(scenery, &face)) {
            scenery_add_piece(scenery, PIECE_PILLAR_FACE, PART_PILLAR, &face);
        }
    }
}

static void add_turrets(const Scenery *scenery) {
    Cell own = scenery->scene->visibility.cells.window.centre;
    Cell low = district_of(cell_at(own.x - SIGHT_RADIUS, own.z - SIGHT_RADIUS));
    Cell high = district_of(cell_at(own.x + SIGHT_RADIUS, own.z + SIGHT_RADIUS));
    for (int z = low.z; z <= high.z; z++) {
        for (int x = low.x; x <= high.x; x++) {
            add_turret(scenery, cell_at(x, z));
        }
    }
}

void scenery_add_landmarks(const Scenery *scenery) {
    // Lights reach the cells in sight from up to two steps away.
    CellSet cells = scenery->scene->visibility.cells;
    cell_set_spread(&cells, scenery->maze);
    cell_set_spread(&cells, scenery->maze);
    for (int i = 0; i < cells.count; i++) {
        for (Direction side = NORTH; side <= WEST; side++) {
            if (layout_has_wall(scenery->maze, cells.cells[i], side) &&
                !layout_is_solid(scenery->maze, cells.cells[i])) {
                add_ornament(scenery, cells.cells[i], side);
            }
        }
    }
    if (!scenery->theme->roofed) {
        add_turrets(scenery);
    }
}
