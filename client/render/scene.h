// The list of what one frame draws. The maze, the actors and the island add to it in any order. The
// passes then make one draw call for each pair of mesh and material.
#pragma once

#include "client/gl/mesh.h"
#include "client/render/materials/material.h"
#include "client/render/visibility.h"

// A point light, which fades to nothing at `range`. Walls block it. See light_field.h.
typedef struct {
    vec3s position;
    vec3s colour; // Linear, times its strength: a token's is about 1.5 and a lantern's 4.
    float range;  // At most LIGHT_MAX_RANGE; 0 for a flare alone.
    float flare;  // The radius of the glow drawn around it; 0 for none.
} Light;

#define LIGHT_MAX_RANGE 12.0F
#define LANTERN_HEIGHT 4.2F // The height of the light that hovers over each player.

typedef enum { SPRITE_GLOW, SPRITE_DISC, SPRITE_STAR, SPRITE_RING } SpriteShape;

// A billboard: an unlit square that faces the camera. All sprites together take one draw call.
typedef struct {
    vec3s position;
    float radius;
    vec3s colour; // As shown on the screen, from 0 to 1.
    float opacity;
    bool additive; // It adds its light, rather than covering what is behind it.
    SpriteShape shape;
    float turn; // Radians, on the screen.
} Sprite;

enum { SCENE_MAX_BATCHES = 1024, SCENE_MAX_LIGHTS = 1024 };

// The wall layer is split into bands by distance. Near walls of every material are then drawn
// before far ones, whose hidden pixels the depth test rejects before they are shaded.
enum { SCENE_DEPTH_BANDS = 3 };

// The instances that share one draw call.
typedef struct {
    const Mesh *mesh;
    const Material *material; // NULL for shadows.
    int depth_band;
    Instance *instances;
    int count, capacity;
} Batch;

// The meshes and materials that the scene uses for the sky, sprites and boxes.
typedef struct {
    Mesh square; // From -1 to 1 in x and y.
    Mesh box;    // From 0 to 1.
    Mesh point;  // A triangle with no area, whatever a vertex shader does.
    Mesh dome;
    const Material *sky, *sprite, *matte;
} SceneBuiltIns;

typedef struct {
    SceneBuiltIns built_in;
    RenderOptions options;
    float snowfall; // How thickly snow falls, from 0 (under a roof, or in a fair theme) to 1.
    bool has_occluders;
    Visibility visibility;
    int batch_count, light_count;
    Batch batches[SCENE_MAX_BATCHES];
    Light lights[SCENE_MAX_LIGHTS];
} Scene;

Scene *scene_create(Materials *materials, Problem *problem);
void scene_destroy(Scene *scene);

// Empties the scene. Fill in its visibility first.
void scene_begin(Scene *scene, const RenderOptions *options, float snowfall);

// Adds the dome with that material, or the theme's cubemap if it is NULL.
void scene_add_sky(Scene *scene, const Material *dome);

// The instance that stretches the built-in box between two corners.
Instance scene_box_between(vec3s low, vec3s high);

// It casts no shadow by itself. The mesh and the material must last until the frame is drawn.
void scene_add(Scene *scene, const Mesh *mesh, const Material *material, const Instance *instance);

// Draws only the mesh's shadow, so a coarser mesh can stand in for the one that is seen.
void scene_add_shadow(Scene *scene, const Mesh *mesh, const Instance *instance);

// Hides whatever is behind the mesh, without drawing the mesh itself.
void scene_add_occluder(Scene *scene, const Mesh *mesh, const Instance *instance);

// Add lights even if they are out of sight, since they shine round corners.
void scene_add_light(Scene *scene, Light light);
void scene_add_sprite(Scene *scene, Sprite sprite);

// Adds the outline of a box, if the options ask for collision boxes.
void scene_add_collision_box(Scene *scene, vec3s low, vec3s high);

// Whether any part of a sphere may be visible, given the frustum and the walls.
bool scene_sees(const Scene *scene, vec3s centre, float radius);
