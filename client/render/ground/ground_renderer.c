#include "client/render/ground/ground_renderer.h"

#include "client/render/ground/floors.h"
#include "client/render/ground/ground_meshes.h"
#include "client/render/ground/landmarks.h"
#include "client/view/ground_colours.h"
#include "common/base/memory.h"

#include <stdlib.h>

#define LEVER_LEAN 0.75F // Radians.

struct GroundRenderer {
    Mesh meshes[GROUND_MESH_COUNT];
    LandmarkMeshes landmarks;
    const Material *floors[FLOOR_COUNT]; // NULL for the plain one, and for any that did not load.
};

// What the functions below need for one frame.
typedef struct {
    const GroundRenderer *ground;
    const MazeRenderer *maze;
    Scene *scene;
    float door_swap;
} GroundFrame;

GroundRenderer *ground_renderer_create(Assets *assets, Materials *materials) {
    static const char *const names[FLOOR_COUNT] = {
        [FLOOR_ICE] = "rink", [FLOOR_DEEP_SNOW] = "deep_snow"};
    GroundRenderer *ground = memory_allocate(1, sizeof *ground);
    for (int floor = FLOOR_ICE; floor < FLOOR_COUNT; floor++) {
        Problem problem;
        ground->floors[floor] = materials_get(materials, names[floor], &problem);
        if (ground->floors[floor] == NULL) {
            assets_leave_message(assets, &problem);
        }
    }
    for (int i = 0; i < GROUND_MESH_COUNT; i++) {
        ground->meshes[i] = ground_mesh_create((GroundMesh)i);
    }
    landmark_meshes_create(&ground->landmarks);
    return ground;
}

void ground_renderer_destroy(GroundRenderer *ground) {
    if (ground == NULL) {
        return;
    }
    for (int i = 0; i < GROUND_MESH_COUNT; i++) {
        mesh_destroy(&ground->meshes[i]);
    }
    landmark_meshes_destroy(&ground->landmarks);
    free(ground);
}

static void add(const GroundFrame *frame, GroundMesh mesh, const Instance *instance) {
    scene_add(frame->scene, &frame->ground->meshes[mesh], frame->scene->built_in.matte, instance);
}

// A door sinks into the ground to open.
static void add_door(const GroundFrame *frame, Instance place, bool is_red) {
    vec3s colour = colour_linear(is_red ? RED_DOOR_COLOUR : BLUE_DOOR_COLOUR, 1);
    vector_store(colour, place.tint);
    add(frame, GROUND_MESH_DOOR_POSTS, &place);
    for (int side = -1; side <= 1; side += 2) {
        vec3s lamp = instance_point(&place, glms_vec3_mul(DOOR_LAMP, vector((float)side, 1, 1)));
        scene_add_light(frame->scene, (Light){lamp, colour, .flare = 0.9F});
    }
    float openness = glm_smoothstep(0, 1, is_red ? frame->door_swap : 1 - frame->door_swap);
    if (openness < 1) {
        place.transform[3][1] = -DOOR_HEIGHT * openness;
        add(frame, is_red ? GROUND_MESH_RED_DOOR : GROUND_MESH_BLUE_DOOR, &place);
    }
}

static void add_barriers(const GroundFrame *frame, Cell cell) {
    for (Direction side = NORTH; side <= WEST; side++) {
        Barrier barrier = ground_barrier(frame->maze->maze, cell, side);
        if (barrier == BARRIER_NONE || !maze_owns_side(frame->maze, cell, side)) {
            continue;
        }
        Instance place = instance_facing(layout_side_middle(cell, side), (Direction)(side % 2));
        if (barrier == BARRIER_FENCE) {
            add(frame, GROUND_MESH_FENCE, &place);
        } else {
            add_door(frame, place, barrier == BARRIER_RED_DOOR);
        }
    }
}

static void add_lever(const GroundFrame *frame, const Instance *wall) {
    add(frame, GROUND_MESH_LEVER_PLATE, wall);
    float swap = glm_smoothstep(0, 1, frame->door_swap);
    Instance lever = *wall;
    vector_store(instance_point(wall, LEVER_PIVOT), lever.transform[3]);
    instance_roll(&lever, glm_lerp(-LEVER_LEAN, LEVER_LEAN, swap));
    vec3s colour =
        glms_vec3_lerp(colour_linear(BLUE_DOOR_COLOUR, 1), colour_linear(RED_DOOR_COLOUR, 1), swap);
    vector_store(colour, lever.tint);
    add(frame, GROUND_MESH_LEVER, &lever);
    vec3s knob = instance_point(&lever, vector(0, LEVER_LENGTH, 0.4F));
    scene_add_light(frame->scene,
                    (Light){knob, glms_vec3_scale(colour, 2), .range = 5, .flare = 0.8F});
}

static void add_tunnel(const GroundFrame *frame, Instance wall, uint32_t colour) {
    enum { SPARKS = 7 };
    vector_store(colour_linear(colour, 1), wall.tint);
    add(frame, GROUND_MESH_TUNNEL, &wall);
    scene_add_light(frame->scene, (Light){instance_point(&wall, vector(0, 1.6F, 1.6F)),
                                          colour_linear(colour, 4), .range = 6});
    // Sparks drift into the mouth, so that it shows from along the corridor too.
    for (int i = 0; i < SPARKS; i++) {
        float age = fmodf(0.4F * frame->maze->uniforms->time + (float)i / SPARKS, 1);
        vec3s from = vector(1.5F * sinf(2.4F * (float)i), 2 + 1.5F * cosf(2.4F * (float)i), 2.4F);
        vec3s place =
            instance_point(&wall, glms_vec3_lerp(from, vector(0, 1.9F, TUNNEL_DEPTH), age * age));
        float room = glm_smoothstep(0.8F, 2, glms_vec3_distance(place, frame->maze->uniforms->eye));
        scene_add_sprite(frame->scene, (Sprite){place, 0.09F, colour_display(colour),
                                                room * sinf(GLM_PIf * age), .shape = SPRITE_DISC});
    }
}

void ground_submit(const GroundRenderer *ground, const MazeRenderer *maze, const View *view) {
    GroundFrame frame = {ground, maze, maze->scene, view->door_swap};
    TunnelCounts tunnels = {0};
    const CellSet *cells = &maze->scene->visibility.cells;
    for (int i = 0; i < cells->count; i++) {
        Cell cell = cells->cells[i];
        Ground here = ground_at(maze->maze, cell);
        if (ground->floors[here.floor] != NULL) {
            floors_add_cell(maze, &ground->meshes[GROUND_MESH_FLOOR], ground->floors[here.floor],
                            cell);
        }
        add_barriers(&frame, cell);
        Instance wall = instance_on_wall(cell, here.fitting_side);
        if (here.fitting == FITTING_LEVER) {
            add_lever(&frame, &wall);
        } else if (here.fitting == FITTING_TUNNEL) {
            add_tunnel(&frame, wall, tunnel_colour(&tunnels, maze->maze, cell));
        }
    }
    landmarks_submit(&ground->landmarks, maze);
}
