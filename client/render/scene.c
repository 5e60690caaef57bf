#include "client/render/scene.h"

#include "client/render/dome_mesh.h"
#include "client/render/mesh_builder.h"
#include "common/base/memory.h"

#include <stdlib.h>

Scene *scene_create(Materials *materials, Problem *problem) {
    const Material *sky = materials_get(materials, "sky", problem);
    const Material *sprite = materials_get(materials, "sprite", problem);
    const Material *matte = materials_get(materials, "matte", problem);
    if (sky == NULL || sprite == NULL || matte == NULL) {
        return NULL;
    }
    MeshBuilder square = builder_begin();
    builder_quad(&square, vector(-1, -1, 0), vector(1, -1, 0), vector(1, 1, 0), vector(-1, 1, 0));
    MeshBuilder box = builder_begin();
    builder_box(&box, GLMS_VEC3_ZERO, GLMS_VEC3_ONE);
    Mesh point = mesh_create(&(MeshDef){&(Vertex){0}, 1, (uint32_t[]){0, 0, 0}, 3});

    Scene *scene = memory_allocate(1, sizeof *scene);
    scene->built_in = (SceneBuiltIns){builder_finish(&square),
                                      builder_finish(&box),
                                      point,
                                      dome_mesh_create(),
                                      sky,
                                      sprite,
                                      matte};
    return scene;
}

void scene_destroy(Scene *scene) {
    if (scene == NULL) {
        return;
    }
    for (int i = 0; i < SCENE_MAX_BATCHES; i++) {
        free(scene->batches[i].instances);
    }
    mesh_destroy(&scene->built_in.square);
    mesh_destroy(&scene->built_in.box);
    mesh_destroy(&scene->built_in.point);
    mesh_destroy(&scene->built_in.dome);
    free(scene);
}

static int depth_band_of(const Scene *scene, const Material *material, const Instance *instance) {
    if (material == NULL || material->layer != LAYER_WALL || !scene->visibility.walls_occlude) {
        return 0;
    }
    float distance = glms_vec3_distance(vector_of(instance->transform[3]), scene->visibility.eye);
    // The nearest band is about the walls of the eye's own cell, which hide the most.
    return (distance > CELL_WIDTH - 1) + (distance > 1.5F * CELL_WIDTH);
}

void scene_add(Scene *scene, const Mesh *mesh, const Material *material, const Instance *instance) {
    int depth_band = depth_band_of(scene, material, instance);
    Batch *batch = scene->batches;
    Batch *end = batch + scene->batch_count;
    while (batch < end && (batch->mesh != mesh || batch->material != material ||
                           batch->depth_band != depth_band)) {
        batch++;
    }
    if (batch == end) {
        if (scene->batch_count == SCENE_MAX_BATCHES) {
            return; // A user's models can ask for any number of batches.
        }
        scene->batch_count++;
        *batch = (Batch){mesh, material, depth_band, batch->instances, .capacity = batch->capacity};
    }
    if (batch->count == batch->capacity) {
        batch->capacity = 2 * batch->capacity + 16;
        batch->instances = memory_resize(batch->instances, batch->capacity, sizeof(Instance));
    }
    batch->instances[batch->count++] = *instance;
}

void scene_begin(Scene *scene, const RenderOptions *options, float snowfall) {
    scene->options = *options;
    scene->snowfall = snowfall;
    scene->batch_count = scene->light_count = 0;
    scene->has_occluders = false;
}

void scene_add_sky(Scene *scene, const Material *dome) {
    const SceneBuiltIns *built_in = &scene->built_in;
    if (!scene->options.wireframe) {
        scene_add(scene, dome != NULL ? &built_in->dome : &built_in->square,
                  dome != NULL ? dome : built_in->sky, &(Instance){0});
    }
}

void scene_add_shadow(Scene *scene, const Mesh *mesh, const Instance *instance) {
    if (scene->options.shadows && scene->options.lighting) {
        scene_add(scene, mesh, NULL, instance);
    }
}

void scene_add_occluder(Scene *scene, const Mesh *mesh, const Instance *instance) {
    static const Material occluder = {.layer = LAYER_OCCLUDER};
    scene_add(scene, mesh, &occluder, instance);
    scene->has_occluders = true;
}

static void add_flare(Scene *scene, const Light *light) {
    const Visibility *visibility = &scene->visibility;
    vec3s position = light->position;
    float distance = glms_vec3_distance(position, visibility->eye);
    // A flare fades out near the camera, where it would cover the screen and be slow to blend.
    float opacity = 0.6F * glm_smoothstep(light->flare, 3 * light->flare, distance);
    if (opacity <= 0 || !visibility_sees_sphere(visibility, position, light->flare)) {
        return;
    }
    opacity *= layout_clearance(visibility->maze, visibility->eye, position);
    if (opacity > 0) {
        // Drawn nearer and smaller it looks the same, and the wall behind cannot cut into it.
        float share = glm_max(1 - 1.5F * light->flare / distance, 0.4F);
        vec3s hue = glms_vec3_divs(light->colour, glms_vec3_max(light->colour) + 1e-6F);
        scene_add_sprite(scene, (Sprite){glms_vec3_lerp(visibility->eye, position, share),
                                         light->flare * share, glms_vec3_sqrt(hue), opacity,
                                         .additive = true});
    }
}

void scene_add_light(Scene *scene, Light light) {
    if (!scene->options.lighting || scene->light_count == SCENE_MAX_LIGHTS) {
        return;
    }
    scene->lights[scene->light_count++] = light;
    if (light.flare > 0 && scene->options.flares) {
        add_flare(scene, &light);
    }
}

void scene_add_sprite(Scene *scene, Sprite sprite) {
    float cosine = cosf(sprite.turn) * sprite.radius;
    float sine = sinf(sprite.turn) * sprite.radius;
    // The sprite is packed into an Instance, in the form that shaders/sprite.vert unpacks.
    Instance instance = {
        .transform = {{cosine, sine}, {-sine, cosine}},
        .fade = 1 - sprite.opacity,
        .uv_offset = {(float)sprite.shape, sprite.additive ? 0.0F : 1.0F},
    };
    vector_store(sprite.position, instance.transform[3]);
    vector_store(sprite.colour, instance.tint);
    scene_add(scene, &scene->built_in.square, scene->built_in.sprite, &instance);
}

Instance scene_box_between(vec3s low, vec3s high) {
    vec3s size = glms_vec3_sub(high, low);
    return (Instance){
        .transform = {{size.x, 0, 0}, {0, size.y, 0}, {0, 0, size.z}, {low.x, low.y, low.z, 1}},
        .tint = {1, 1, 1},
    };
}

void scene_add_collision_box(Scene *scene, vec3s low, vec3s high) {
    const float half_line = 0.025F;
    for (int edge = 0; scene->options.collision_boxes && edge < 12; edge++) {
        int axis = edge / 4;
        vec3s from = low;
        for (int bit = 0; bit < 2; bit++) {
            int other = (axis + 1 + bit) % 3;
            from.raw[other] = edge >> bit & 1 ? high.raw[other] : low.raw[other];
        }
        vec3s to = from;
        to.raw[axis] = high.raw[axis];
        Instance line =
            scene_box_between(glms_vec3_subs(from, half_line), glms_vec3_adds(to, half_line));
        vector_store(vector(0.02F, 1, 0.05F), line.tint);
        line.glow = 2;
        scene_add(scene, &scene->built_in.box, scene->built_in.matte, &line);
    }
}

bool scene_sees(const Scene *scene, vec3s centre, float radius) {
    return visibility_sees_sphere(&scene->visibility, centre, radius);
}
