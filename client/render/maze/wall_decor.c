// Adds the decorations on the walls that are in view to the scene.
#include "client/render/maze/maze_renderer.h"

enum { ORNAMENTS = 5 };

typedef struct {
    WallDecor lamp;
    WallDecor ornaments[ORNAMENTS]; // Equally likely.
} DecorSet;

static const DecorSet decor_sets[OUTLINE_COUNT] = {
    [OUTLINE_MASONRY] = {WALL_DECOR_TORCH,
                         {WALL_DECOR_BANNER, WALL_DECOR_BANNER, WALL_DECOR_WREATH,
                          WALL_DECOR_WINDOW, WALL_DECOR_STRING_LIGHTS}},
    [OUTLINE_HOUSES] = {WALL_DECOR_LANTERN,
                        {WALL_DECOR_BUNTING, WALL_DECOR_BUNTING, WALL_DECOR_BUNTING,
                         WALL_DECOR_BARRELS, WALL_DECOR_BARRELS}},
    [OUTLINE_CAVE] = {WALL_DECOR_CRYSTALS,
                      {WALL_DECOR_ICICLES, WALL_DECOR_ICICLES, WALL_DECOR_ICICLES,
                       WALL_DECOR_ICICLES, WALL_DECOR_ICICLES}},
    [OUTLINE_HEDGES] = {WALL_DECOR_GARDEN_LAMP,
                        {WALL_DECOR_FLOWERS, WALL_DECOR_FLOWERS, WALL_DECOR_FLOWERS,
                         WALL_DECOR_FLOWERS, WALL_DECOR_BENCH}},
};

// From -1 to 1. Flames with different phases flicker out of step.
static float flicker(const MazeRenderer *renderer, float phase) {
    float time = renderer->uniforms->time + phase;
    return 0.5F * sinf(7.3F * time) + 0.3F * sinf(12.9F * time) + 0.2F * sinf(21.1F * time);
}

// The light stands a little in front of the flame, or it would only graze the wall.
static void add_lamp_light(const MazeRenderer *renderer, const Instance *face, vec3s flame,
                           float strength) {
    vec3s colour = colour_linear(renderer->lighting->flame_colour, 1);
    vec3s in_front = instance_point(face, vector_along(flame, GLMS_ZUP, 0.45F));
    scene_add_light(renderer->scene,
                    (Light){in_front, glms_vec3_scale(colour, 4.2F * strength), .range = 9});
    scene_add_light(renderer->scene,
                    (Light){instance_point(face, flame), colour, .flare = 1.1F * strength});
}

static void add_bulbs(const MazeRenderer *renderer, const Instance *face, float phase) {
    for (int i = 0; renderer->scene->options.flares && i < STRING_LIGHT_BULBS; i++) {
        float twinkle = sinf(2 * renderer->uniforms->time + phase + 2.4F * (float)i);
        vec3s bulb =
            instance_point(face, vector_along(string_light_bulb_position(i), GLMS_ZUP, 0.1F));
        scene_add_sprite(renderer->scene,
                         (Sprite){bulb, 0.34F, colour_display(string_light_bulb_colour(i)),
                                  .opacity = 0.6F + 0.3F * twinkle, .additive = true});
    }
}

static void light_decor(const MazeRenderer *renderer, WallDecor decor, const Instance *face,
                        float phase) {
    Scene *scene = renderer->scene;
    if (decor == WALL_DECOR_TORCH) {
        add_lamp_light(renderer, face, TORCH_FLAME, 1 + 0.12F * flicker(renderer, phase));
    } else if (decor == WALL_DECOR_LANTERN || decor == WALL_DECOR_GARDEN_LAMP) {
        add_lamp_light(renderer, face,
                       decor == WALL_DECOR_LANTERN ? LANTERN_FLAME : GARDEN_LAMP_GLOBE, 1);
    } else if (decor == WALL_DECOR_CRYSTALS) {
        scene_add_light(scene, (Light){instance_point(face, vector(0, 1.5F, 1.2F)),
                                       glms_vec3_scale(vector_of(face->tint), 4), .range = 7});
    } else if (decor == WALL_DECOR_WINDOW) {
        vec3s in_front = instance_point(face, vector(0, 2.6F, 1.1F));
        scene_add_light(scene, (Light){in_front, colour_linear(0xffc078, 2), .range = 7});
    } else if (decor == WALL_DECOR_STRING_LIGHTS) {
        vec3s in_front = instance_point(face, vector(0, 3.6F, 0.9F));
        scene_add_light(scene, (Light){in_front, colour_linear(0xffd0a8, 1.1F), .range = 6});
    }
}

static bool choose_decor(const Theme *theme, uint64_t choice, WallDecor *decor) {
    const DecorSet *set = &decor_sets[theme->outline];
    bool is_indoors = theme->roofed && theme->outline == OUTLINE_MASONRY;
    int percent = (int)(choice % 100);
    *decor = percent < theme->percent.torches ? set->lamp
             : is_indoors                     ? WALL_DECOR_BANNER
                                              : set->ornaments[(choice >> 32) % ORNAMENTS];
    return percent < theme->percent.torches + theme->percent.ornaments;
}

// Some decor hangs from something besides its own wall.
static bool is_held_up(const MazeRenderer *renderer, WallDecor decor, Cell cell, Direction side) {
    if (decor == WALL_DECOR_BUNTING) {
        return layout_has_wall(renderer->maze, cell, direction_opposite(side));
    }
    return decor != WALL_DECOR_ICICLES || maze_is_under_roof(renderer);
}

static vec3s tint_of(const MazeRenderer *renderer, WallDecor decor, Cell cell) {
    if (decor == WALL_DECOR_TORCH) {
        vec3s flame = colour_linear(renderer->lighting->flame_colour, 1);
        return glms_vec3_mul(flame, flame);
    }
    if (decor == WALL_DECOR_ICICLES) {
        return colour_linear(renderer->lighting->wall_colour, 1);
    }
    vec3s colour = maze_district_colour(renderer, cell);
    if (decor == WALL_DECOR_FLOWERS) {
        return vector(1, 0.02F + 0.9F * colour.y, 0.03F + 1.2F * colour.z); // Never a leaf's green.
    }
    return decor == WALL_DECOR_CRYSTALS ? glms_vec3_divs(colour, glms_vec3_max(colour)) : colour;
}

static void add_decor(const MazeRenderer *renderer, Cell cell, Direction side) {
    uint64_t choice = maze_hash_place(renderer, cell, HASH_DECOR + (int)side);
    WallDecor decor = WALL_DECOR_TORCH;
    if (!choose_decor(renderer->theme, choice, &decor) ||
        !is_held_up(renderer, decor, cell, side) || maze_has_fitting(renderer, cell, side)) {
        return;
    }
    Instance face = instance_on_wall(cell, side);
    Cell inside = maze_contains(renderer->maze, cell) ? cell : cell_step(cell, side);
    vector_store(tint_of(renderer, decor, inside), face.tint);
    float phase = (float)(choice >> 48) / 1000;
    light_decor(renderer, decor, &face, phase);
    bool lies_flat = decor == WALL_DECOR_BANNER || decor == WALL_DECOR_WREATH ||
                     decor == WALL_DECOR_WINDOW || decor == WALL_DECOR_STRING_LIGHTS ||
                     decor == WALL_DECOR_FLOWERS;
    if (visibility_sees_cell(&renderer->scene->visibility, cell) &&
        (!lies_flat || maze_faces_eye(renderer, &face))) {
        scene_add(renderer->scene, &renderer->meshes->decor[decor], renderer->scene->built_in.matte,
                  &face);
        if (decor == WALL_DECOR_STRING_LIGHTS) {
            add_bulbs(renderer, &face, phase);
        }
    }
}

void maze_add_wall_decor(const MazeRenderer *renderer) {
    // Lights reach the visible cells from up to two steps away.
    CellSet cells = renderer->scene->visibility.cells;
    cell_set_spread(&cells, renderer->maze);
    cell_set_spread(&cells, renderer->maze);
    for (int i = 0; i < cells.count; i++) {
        for (Direction side = NORTH; side <= WEST; side++) {
            if (layout_has_wall(renderer->maze, cells.cells[i], side) &&
                !layout_is_solid(renderer->maze, cells.cells[i])) {
                add_decor(renderer, cells.cells[i], side);
            }
        }
    }
}
