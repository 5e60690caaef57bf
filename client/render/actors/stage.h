// What every kind of actor needs in order to be drawn: the models, the materials and this frame.
#pragma once

#include "client/render/actors/figures.h"
#include "client/render/actors/track.h"

typedef enum {
    FIGURE_SNOWMAN,
    FIGURE_AVATAR,
    FIGURE_CHEST,
    FIGURE_BUGGY,
    FIGURE_MARKER
} FigureKind;
enum { FIGURE_KIND_COUNT = 5 };

typedef enum { SOLID_TOKEN, SOLID_MARBLE, SOLID_BEACH_BALL, SOLID_ICE, SOLID_SHIELD } SolidKind;
enum { SOLID_KIND_COUNT = 5 };

// A model that moves as one and has one material, and so is drawn by instancing.
typedef struct {
    ModelPair models;
    Mesh near, far;
    const Material *material;
} Solid;

// What a frame can afford. The counts run down as things are added, so add the nearest first.
typedef struct {
    float fine_within; // Within so many of its own radii, a thing is drawn finely.
    int fine_figures;
    float shadow_within;
    float shadow_reach; // From how far out of sight a shadow may fall into it.
    int shadows;
} Budget;

typedef struct {
    ModelPair figure_models[FIGURE_KIND_COUNT];
    Solid solids[SOLID_KIND_COUNT];
    Figures *figures;
    // Of the frame being made:
    Scene *scene;
    Moment moment;
    Budget budget;
} Stage;

// Destroy it even if this fails.
bool stage_create(Stage *stage, Assets *assets, Materials *materials, Problem *problem);
void stage_destroy(Stage *stage);

void stage_begin(Stage *stage, Scene *scene, Moment moment);

// These draw what may be in sight, within `radius` of `centre`, and as finely as its size on the
// screen deserves.
void stage_add_figure(Stage *stage, FigureKind kind, const Pose *pose, vec3s centre, float radius);
void stage_add_solid(Stage *stage, SolidKind kind, const Instance *instance, vec3s centre,
                     float radius);
void stage_add_shadow(Stage *stage, const ModelPair *models, const Pose *pose, vec3s centre);

void stage_add_light(Stage *stage, vec3s position, vec3s colour, float range, float flare);
