// Checks a user's material against its shader. It reads the shader's source rather than building
// it, so it needs no OpenGL.
#pragma once

#include "client/render/materials/material.h"

// The material must give every texture that its shader reads, and set no unknown uniform.
bool material_check(const MaterialFile *file, const char *data_folder, Problem *problem);
