#include "client/render/island/island.h"

#include "client/render/island/sea_mesh.h"
#include "client/render/island/shore_decor.h"
#include "client/render/island/shore_props.h"
#include "client/render/island/terrain_mesh.h"
#include "client/render/scene.h"
#include "common/base/memory.h"

#include <stdlib.h>

struct Island {
    const Material *beach, *mountains, *sea, *matte;
    Mesh decor_meshes[DECOR_KIND_COUNT];
    ShoreProps shore;

    // These are rebuilt whenever the landscape or the quality changes.
    Landscape landscape;
    Quality quality;
    Mesh land[TERRAIN_DRAWN_PARTS], water;
    Decor decor;
};

Island *island_create(Assets *assets, Materials *materials, Problem *problem) {
    Island *island = memory_allocate(1, sizeof *island);
    island->beach = materials_get(materials, "beach", problem);
    island->mountains = materials_get(materials, "mountains", problem);
    island->sea = materials_get(materials, "sea", problem);
    island->matte = materials_get(materials, "matte", problem);
    if (island->beach == NULL || island->mountains == NULL || island->sea == NULL ||
        island->matte == NULL || !shore_props_create(&island->shore, assets, materials, problem)) {
        island_destroy(island);
        return NULL;
    }
    for (int kind = 0; kind < DECOR_KIND_COUNT; kind++) {
        island->decor_meshes[kind] = shore_decor_mesh_create((DecorKind)kind);
    }
    return island;
}

static void destroy_meshes(Mesh *meshes, int count) {
    for (int i = 0; i < count; i++) {
        mesh_destroy(&meshes[i]);
    }
}

void island_destroy(Island *island) {
    if (island != NULL) {
        destroy_meshes(island->decor_meshes, DECOR_KIND_COUNT);
        destroy_meshes(island->land, TERRAIN_DRAWN_PARTS);
        mesh_destroy(&island->water);
        shore_props_destroy(&island->shore);
        free(island);
    }
}

// Splits the tessellation into `count` meshes, and destroys it.
static void replace_meshes(Mesh *meshes, int count, Tessellation whole,
                           TriangleClassifier *classify, const Landscape *landscape) {
    destroy_meshes(meshes, count);
    for (int part = 0; part < count; part++) {
        meshes[part] = tessellation_mesh(&whole, classify, landscape, part);
    }
    tessellation_destroy(&whole);
}

static void keep_up_to_date(Island *island, const Scene *scene) {
    Landscape landscape = landscape_around(scene->visibility.maze, &scene->options.terrain);
    Quality quality = scene->options.quality;
    if (landscape_equal(&landscape, &island->landscape) && quality == island->quality) {
        return;
    }
    island->landscape = landscape;
    island->quality = quality;
    replace_meshes(island->land, TERRAIN_DRAWN_PARTS, terrain_create(&landscape, quality),
                   terrain_part, &landscape);
    replace_meshes(&island->water, 1, sea_create(&landscape, quality), sea_part, &landscape);
    decor_arrange(&island->decor, &landscape, quality);
}

static void add_in_place(Scene *scene, const Mesh *mesh, const Material *material) {
    Instance instance = instance_at(glms_mat4_identity());
    scene_add(scene, mesh, material, &instance);
}

static bool sees_top(const Visibility *visibility, vec3s top) {
    return visibility->sees_outside || layout_clearance(visibility->maze, visibility->eye, top) > 0;
}

static void add_decor_item(const Island *island, Scene *scene, const DecorItem *item) {
    // Distances in multiples of an item's height: to be drawn at all, and to use the fine fir.
    static const float drawn_within[QUALITY_COUNT] = {45, 55, 65};
    static const float fine_within[QUALITY_COUNT] = {4.5F, 6, 8};
    const Visibility *visibility = &scene->visibility;
    const Mesh *mesh = &island->decor_meshes[item->kind];
    float height = item->height * mesh->reach[1];
    float heights_away = glms_vec3_distance(item->foot, visibility->eye) / height;
    float radius = fmaxf(height, 1.3F * item->width * mesh->reach[0]);
    if (heights_away > drawn_within[island->quality] ||
        !visibility_in_frustum(visibility, item->foot, radius) ||
        !sees_top(visibility, raised(item->foot, height))) {
        return;
    }
    if (item->kind == DECOR_FIR && heights_away > fine_within[island->quality]) {
        mesh = &island->decor_meshes[DECOR_FAR_FIR];
    }
    mat4s place = glms_rotate_y(glms_translate_make(item->foot), item->yaw);
    Instance instance =
        instance_at(glms_scale(place, vector(item->width, item->height, item->width)));
    glm_vec3_fill(instance.tint, item->shade);
    scene_add(scene, mesh, island->matte, &instance);
    // Planar shadows lie at height 0, where only the fences stand.
    if (item->kind == DECOR_FENCE && island->quality > QUALITY_LOW && heights_away < 15) {
        scene_add_shadow(scene, mesh, &instance);
    }
}

static void add_glow(Scene *scene, vec3s position, uint32_t colour, float radius,
                     SpriteShape shape) {
    scene_add_sprite(scene, (Sprite){position, radius, colour_display(colour), .opacity = 1,
                                     .additive = shape == SPRITE_GLOW, .shape = shape});
}

static void add_string_lights(const Island *island, Scene *scene) {
    static const uint32_t colours[] = {0xFFC060, 0xFF6048, 0xFFE0A0, 0x60D890, 0x70A8FF};
    add_in_place(scene, &island->decor_meshes[DECOR_STRING_LIGHTS], island->matte);
    for (int i = 0; i < STRING_LIGHT_SPANS * STRING_LIGHT_BULBS_PER_SPAN; i++) {
        vec3s bulb =
            raised(string_light_point(((float)i + 0.5F) / STRING_LIGHT_BULBS_PER_SPAN), -0.15F);
        add_glow(scene, bulb, colours[i % COUNT_OF(colours)], 0.12F, SPRITE_DISC);
        add_glow(scene, bulb, colours[i % COUNT_OF(colours)], 0.6F, SPRITE_GLOW);
        if (i % STRING_LIGHT_BULBS_PER_SPAN == STRING_LIGHT_BULBS_PER_SPAN / 2) {
            scene_add_light(
                scene, (Light){vector_along(bulb, GLMS_ZUP, 1), vector(3, 1.8F, 0.8F), .range = 9});
        }
    }
}

void island_submit_landscape(Island *island, Scene *scene) {
    keep_up_to_date(island, scene);
    for (int i = 0; i < island->decor.count; i++) {
        add_decor_item(island, scene, &island->decor.items[i]);
    }
    if (scene->visibility.sees_outside) {
        add_in_place(scene, &island->land[TERRAIN_BEACH], island->beach);
        add_in_place(scene, &island->land[TERRAIN_LOWLAND], island->mountains);
        add_in_place(scene, &island->water, island->sea);
        add_string_lights(island, scene);
        vec3s lamp = island->decor.lighthouse_lamp;
        // The glow is moved toward the eye, or the lamp's own mesh would hide its middle.
        vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(scene->visibility.eye, lamp));
        add_glow(scene, vector_along(lamp, to_eye, 3), 0xFFD890, 6, SPRITE_GLOW);
    }
    add_in_place(scene, &island->land[TERRAIN_PEAKS], island->mountains);
}

void island_submit_props(Island *island, Scene *scene, double time) {
    if (scene->visibility.sees_outside) {
        shore_props_submit(&island->shore, scene, time);
    }
}
