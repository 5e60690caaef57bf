// The mesh of the sky's dome: a sphere of directions seen from inside, and a small square for each
// star. shaders/dome.vert says how it uses the vertices.
#pragma once

#include "client/gl/mesh.h"

Mesh dome_mesh_create(void);
