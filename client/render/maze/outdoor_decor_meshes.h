// The recipes for the decor of the village, the garden and the cave, for wall_decor_mesh_create.
#pragma once

#include "client/render/mesh_builder.h"

void decor_build_lantern(MeshBuilder *builder);
void decor_build_bunting(MeshBuilder *builder);
void decor_build_barrels(MeshBuilder *builder);
void decor_build_flowers(MeshBuilder *builder);
void decor_build_bench(MeshBuilder *builder);
void decor_build_garden_lamp(MeshBuilder *builder);
void decor_build_trunk(MeshBuilder *builder);
void decor_build_crystals(MeshBuilder *builder);
void decor_build_icicles(MeshBuilder *builder);
