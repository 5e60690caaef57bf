// The models on the shore that are not entities: the props, the crabs and the bouncing ball.
#pragma once

#include "client/render/actors/figures.h"
#include "common/motion/props.h"

typedef struct {
    ModelPair props[PROP_KIND_COUNT], crab, ball;
    Figures *figures;
} Furniture;

// Destroy it even if this fails.
bool furniture_create(Furniture *furniture, Assets *assets, Materials *materials, Problem *problem);
void furniture_destroy(Furniture *furniture);

void furniture_submit(Furniture *furniture, Scene *scene, double time);
