// Draws any number of posed models in four calls: one for each finish, and one for the shadows.
//
// Instancing would cost a call for each part of each model. Instead the processor moves the
// vertices, which a software renderer would have to do anyway.
#pragma once

#include "client/render/actors/pose.h"
#include "client/render/scene.h"

typedef struct Figures Figures;

Figures *figures_create(Materials *materials, Problem *problem);
void figures_destroy(Figures *figures);

void figures_add(Figures *figures, const Model *model, const Pose *pose);
void figures_add_shadow(Figures *figures, const Model *model, const Pose *pose);

// Hands the scene all that was added since the last time. Once a frame.
void figures_submit(Figures *figures, Scene *scene);

// An untinted instance, for a model that is drawn whole.
Instance instance_at(mat4s place);
